"""What every write shares: one transaction, a check that its page was current, and a line in the log."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.db.models import F

from events.models import Event, LogEntry, Role, Round, Table
from events.queries import sql
from events.queries.rounds import current_round
from scoring.errors import RuleError

_sqlite_writer = threading.RLock()


class OutOfDate(RuleError):
    def __init__(self) -> None:
        super().__init__(
            "That page was out of date, so nothing was changed. This is how things stand now."
        )


@contextmanager
def writing() -> Iterator[None]:
    """One writer at a time on SQLite: its own queue polls, and older versions have a race between WAL writers."""
    with (
        _sqlite_writer if connection.vendor == "sqlite" else nullcontext(),
        transaction.atomic(),
    ):
        yield


@contextmanager
def changing(event: Event) -> Iterator[None]:
    """Changes to one event take turns, across processes too: the update holds its row until the commit."""
    with writing():
        sql.run("UPDATE events_event SET version = version + 1 WHERE id = %s", event.pk)
        if (latest := sql.event_by_id(event.pk)) is None:
            raise RuleError("That event has just been deleted.")
        vars(event).update(vars(latest))
        yield


def expect_round(event: Event, number: int) -> Round | None:
    """The open round, provided that it is the one the page showed. 0 stands for before the start."""
    round = current_round(event)
    if event.finished or number != (round.number if round else 0):
        raise OutOfDate
    return round


def expect_open_round(event: Event, number: int) -> Round:
    round = expect_round(event, number)
    if round is None:
        raise OutOfDate
    return round


def wake_phones(event: Event, tables: Iterable[int] | None = None) -> None:
    chosen = Table.objects.filter(event=event)
    (chosen if tables is None else chosen.filter(number__in=list(tables))).update(
        version=F("version") + 1
    )


def wake_phone(table: Table) -> None:
    sql.run("UPDATE events_table SET version = version + 1 WHERE id = %s", table.pk)
    table.version += 1  # if others have changed it meanwhile this falls short, and the phone simply redraws


def log(
    event: Event,
    action: str,
    before: object = "",
    after: object = "",
    by: str = Role.ORGANISER,
    personal: bool = False,
) -> None:
    LogEntry.objects.create(
        event_id=event.pk,
        author=by,
        action=action,
        before=str(before),
        after=str(after),
        personal=personal,
    )
