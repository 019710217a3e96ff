"""What the commands share."""

import sqlite3
from argparse import ArgumentParser
from typing import Any, TypeVar

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from events.core import languages
from events.core.services.faults import StorageFault, advice_for, is_damage
from events.models import Club, Event
from events.storage.services.database import prepare_database
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.language import ENGLISH

MOST_SUGGESTED = 10
Found = TypeVar("Found", Event, Club)


class DamagedData(CommandError):
    """The database is damaged, and going back to a backup would mend it."""


class DriveCommand(BaseCommand):
    """A command that readies the database first, and reports a refusal in one line."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database(options):
                prepare_database()
            return super().execute(*args, **options)
        except (RuleError, StorageFault) as error:
            raise _as_command_error(error, error.message) from None
        except (DatabaseError, sqlite3.Error) as error:
            advice = advice_for(error)
            if advice is None:
                raise
            where = f"(The data folder is {settings.DATA_FOLDER})"
            raise _as_command_error(error, f"{advice} {where}") from None
        except OSError as error:
            file = error.filename or "a file"
            raise CommandError(f"Could not use {file}: {error.strerror}.") from None

    def needs_database(self, options: dict[str, Any]) -> bool:
        return True


class SiteCommand(DriveCommand):
    """A command that only a hosted site has any use for."""

    def execute(self, *args: Any, **options: Any) -> Any:
        if not settings.SITE_URL:
            raise CommandError("This is for a hosted site. Set BEETLEDRIVE_SITE_URL.")
        return super().execute(*args, **options)


def _as_command_error(error: Exception, message: str) -> CommandError:
    return DamagedData(message) if is_damage(error) else CommandError(message)


def find(model: type[Found], slug: str) -> Found:
    """Return the event or club with this slug, or refuse and suggest others."""
    if found := model.objects.filter(slug=slug).first():
        return found
    slugs = model.objects.order_by("-pk").values_list("slug", flat=True)
    latest = slugs[:MOST_SUGGESTED]
    hint = f"Try {listed(latest, 'or')}." if latest else "There are none yet."
    raise RuleError(f"There is no {model._meta.verbose_name} “{slug}”. {hint}")


def find_event(slug: str) -> Event:
    return find(Event, slug)


def add_language_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--language",
        type=str.lower,
        choices=languages.installed(),
        default=ENGLISH.code,
        help="it sets the currency and the paper too",
    )
