"""Writing seats, and the places that depend on them. All seating comes through here."""

from collections.abc import Collection, Mapping, Sequence

from django.db import connection

from events.models import Event, Round, Score, Table
from events.players.queries.families import kin
from events.rounds.queries.progress import room
from events.scores.queries.tables import Sitting, sittings
from scoring.errors import RuleError
from scoring.families import in_chair_order
from scoring.game import MOST_AT_A_TABLE, Game
from scoring.language import gettext
from scoring.partners import Pairings, side_chairs, take_chairs
from scoring.rolloffs import Side
from scoring.sheets import placing

_INSERT_SEAT = """
    INSERT INTO events_seat (round_id, table_id, player_id, position, side)
    VALUES (%s, %s, %s, %s, %s)
"""


def ensure_tables(
    event: Event, numbers: Collection[int], closed: bool = False
) -> dict[int, int]:
    """Create any of these tables that are missing, and return all ids by number."""
    while True:
        ids = dict(event.tables.values_list("number", "pk"))
        missing = set(numbers) - ids.keys()
        if not missing:
            return ids
        new = [
            Table(event=event, number=number, closed=closed)
            for number in sorted(missing)
        ]
        # A new table whose random code is taken is skipped, and the loop tries again.
        Table.objects.bulk_create(new, ignore_conflicts=True)


def open_tables(event: Event, numbers: Collection[int]) -> None:
    ensure_tables(event, numbers)
    event.tables.filter(number__in=numbers).update(closed=False)


def write_seats(
    event: Event, round: Round, orders: Mapping[int, Sequence[int]]
) -> None:
    """Replace these tables' seats with these players, given in chair order."""
    table_ids = ensure_tables(event, orders)
    player_ids = dict(event.players.values_list("number", "pk"))
    seats = []
    for table, order in orders.items():
        for side, chairs in enumerate(side_chairs(len(order), event.rules.partners)):
            for chair in chairs:
                player = player_ids[order[chair]]
                seats.append((round.pk, table_ids[table], player, chair, side))
    round.seats.filter(table__in=[table_ids[table] for table in orders]).delete()
    # bulk_create would add a third to the change of round, for 1,000 players.
    with connection.cursor() as cursor:
        cursor.executemany(_INSERT_SEAT, seats)


def reseat(event: Event, round: Round, tables: Mapping[int, Sequence[int]]) -> None:
    """Change who is at these tables, disturbing chairs and partners the least."""
    for number, players in tables.items():
        if len(players) > MOST_AT_A_TABLE:
            raise RuleError(
                gettext(
                    "Table %(table)s cannot take more than %(most)s players. "
                    "Add a table first.",
                    table=number,
                    most=MOST_AT_A_TABLE,
                )
            )
    before = {at.table.number: at for at in sittings(event, round, tables)}
    orders = {}
    for number, players in tables.items():
        orders[number] = _chair_order(event, before.get(number), players)
    write_seats(event, round, orders)
    recalculate_places(event, round, tables)


def exchange_chairs(
    event: Event, round: Round, tables: Collection[int], stand_ins: Mapping[int, int]
) -> None:
    """Seat each stand-in in the chair of the player whom they replace."""
    seated = room(round)
    orders = {}
    for table in tables:
        orders[table] = [stand_ins.get(player, player) for player in seated[table]]
    write_seats(event, round, orders)
    recalculate_places(event, round, tables)


def seat_side_by_side(event: Event, round: Round, tables: Collection[int]) -> None:
    """Put children in the chairs next to their adults, before the start."""
    families = kin(event)
    orders = {}
    for table, players in room(round).items():
        if table in tables and len(families.parties(players)) < len(players):
            orders[table] = in_chair_order(players, families)
    if orders:
        write_seats(event, round, orders)


def recalculate_places(event: Event, round: Round, tables: Collection[int]) -> None:
    """Recalculate places and wins at these tables, as they depend on who is there."""
    scores = []
    for at in sittings(event, round, tables):
        scores += place_scores(event.rules.game, at)
    Score.objects.bulk_update(scores, ["place", "wins"])


def place_scores(game: Game, at: Sitting, winners: Side = ()) -> list[Score]:
    """Give each of a table's scores its place and its win, without saving them.

    `winners` won the roll-off, if a tie called for one.
    """
    winners = winners or _roll_off_winners(at)
    points = at.points
    rivals: list[int] = []
    for side in at.sides:
        # Partners count once, unless a swap has left them with different scores.
        rivals += {points[player] for player in side if player in points}
    for player, score in at.scores.items():
        score.place, score.wins = placing(game, points[player], rivals)
        if score.wins is None and winners:
            score.wins = int(player in winners)
    return list(at.scores.values())


def _roll_off_winners(at: Sitting) -> Side:
    """Return the side that won a roll-off here, if the same tie still stands."""
    best = max(at.points.values(), default=0)
    top = {p: score for p, score in at.scores.items() if score.points == best}
    if any(score.place != 1 for score in top.values()):
        return ()
    won = {player for player, score in top.items() if score.wins}
    return next((side for side in at.sides if set(side) == won), ())


def _chair_order(event: Event, at: Sitting | None, players: Sequence[int]) -> list[int]:
    seats = at.seats if at else []
    chairs = {seat.player.number: seat.position for seat in seats}
    if not event.rules.partners:
        return take_chairs(players, chairs, None)
    return take_chairs(players, chairs, Pairings.keeping(at.sides if at else []))
