"""Proposing moves when a table is empty, crowded or has someone alone at it."""

from dataclasses import dataclass
from itertools import count

from events.core.queries.snapshot import snapshot
from events.models import Event, Round
from events.models.room import stays_put
from events.players.queries.families import families_in_round
from events.rounds.queries.progress import open_table_numbers, room, tables_in
from scoring.family_moves import even_out_families
from scoring.formats import listed
from scoring.seating import is_lopsided

MOST_TABLES_NAMED = 5


@dataclass(frozen=True)
class Proposal:
    problem: str
    moves: dict[int, int]  # player number -> table number


@snapshot()
def propose_moves(
    event: Event, round: Round, use_empty_tables: bool = False
) -> Proposal | None:
    """Return the fewest moves that even out the tables still playing, if any do."""
    seats = event.rules.seats
    seated = room(round)
    is_even = all(1 < len(players) <= seats for players in seated.values())
    if is_even and not use_empty_tables:
        return None
    opened = open_table_numbers(event)
    done = tables_in(round)
    tables = {number: seated.get(number, []) for number in opened if number not in done}
    has_empty_table = use_empty_tables and not all(tables.values())
    if not has_empty_table and not is_lopsided(tables, seats):
        return None
    tables_wanted = None
    if has_empty_table:
        players = sum(len(players) for players in tables.values())
        tables_wanted = min(len(tables), players // 2)
    kin = families_in_round(event, round)
    moves = even_out_families(tables, seats, kin, pinned(event, round), tables_wanted)
    if not moves:
        return None
    # Renumber any new tables. `even_out_families` saw only the tables still playing,
    # so it may have picked a number that is taken.
    new_tables = sorted(set(moves.values()) - tables.keys())
    taken = {*opened, *seated}
    spare_numbers = (number for number in count(1) if number not in taken)
    renumbered = dict(zip(new_tables, spare_numbers))
    moves = {player: renumbered.get(table, table) for player, table in moves.items()}
    return Proposal(_describe_problem(tables, seats), moves)


def pinned(event: Event, round: Round) -> set[int]:
    """Return the players who must not be moved to even out the room.

    They stay put, have left, or already have a score in this round. A family that stays
    together all night is not pinned, since it can be moved as a last resort.
    """
    numbers = set(round.scores.values_list("player__number", flat=True))
    for player in event.players.all():
        if stays_put(player.fixed, player.group) or not player.is_playing:
            numbers.add(player.number)
    return numbers


def _describe_problem(tables: dict[int, list[int]], seats: int) -> str:
    alone = [number for number, players in tables.items() if len(players) == 1]
    if alone:
        return f"Somebody is alone at {_name_tables(alone)}."
    crowded = [number for number, players in tables.items() if len(players) > seats]
    if crowded:
        return f"There are more than {seats} players at {_name_tables(crowded)}."
    return "There is an empty table."


def _name_tables(numbers: list[int]) -> str:
    if len(numbers) == 1:
        return f"table {numbers[0]}"
    if len(numbers) > MOST_TABLES_NAMED:
        return f"{len(numbers)} tables"
    return f"tables {listed(numbers)}"
