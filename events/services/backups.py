"""Copies of the SQLite database. PostgreSQL has its own tools for this."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock

from events.models import Event
from events.services.changes import writing
from events.services.rollback import go_back_to as go_back_to  # a released name
from events.services.sqlite_files import ask, timestamp

# For each event, so that rehearsing cannot push out a real night's backups.
KEEP_OF_EACH = 10
KEEP_IN_ALL = 200

# A name is the time, a serial number and a label. The first release had no numbers.
_SERIAL = re.compile(r"[\d-]+-n(\d+)_")
# An event that is restored has another id, but keeps its seed.
_HOLDS_NAMES = """
    SELECT EXISTS (
        SELECT 1 FROM events_player JOIN events_event ON events_event.id = event_id
        WHERE (event_id = ? OR seed = ?)
        AND (events_player.name != 'Player ' || number OR notes != '')
    )
"""


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def list_backups() -> list[Path]:
    """Latest first, by their numbers, since a laptop's clock can be put back."""
    paths = folder().glob("*.sqlite3")
    return sorted(paths, key=lambda path: (_serial(path), path.name), reverse=True)


def make_backup(label: str) -> Path | None:
    if connection.vendor != "sqlite":
        return None
    folder().mkdir(parents=True, exist_ok=True)
    with _one_at_a_time():
        _delete_drafts()
        serial = max(map(_serial, list_backups()), default=0) + 1
        path = folder() / f"{timestamp()}-n{serial}_{label}.sqlite3"
        draft = path.with_suffix(".part")
        try:
            _copy_database(draft)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        _prune(label)
    return path


def back_up_event(event: Event) -> None:
    """Rehearsals share one label, and so one allowance."""
    make_backup("rehearsal" if event.rehearsal else event.slug)


def back_up_by_hand() -> None:
    make_backup("by-hand")
    _leave_a_receipt()


def backups_with_names(event: Event) -> list[Path]:
    """With any that cannot be read, since those may hold them too."""
    found = []
    for path in list_backups():
        if ask(path, _HOLDS_NAMES, event.pk, event.seed) != [(0,)]:
            found.append(path)
    return found + _drafts()


def delete_backups_with_names(event: Event) -> None:
    """They hold the other events too, so a new one takes their place."""
    outdated = backups_with_names(event)
    make_backup("after-erasing")
    for path in outdated:
        path.unlink(missing_ok=True)
    _leave_a_receipt()


def _one_at_a_time() -> FileLock:
    return FileLock(Path(settings.DATA_FOLDER) / "backups.lock")


def _leave_a_receipt() -> None:
    """Afterwards, since SQLite cannot copy itself inside a transaction."""
    with writing():
        pass


def _serial(path: Path) -> int:
    found = _SERIAL.match(path.name)
    return int(found[1]) if found else 0


def _copy_database(path: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA fullfsync=ON")
        with _uncached(connection.connection) as source, _uncached(copy):
            source.backup(copy)
        copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON")
        # So that a backup signs nobody in. Before an upgrade the table may be missing.
        with suppress(sqlite3.OperationalError), copy:
            copy.execute("DELETE FROM django_session")


@contextmanager
def _uncached(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Or each thread that made a backup would keep megabytes that it never reads."""
    (usual,) = database.execute("PRAGMA cache_size").fetchone()
    database.execute("PRAGMA cache_size=16")  # pages
    try:
        yield database
    finally:
        database.execute(f"PRAGMA cache_size={usual}")


def _drafts() -> list[Path]:
    """What a backup or a rollback leaves if it is cut short."""
    return [*folder().glob("*.part*"), *folder().parent.glob("*.part*")]


def _delete_drafts() -> None:
    for draft in _drafts():
        with suppress(OSError):
            draft.unlink()


def _prune(label: str) -> None:
    everything = list_backups()
    alike = [path for path in everything if path.stem.partition("_")[2] == label]
    for old in {*alike[KEEP_OF_EACH:], *everything[KEEP_IN_ALL:]}:
        with suppress(OSError):  # Windows will not delete one that is being downloaded
            old.unlink()
