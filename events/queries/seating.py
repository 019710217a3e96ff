"""Whether the room needs mending, and how."""

from dataclasses import dataclass

from django.db.models import Q

from events.models import Event, Player, Round
from events.queries.rounds import room, seating_round, tables_in
from events.queries.snapshot import snapshot
from scoring.seating import even_out, is_lopsided
from scoring.words import listed


@dataclass(frozen=True)
class Proposal:
    problem: str
    moves: dict[int, int]  # player number -> table number


@snapshot()
def propose_moves(
    event: Event, round: Round, use_empty_tables: bool = False
) -> Proposal | None:
    """The fewest moves among the tables that are still playing. Those whose sheets are in are left alone."""
    done = tables_in(round)
    seated, seats = room(round), event.rules.seats
    all_tables = dict(event.tables.values_list("number", "closed"))
    tables = {
        number: seated.get(number, [])
        for number, closed in all_tables.items()
        if not closed
    }
    tables = {
        number: players for number, players in tables.items() if number not in done
    }
    unsettled = use_empty_tables and not all(tables.values())
    if not unsettled and not is_lopsided(tables, seats):
        return None
    pinned = event.players.filter(
        Q(fixed=True) | ~Q(group="") | Q(pk__in=round.scores.values("player"))
    )
    count = min(len(tables), sum(map(len, tables.values())) // 2) if unsettled else None
    moves = even_out(tables, seats, set(pinned.values_list("number", flat=True)), count)
    # A table that even_out opens must not take the number of one that was left out of its view.
    spare = iter(
        n
        for n in range(1, len(all_tables) + len(moves) + 1)
        if all_tables.get(n, True) and n not in seated
    )
    renumbered = {
        table: next(spare) for table in sorted(set(moves.values()) - tables.keys())
    }
    moves = {player: renumbered.get(table, table) for player, table in moves.items()}
    return Proposal(_problem(tables, seats), moves) if moves else None


def whereabouts(event: Event, players: list[Player]) -> str:
    """A sentence or two to tell people who have just arrived."""
    round = seating_round(event)
    seats = round.seats.filter(player__in=players) if round else None
    tables = dict(seats.values_list("player", "table__number")) if seats else {}
    joins = dict(
        event.players.filter(pk__in=[player.pk for player in players]).values_list(
            "pk", "joins"
        )
    )
    places: dict[str, list[Player]] = {}
    for player in players:
        if player.pk in tables:
            places.setdefault(f"table {tables[player.pk]}", []).append(player)
        elif joins[player.pk]:
            places.setdefault(
                f"table {joins[player.pk]}, from the next round", []
            ).append(player)
    return " ".join(f"{listed(people)}: {place}." for place, people in places.items())


def _problem(tables: dict[int, list[int]], seats: int) -> str:
    if alone := [number for number, players in tables.items() if len(players) == 1]:
        return f"Somebody is alone at {_some_tables(alone)}."
    if crowded := [
        number for number, players in tables.items() if len(players) > seats
    ]:
        return f"There are more than {seats} players at {_some_tables(crowded)}."
    return "There is an empty table."


def _some_tables(numbers: list[int]) -> str:
    return (
        f"{len(numbers)} tables"
        if len(numbers) > 5
        else f"table{'s' * (len(numbers) > 1)} {listed(numbers)}"
    )
