"""The `export` command: one event or club to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from beetledrive.files import write_atomically
from events.clubs.services.archive import export_club
from events.management.base import DriveCommand, find_event
from events.models import Club
from events.storage.services.archive import export_event


class Command(DriveCommand):
    help = "Write a whole event or club to a file, to keep or to take elsewhere."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="EVENT")
        parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)

    def handle(self, *, slug: str, output: Path, **options: Any) -> None:
        club = Club.objects.filter(slug=slug).first()
        text = export_club(club) if club else export_event(find_event(slug))
        write_atomically(Path(output), text.encode())
