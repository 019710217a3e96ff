"""Getting the database ready, and saying what to do when it cannot be used."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout

from events.services.backups import make_backup
from scoring.errors import RuleError

_DAMAGED = "The database is damaged. Stop beetledrive, then run its rollback command to go back to a backup."
_FULL = "The disk is full. Delete some other files, then try again."
_READ_ONLY = "The data folder is read-only. Allow writing to it, or set BEETLEDRIVE_DATA to another."
_FILE_ADVICE = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
}
_SQLITE_ADVICE = {
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": "The disk could not be written to. Check that it is connected and not full, then try again.",
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CANTOPEN": "The database will not open. Allow writing to its folder, or set BEETLEDRIVE_DATA to another.",
    "SQLITE_BUSY": "Another program is holding the database. Close it, then try again.",
    "SQLITE_CORRUPT": _DAMAGED,
    "SQLITE_NOTADB": _DAMAGED,
}


class AlreadyRunning(RuleError):
    pass


@contextmanager
def alone() -> Iterator[None]:
    """Held by a laptop's server, and by anything that must not happen underneath it."""
    try:
        held = FileLock(settings.DATA_FOLDER / "serving.lock").acquire(blocking=False)
    except Timeout:
        raise AlreadyRunning(
            "Another copy of beetledrive is running. Stop it first, with Ctrl+C in its window."
        ) from None
    with held:
        yield


def prepare_database() -> None:
    with FileLock(settings.DATA_FOLDER / "setup.lock"):
        executor = MigrationExecutor(connection)
        applied = executor.loader.applied_migrations
        if any(
            key[0] == "events" and key not in executor.loader.disk_migrations
            for key in applied
        ):
            raise RuleError(
                "This data was last used by a newer version of beetledrive, and has not been touched. "
                "Install that version again, or run the rollback command to go back to a backup."
            )
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            if applied:
                with alone():
                    make_backup("before-upgrade")
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def check_for_damage() -> None:
    """Better found before the night than during it."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise RuleError(_DAMAGED)


def advice_for(error: BaseException) -> str | None:
    """What to do about a fault in the storage. None for any other error."""
    cause = error.__cause__ if isinstance(error, DatabaseError) else error
    if name := getattr(cause, "sqlite_errorname", None):
        return next(
            (
                advice
                for code, advice in _SQLITE_ADVICE.items()
                if name.startswith(code)
            ),
            None,
        )
    if isinstance(error, OperationalError):
        return "The database server cannot be reached, or is out of space. Check it and DATABASE_URL, then try again."
    return _FILE_ADVICE.get(error.errno or 0) if isinstance(error, OSError) else None
