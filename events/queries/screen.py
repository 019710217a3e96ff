"""What the big screen shows."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone

from events.models import Event, Round
from events.queries.cards import cards_in
from events.queries.plan import planned_tables
from events.queries.players import missing_cards
from events.queries.prizes import prize_results
from events.queries.rounds import (
    current_round,
    homes,
    progress,
    seating_round,
    tables_out,
)
from events.queries.snapshot import snapshot
from events.queries.standings import Leaderboard, leaderboard
from events.queries.takings import raised
from events.queries.teams import team_table
from scoring.names import short_names
from scoring.words import folded

LEADERS_A_PAGE = 8
TEAMS_A_PAGE = 7
NAMES_A_PAGE = 21
MOST_TILES = 35

Names = dict[int, str]  # as the screen may show them, by player number


@dataclass(frozen=True)
class Slide:
    kind: str
    rows: list[Any] = field(default_factory=list)
    page: int = 1
    pages: int = 1

    @property
    def template(self) -> str:
        return f"display/_{self.kind}.html"


def leaderboard_is_hidden(event: Event, round: Round | None) -> bool:
    if event.on_paper and cards_in(event).exists():
        # Totals that appeared as the cards were typed in would give the winner away.
        return not _results_are_out(event)
    if round is None or event.finished:
        return False
    return round.number > event.rules.rounds - event.hidden_rounds


def _cards_are_coming_in(event: Event) -> bool:
    return event.on_paper and cards_in(event).exists() and missing_cards(event).exists()


def _results_are_out(event: Event) -> bool:
    if not event.finished:
        return False
    if event.results_shown:
        return True
    waiting_for_cards = event.on_paper and missing_cards(event).exists()
    return not event.prizes.exists() and not waiting_for_cards


@snapshot()
def screen(event: Event) -> dict[str, Any]:
    round = current_round(event)
    context: dict[str, Any] = {
        "round": round,
        "raised": raised(event) if event.show_raised else None,
    }
    if round and round.is_open:
        context["note"] = event.rules.game.round_note(round.number)
    if event.interval_ends:
        return context | _interval(event.interval_ends)
    tables = []
    if round and not event.finished and not event.on_paper:
        tables = progress(round)
    waiting = [table for table in tables if not table.is_in]
    all_in = bool(tables) and not waiting
    board = leaderboard(event)
    names = _names(event, board)
    slides = _chosen(event, board, names)
    if not slides:
        slides = _following(event, round, board, names, all_in)
    context["slides"] = slides
    context["all_in"] = all_in
    if tables and slides[0].kind in ("leaders", "rules"):
        context["tables"] = tables
        context["waiting"] = [table.number for table in waiting]
        all_fit = len(tables) <= MOST_TILES
        context["tiles"] = tables if all_fit else waiting[:MOST_TILES]
    return context


def _interval(ends: datetime) -> dict[str, Any]:
    seconds = max(0, int((ends - timezone.now()).total_seconds()))
    clock = f"{seconds // 60}:{seconds % 60:02}"
    return {"slides": [Slide("interval")], "seconds": seconds, "clock": clock}


def _names(event: Event, board: Leaderboard) -> Names:
    players = board.players.values()
    if event.full_names:
        return {player.number: str(player) for player in players}
    return short_names({player.number: player.name for player in players})


def _chosen(event: Event, board: Leaderboard, names: Names) -> list[Slide]:
    """What the organiser has asked for, if anything."""
    if event.screen == Event.Screen.SEATS:
        return _seats(event, names)
    if event.screen == Event.Screen.LEADERS and not _cards_are_coming_in(event):
        return _leaders(event, board, names)
    if event.screen == Event.Screen.RULES:
        return [Slide("rules")]
    return []


def _following(
    event: Event, round: Round | None, board: Leaderboard, names: Names, all_in: bool
) -> list[Slide]:
    """What suits this point in the night."""
    if round is None:
        return [Slide("welcome"), *_seats(event, names)]
    if event.finished:
        return _prizes(event, board, names)
    if all_in:
        next_tables = planned_tables(event, round.number + 1)
        if moves := _moves(event, homes(round), next_tables, names):
            return moves
    leaders = (
        [] if leaderboard_is_hidden(event, round) else _leaders(event, board, names)
    )
    return _unshown_moves(event, round, names) + (leaders or [Slide("rules")])


def _unshown_moves(event: Event, round: Round, names: Names) -> list[Slide]:
    """A round that closed with a sheet owed never had its moves shown.

    They are shown now, until scores come in.
    """
    if event.on_paper or round.number == 1 or round.scores.exists():
        return []
    previous = event.rounds.get(number=round.number - 1)
    if not tables_out(previous):
        return []
    return _moves(event, homes(previous), homes(round), names)


def _seats(event: Event, names: Names) -> list[Slide]:
    round = seating_round(event)
    if round is None:
        return []
    return _directory("seats", homes(round), names)


def _moves(
    event: Event, before: dict[int, int], after: dict[int, int], names: Names
) -> list[Slide]:
    moves = {}
    for player in event.playing.values_list("number", flat=True):
        if player in after and after[player] != before.get(player):
            moves[player] = after[player]
    return _directory("moves", moves, names)


def _leaders(event: Event, board: Leaderboard, names: Names) -> list[Slide]:
    if not board.has_scores:
        return []
    longest_bar = max(row.total for row in board.standings) or 1
    rows = [(row, names[row.record.player], longest_bar) for row in board.standings]
    first, *others = _paged("leaders", rows, LEADERS_A_PAGE)
    return [first, *_teams(event, board, names), *others]


def _teams(event: Event, board: Leaderboard, names: Names) -> list[Slide]:
    rows = [(row, row.team.public_name(names)) for row in team_table(event, board)]
    return _paged("teams", rows, TEAMS_A_PAGE)


def _prizes(event: Event, board: Leaderboard, names: Names) -> list[Slide]:
    won = []
    revealed = []
    for result in prize_results(event, board):
        if not result.prize.announced or not result.winners:
            continue
        row = (
            result.prize.title,
            [winner.public_name(names) for winner in result.winners],
        )
        won.append(row)
        if result.prize.revealed_at:
            revealed.append((result.prize.revealed_at, row))
    if _results_are_out(event):
        results = _paged("winners", won, LEADERS_A_PAGE) + _leaders(event, board, names)
        return results or [Slide("prize")]
    if not revealed:
        return [Slide("prize")]
    _, latest = max(revealed)
    return [Slide("prize", [latest])]


def _directory(kind: str, tables: dict[int, int], names: Names) -> list[Slide]:
    """Each player's table, in name order."""
    rows = [(names[player], table) for player, table in tables.items()]
    rows.sort(key=lambda row: folded(row[0]))
    return _paged(kind, rows, NAMES_A_PAGE)


def _paged(kind: str, rows: list[Any], size: int) -> list[Slide]:
    pages = Paginator(rows, size, allow_empty_first_page=False)
    return [Slide(kind, list(page), page.number, pages.num_pages) for page in pages]
