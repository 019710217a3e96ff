"""The `serve` command: run the app."""

import errno
import gc
import threading
import webbrowser
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from beetledrive import network, server
from events.management.base import DriveCommand
from events.services.accounts import local_organiser, make_sign_in_link
from events.services.database import AlreadyRunning, alone, check_for_damage
from scoring.words import number_between

_HIGHEST_PORT = 65535


class Command(DriveCommand):
    help = "Run the app, and open it in the browser."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host",
            help="the address to listen on (default: all, so that phones can connect)",
        )
        parser.add_argument("--port", default=network.DEFAULT_PORT)
        parser.add_argument("--no-browser", action="store_true")

    def handle(
        self, *, host: str | None, port: int, no_browser: bool, **options: Any
    ) -> None:
        port = number_between(port, 1, _HIGHEST_PORT, "The port")
        if not host:
            host = "127.0.0.1" if settings.SITE_URL else network.EVERY_ADDRESS

        with ExitStack() as stack:
            if not settings.SITE_URL:  # a hosted site runs several copies on purpose
                self._be_the_only_copy(stack, no_browser)
            check_for_damage()
            try:
                listener = stack.enter_context(server.listen(host, port))
                app = server.build(listener)
            except OSError as error:
                raise CommandError(_why_not_listening(error, host, port)) from None

            if settings.SITE_URL:
                self.stdout.write(
                    f"beetledrive is serving {settings.SITE_URL} "
                    f"on {host}, port {port}."
                )
            else:
                network.note_listening(host, port)
                self._welcome(no_browser)
            self.stdout.flush()

            # What start-up loaded never becomes garbage, so it need not be searched
            # during a burst.
            gc.freeze()
            app.run()

    def _be_the_only_copy(self, stack: ExitStack, no_browser: bool) -> None:
        try:
            stack.enter_context(alone())
        except AlreadyRunning:
            if not no_browser:
                webbrowser.open(_sign_in_url())
            raise CommandError(
                f"beetledrive is already running. To get to it, open {_sign_in_url()}"
            ) from None

    def _welcome(self, no_browser: bool) -> None:
        link = _sign_in_url()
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


def _why_not_listening(error: OSError, host: str, port: int) -> str:
    if error.errno in (errno.EADDRINUSE, errno.EACCES):
        return (
            f"Port {port} is busy or not allowed. Add --port {port + 1} to try another."
        )
    return f"This computer cannot listen on {host}: {error.strerror}."


def _sign_in_url() -> str:
    return network.own_url() + make_sign_in_link(local_organiser())
