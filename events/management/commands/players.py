"""The `players` command: check a list of bookings, or add it to an event."""

from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from events.bookings.queries.places import places_warning
from events.core.notes import joined_notes
from events.core.spreadsheets import as_csv
from events.importing.queries.remembered import read_list
from events.importing.reading.bookings import Reading
from events.importing.reading.files import LARGEST_FILE
from events.importing.reading.meanings import MEANINGS
from events.importing.reading.orders import Order
from events.importing.reading.questions import ListQuestion, key_for, quoted
from events.importing.services.lists import import_list
from events.importing.services.saving import OpenQuestions
from events.management.base import DriveCommand, find_event
from events.models import Event
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.words import counted

Pairs = list[tuple[str, str]]

_OPTIONS = {"column": "--column", "cell": "--status"}


class Command(DriveCommand):
    help = (
        "Print a list of bookings as it is understood. "
        "Questions, and rows that are left out, go to standard error."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--into", metavar="EVENT", help="also add what is new to this event"
        )
        for option, form, use in [
            ("--column", "HEADING=MEANING", "what a column holds"),
            ("--status", "WORD=MEANING", "what a cell means, such as paid or unpaid"),
            ("--reply", "QUESTION=ANSWER", "the answer to any other question"),
        ]:
            parser.add_argument(
                option, metavar=form, type=_pair, action="append", default=[], help=use
            )

    def needs_database(self, options: dict[str, Any]) -> bool:
        return bool(options["into"])

    def handle(self, *, file: Path, into: str | None, **options: Any) -> None:
        with file.open("rb") as source:
            data = source.read(LARGEST_FILE + 1)
        event = find_event(into) if into else None
        replies = _replies(options["column"], options["status"], options["reply"])
        reading = read_list(event, data, replies)
        _check_headings(reading, options["column"])
        if reading.refusal:
            raise RuleError(_with_questions(reading.refusal, reading.questions))

        remarks: list[object] = [*reading.left_out, *reading.notes]
        for name in reading.split:
            remarks.append(f"{quoted(name)} is read as more than one person.")
        for order in reading.orders:
            if not order.tickets:
                remarks.append(_about_extras_alone(order))
        if event:
            remarks += _import(event, reading)
        elif reading.questions:
            warning = "This is only the likeliest reading, until these are answered."
            remarks.append(_with_questions(warning, reading.questions))

        self.stdout.write(_players_csv(reading.orders), ending="")
        for remark in remarks:
            self.stderr.write(str(remark), style_func=str)  # plain: it is no error


def _pair(text: str) -> tuple[str, str]:
    subject, equals, answer = text.rpartition("=")
    if not equals or not subject.strip():
        raise ArgumentTypeError(f"{quoted(text)} needs a name, then = and an answer.")
    return subject, answer.strip()


def _replies(columns: Pairs, statuses: Pairs, others: Pairs) -> dict[str, str]:
    replies = {key_for(key): answer for key, answer in others}
    for word, meaning in statuses:
        replies[key_for("cell", word)] = meaning.lower()
    for heading, meaning in columns:
        if meaning.lower() not in MEANINGS:
            known = listed(
                sorted(each for each in MEANINGS if " per " not in each), "or"
            )
            raise RuleError(f"{quoted(meaning)} is not a meaning. Use {known}.")
        replies[key_for("column", heading)] = meaning.lower()
    return replies


def _check_headings(reading: Reading, columns: Pairs) -> None:
    """Refuse a --column whose heading is not in the list, as it may be mistyped."""
    known = {
        key_for(text) for each in reading.columns for text in (each.label, each.heading)
    }
    for heading, _ in columns:
        if known and key_for(heading) not in known:
            labels = listed(quoted(column.label) for column in reading.columns)
            raise RuleError(
                f"There is no column {quoted(heading)}. There are {labels}."
            )


def _with_questions(message: str, questions: list[ListQuestion]) -> str:
    lines = [message]
    for question in questions:
        samples = f" ({', '.join(question.samples)})" if question.samples else ""
        option = _OPTIONS.get(question.topic, "--reply")
        subject = question.subject
        if option == "--reply":
            subject = f"{question.topic} {subject}".strip()
        answers = listed(question.choices, "or")
        lines.append(f"{question.text}{samples}")
        lines.append(f'  {option} "{subject}=…" with {answers}')
    return "\n".join(lines)


def _import(event: Event, reading: Reading) -> list[str]:
    """Import the list, and return sentences saying what was done and what was not."""
    try:
        plan, fees = import_list(event, reading, event.last_player_number)
    except OpenQuestions as refusal:
        raise RuleError(_with_questions(refusal.message, refusal.questions)) from None
    remarks = []
    for draft in plan.queried:
        amount = event.money(draft.queried_payment or draft.queried_refund)
        what = "payment" if draft.queried_payment else "refund"
        remarks.append(
            f"{draft.order.booker}'s {what} of {amount} seems to be here already, "
            "so was not recorded."
        )
    for draft in plan.drafts:
        for name in draft.news.dropped_extras:
            remarks.append(f"{draft.order.booker} now lists fewer of “{name}”.")
    for offer in plan.offers:
        how = "cancelled in" if offer.is_marked else "missing from"
        remarks.append(f"Still in the event, though {how} this list: {offer.who}.")

    if plan.is_older:
        remarks.append(
            "This same list was added before a later one, so it changes no money. "
            "If it is the right one now, use --reply latest=yes."
        )
    if fees:
        remarks.append(f"Recorded {event.money(fees)} of fees as a cost.")
    if warning := places_warning(event):
        remarks.append(warning)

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
