"""The read-only pages: the big screen and the standings."""

from typing import TypedDict

from django.http import HttpResponse

from beetledrive import network
from events.models import Role
from events.queries import screen as queries
from events.queries.rounds import current_round, owed_sheets
from events.queries.standings import Entrant, leaderboard, shown_rounds
from events.queries.teams import team_table
from events.views.access import visiting
from events.views.visit import Visit
from scoring.standings import Standing


class StandingsRow(TypedDict):
    """A dict of text, which is what a template prints fastest."""

    place: str
    name: str
    has_left: bool
    deciders: list[str]  # the counts that rank players, ending with the total
    rounds: list[str]


@visiting
def screen(visit: Visit) -> HttpResponse:
    event = visit.event
    if visit.has_seen(event.version):
        return HttpResponse(status=204)
    template = "display/_screen.html" if visit.wants_fragment else "display/screen.html"
    address = network.phone_url(event.address)
    return visit.page(template, address=address, **queries.screen(event))


@visiting
def standings(visit: Visit) -> HttpResponse:
    event = visit.event
    is_public = visit.role == Role.DISPLAY
    if is_public and queries.leaderboard_is_hidden(event, current_round(event)):
        return visit.page("display/standings.html", hidden=True)
    board = leaderboard(event)
    return visit.page(
        "display/standings.html",
        board=board,
        rows=[_row(standing, player) for standing, player in board.rows],
        teams=team_table(event, board),
        owed=owed_sheets(event) if visit.is_organiser else [],
    )


def _row(standing: Standing, player: Entrant) -> StandingsRow:
    return StandingsRow(
        place=standing.label,
        name=str(player),
        has_left=player.has_left,
        deciders=[str(count) for count in [*standing.counts, standing.total]],
        rounds=shown_rounds(standing.record),
    )
