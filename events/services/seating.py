"""Seating the room, and mending it during a round."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from events.models import Event, Player, Role, Round
from events.models.room import token
from events.queries.facts import room_facts, seat_facts
from events.queries.rounds import current_round, homes, room, seating_round
from events.queries.tables import Sitting, sittings
from events.services import routes
from events.services.chairs import after_seats_change, reseat, write_seats
from events.services.changes import OutOfDate, changing, expect_round, log
from events.services.staleness import expect_as_shown
from scoring.errors import RuleError
from scoring.seating import first_seating, table_sizes


def seat_players(
    event: Event, tables: int | None = None, rng: Random | None = None
) -> None:
    """Seat everyone afresh for round 1: at random if given `rng`, or else in order."""
    with changing(event):
        expect_round(event, 0)
        expect_as_shown(room_facts(event))
        round, _ = event.rounds.get_or_create(number=1)
        players = list(event.playing)
        numbers = [player.number for player in players]
        sizes = dict(enumerate(table_sizes(len(players), event.rules.seats, tables), 1))
        orders = first_seating(numbers, sizes, _groups(players), homes(round), rng)
        round.seats.all().delete()
        write_seats(event, round, orders)
        event.tables.filter(number__in=sizes).update(closed=False)
        event.tables.exclude(number__in=sizes).update(closed=True)
        event.players.update(joins=None)
        routes.plan(event, round, first=2)
        log(event, f"Seated {len(players)} players at {len(sizes)} tables")


def round_to_change(event: Event, number: int) -> Round:
    """The round whose seats a page showed, if they can still be changed."""
    round = seating_round(event)
    if round is None or round.number != number or event.finished:
        raise OutOfDate
    return round


def move_players(
    event: Event, number: int, moves: Mapping[int, int], by: str = Role.ORGANISER
) -> None:
    """Move players, by number, to tables. A table just past the last is opened."""
    with changing(event):
        round = round_to_change(event, number)
        expect_as_shown(seat_facts(round, moves))
        old_tables = homes(round)
        moves = {
            player: table
            for player, table in moves.items()
            if old_tables.get(player) != table
        }
        _check_moves(event, moves)
        before = room(round)
        reseat(event, round, _tables_after(before, old_tables, moves))
        for player, table in moves.items():
            action = f"Moved {token(player)} in round {number}"
            log(event, action, _place(old_tables.get(player)), _place(table), by)
        event.players.filter(number__in=moves).update(joins=None)
        event.tables.filter(number__in=moves.values()).update(closed=False)
        if round.is_planned and room(round).keys() != before.keys():
            routes.plan(event, round, first=2)
        routes.fill_gaps(event, round)


def swap_players(
    event: Event,
    number: int,
    one: int,
    other: int,
    chair: str = "",
    by: str = Role.ORGANISER,
) -> None:
    """Each takes the other's chair, and whatever move that chair was told to make.

    Given `chair`, the first of them must still be in it.
    """
    with changing(event):
        round = round_to_change(event, number)
        expect_as_shown(seat_facts(round, [one, other]))
        own_seat = round.seats.filter(player__number=one).first()
        other_seat = round.seats.filter(player__number=other).first()
        if own_seat is None or other_seat is None or one == other:
            raise OutOfDate
        if chair and chair != own_seat.chair:
            raise OutOfDate
        here = own_seat.table.number
        there = other_seat.table.number
        _exchange_chairs(event, round, {here, there}, {one: other, other: one})
        before = f"{token(one)} at table {here}, {token(other)} at table {there}"
        after = f"{token(one)} at table {there}, {token(other)} at table {here}"
        log(event, f"Swapped two players in round {number}", before, after, by)


def say_who_is_there(
    event: Event, at: Sitting, missing: Player | None, extra: Player | None, by: str
) -> None:
    """Someone on the table's list is not there, or someone else is, or both."""
    round = at.round
    with changing(event, missing, extra):
        if missing and homes(round).get(missing.number) != at.table.number:
            raise OutOfDate
        if missing and extra and round.seats.filter(player=extra).exists():
            swap_players(event, round.number, missing.number, extra.number, by=by)
            return
        if missing:
            sit_out(event, round, missing, by)
        if extra:
            move_players(event, round.number, {extra.number: at.table.number}, by)


def sit_out(
    event: Event, round: Round, player: Player, by: str = Role.ORGANISER
) -> None:
    """They miss this round, whose sheet may be owed, and are back for the next."""
    with changing(event, player):
        if round.scores.filter(player=player).exists():
            raise RuleError(f"{player} already has a score in round {round.number}.")
        table = unseat(event, round, player)
        if table is None:
            return
        if round == current_round(event):
            event.players.filter(pk=player.pk).update(joins=table)
        action = f"{player.token} missed round {round.number}"
        log(event, action, _place(table), _place(None), by)


def unseat(event: Event, round: Round, player: Player) -> int | None:
    """Take away a player's seat, unless they scored in it. Returns its table."""
    if round.scores.filter(player=player).exists():
        return None
    for table, players in room(round).items():
        if player.number in players:
            players.remove(player.number)
            reseat(event, round, {table: players})
            return table
    return None


def _groups(players: list[Player]) -> list[list[int]]:
    """Those who stay put: each group together, and anyone else by themselves."""
    groups = defaultdict(list)
    for player in players:
        if player.stays_put:
            groups[player.group.casefold() or player.number].append(player.number)
    return list(groups.values())


def _check_moves(event: Event, moves: Mapping[int, int]) -> None:
    if event.playing.filter(number__in=moves).count() < len(moves):
        raise OutOfDate
    highest = event.tables.count() + len(moves)
    if not all(1 <= table <= highest for table in moves.values()):
        raise RuleError("There is no such table.")


def _tables_after(
    before: dict[int, list[int]], old_tables: dict[int, int], moves: Mapping[int, int]
) -> dict[int, list[int]]:
    """The players at each table that these moves touch."""
    vacated = {old_tables[player] for player in moves if player in old_tables}
    after = {}
    for table in {*moves.values(), *vacated}:
        seated = before.get(table, [])
        after[table] = [player for player in seated if player not in moves]
    for player, table in moves.items():
        after[table].append(player)
    return after


def _exchange_chairs(
    event: Event, round: Round, tables: set[int], stand_ins: dict[int, int]
) -> None:
    orders: dict[int, list[int]] = defaultdict(list)
    moves = {}
    for at in sittings(event, round, tables):
        for seat in at.seats:
            player = stand_ins.get(seat.player.number, seat.player.number)
            orders[at.table.number].append(player)
            if seat.moves_to:
                moves[player] = seat.moves_to
    write_seats(event, round, orders, moves)
    after_seats_change(event, round, tables)


def _place(table: int | None) -> str:
    return f"Table {table}" if table else "No seat"
