"""Taking rows out of every copy of the database that the data folder holds."""

import os
import sqlite3
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from django.conf import settings
from django.db import connection, transaction

from events.core.services.changes import lock_and_reload, writing
from events.core.services.faults import StorageFault, advice_for, is_damage
from events.models import Event
from events.storage.services import backups
from events.storage.services.rollback import set_aside_files
from events.storage.services.sqlite_files import with_companions


@dataclass(frozen=True)
class Unwanted:
    """The rows of a table that have one of these values, and all that hangs on them."""

    table: str
    column: str
    values: Collection[object]
    texts: Collection[str]  # to search for in files that will not open
    spared_ids: Collection[int] = ()


@contextmanager
def purging(event: Event) -> Iterator[None]:
    """Change an event so that nothing of it as it was is left in any file.

    On a laptop the copies are purged before the commit, so if that fails it can be
    tried again. On a site, other nights' scores must not wait for it.
    """
    with ExitStack() as until_committed, writing():
        lock_and_reload(event)
        # A restored event keeps its seed, but another that is still here may share it.
        twins = Event.objects.filter(seed=event.seed).exclude(pk=event.pk)
        unwanted = Unwanted(
            "events_event",
            "seed",
            [event.seed],
            identifying_texts(event),
            spared_ids=set(twins.values_list("pk", flat=True)),
        )
        yield
        if settings.SITE_URL or connection.vendor != "sqlite":
            purge_after_commit(unwanted)
            return
        until_committed.enter_context(backups.backup_lock())
        _purge_copies(unwanted, "so the event is as it was")
    transaction.on_commit(_rewrite_database, robust=True)


def purge_after_commit(unwanted: Unwanted) -> None:
    """Take rows out of the copies, once their deletion here has been committed."""

    def purge() -> None:
        with backups.backup_lock():
            _purge_copies(unwanted, "though they are gone from everywhere else")

    if connection.vendor == "sqlite":
        transaction.on_commit(purge)
        transaction.on_commit(_rewrite_database, robust=True)


def identifying_texts(event: Event) -> set[str]:
    texts = {event.name, *event.bookings.values_list("booker", flat=True)}
    for name, notes in event.players.values_list("name", "notes"):
        texts.update([name, notes])
    return texts | set(event.guests.values_list("email", flat=True))


def _purge_copies(unwanted: Unwanted, consequence: str) -> None:
    backups.delete_drafts()
    for path in *backups.list_backups(), *set_aside_files():
        try:
            if path.exists():  # a log goes when its database is opened and closed
                _purge_copy(path, unwanted)
        except (OSError, sqlite3.Error) as error:
            advice = advice_for(error) or "Close any program that has it open."
            raise StorageFault(
                f"The names could not be taken out of {path.name}, "
                f"{consequence}. {advice}"
            ) from None


def _purge_copy(path: Path, unwanted: Unwanted) -> None:
    """Delete the rows from one copy, or delete a damaged copy that mentions them."""
    made = path.stat()
    try:
        _delete_rows(path, unwanted)
    except sqlite3.DatabaseError as error:
        if not is_damage(error):
            raise
        files = with_companions(path)
        if any(_contains_any(file, unwanted.texts) for file in files):
            for file in files:
                file.unlink()
    if path.exists():
        # The launcher offers a backup by the time that it was made.
        os.utime(path, ns=(made.st_atime_ns, made.st_mtime_ns))


def _delete_rows(path: Path, unwanted: Unwanted) -> None:
    """Delete rows from a database file.

    The file may have an older schema, so this follows its own foreign keys.
    """
    with closing(sqlite3.connect(path, isolation_level=None)) as copy:
        has_table = "SELECT 1 FROM sqlite_master WHERE name = ?"
        if not copy.execute(has_table, [unwanted.table]).fetchone():
            return
        rows = copy.execute(f'SELECT id, "{unwanted.column}" FROM "{unwanted.table}"')
        doomed = [
            (unwanted.table, pk)
            for pk, value in rows
            if value in unwanted.values and pk not in unwanted.spared_ids
        ]
        if not doomed:
            return
        copy.execute("PRAGMA secure_delete=ON")
        copy.execute("BEGIN")
        while doomed:
            for table, row in doomed:
                copy.execute(f'DELETE FROM "{table}" WHERE rowid = ?', [row])
            orphans = copy.execute("PRAGMA foreign_key_check")
            doomed = [(table, row) for table, row, *_ in orphans]
        copy.commit()
        copy.execute("VACUUM")


def _contains_any(file: Path, texts: Collection[str]) -> bool:
    content = file.read_bytes()
    return any(text.encode() in content for text in texts if text)


def _rewrite_database() -> None:
    """Rewrite the live database, since old text lingers in free pages and the log."""
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    # The purge took the event out of every backup, so make a fresh one.
    backups.back_up_if_changed()
