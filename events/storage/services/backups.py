"""Making, listing and pruning backups of SQLite. PostgreSQL has its own tools."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from filelock import FileLock

from events.core.queries.sql import rows
from events.core.services.changes import writing
from events.models import Event
from events.storage.services.rollback import draft_path
from events.storage.services.sqlite_files import query_file, timestamp, with_companions

# Each label has its own limit, so rehearsing cannot push out a real night's backups.
KEEP_OF_EACH = 10
KEEP_IN_ALL = 200
# Automatic backups have a separate limit, and do not count towards KEEP_IN_ALL.
AUTOMATIC = "automatic"
KEEP_AUTOMATIC = 30

# A name is the time, a serial number and a label. The first release had no numbers.
_NAME = re.compile(r"\d{4}-\d\d-\d\d-\d{6}-\d+(-n(?P<serial>\d+))?_(?P<label>[\w-]+)")
_DRAFT = re.compile(rf"{_NAME.pattern}\.part(-journal|-wal|-shm)?")


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def list_backups() -> list[Path]:
    """Return the backups, latest first by serial number, since a clock can be wrong."""
    paths = folder().glob("*.sqlite3")
    return sorted(paths, key=lambda path: (_serial(path), path.name), reverse=True)


def make_backup(label: str) -> Path | None:
    """Back up the database and prune old backups. Return None if it is not SQLite."""
    if connection.vendor != "sqlite":
        return None
    folder().mkdir(parents=True, exist_ok=True)
    with backup_lock():
        delete_drafts()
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
    """Make a backup labelled with the event's slug. Rehearsals share one label.

    A site has only its hourly ones, or each round would copy every other night too.
    """
    if not settings.SITE_URL:
        make_backup("rehearsal" if event.rehearsal else event.slug)


def back_up_by_hand() -> None:
    make_backup("by-hand")
    # Store the form's receipt, so that sending it again makes no second backup. This
    # comes afterwards, since SQLite cannot copy itself inside a transaction.
    with writing():
        pass


def back_up_if_changed() -> Path | None:
    """Make an automatic backup, unless the latest backup has every change."""
    if connection.vendor != "sqlite":
        return None
    # Every change to an event or a club increases its version.
    query = """
        SELECT id, seed, version FROM events_event
        UNION ALL SELECT id, -1, version FROM events_club ORDER BY 1, 2
    """
    now = rows(query, [])
    latest = list_backups()[:1]
    if not now or (latest and query_file(latest[0], query) == now):
        return None
    return make_backup(AUTOMATIC)


def relabel(old: str, new: str) -> None:
    """Rename the backups that have one label to have another."""
    for path in list_backups():
        if _label(path) == old:
            # Windows will not move one that is being downloaded.
            with suppress(OSError):
                path.rename(path.with_stem(path.stem.removesuffix(old) + new))


def delete_drafts() -> None:
    """Delete what a backup or a rollback left if it was cut short."""
    drafts = [path for path in folder().glob("*") if _DRAFT.fullmatch(path.name)]
    for draft in *drafts, *with_companions(draft_path()):
        with suppress(OSError):
            draft.unlink()


def backup_lock() -> FileLock:
    """Return the lock to hold while making or purging backups."""
    return FileLock(Path(settings.DATA_FOLDER) / "backups.lock")


def _serial(path: Path) -> int:
    name = _NAME.fullmatch(path.stem)
    return int(name["serial"] or 0) if name else 0


def _label(path: Path) -> str | None:
    """Return a backup's label, or None for a file that somebody else put there."""
    name = _NAME.fullmatch(path.stem)
    return name["label"] if name else None


def _copy_database(path: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA fullfsync=ON")
        with _small_cache(connection.connection) as source, _small_cache(copy):
            source.backup(copy)
        copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON")
        # A backup must sign nobody in. Before an upgrade the table may be missing.
        with suppress(sqlite3.OperationalError), copy:
            copy.execute("DELETE FROM django_session")


@contextmanager
def _small_cache(database: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    """Shrink SQLite's page cache for the length of a copy.

    Otherwise each thread that made a backup would keep megabytes that it never reads.
    """
    (usual,) = database.execute("PRAGMA cache_size").fetchone()
    database.execute("PRAGMA cache_size=16")  # pages
    try:
        yield database
    finally:
        database.execute(f"PRAGMA cache_size={usual}")


def _prune(label: str) -> None:
    """Delete the oldest backups that are over this label's limit or the overall one."""
    everything = list_backups()
    alike = [path for path in everything if _label(path) == label]
    if label == AUTOMATIC:
        outdated = alike[KEEP_AUTOMATIC:]
    else:
        counted = [path for path in everything if _label(path) not in (None, AUTOMATIC)]
        outdated = alike[KEEP_OF_EACH:] + counted[KEEP_IN_ALL:]
    for old in outdated:
        with suppress(OSError):  # Windows will not delete one that is being downloaded
            old.unlink()
