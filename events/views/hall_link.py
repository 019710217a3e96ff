"""The hall link's first page, where a captain taps their table's number."""

from django.http import HttpResponse

from events.queries.rounds import tables_in_use
from events.views.access import visiting
from events.views.visit import Visit


@visiting
def pick_table(visit: Visit) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    template = "captain/_pick.html" if visit.wants_fragment else "captain/pick.html"
    return visit.page(template, numbers=tables_in_use(visit.event))
