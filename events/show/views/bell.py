"""The head table's phone, which rings the bell when its tally reaches 21."""

from django.http import HttpResponse, HttpResponseNotAllowed

from events.core.views.guard import visiting
from events.core.views.visit import Visit
from events.show.forms import BellForm
from events.show.services import ring_bell


@visiting
def bell(visit: Visit, number: int, round_number: int) -> HttpResponse:
    if visit.posted is None:
        return HttpResponseNotAllowed(["POST"])
    table = visit.table(number)
    ring_bell(visit.event, table, round_number, visit.read(BellForm)["player"])
    return HttpResponse(status=204)
