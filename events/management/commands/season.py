"""The `season` command: a club's table as CSV."""

from argparse import ArgumentParser
from typing import Any

from events.clubs.queries import current_season, season_rows
from events.core.spreadsheets import as_csv
from events.management.base import DriveCommand, find
from events.models import Club


class Command(DriveCommand):
    help = "Print a club's season as CSV: place, name, nights, total, then each night."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="CLUB")

    def handle(self, *, slug: str, **options: Any) -> None:
        season = current_season(find(Club, slug))
        self.stdout.write(as_csv(season_rows(season)), ending="")
