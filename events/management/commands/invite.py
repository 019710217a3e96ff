"""The `invite` command: an account on a hosted site, which signs in by email."""

from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError

from events.accounts.services.accounts import invite_organiser
from events.core.forms.fields import Address
from events.management.base import SiteCommand
from scoring.errors import RuleError


class Command(SiteCommand):
    help = "Invite an organiser to a hosted site. The running site sends the email."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", metavar="EMAIL")
        parser.add_argument(
            "--name", default="", help="give the address to this account"
        )

    def handle(self, *, email: str, name: str, **options: Any) -> None:
        try:
            address = Address().clean(email)
        except ValidationError:
            raise RuleError(f"“{email}” is not an email address.") from None
        user = invite_organiser(address, name)
        if user.is_active:
            self.stdout.write(f"{user} can sign in with a code that is sent by email.")
        else:
            self.stdout.write(
                f"{user} is disabled. Use accounts --enable to let them in."
            )
