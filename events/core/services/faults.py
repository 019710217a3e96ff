"""Faults in the storage, and what to do about each."""

import errno

from django.conf import settings
from django.db import DatabaseError, InterfaceError, OperationalError

from scoring.language import gettext, gettext_noop

DAMAGED = (
    "The database is damaged. "
    "Quit beetledrive and start it again from the Start menu, "
    "or run its rollback command, to go back to a backup."
)
_FULL = "The disk is full. Delete some other files, then try again."
_READ_ONLY = (
    "The data folder is read-only. "
    "Allow writing to it, or set BEETLEDRIVE_DATA to another."
)
_UNREACHABLE = (
    "The database server cannot be reached, or is out of space. "
    "Check it and DATABASE_URL, then try again."
)
_TRY_LATER = gettext_noop(
    "The site cannot reach its records just now. Try again in a minute, "
    "and if it goes on, tell whoever runs the site."
)
_FILE_ADVICE = {
    errno.ENOSPC: _FULL,
    errno.EDQUOT: _FULL,
    errno.EROFS: _READ_ONLY,
    errno.EACCES: _READ_ONLY,
}
_SQLITE_ADVICE = {
    "SQLITE_FULL": _FULL,
    "SQLITE_IOERR": (
        "The disk could not be written to. "
        "Check that it is connected and not full, then try again."
    ),
    "SQLITE_READONLY": _READ_ONLY,
    "SQLITE_CANTOPEN": (
        "The database will not open. "
        "Allow writing to its folder, or set BEETLEDRIVE_DATA to another."
    ),
    "SQLITE_BUSY": "Another program is holding the database. Close it, then try again.",
    "SQLITE_CORRUPT": DAMAGED,
    "SQLITE_NOTADB": DAMAGED,
}


class StorageFault(Exception):
    """The data cannot be used as it is. Unlike a RuleError, no entry is to blame."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.message = message


class BackupFailed(StorageFault):
    """A change was saved, but the backup that follows it failed."""


def advice_for(error: BaseException) -> str | None:
    """Return what to do about a fault in the storage, or None for any other error."""
    if isinstance(error, StorageFault):
        return error.message
    cause = error.__cause__ if isinstance(error, DatabaseError) else error
    if sqlite_name := getattr(cause, "sqlite_errorname", None):
        return _sqlite_advice(sqlite_name)
    if isinstance(error, OperationalError | InterfaceError):
        return _UNREACHABLE
    if isinstance(error, OSError) and error.errno:
        return _FILE_ADVICE.get(error.errno)
    return None


def advice_for_visitors(error: BaseException) -> str | None:
    """Return advice that a page may show. A site's set-up is for its log alone."""
    advice = advice_for(error)
    if advice is _UNREACHABLE or (advice and settings.SITE_URL):
        return gettext(_TRY_LATER)
    return advice


def is_damage(error: BaseException) -> bool:
    return advice_for(error) is DAMAGED


def _sqlite_advice(error_name: str) -> str | None:
    for kind, advice in _SQLITE_ADVICE.items():
        if error_name.startswith(kind):  # such as SQLITE_IOERR_WRITE
            return advice
    return None
