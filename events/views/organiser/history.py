"""An event's log, with its players' names put back."""

from django.core.paginator import Paginator
from django.http import HttpResponse

from events.views.access import Visit, visiting
from scoring.words import with_names


@visiting
def history(visit: Visit) -> HttpResponse:
    page = Paginator(visit.event.log.reverse(), 100).get_page(
        visit.request.GET.get("page")
    )
    names = {player.number: str(player) for player in visit.event.players.all()}
    entries = list(page)
    for entry in entries:
        entry.action = with_names(entry.action, names)
        if not entry.personal:
            entry.before, entry.after = (
                with_names(entry.before, names),
                with_names(entry.after, names),
            )
    return visit.page("organiser/history.html", page=page, entries=entries)
