"""The `serve` command: run the app."""

import logging
import sqlite3
import threading
import webbrowser
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.db import DatabaseError
from filelock import FileLock

from beetledrive import network, running, server
from beetledrive.ports import BUSY, listen_as_before, listen_on_first_free
from events.access.services.organisers import local_organiser, make_sign_in_link
from events.core.services.faults import advice_for
from events.management.base import DriveCommand
from events.storage.services.backups import back_up_if_changed
from events.storage.services.database import (
    AlreadyRunning,
    check_for_damage,
    one_of_several_copies,
    only_running_copy,
)
from scoring.words import number_between

_HIGHEST_PORT = 65535
_SPARE_PORTS = 100

logger = logging.getLogger(__name__)


class SecondCopy(CommandError):
    """The app is already running, so this copy has nothing to do."""


class Command(DriveCommand):
    help = "Run the app, and open it in the browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            help="the address to listen on (default: all, so that phones can connect)",
        )
        parser.add_argument(
            "--port",
            help=f"default: as last time, or else {network.DEFAULT_PORT} or the next",
        )
        parser.add_argument("--no-browser", action="store_true")

    def handle(
        self, *, host: str | None, port: str | None, no_browser: bool, **options: Any
    ) -> None:
        ports = _ports_to_try(port)
        if not host:
            host = "127.0.0.1" if settings.SITE_URL else network.EVERY_ADDRESS

        with ExitStack() as stack:
            if settings.SITE_URL:  # a hosted site runs several copies on purpose
                app = self._start_site(stack, host, ports)
            else:
                app = self._start_on_a_laptop(stack, host, ports, no_browser)
            self.stdout.flush()
            self.run(app)

    def run(self, app: Any) -> None:
        """Serve until asked to quit. The Windows launcher adds its tray icon here."""
        running.run_until_quit(app, not settings.SITE_URL, back_up=_back_up)

    def wait(self, port: int) -> None:
        """Say that the port is being waited for. The launcher uses a message box."""
        self.stderr.write(waiting_for(port))

    def _start_site(self, stack: ExitStack, host: str, ports: range) -> Any:
        from events.chores import start_chores  # which a laptop may not have

        stack.enter_context(one_of_several_copies())
        check_for_damage()
        with _explaining_refusal(host, ports):
            listener = stack.enter_context(listen_on_first_free(host, ports))
        app = server.build(listener)
        start_chores()
        self.stdout.write(
            f"beetledrive is serving {settings.SITE_URL} on {host}, port {ports[0]}."
        )
        return app

    def _start_on_a_laptop(
        self, stack: ExitStack, host: str, ports: range, no_browser: bool
    ) -> Any:
        # A second click waits here, until it can be told the first one's port.
        with FileLock(settings.DATA_FOLDER / "setup.lock"):
            self._be_the_only_copy(stack, no_browser)
            check_for_damage()
            with _explaining_refusal(host, ports):
                listener = stack.enter_context(listen_as_before(host, ports, self.wait))
            network.note_listening(host, listener.getsockname()[1])
        app = server.build(listener)
        self._welcome(no_browser)
        return app

    def _be_the_only_copy(self, stack: ExitStack, no_browser: bool) -> None:
        """Take the app's lock, or point to the running copy and raise SecondCopy."""
        try:
            stack.enter_context(only_running_copy())
        except AlreadyRunning:
            if not no_browser:
                webbrowser.open(sign_in_url())
            raise SecondCopy(
                f"beetledrive is already running. To get to it, open {sign_in_url()}"
            ) from None

    def _welcome(self, no_browser: bool) -> None:
        link = sign_in_url()
        phones = network.phone_url()
        if not network.is_reachable(phones):
            phones = (
                "(they cannot connect yet: "
                "this laptop is on no network, or --host keeps them out)"
            )
        self.stdout.write(
            "beetledrive is running. Keep this window open; press Ctrl+C to stop.\n\n"
            f"  Organiser:  {link}\n"
            f"  Phones:     {phones}\n"
            f"  Your data:  {settings.DATA_FOLDER}\n"
        )
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _ports_to_try(asked_for: str | None) -> range:
    if asked_for is not None:
        port = number_between(asked_for, 1, _HIGHEST_PORT, "The port")
        return range(port, port + 1)
    # A site's proxy expects the app at one port.
    spares = 0 if settings.SITE_URL else _SPARE_PORTS
    return range(network.DEFAULT_PORT, network.DEFAULT_PORT + spares + 1)


@contextmanager
def _explaining_refusal(host: str, ports: range) -> Iterator[None]:
    """Turn a failure to listen into a CommandError that explains it."""
    try:
        yield
    except OSError as error:
        port = ports[-1]
        if error.errno in BUSY:
            reason = (
                f"Port {port} is busy or not allowed. "
                f"Add --port {port + 1} to try another."
            )
        else:
            reason = f"This computer cannot listen on {host}: {error.strerror}."
        raise CommandError(reason) from None


def _back_up() -> None:
    """Make an automatic backup. A failure is only logged, and never stops the app."""
    try:
        back_up_if_changed()
    except (OSError, sqlite3.Error, DatabaseError) as error:
        logger.error("The automatic backup failed. %s", advice_for(error) or error)


def waiting_for(port: int) -> str:
    """Return the message to show while waiting for a port."""
    return (
        f"Waiting for port {port}, so that the squares on printed cards go on working. "
        "After a quit this can take up to four minutes. It will then start by itself."
    )


def sign_in_url() -> str:
    """Make a one-use link that signs the laptop's organiser in."""
    return network.own_url() + make_sign_in_link(local_organiser())
