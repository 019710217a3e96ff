"""Answering "nothing new" to phones and big screens, ahead of the other middleware.

These polls are nine in ten of a site's requests. Any doubt is left to their views.
"""

from collections.abc import Callable
from contextlib import suppress

from django.db import Error as DatabaseFault
from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, resolve
from django.utils import timezone

from beetledrive import awake
from events.core.queries.sql import rows
from events.models.room import HEARD_EVERY

Handler = Callable[[HttpRequest], HttpResponse]

_WALL = "SELECT version FROM events_event WHERE display_key = %s"
# A phone that is due to be noted as heard from must reach its view.
_PHONE = """
    SELECT version FROM events_table
    WHERE "key" = %s AND number = %s AND last_heard > %s
"""


def answer_idle_polls(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and (shown := request.GET.get("version")):
            with suppress(Resolver404, DatabaseFault, OverflowError):
                if shown in _versions_at(request.path_info):
                    awake.note_activity()
                    return HttpResponse(
                        status=204, headers={"Cache-Control": "no-store"}
                    )
        return get_response(request)

    return middleware


def _versions_at(path: str) -> list[str]:
    """Return the version of the page that polls this path, or [] if it is not known."""
    route = resolve(path)
    found = []
    if route.view_name == "display:home":
        found = rows(_WALL, [route.kwargs["ref"]])
    elif route.view_name == "captain:changes":
        lately = connection.ops.adapt_datetimefield_value(timezone.now() - HEARD_EVERY)
        found = rows(_PHONE, [route.kwargs["ref"], route.kwargs["number"], lately])
    return [str(version) for (version,) in found]
