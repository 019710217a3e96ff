"""The read-only pages: the big screen and the standings."""

from typing import Any, NamedTuple

from django.contrib import messages
from django.core.cache import caches
from django.http import HttpResponse
from django.utils.safestring import SafeString

from beetledrive import network
from events.core.views.guard import visiting
from events.core.views.visit import Visit
from events.models import Event
from events.prizes.queries import known_results, standings_to_show
from events.rounds.queries.progress import owed_sheets
from events.scores.queries.secrecy import scores_are_final, scores_are_secret
from events.scores.queries.standings import Entrant, Leaderboard, shown_rounds
from events.scores.queries.teams import Team, team_table
from events.show.queries import screen as queries
from events.show.queries.slides import Names, as_shown_in_public
from scoring.formats import listed
from scoring.standings import Standing, count_headings


class StandingsRow(NamedTuple):
    """One row of the standings. The template unpacks it, in order."""

    place: SafeString  # such as "2=", which needs no escaping
    name: str
    has_left: bool
    number_cells: SafeString


@visiting
def screen(visit: Visit) -> HttpResponse:
    """Show the big screen, or answer a poll with 204 if nothing has changed."""
    event = visit.event
    if visit.has_seen(event.version):
        return HttpResponse(status=204)
    template = (
        "show/screen/_screen.html"
        if visit.wants_fragment
        else "show/screen/screen.html"
    )
    address = network.phone_url(event.address)
    return visit.page(template, address=address, **queries.screen(event))


@visiting
def standings(visit: Visit) -> HttpResponse:
    """Show the standings, from a cache that lasts until the event next changes."""
    if visit.has_seen(visit.event.version):
        return HttpResponse(status=204)
    if visit.posted is not None or messages.get_messages(visit.request):
        return _standings_page(visit)  # a one-off page must not be cached
    event = visit.event
    key = f"standings:{visit.role}:{event.standings_key}"
    version, page = caches["pages"].get(key, (None, b""))
    if version != event.version:
        page = _standings_page(visit).content
        caches["pages"].set(key, (event.version, page))
    return HttpResponse(page)


def _standings_page(visit: Visit) -> HttpResponse:
    return visit.page("show/screen/standings.html", **_standings_context(visit))


def _standings_context(visit: Visit) -> dict[str, Any]:
    event = visit.event
    is_public = not visit.is_organiser
    if is_public and scores_are_secret(event):
        return {"hidden": True}
    board = standings_to_show(event)
    names = as_shown_in_public(event, board.players.values()) if is_public else {}
    teams = team_table(event, board)
    return {
        "board": board,
        "is_final": scores_are_final(event),
        "winners": _winners(event, board, names),
        "headings": count_headings(event.rules),
        "teams": [(row, _team_name(row.team, names)) for row in teams],
        "rows": [_row(standing, player, names) for standing, player in board.rows],
        "owed": owed_sheets(event) if visit.is_organiser else [],
    }


def _winners(event: Event, board: Leaderboard, names: Names) -> list[str]:
    """Return a line for each prize whose winner cannot be read from the standings."""
    if not event.finished:
        return []
    level = {row.record.player for row in board.standings if row.shared}
    lines = []
    for result in known_results(event, board):
        tied = [each for each in result.winners if each.number in level]
        if result.winners and (board.has_only_best_cards or result.is_named):
            winners = listed(names.get(each.number) or each for each in result.winners)
            lines.append(f"{result.prize}: {winners}")
        elif result.prize.kind == "place" and tied:
            winners = listed(names.get(each.number) or each for each in tied)
            lines.append(f"{result.prize}: {winners.rstrip('.')}. {result.how}")
    return lines


def _team_name(team: Team, names: Names) -> str:
    return team.public_name(names) if names else team.name


def _row(standing: Standing, player: Entrant, names: Names) -> StandingsRow:
    return StandingsRow(
        place=SafeString(standing.label),
        name=names.get(player.number) or str(player),
        has_left=player.has_left,
        number_cells=_number_cells(standing),
    )


def _number_cells(standing: Standing) -> SafeString:
    """Return a row's counts, total and rounds, none of which is typed text.

    Joining them in the template would add a fifth to the page, for 1,000 players.
    """
    cells = [
        f"<b>{each}</b>" for each in (*standing.shown_counts, standing.shown_total)
    ]
    cells += shown_rounds(standing.record)
    return SafeString(f"<td>{'</td><td>'.join(cells)}</td>")
