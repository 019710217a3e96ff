"""The `restore` command: an exported file back to an event."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from events.access.services.organisers import local_organiser
from events.clubs.services.archive import restore_either
from events.management.base import DriveCommand
from events.storage.services.archive import LARGEST_FILE


class Command(DriveCommand):
    help = "Make a new event or club from an export. The last line is its slug."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)

    def handle(self, *, file: Path, **options: Any) -> None:
        with file.open("rb") as source:
            exported = source.read(LARGEST_FILE + 1)
        self.stdout.write(restore_either(local_organiser(), exported).slug)
