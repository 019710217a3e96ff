"""The embedded web server."""

import socket
import sys
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server
from waitress.task import ThreadedTaskDispatcher

THREADS = 4
CONNECTIONS = 480  # enough for 250 phones at once, and under the 512 sockets that Windows can watch
LARGEST_REQUEST = 64 * 1024 * 1024


def listen(host: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if sys.platform == "win32":
        listener.setsockopt(
            socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1
        )  # or two programs could share the port
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen(1024)
    except OSError:
        listener.close()
        raise
    return listener


class Lanes(ThreadedTaskDispatcher):
    """Table captains have one thread to themselves, and everything else shares the others.

    Their sheets take turns at the database anyway. On one thread they share a warm connection and do not fight over
    the interpreter, and the desk is not left at the back of a queue of 250.
    """

    def __init__(self) -> None:
        super().__init__()
        self.set_thread_count(THREADS)
        self.captains = ThreadedTaskDispatcher()
        self.captains.set_thread_count(1)

    def add_task(self, task: Any) -> None:
        if getattr(task.requests[0], "path", "").startswith(
            "/t/"
        ):  # a malformed request has no path
            self.captains.add_task(task)
        else:
            super().add_task(task)

    def shutdown(self, cancel_pending: bool = True, timeout: int = 5) -> bool:
        self.captains.shutdown(cancel_pending, timeout)
        return super().shutdown(cancel_pending, timeout)


def build(listener: socket.socket) -> Any:
    _allow_open_files()
    sys.setswitchinterval(
        0.001
    )  # or the thread that holds the write lock waits 5 ms for its turn after every query
    behind_proxy: dict[str, Any] = {
        "trusted_proxy": "*",
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }
    return create_server(
        get_wsgi_application(),
        sockets=[listener],
        threads=THREADS,
        _dispatcher=None
        if settings.SITE_URL
        else Lanes(),  # a site's events must not wait for each other
        connection_limit=CONNECTIONS,
        channel_timeout=5,
        cleanup_interval=1,
        max_request_body_size=LARGEST_REQUEST,
        ident="beetledrive",
        **(behind_proxy if settings.SITE_URL else {}),
    )


def _allow_open_files() -> None:
    """macOS starts at 256, which is fewer than a full hall needs."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 1024:
            resource.setrlimit(
                resource.RLIMIT_NOFILE, (1024 if hard < 0 else min(1024, hard), hard)
            )
