"""The `players` command: check a list of bookings, or add it to an event."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from events.importing.bookings import Reading, read_bookings
from events.importing.files import LARGEST_FILE, read_rows
from events.importing.orders import Order
from events.management.base import DriveCommand, find_event
from events.models import Event
from events.notes import joined_notes
from events.queries.imports.known import kinds_sold
from events.services.door import import_bookings
from events.spreadsheets import as_csv
from scoring.errors import RuleError
from scoring.words import counted, listed


class Command(DriveCommand):
    help = (
        "Print a list of bookings as it is understood. "
        "Rows that are left out go to standard error."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--into", metavar="EVENT", help="also add what is new to this event"
        )

    def needs_database(self, options: dict[str, Any]) -> bool:
        return bool(options["into"])

    def handle(self, *, file: Path, into: str | None, **options: Any) -> None:
        with file.open("rb") as source:
            rows, notes = read_rows(source.read(LARGEST_FILE + 1))
        event = find_event(into) if into else None
        reading = read_bookings(rows, kinds=kinds_sold(event) if event else None)
        if reading.refusal:
            raise RuleError(reading.refusal)

        remarks: list[object] = [
            *reading.left_out,
            *notes,
            *reading.notes,
            *reading.doubts,
        ]
        for order in reading.orders:
            if not order.tickets:
                remarks.append(_about_extras_alone(order))
        if event:
            remarks += _import(event, reading)

        self.stdout.write(_players_csv(reading.orders), ending="")
        for remark in remarks:
            self.stderr.write(str(remark), style_func=str)  # plain: it is no error


def _import(event: Event, reading: Reading) -> list[str]:
    """Apply what is new, and say what was done and what was not."""
    last_number = event.last_player_number
    plan = import_bookings(
        event, reading.orders, last_number, left_out=reading.left_out
    )
    remarks = []
    for draft in plan.queried:
        amount = event.money(draft.queried_payment or draft.queried_refund)
        what = "payment" if draft.queried_payment else "refund"
        remarks.append(
            f"{draft.order.booker}'s {what} of {amount} seems to be here already, "
            "so was not recorded."
        )
    for draft in plan.drafts:
        for name in draft.dropped_extras:
            remarks.append(f"{draft.order.booker} now lists fewer of “{name}”.")
    for offer in plan.offers:
        how = "cancelled in" if offer.is_marked else "missing from"
        remarks.append(f"Still in the event, though {how} this list: {offer.who}.")

    added = counted(len(plan.added), "player")
    outcome = f"Added {added} to {event}; {plan.already_there} already there."
    if plan.updated:
        outcome += f" Updated {counted(len(plan.updated), 'booking')}."
    return [*remarks, outcome]


def _about_extras_alone(order: Order) -> str:
    names = listed(extra.name for extra in order.extras)
    return f"Line {order.lines[0]} ({order.booker}) has no players, only {names}."


def _players_csv(orders: list[Order]) -> str:
    rows: list[list[object]] = [["name", "age_group", "paid", "notes"]]
    for order in orders:
        order_notes = order.notes  # they go on its first row
        for person, share in zip(order.people, order.shares()):
            notes = joined_notes(order_notes, person.notes)
            rows.append([order.name_of(person), person.age_group, share, notes])
            order_notes = ""
    return as_csv(rows)
