"""The `serve` command: run the app."""

import errno
import gc
import socket
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from filelock import FileLock

from beetledrive import network, running, server
from events.management.base import DriveCommand
from events.services.accounts import local_organiser, make_sign_in_link
from events.services.database import AlreadyRunning, alone, check_for_damage
from scoring.words import number_between

_HIGHEST_PORT = 65535
_SPARE_PORTS = 100
# Windows refuses a port that it has reserved, or that another program holds alone.
_WINDOWS_REFUSAL = 10013
_BUSY = (errno.EADDRINUSE, errno.EACCES, _WINDOWS_REFUSAL)


class SecondCopy(CommandError):
    """The first is still running, so nothing is wrong."""


class Command(DriveCommand):
    help = "Run the app, and open it in the browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            help="the address to listen on (default: all, so that phones can connect)",
        )
        parser.add_argument(
            "--port", help=f"default: {network.DEFAULT_PORT}, or the next that is free"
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
        # What start-up loaded never becomes garbage, so it need not be searched
        # during a burst.
        gc.freeze()
        running.run_until_quit(app, on_a_laptop=not settings.SITE_URL)

    def _start_site(self, stack: ExitStack, host: str, ports: range) -> Any:
        check_for_damage()
        app = server.build(stack.enter_context(_listen(host, ports)))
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
            listener = stack.enter_context(_listen(host, ports))
            network.note_listening(host, listener.getsockname()[1])
        app = server.build(listener)
        self._welcome(no_browser)
        return app

    def _be_the_only_copy(self, stack: ExitStack, no_browser: bool) -> None:
        try:
            stack.enter_context(alone())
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


def _listen(host: str, ports: range) -> socket.socket:
    *earlier, last = ports
    for port in earlier:
        with suppress(OSError):
            return server.listen(host, port)
    try:
        return server.listen(host, last)
    except OSError as error:
        raise CommandError(_why_not_listening(error, host, last)) from None


def _why_not_listening(error: OSError, host: str, port: int) -> str:
    if error.errno in _BUSY:
        return (
            f"Port {port} is busy or not allowed. Add --port {port + 1} to try another."
        )
    return f"This computer cannot listen on {host}: {error.strerror}."


def sign_in_url() -> str:
    return network.own_url() + make_sign_in_link(local_organiser())
