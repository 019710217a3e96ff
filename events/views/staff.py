"""Choosing any table's sheet to enter: for a helper, and for the desk."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect

from events.queries.rounds import current_round, owed_sheets, progress
from events.views.access import Visit, visiting


@visiting
def helper_home(visit: Visit) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    round = current_round(visit.event)
    return visit.page(
        "staff/_tables.html" if visit.wants_fragment else "staff/home.html",
        round=round,
        note=visit.event.rules.game.round_note(round.number)
        if round and round.is_open
        else "",
        tables=progress(round) if round else [],
        owed=owed_sheets(visit.event),
    )


@visiting
def find_table(visit: Visit) -> HttpResponse:
    """Keyboard entry starts here: a table's number, and on to its totals."""
    typed, round = (
        visit.request.GET.get("number", "").strip()[:5],
        current_round(visit.event),
    )
    if (
        round
        and typed.isdecimal()
        and round.seats.filter(table__number=int(typed)).exists()
    ):
        return HttpResponseRedirect(
            visit.url("sheet", int(typed), round.number) + "?keys&correct"
        )
    messages.error(
        visit.request,
        f"Nobody is playing at table {typed}." if round else "Round 1 has not started.",
    )
    return visit.go_to("home")
