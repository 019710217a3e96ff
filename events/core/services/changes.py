"""What every change shares: one transaction, a receipt, and waking the phones."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.core.exceptions import ObjectDoesNotExist
from django.db import connection
from django.db.models import F, Model

from events.core.queries.phones import phone_views
from events.core.queries.sql import first
from events.core.services.locks import one_writer
from events.core.services.receipts import current_request, current_role, receipted
from events.models import Event, LogEntry, Round, Table
from events.rounds.queries.progress import current_round
from scoring.errors import RuleError
from scoring.language import gettext

_is_writing = ContextVar("is_writing", default=False)
_watched_event: ContextVar[int | None] = ContextVar("watched_event", default=None)


class OutOfDate(RuleError):
    def __init__(self, message: str = "") -> None:
        super().__init__(
            message
            or gettext(
                "That page was out of date, so nothing was changed. "
                "This is how things stand now."
            )
        )


class RowWasRemoved(OutOfDate):
    """The row that the page was about has been removed."""

    def __init__(self, model: type[Model]) -> None:
        name = model._meta.verbose_name
        super().__init__(f"That {name} had been removed, so nothing was changed.")


@contextmanager
def writing() -> Iterator[None]:
    """Open one transaction, and store the receipt of the form that asked for it."""
    if _is_writing.get():
        with one_writer():
            yield
        return
    with one_writer(), receipted():
        token = _is_writing.set(True)
        try:
            yield
        finally:
            _is_writing.reset(token)


@contextmanager
def changing(
    event: Event, *rows: Model | None, only: Table | None = None
) -> Iterator[None]:
    """Open a transaction that changes an event, and wake the phones that it concerns.

    The event and any stored `rows` are reloaded, now that nobody else can change them.
    `only` promises that no other table is touched, which spares reading the room.
    """
    with writing():
        lock_and_reload(event)
        for row in rows:
            if row is not None and row.pk is not None:
                _read_again(row)
        with _waking(only) if only else _waking_those_concerned(event):
            yield
        # Set last, so that the outermost change says whose receipt it is.
        if current := current_request():
            current.event_id = event.pk


@contextmanager
def changing_everyone(event: Event) -> Iterator[None]:
    """Wake every phone, without comparing their pages. Put it around `changing`."""
    with writing(), _watching(event):
        yield
        event.tables.update(version=F("version") + 1)


def lock_and_reload(event: Event) -> None:
    """Lock the event until the commit, increase its version and reload it.

    So changes to one event take turns, even across processes, and pages that poll see
    that there has been one.
    """
    _increase_version(event)
    query = "SELECT * FROM events_event WHERE id = %s"
    latest = first(Event.objects.raw(query, [event.pk]))
    if latest is None:
        raise RowWasRemoved(Event)
    vars(event).update(vars(latest))


def expect_round(event: Event, number: int) -> Round | None:
    """Return the current round, refusing a page that showed another.

    A `number` of 0 means before the start, when there is no round to return.
    """
    round = current_round(event)
    current_number = round.number if round else 0
    if event.finished or number != current_number:
        raise OutOfDate
    return round


def expect_open_round(event: Event, number: int) -> Round:
    round = expect_round(event, number)
    if round is None:
        raise OutOfDate
    return round


def log(
    event: Event,
    action: str,
    before: object = "",
    after: object = "",
    by: str = "",
    personal: bool = False,
) -> None:
    """Add a line to the history. `personal` values are cleared with the names."""
    LogEntry.objects.create(
        event=event,
        author=by or current_role(),
        action=action,
        before=str(before),
        after=str(after),
        personal=personal,
    )


def _increase_version(row: Event | Table) -> None:
    # The ORM, here and in `lock_and_reload`, would add 1.3 ms to a save of 8 ms.
    query = f"UPDATE {row._meta.db_table} SET version = version + 1 WHERE id = %s"
    with connection.cursor() as cursor:
        cursor.execute(query, [row.pk])


def _read_again(row: Model) -> None:
    try:
        row.refresh_from_db()
    except ObjectDoesNotExist:
        raise RowWasRemoved(type(row)) from None


@contextmanager
def _watching(event: Event) -> Iterator[None]:
    token = _watched_event.set(event.pk)
    try:
        yield
    finally:
        _watched_event.reset(token)


@contextmanager
def _waking(table: Table) -> Iterator[None]:
    yield
    _increase_version(table)
    # If others have changed it meanwhile this falls short, and the phone redraws.
    table.version += 1


@contextmanager
def _waking_those_concerned(event: Event) -> Iterator[None]:
    if _watched_event.get() == event.pk:  # the service that called this one will look
        yield
        return
    before = phone_views(event)
    with _watching(event):
        yield
    after = phone_views(event)
    concerned = [table for table, view in after.items() if view != before.get(table)]
    event.tables.filter(number__in=concerned).update(version=F("version") + 1)
