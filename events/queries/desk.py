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
    exits: list[
        tuple[str, int]
    ]  # who takes each, in words, and the table that it leads to
    players: list[Player]  # those who are free to move


@snapshot()
def desk_view(event: Event) -> dict[str, Any]:
    round, seated, board = (
        current_round(event),
        seating_round(event),
        leaderboard(event),
    )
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
    if round is None and not event.on_paper:
        view["arrived"] = event.playing.filter(arrived=True).count()
    if round:
        view["note"] = event.rules.game.round_note(round.number)
    if round and round.is_open:
        view["finish"], view["real_pace"] = expected_finish(event, round)
    if round and round.is_open and tables:
        view["remark"] = remark_on_round(
            event.rules,
            tables_with_a_finisher(event, round),
            not waiting,
            tables[0].number,
        )
    return view


def owed_tables(event: Event, round: Round) -> list[OwedTable]:
    """The tables that are not in, with the question of who moved unless that is already known."""
    all_exits, owed = round_exits(round), []
    for at in sittings(
        event, round, [table.number for table in progress(round) if not table.is_in]
    ):
        exits = [] if at.moves else all_exits[at.table.number]
        ways = list(zip(name_exits(exits), [way.to for way in exits]))
        owed.append(
            OwedTable(
                at.table.number,
                ways,
                [player for player in at.players if not player.stays_put],
            )
        )
    return owed
