"""The queries that every poll and every sheet makes, written as SQL.

Building a query with the ORM takes several times as long as running one of these, and a whole hall sends at once.
"""

from collections.abc import Collection
from functools import cache
from typing import Any, TypeVar

from django.db import connection, connections
from django.db.models import Model

from events.models import Event, Player, Round, Score, Seat, Table
from scoring.movement import MOST_LANES
from scoring.rules import MOST_ROUNDS

M = TypeVar("M", bound=Model)
_AT_TABLE = "SELECT player_id FROM events_seat WHERE round_id = %s AND table_id = %s"


def run(statement: str, *values: object) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)  # type: ignore[arg-type]
        return list(cursor.fetchall()) if cursor.description else []


def select(model: type[M], where: str, *values: object) -> list[M]:
    """Like Manager.raw(), but working out the model's columns and converters only once."""
    columns, names, converters = _columns(model)
    found, database = [], connections["default"]
    for row in map(
        list,
        run(f"SELECT {columns} FROM {model._meta.db_table} WHERE {where}", *values),
    ):
        for index, convert, column in converters:
            row[index] = convert(row[index], column, database)
        found.append(model.from_db(database.alias, names, row))
    return found


@cache
def _columns(model: type[Model]) -> tuple[str, list[str], list[tuple[int, Any, Any]]]:
    fields = model._meta.fields
    converters = [
        (index, convert, column)
        for index, column in enumerate(
            field.get_col(model._meta.db_table) for field in fields
        )
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    return (
        ", ".join(f'"{field.column}"' for field in fields),
        [field.attname for field in fields],
        converters,
    )


def event_by_id(pk: int) -> Event | None:
    return next(iter(select(Event, "id = %s", pk)), None)


def table_by_key(key: str) -> Table | None:
    return next(iter(select(Table, '"key" = %s', key)), None)


def round_by_number(event: Event, number: int) -> Round | None:
    return next(
        iter(
            select(
                Round,
                "event_id = %s AND number = %s",
                event.pk,
                min(number, MOST_ROUNDS + 1),
            )
        ),
        None,
    )


def seats_at(round: Round, table: Table) -> list[Seat]:
    """In chair order, with their players."""
    players = {
        player.pk: player
        for player in select(Player, f"id IN ({_AT_TABLE})", round.pk, table.pk)
    }
    seats = select(
        Seat, "round_id = %s AND table_id = %s ORDER BY position", round.pk, table.pk
    )
    for seat in seats:
        seat.player = players[seat.player_id]
    return seats


def scores_at(round: Round, table: Table) -> list[Score]:
    return select(
        Score,
        f"round_id = %s AND player_id IN ({_AT_TABLE})",
        round.pk,
        round.pk,
        table.pk,
    )


def times_saved(round: Round, table: Table) -> int:
    query = """SELECT COUNT(*) FROM events_revision r JOIN events_sheet s ON s.id = r.sheet_id
               WHERE s.round_id = %s AND s.table_id = %s"""
    return int(run(query, round.pk, table.pk)[0][0])


def free_to_move(round: Round, tables: Collection[int] = ()) -> dict[int, int]:
    """How many at each table, or at these, are not fixed. That is all that the movement's rings depend on."""
    chosen = f"AND t.number IN ({', '.join(['%s'] * len(tables))})" if tables else ""
    query = f"""SELECT t.number, (SELECT SUM(CASE WHEN p.fixed OR p."group" != '' THEN 0 ELSE 1 END)
                                  FROM events_seat s JOIN events_player p ON p.id = s.player_id
                                  WHERE s.round_id = %s AND s.table_id = t.id)
                FROM events_table t WHERE t.event_id = %s {chosen}"""
    return {
        table: free
        for table, free in run(query, round.pk, round.event_id, *tables)
        if free is not None
    }


def free_around(round: Round, table: Table) -> dict[int, int]:
    """As much of `free_to_move` as one table needs: its neighbours and the ring's ends, unless any is passed over."""
    ((last,),) = run(
        "SELECT MAX(number) FROM events_table WHERE event_id = %s", round.event_id
    )
    near = {
        1,
        max(table.number - 1, 1),
        table.number,
        min(table.number + 1, last),
        last,
    }
    free = free_to_move(round, near)
    return (
        free
        if all(free.get(number, 0) >= MOST_LANES for number in near)
        else free_to_move(round)
    )


def rounds_owed_by(table: Table) -> list[int]:
    """Closed rounds in which someone there has neither a score nor a card to stand in for one."""
    query = """SELECT DISTINCT r.number FROM events_seat s JOIN events_round r ON r.id = s.round_id
               WHERE s.table_id = %s AND r.status = 'closed'
               AND NOT EXISTS (SELECT 1 FROM events_score WHERE player_id = s.player_id AND round_id = s.round_id)
               AND NOT EXISTS (SELECT 1 FROM events_score WHERE player_id = s.player_id AND round_id IS NULL)
               ORDER BY r.number"""
    return [number for (number,) in run(query, table.pk)]
