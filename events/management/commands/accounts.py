"""The `accounts` command: list a hosted site's accounts, or shut one out."""

from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User

from events.accounts.queries import is_vouched_for
from events.accounts.services.accounts import set_enabled
from events.core.spreadsheets import as_csv
from events.management.base import SiteCommand


class Command(SiteCommand):
    help = "List a hosted site's accounts as CSV, or disable or enable one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        either = parser.add_mutually_exclusive_group()
        either.add_argument("--disable", metavar="NAME")
        either.add_argument("--enable", metavar="NAME")

    def handle(
        self, *, disable: str | None, enable: str | None, **options: Any
    ) -> None:
        if name := disable or enable:
            user = set_enabled(name, enabled=bool(enable))
            self.stdout.write(f"{user} is {'enabled' if enable else 'disabled'}.")
            return
        rows: list[list[object]] = [["name", "email", "status", "events", "signed_in"]]
        for user in User.objects.order_by("username"):
            last = user.last_login.date() if user.last_login else ""
            rows.append(
                [user.username, user.email, _status(user), user.events.count(), last]
            )
        self.stdout.write(as_csv(rows), ending="")


def _status(user: User) -> str:
    if not user.is_active:
        return "disabled"
    return "invited" if is_vouched_for(user) else "signed up"
