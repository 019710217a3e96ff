"""The `players` command: check a list of bookings, or add it to an event."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from events.importing.bookings import Booking, already_there, read_bookings
from events.importing.files import LARGEST_FILE, read_rows
from events.management.base import DriveCommand, find_event
from events.models import Event
from events.services.door import booked_names, import_bookings
from events.spreadsheets import as_csv
from scoring.errors import RuleError
from scoring.words import counted


class Command(DriveCommand):
    help = (
        "Print a list of bookings as it is understood. "
        "Rows that are left out go to standard error."
    )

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
            outcome = _add_new(find_event(into), reading.bookings)
            remarks.append(outcome)

        self.stdout.write(_bookings_csv(reading.bookings), ending="")
        for remark in remarks:
            self.stderr.write(remark, style_func=str)  # plain, since it is no error


def _add_new(event: Event, bookings: list[Booking]) -> str:
    """Add those who are not in the event yet, and say what was done."""
    matches = already_there(bookings, booked_names(event))
    new = [booking for booking, matched in zip(bookings, matches) if not matched]
    import_bookings(event, new, event.last_player_number)
    added = counted(len(new), "player")
    return f"Added {added} to {event}; {len(bookings) - len(new)} already there."


def _bookings_csv(bookings: list[Booking]) -> str:
    rows: list[list[object]] = [["name", "age_group", "paid", "notes"]]
    for booking in bookings:
        rows.append([booking.name, booking.age_group, booking.paid, booking.notes])
    return as_csv(rows)
