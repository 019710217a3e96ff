"""The read-only pages: the big screen and the standings."""

from django.http import HttpResponse
from django.utils.html import escape
from django.utils.safestring import SafeString

from beetledrive import network
from events.models import Role
from events.queries import screen as queries
from events.queries.rounds import current_round, owed_sheets
from events.queries.standings import Entrant, leaderboard, shown_rounds
from events.views.access import Visit, visiting
from scoring.standings import Standing


@visiting
def screen(visit: Visit) -> HttpResponse:
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    template = "display/_screen.html" if visit.wants_fragment else "display/screen.html"
    return visit.page(
        template,
        address=network.phone_url(visit.event.address),
        **queries.screen(visit.event),
    )


@visiting
def standings(visit: Visit) -> HttpResponse:
    event = visit.event
    if visit.role == Role.DISPLAY and queries.leaderboard_is_hidden(
        event, current_round(event)
    ):
        return visit.page("display/standings.html", hidden=True)
    board = leaderboard(event)
    rows = SafeString(
        "".join(_row(standing, player) for standing, player in board.rows)
    )
    owed = owed_sheets(event) if visit.is_organiser else []
    return visit.page("display/standings.html", board=board, rows=rows, owed=owed)


def _row(standing: Standing, player: Entrant) -> str:
    """Built here because a template is too slow for a thousand players' rounds. Only names are text."""
    left = ' <span class="tag">left</span>' if player.has_left else ""
    wins = "".join([f"<td><b>{count}</b></td>" for count in standing.counts])
    rounds = "".join([f"<td>{score}</td>" for score in shown_rounds(standing.record)])
    name = f'<th scope="row"><bdi>{escape(str(player))}</bdi>{left}</th>'
    return f"<tr><td>{standing.label}</td>{name}{wins}<td><b>{standing.total}</b></td>{rounds}</tr>"
