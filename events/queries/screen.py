"""What the big screen shows."""

from dataclasses import dataclass, field
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone

from events.models import Event, Player, Round
from events.queries.rounds import current_round, progress, seating_round
from events.queries.snapshot import snapshot
from events.queries.standings import Leaderboard, leaderboard, prize_results
from events.queries.takings import raised
from scoring.names import short_names
from scoring.words import folded

LEADERS_A_PAGE = 8
NAMES_A_PAGE = 21
MOST_TILES = 35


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
    return bool(
        round
        and not event.finished
        and round.number > event.rules.rounds - event.hidden_rounds
    )


@snapshot()
def screen(event: Event) -> dict[str, Any]:
    round, board = current_round(event), leaderboard(event)
    names = _names(event, board)
    tables = (
        progress(round) if round and not event.finished and not event.on_paper else []
    )
    waiting = [table for table in tables if not table.is_in]
    context: dict[str, Any] = {
        "round": round,
        "raised": raised(event) if event.show_raised else None,
    }
    if round and round.is_open:
        context["note"] = event.rules.game.round_note(round.number)
    if event.interval_ends:
        seconds = max(0, int((event.interval_ends - timezone.now()).total_seconds()))
        return {
            **context,
            "slides": [Slide("interval")],
            "seconds": seconds,
            "clock": f"{seconds // 60}:{seconds % 60:02}",
        }
    context["all_in"] = bool(tables) and not waiting
    slides = _chosen(event, board, names) or _following(
        event, round, board, names, context["all_in"]
    )
    if slides[0].kind in ("leaders", "rules") and tables:
        tiles = tables if len(tables) <= MOST_TILES else waiting[:MOST_TILES]
        context.update(
            tables=tables, tiles=tiles, waiting=[table.number for table in waiting]
        )
    return {**context, "slides": slides}


def _names(event: Event, board: Leaderboard) -> dict[int, str]:
    if event.full_names:
        return {number: str(player) for number, player in board.players.items()}
    return short_names(
        {number: player.name for number, player in board.players.items()}
    )


def _chosen(event: Event, board: Leaderboard, names: dict[int, str]) -> list[Slide]:
    if event.screen == Event.Screen.SEATS:
        return _seats(event, names)
    if event.screen == Event.Screen.LEADERS:
        return _leaders(board, names)
    return [Slide("rules")] if event.screen == Event.Screen.RULES else []


def _following(
    event: Event,
    round: Round | None,
    board: Leaderboard,
    names: dict[int, str],
    all_in: bool,
) -> list[Slide]:
    if round is None:
        return [Slide("welcome"), *_seats(event, names)]
    if event.finished:
        return _prizes(event, board, names)
    leaders = [] if leaderboard_is_hidden(event, round) else _leaders(board, names)
    if all_in and (moves := _moves(round, names)):
        return moves
    return _unshown_moves(event, round, names) + (leaders or [Slide("rules")])


def _unshown_moves(event: Event, round: Round, names: dict[int, str]) -> list[Slide]:
    """If the last round closed with a sheet owed, its moves were never shown. They are now, until scores come in."""
    if event.on_paper or round.number == 1 or round.scores.exists():
        return []
    previous = event.rounds.get(number=round.number - 1)
    return (
        []
        if all(table.is_in for table in progress(previous))
        else _moves(previous, names)
    )


def _paged(kind: str, rows: list[Any], size: int) -> list[Slide]:
    pages = Paginator(rows, size, allow_empty_first_page=False)
    return [Slide(kind, list(page), page.number, pages.num_pages) for page in pages]


def _directory(
    kind: str, places: list[tuple[int, int]], names: dict[int, str]
) -> list[Slide]:
    rows = sorted(
        ((names[player], table) for player, table in places),
        key=lambda row: folded(row[0]),
    )
    return _paged(kind, rows, NAMES_A_PAGE)


def _seats(event: Event, names: dict[int, str]) -> list[Slide]:
    round = seating_round(event)
    return _directory(
        "seats",
        list(round.seats.values_list("player__number", "table__number"))
        if round
        else [],
        names,
    )


def _moves(round: Round, names: dict[int, str]) -> list[Slide]:
    playing = round.seats.filter(player__status=Player.Status.PLAYING)
    seats = playing.values_list("player__number", "table__number", "moves_to")
    return _directory(
        "moves",
        [(player, to) for player, table, to in seats if to and to != table],
        names,
    )


def _leaders(board: Leaderboard, names: dict[int, str]) -> list[Slide]:
    if not board.has_scores:
        return []
    most = max(row.total for row in board.standings) or 1
    rows = [(row, names[row.record.player], most) for row in board.standings]
    return _paged("leaders", rows, LEADERS_A_PAGE)


def _prizes(event: Event, board: Leaderboard, names: dict[int, str]) -> list[Slide]:
    results = [result for result in prize_results(event, board) if result.winners]
    won = [
        (result.prize.title, [names[player.number] for player in result.winners])
        for result in results
    ]
    if event.results_shown or not event.prizes.exists():
        return _paged("winners", won, LEADERS_A_PAGE) + _leaders(board, names) or [
            Slide("prize")
        ]
    revealed = sorted(
        (at, row)
        for result, row in zip(results, won)
        if (at := result.prize.revealed_at)
    )
    return [Slide("prize", [row for _, row in revealed[-1:]])]
