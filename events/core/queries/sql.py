"""Reading with SQL, where the ORM is too slow for a whole hall that sends at once.

The ORM takes longer to build a small query than the database takes to run it. Each
module that uses SQL gives its measured cost, and docs/speed.md the method.
"""

from collections.abc import Iterable
from typing import Any, TypeVar

from django.db import connection

from events.models import Event, Table

Row = TypeVar("Row")


def rows(query: str, values: list[Any]) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return list(cursor.fetchall())


def first(found: Iterable[Row]) -> Row | None:
    """Return a raw query's first row, if it has one."""
    return next(iter(found), None)


def table_and_event(key: str) -> tuple[Table, Event] | None:
    """Return the table that has this key, and its event.

    Every phone polls through here, and the ORM would add half to each poll. Only the
    event's fields that a sheet uses are read: Django reads any other on demand.
    """
    table_query = 'SELECT * FROM events_table WHERE "key" = %s'
    event_query = """
        SELECT id, name, rules_data, rehearsal, on_paper, finished, families,
            totals_first, language, version
        FROM events_event WHERE id = %s
    """
    table = first(Table.objects.raw(table_query, [key]))
    if table is None:
        return None
    event = first(Event.objects.raw(event_query, [table.event_id]))
    return (table, event) if event else None
