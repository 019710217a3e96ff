"""What the desk shows."""

from dataclasses import dataclass
from typing import Any

from events.models import Event, Player, Round
from events.queries.planning import expected_finish
from events.queries.players import missing_cards
from events.queries.rounds import (
    current_round,
    owed_sheets,
    progress,
    round_exits,
    seating_round,
    tables_out,
    tables_with_a_finisher,
)
from events.queries.seating import propose_moves
from events.queries.snapshot import snapshot
from events.queries.standings import leaderboard, prize_results, scored_since_reveal
from events.queries.tables import sittings
from scoring.movement import name_exits
from scoring.sheets import remark_on_round

LEADERS = 5


@dataclass(frozen=True)
class OwedTable:
    number: int
    exits: list[tuple[str, int]]  # who takes each, in words, and where it leads
    players: list[Player]  # those who are free to move


@snapshot()
def desk_view(event: Event) -> dict[str, Any]:
    round = current_round(event)
    seated = seating_round(event)
    board = leaderboard(event)
    tables = progress(seated) if seated and not event.on_paper else []
    waiting = [table.number for table in tables if not table.is_in]
    view: dict[str, Any] = {
        "round": round,
        "tables": tables,
        "waiting": waiting,
        "playing": event.playing.count(),
        "owed": owed_sheets(event),
        "leaders": board.rows[:LEADERS] if board.has_scores else [],
        "cards_missing": missing_cards(event).count() if event.on_paper else 0,
    }
    if event.finished:
        view["results"] = prize_results(event, board)
        view["scored_since_reveal"] = scored_since_reveal(event)
    elif seated and tables:
        view["proposal"] = propose_moves(event, seated)
        view["joining"] = event.playing.exclude(pk__in=seated.seats.values("player"))
    if round is None:
        if not event.on_paper:
            view["arrived"] = event.playing.filter(arrived=True).count()
        return view
    view["note"] = event.rules.game.round_note(round.number)
    if round.is_open:
        view["finish"], view["real_pace"] = expected_finish(event, round)
    if round.is_open and tables:
        finishers = tables_with_a_finisher(event, round)
        all_in = not waiting
        head_table = tables[0].number
        view["remark"] = remark_on_round(event.rules, finishers, all_in, head_table)
    return view


def owed_tables(event: Event, round: Round) -> list[OwedTable]:
    """The tables that are not in, each with the question of who moved."""
    all_exits = round_exits(round)
    owed = []
    for at in sittings(event, round, tables_out(round)):
        already_told = bool(at.moves)
        exits = [] if already_told else all_exits[at.table.number]
        ways = [(who, way.to) for who, way in zip(name_exits(exits), exits)]
        owed.append(OwedTable(at.table.number, ways, at.free_players))
    return owed
