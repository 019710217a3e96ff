"""Creating, upgrading and checking the database when the app starts."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock, Timeout

from events.core.services.faults import DAMAGED, StorageFault
from events.models import Event
from events.models.keys import new_key
from events.storage.services.backups import make_backup
from events.storage.services.rollback import finish_rollback
from events.storage.services.upgrades import bring_up_to_date


class AlreadyRunning(StorageFault):
    pass


@contextmanager
def only_running_copy() -> Iterator[None]:
    """Lock out other copies of the app, or raise AlreadyRunning if one has the lock.

    A laptop's server holds it, as does anything that must not happen underneath one.
    """
    folder = settings.DATA_FOLDER
    with ExitStack() as held:
        for path in folder / "serving.lock", *folder.glob("serving-*.lock"):
            try:
                held.enter_context(FileLock(path).acquire(blocking=False))
            except Timeout:
                raise AlreadyRunning(
                    "Another copy of beetledrive is running. "
                    "Quit it first, from its front page or with Ctrl+C in its window."
                ) from None
        yield


@contextmanager
def one_of_several_copies() -> Iterator[None]:
    """Mark a site's server as running, so that nothing replaces its SQLite file."""
    if connection.vendor != "sqlite":
        yield
        return
    path = settings.DATA_FOLDER / f"serving-{new_key()}.lock"
    with FileLock(path):
        yield
    path.unlink(missing_ok=True)


def prepare_database() -> None:
    """Create the database, or back it up and upgrade it. Refuse a newer version's."""
    with FileLock(settings.DATA_FOLDER / "setup.lock"):
        if connection.vendor == "sqlite":
            finish_rollback()
        if any(
            app == "events" for app, _ in _applied_migrations() - _migration_names()
        ):
            raise StorageFault(
                "This data was last used by a newer version of beetledrive, and has "
                "not been touched. Install that version again, or run the rollback "
                "command to go back to a backup."
            )
        if not _is_up_to_date():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


@contextmanager
def upgrading() -> Iterator[None]:
    """Back up, let the migrations run, and then bring each event up to date.

    It is all or nothing, since no later start would finish one that was cut short.
    """
    if _is_up_to_date():
        yield
        return
    if _applied_migrations():
        with only_running_copy():
            make_backup("before-upgrade")
    predates_format_3 = ("events", "0015_format_3") not in _applied_migrations()
    # SQLite alters tables with its foreign keys off, which must be set beforehand.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield
        if _is_up_to_date():
            for event in Event.objects.all():
                bring_up_to_date(event, predates_format_3)


def check_for_damage() -> None:
    """Raise StorageFault if SQLite finds damage, so it is known before the night."""
    if connection.vendor != "sqlite":
        return
    with connection.cursor() as cursor:
        verdict = cursor.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != ("ok",):
        raise StorageFault(DAMAGED)


def _is_up_to_date() -> bool:
    return _migration_names() <= _applied_migrations()


def _applied_migrations() -> set[tuple[str, str]]:
    return set(MigrationRecorder(connection).applied_migrations())


def _migration_names() -> set[tuple[str, str]]:
    """Return the app label and name of each migration, from the files' names.

    Loading the migrations would slow every start.
    """
    names = set()
    for app in apps.get_app_configs():
        for file in Path(app.path, "migrations").glob("[0-9]*.py"):
            names.add((app.label, file.stem))
    return names
