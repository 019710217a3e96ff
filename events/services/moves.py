"""Deciding where a table's players go next, and seating the next round from that."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from events.models import Event, Round, Seat
from events.queries.rounds import open_table_numbers, round_exits
from events.queries.tables import Sitting, sittings
from events.services.chairs import write_seats
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.movement import MOVEMENTS, Exit
from scoring.partners import Pairings, take_chairs
from scoring.rolloffs import Ranking, Settlement, settle
from scoring.seating import emptiest, with_room

Movers = Sequence[int | None]  # who took each of a table's exits, where that is known


def decide(
    at: Sitting,
    ranking: Ranking,
    exits: list[Exit],
    answers: Sequence[int] = (),
    rng: Random | None = None,
) -> Settlement:
    """A destination for everyone at the table, those who stay included."""
    if MOVEMENTS[at.round.movement].planned:
        settled = Settlement(_next_on_routes(at), [])
    else:
        staying = {player.number for player in at.players if player.stays_put}
        settled = settle(ranking, exits, staying, answers, rng)
    everyone = {
        player.number: settled.moves.get(player.number, at.table.number)
        for player in at.players
    }
    return Settlement(everyone, settled.answers, settled.pending)


def store(at: Sitting, moves: Mapping[int, int]) -> None:
    for seat in at.seats:
        seat.moves_to = moves[seat.player.number]
    # An upsert, which Django builds several times faster than a bulk_update.
    Seat.objects.bulk_create(
        at.seats,
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=["moves_to"],
    )


def complete(event: Event, round: Round, movers: Mapping[int, Movers]) -> None:
    """Give moves to the tables that have none. Chance decides what `movers` omits."""
    without_moves = round.seats.filter(moves_to=None)
    untold = set(without_moves.values_list("table__number", flat=True))
    if not untold:
        return
    all_exits = round_exits(round)
    rng = Random(event.seed + round.number)
    for at in sittings(event, round, untold):
        exits = all_exits[at.table.number]
        if at.is_in:
            ranking = _ranking_by_place(at)
        else:
            ranking = _ranking_by_movers(at, exits, movers.get(at.table.number, ()))
        store(at, decide(at, ranking, exits, rng=rng).moves)


def seat_next(event: Event, old: Round, new: Round) -> None:
    told = {}
    old_chairs: dict[int, dict[int, int]] = defaultdict(dict)
    old_seats = old.seats.values_list(
        "player__number", "table__number", "position", "moves_to"
    )
    for player, table, chair, moves_to in old_seats:
        told[player] = moves_to
        old_chairs[table][player] = chair
    wanted = {}
    for player, joins in event.playing.values_list("number", "joins"):
        wanted[player] = told.get(player) or joins
    pairings = _pairings(event) if event.rules.partners else None
    orders = {}
    for table, players in _fill_open_tables(event, wanted).items():
        orders[table] = take_chairs(players, old_chairs[table], pairings)
    write_seats(event, new, orders)
    event.players.exclude(joins=None).update(joins=None)


def _next_on_routes(at: Sitting) -> dict[int, int]:
    next_round = str(at.round.number + 1)
    return {
        player.number: player.route[next_round]
        for player in at.free_players
        if next_round in player.route
    }


def _ranking_by_place(at: Sitting) -> Ranking:
    sides_by_place = defaultdict(list)
    for side in at.sides:
        place = at.scores[side[0]].place or 0
        sides_by_place[place].append(side)
    return [sides_by_place[place] for place in sorted(sides_by_place)]


def _ranking_by_movers(at: Sitting, exits: list[Exit], movers: Movers) -> Ranking:
    """An order of play that would send the named players out by their exits."""
    named = [player for player in movers if player is not None]
    free = {player.number for player in at.free_players}
    if len(set(named)) < len(named) or not free.issuperset(named):
        raise RuleError(
            f"Choose a different player for each move from table {at.table.number}."
        )
    by_side = [seat.player.number for seat in at.seats_by_side]
    others = [player for player in by_side if player in free and player not in named]
    best = []
    worst = []
    for index, way in enumerate(exits):
        mover = movers[index] if index < len(movers) else None
        if mover is None:
            mover = others.pop(0)
        if way.best:
            best.append(mover)
        else:
            worst.append(mover)
    order = [*best, *others, *reversed(worst)]
    return [[(player,)] for player in order]


def _fill_open_tables(
    event: Event, wanted: dict[int, int | None]
) -> dict[int, list[int]]:
    """Each has the table they were told, or else the emptiest."""
    tables: dict[int, list[int]] = {number: [] for number in open_table_numbers(event)}
    if len(wanted) > MOST_AT_A_TABLE * len(tables):
        raise RuleError(
            "There are too many players for the open tables. Add a table first."
        )
    those_told_first = sorted(wanted, key=lambda player: wanted[player] not in tables)
    for player in those_told_first:
        table = wanted[player]
        if table not in tables or len(tables[table]) == MOST_AT_A_TABLE:
            table = emptiest(with_room(tables))
        tables[table].append(player)
    return tables


def _pairings(event: Event) -> Pairings:
    """Who has partnered whom so far."""
    sides_by_round: dict[int, dict[tuple[int, int], list[int]]] = defaultdict(dict)
    seats = Seat.objects.filter(round__event=event)
    rows = seats.values_list("round__number", "table", "side", "player__number")
    for number, table, side, player in rows:
        sides_by_round[number].setdefault((table, side), []).append(player)
    pairings = Pairings()
    for number in sorted(sides_by_round):
        pairings.add_round(sides_by_round[number].values())
    return pairings
