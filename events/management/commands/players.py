from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from events.importing.bookings import already_there, read_bookings
from events.importing.files import LARGEST_FILE, read_rows
from events.management.base import DriveCommand, find_event
from events.services.door import booked_names, import_bookings
from events.spreadsheets import as_csv
from scoring.errors import RuleError
from scoring.words import counted


class Command(DriveCommand):
    help = "Print a list of bookings as it is understood. Rows that are left out go to standard error."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--into", metavar="EVENT", help="also add those who are new to this event"
        )

    def needs_database(self, options: dict[str, Any]) -> bool:
        return bool(options["into"])

    def handle(self, *, file: Path, into: str | None, **options: Any) -> None:
        with file.open("rb") as source:
            rows, notes = read_rows(source.read(LARGEST_FILE + 1))
        reading = read_bookings(rows)
        if reading.refusal:
            raise RuleError(reading.refusal)
        remarks = [*reading.skipped, *notes, *reading.notes]
        if into:
            event = find_event(into)
            matched = already_there(reading.bookings, booked_names(event))
            new = [
                booking
                for booking, there in zip(reading.bookings, matched)
                if not there
            ]
            import_bookings(event, new, event.last_player_number)
            remarks.append(
                f"Added {counted(len(new), 'player')} to {event}; {sum(matched)} already there."
            )
        people = (
            [each.name, each.age_group, each.paid, each.notes]
            for each in reading.bookings
        )
        self.stdout.write(
            as_csv([["name", "age_group", "paid", "notes"], *people]), ending=""
        )
        for remark in remarks:
            self.stderr.write(remark, str)
