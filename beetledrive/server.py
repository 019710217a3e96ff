"""The embedded web server."""

import socket
import sys
from collections.abc import Collection
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress.server import create_server

from beetledrive import queues

# Enough for 250 phones at once, and under the 512 sockets that Windows can watch.
CONNECTIONS = 480
# Well over the largest file that any form takes, so that the form can say so.
LARGEST_REQUEST = 256 * 1024 * 1024
# How many seconds a connection may be silent: on weak Wi-Fi, and when we run short.
PATIENCE = 120
PATIENCE_IN_A_CROWD = 5
_CROWD = CONNECTIONS // 2
_FULL = CONNECTIONS - 10  # waitress counts a few sockets of its own
_BACKLOG = 1024
_OPEN_FILES = 1024


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.socket(family)
    if sys.platform == "win32":
        # Without this, two programs could share the port.
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((host, port))
        listener.listen(_BACKLOG)
    except OSError:
        listener.close()
        raise
    return listener


def build(listener: socket.socket) -> Any:
    """Return a waitress server for the app, ready to run on this socket."""
    _allow_open_files()
    # By default, the thread that holds the write lock would wait 5 ms for its turn
    # after every query.
    sys.setswitchinterval(0.001)
    application = get_wsgi_application()

    options: dict[str, Any] = {}
    if settings.SITE_URL:
        options["trusted_proxy"] = "*"
        options["trusted_proxy_headers"] = {"x-forwarded-for", "x-forwarded-proto"}
        options["_dispatcher"] = queues.for_a_site()
    else:
        options["_dispatcher"] = queues.for_a_laptop()
    app: Any = create_server(
        application,
        sockets=[listener],
        threads=queues.THREADS,
        connection_limit=CONNECTIONS,
        cleanup_interval=1,
        max_request_body_size=LARGEST_REQUEST,
        ident="beetledrive",
        **options,
    )
    app.maintenance = lambda now: close_silent(app.active_channels.values(), now)
    return app


def close_silent(channels: Collection[Any], now: float) -> None:
    """Close connections that have gone quiet, in place of waitress's one timeout.

    In a crowd the idle ones go early. One that has stalled in the middle of a post or
    a download goes early only if nobody else could connect.
    """
    for channel in channels:
        is_under_way = channel.request is not None or channel.total_outbufs_len > 0
        is_in_the_way = len(channels) >= (_FULL if is_under_way else _CROWD)
        patience = PATIENCE_IN_A_CROWD if is_in_the_way else PATIENCE
        if not channel.requests and now - channel.last_activity > patience:
            channel.will_close = True


def _allow_open_files() -> None:
    """Raise the limit on open files. macOS's 256 is too few for a full hall."""
    if sys.platform != "win32":
        import resource

        # A negative limit means that there is none.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            wanted = _OPEN_FILES if hard < 0 else min(_OPEN_FILES, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
