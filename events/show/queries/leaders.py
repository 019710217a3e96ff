"""The big screen's slides of the leading players and teams."""

from dataclasses import dataclass, replace

from django.db.models import Max

from events.clubs.queries import table_of
from events.models import Event
from events.scores.queries.secrecy import winner_is_kept_back
from events.scores.queries.standings import Leaderboard, leaderboard
from events.scores.queries.teams import team_table
from events.show.queries.slides import Slide, paged, public_names
from scoring.standings import Standing, places_gained

LEADERS_A_PAGE = 8
TEAMS_A_PAGE = 7


@dataclass(frozen=True)
class Leader:
    """One player's row on a slide of the standings."""

    standing: Standing
    name: str
    longest_bar: int
    climbed: int  # places gained in the latest round


def top(event: Event, board: Leaderboard) -> list[Slide]:
    """Return the first page of players and the first page of any teams."""
    rows = _leaders(event, board)
    if not rows:
        return []
    return [Slide("leaders", rows[:LEADERS_A_PAGE]), *teams(event, board)[:1]]


def everyone(event: Event, board: Leaderboard) -> list[Slide]:
    """Return every page of players, with any teams after the first page."""
    pages = paged("leaders", _leaders(event, board), LEADERS_A_PAGE)
    return [*pages[:1], *teams(event, board), *pages[1:]]


def teams(event: Event, board: Leaderboard) -> list[Slide]:
    table = team_table(event, board)
    names = public_names(event) if table else {}
    rows = [(row, row.team.public_name(names)) for row in table]
    return paged("teams", rows, TEAMS_A_PAGE)


def season(event: Event) -> list[Slide]:
    """Return the club's season, which has tonight only once its winner is out."""
    if not event.is_a_club_night:
        return []
    tonight = event if winner_is_kept_back(event, None) else None
    table = table_of(event.night.season, in_public=True, without=tonight)
    longest_bar = max((row.standing.total for row in table.rows), default=0) or 1
    rows = [
        Leader(row.standing, table.name_in(row), longest_bar, 0) for row in table.rows
    ]
    title = table.season.shown_name
    return [
        replace(slide, title=title)
        for slide in paged("leaders", rows, LEADERS_A_PAGE - 1)
    ]


def _leaders(event: Event, board: Leaderboard) -> list[Leader]:
    if not board.has_scores or board.has_only_best_cards:
        return []
    names = public_names(event)
    climbed = _places_climbed(event, board)
    longest_bar = max(row.total for row in board.standings) or 1
    rows = []
    for standing in board.standings:
        player = standing.record.player
        rows.append(
            Leader(standing, names[player], longest_bar, climbed.get(player, 0))
        )
    return rows


def _places_climbed(event: Event, board: Leaderboard) -> dict[int, int]:
    """Return the places gained in the latest round, by player number."""
    if event.on_paper or event.finished:
        return {}
    latest = event.scores.aggregate(round=Max("round__number"))["round"]
    earlier = leaderboard(event, before_round=latest)
    if not earlier.has_scores:
        return {}
    return places_gained(earlier.standings, board.standings)
