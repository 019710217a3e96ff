import sqlite3
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from events.models import Event
from events.services.database import advice_for, prepare_database
from scoring.errors import RuleError
from scoring.words import listed


class DriveCommand(BaseCommand):
    """Creates or upgrades the database first, and turns a refusal into one plain message."""

    requires_system_checks: list[str] = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            if self.needs_database(options):
                prepare_database()
            return super().execute(*args, **options)
        except RuleError as error:
            raise CommandError(error.message) from None
        except (DatabaseError, sqlite3.Error) as error:
            if advice := advice_for(error):
                raise CommandError(
                    f"{advice} (The data folder is {settings.DATA_FOLDER})"
                ) from None
            raise
        except OSError as error:
            raise CommandError(
                f"Could not use {error.filename or 'a file'}: {error.strerror}."
            ) from None

    def needs_database(self, options: dict[str, Any]) -> bool:
        return True


def find_event(slug: str) -> Event:
    if event := Event.objects.filter(slug=slug).first():
        return event
    latest = Event.objects.order_by("-pk").values_list("slug", flat=True)[:10]
    raise RuleError(
        f"There is no event “{slug}”. "
        + (f"Try {listed(latest, 'or')}." if latest else "There are none yet.")
    )
