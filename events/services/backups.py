"""Copies of the SQLite database. PostgreSQL has its own tools for this."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from django.conf import settings
from django.db import connection
from django.utils import timezone

from events.models import Event
from events.services.changes import writing
from events.services.faults import StorageFault

# For each event, so that rehearsing cannot push out a real night's backups.
KEEP_OF_EACH = 10
KEEP_IN_ALL = 200


def folder() -> Path:
    return Path(settings.DATA_FOLDER) / "backups"


def list_backups() -> list[Path]:
    """Latest first."""
    return sorted(folder().glob("*.sqlite3"), reverse=True)


def make_backup(label: str) -> Path | None:
    if connection.vendor != "sqlite":
        return None
    folder().mkdir(parents=True, exist_ok=True)
    path = folder() / f"{_now()}_{label}.sqlite3"
    draft = path.with_suffix(".part")
    try:
        _copy_database(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    _prune(label)
    return path


def back_up_by_hand() -> None:
    make_backup("by-hand")
    # SQLite cannot copy itself inside a transaction, so the receipt comes afterwards.
    with writing():
        pass


def backups_with_names(event: Event) -> list[Path]:
    query = """
        SELECT 1 FROM events_player
        WHERE event_id = ? AND (name != 'Player ' || number OR notes != '')
        LIMIT 1
    """
    return [path for path in list_backups() if _ask(path, query, event.pk)]


def go_back_to(backup: Path) -> Path:
    """Make this backup the database.

    Returns the folder where the present one, however damaged, is kept.
    """
    database = Path(settings.DATABASES["default"]["NAME"])
    # The copy comes first, in case the disk is full or the backup is out of reach.
    draft = database.with_suffix(".part")
    draft.write_bytes(backup.read_bytes())
    is_whole = _ask(draft, "PRAGMA integrity_check") == [("ok",)]
    if not is_whole or not _ask(draft, "SELECT 1 FROM django_migrations"):
        draft.unlink()
        raise StorageFault(
            f"{backup.name} is damaged, or is not a backup from beetledrive. "
            "Nothing was changed."
        )
    connection.close()
    aside = database.parent / f"set-aside-{_now()}"
    aside.mkdir()
    for present in database.parent.glob(f"{database.name}*"):
        present.rename(aside / present.name)
    draft.replace(database)
    return aside


def read_only_address(path: PurePath) -> str:
    """SQLite refuses `as_uri()` of a network share, which names a host."""
    return f"file:{quote(str(path), safe='')}?mode=ro"


def _copy_database(path: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(path)) as copy:
        copy.execute("PRAGMA fullfsync=ON")
        connection.connection.backup(copy)
        copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON")
        # So that a backup signs nobody in. Before an upgrade the table may be missing.
        with suppress(sqlite3.OperationalError), copy:
            copy.execute("DELETE FROM django_session")


def _prune(label: str) -> None:
    everything = list_backups()
    alike = [path for path in everything if path.stem.partition("_")[2] == label]
    for old in {*alike[KEEP_OF_EACH:], *everything[KEEP_IN_ALL:]}:
        with suppress(OSError):  # Windows will not delete one that is being downloaded
            old.unlink()


def _ask(path: Path, query: str, *values: object) -> list[tuple[object, ...]]:
    """No rows, if the file cannot answer."""
    try:
        with closing(sqlite3.connect(read_only_address(path), uri=True)) as backup:
            return backup.execute(query, values).fetchall()
    except sqlite3.DatabaseError:
        return []


def _now() -> str:
    """To the millisecond."""
    return f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"[:-3]
