"""Copies of the SQLite database. PostgreSQL has its own tools for this."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.utils import timezone

from events.models import Event
from scoring.errors import RuleError

KEEP_OF_EACH = (
    10  # for each event, so that rehearsing cannot push out a real night's backups
)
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
    connection.ensure_connection()
    try:
        with closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
            copy.executescript("PRAGMA journal_mode=DELETE; PRAGMA secure_delete=ON")
            with (
                suppress(sqlite3.OperationalError),
                copy,
            ):  # so that a backup signs nobody in
                copy.execute("DELETE FROM django_session")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    alike = [each for each in list_backups() if each.stem.partition("_")[2] == label]
    for old in {*alike[KEEP_OF_EACH:], *list_backups()[KEEP_IN_ALL:]}:
        with suppress(OSError):  # Windows will not delete one that is being downloaded
            old.unlink()
    return path


def backups_with_names(event: Event) -> list[Path]:
    query = """SELECT 1 FROM events_player p JOIN events_event e ON e.id = p.event_id
               WHERE e.id = ? AND (p.name != 'Player ' || p.number OR p.notes != '') LIMIT 1"""
    return [path for path in list_backups() if _ask(path, query, event.pk)]


def go_back_to(backup: Path) -> Path:
    """Make this backup the database. Returns the folder where the present one, however damaged, is kept."""
    if _ask(backup, "PRAGMA integrity_check") != [("ok",)] or not _ask(
        backup, "SELECT 1 FROM django_migrations"
    ):
        raise RuleError(
            f"{backup.name} is damaged, or is not a backup from beetledrive. Nothing was changed."
        )
    database = Path(settings.DATABASES["default"]["NAME"])
    draft, aside = (
        database.with_suffix(".part"),
        database.parent / f"set-aside-{_now()}",
    )
    draft.write_bytes(backup.read_bytes())  # first, in case the disk is full
    connection.close()
    aside.mkdir()
    for present in database.parent.glob(f"{database.name}*"):
        present.rename(aside / present.name)
    draft.replace(database)
    return aside


def _ask(path: Path, query: str, *values: object) -> list[tuple[object, ...]]:
    try:
        with closing(
            sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)
        ) as backup:
            return backup.execute(query, values).fetchall()
    except sqlite3.DatabaseError:
        return []


def _now() -> str:
    return f"{timezone.now():%Y-%m-%d-%H%M%S-%f}"[:-3]
