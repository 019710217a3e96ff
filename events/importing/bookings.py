"""Rows of a list as orders: who is coming, what they bought and what they paid."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from events.importing import parties, remarks, statuses
from events.importing.entries import Entry, entry_for, in_orders
from events.importing.files import Row, too_many
from events.importing.headings import is_of_the_order
from events.importing.items import extra_kind, is_entry, without_price
from events.importing.orders import Doubt, LeftOut, Order
from events.importing.people import Booked, booked_in, is_a_name
from events.importing.pricing import settle_money
from events.importing.roles import NAME_ROLES, Columns
from events.importing.sections import Sections
from events.importing.shape import Shape, is_total, quoted, shape_of
from events.importing.typed import LONGEST_NAME, bare_name
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS

MARKS = {"players": "Players", "extra": "An extra", "out": "Left out"}
Marks = Mapping[int, str]  # what the organiser says that a line is
Kinds = Mapping[str, str]  # "players" or "extra", for things that an event has sold

NO_NAMES = (
    "No column of names was found. "
    "Give it the heading “Name”, or say which column holds them."
)

_LONGEST_REFERENCE = 60
_SHOWN_OF_NAME = 30
_ROUNDED_NUMBER = re.compile(r"\d[.,]\d+E\+\d\d")
# A site may give these only on an order's first row.
_OF_THE_ORDER = ["status", "cancelled", "is_paid", "method"]


@dataclass
class Reading:
    headings: list[str]
    columns: Columns
    orders: list[Order] = field(default_factory=list)
    left_out: list[LeftOut] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    # Anything else that was passed over or assumed.
    notes: list[str] = field(default_factory=list)
    # Why nothing can be imported, though with other columns something might be.
    refusal: str = ""

    @property
    def names(self) -> list[str]:
        names: list[str] = []
        for order in self.orders:
            names += map(order.name_of, order.people)
        return names


def read_bookings(
    rows: Sequence[Row],
    columns: Columns | None = None,
    marks: Marks | None = None,
    kinds: Kinds | None = None,
) -> Reading:
    shape = shape_of(rows)
    reading = Reading(shape.labels(), columns or {})
    try:
        guessed, doubts = shape.guess_columns()
        if columns is None:
            reading.columns = guessed
        for doubt in doubts:
            index = doubt.column or 0
            if reading.columns.get(index) == guessed.get(index):
                reading.doubts.append(doubt)
        reading.notes = remarks.on_shape(shape, reading.columns)
        _Reader(shape, reading, marks or {}).read_all(kinds or {})
    except RuleError as error:
        reading.orders = []
        reading.refusal = error.message
    return reading


class _Reader:
    """Goes down a list, filling in its reading."""

    def __init__(self, shape: Shape, reading: Reading, marks: Marks) -> None:
        self.shape = shape
        self.reading = reading
        self.marks = marks
        self.roles = set(reading.columns.values())
        self.players = 0
        self.sells_extras = True

    def read_all(self, kinds: Kinds) -> None:
        if not self.shape.body:
            raise RuleError("There are no names in that list.")
        if NAME_ROLES.isdisjoint(self.roles):
            raise RuleError(NO_NAMES)

        entries = self._entries()
        _set_kinds(entries, kinds)
        names = {entry.text("ticket") for entry in entries}
        self.sells_extras = not all(map(extra_kind, names))
        for rows in in_orders(entries):
            self._read_order(rows)
        self.reading.left_out.sort(key=lambda row: row.line)

    def _entries(self) -> list[Entry]:
        width = self.shape.width
        sections = Sections()
        entries = []
        for line, cells in self.shape.body:
            mark = self.marks.get(line, "")
            if is_total(cells) and mark != "players":
                note = f"Line {line} is a total, and was not read: {quoted(cells)}"
                self.reading.notes.append(note)
                continue
            if width == 1:
                cells = [", ".join(cells)]  # any comma was part of what was typed
            if len(cells) > width:
                raise RuleError(
                    f"Line {line}: it has more cells than there are headings. "
                    "Look for a stray comma, as in 5,00."
                )
            entry = entry_for(line, cells, self.reading.columns, self.shape.headings)
            entry.mark = mark
            if width == 1 and sections.is_heading(entry):
                title = LeftOut(line, bare_name(cells[0]), "it looks like a heading")
                self.reading.left_out.append(title)
            elif "separate" in self.roles:
                entries += _one_for_each_cell(entry)
            else:
                entries.append(entry)
        return entries

    def _read_order(self, entries: list[Entry]) -> None:
        _share_details(entries)
        rows = []
        for entry in entries:
            with _blaming(entry.line):
                rows.append(booked_in(entry, self.sells_extras))
        first = entries[0]
        reference = first.text("order")[:_LONGEST_REFERENCE]
        with _blaming(first.line):
            _check_reference(reference)
        booker = parties.booker_of(rows)
        if not booker and reference and len(first.cells) > 1:
            booker = f"order {reference}"
        elif not booker and first.mark in ("players", "extra"):
            booker = f"line {first.line}"

        order = Order(reference, booker[:LONGEST_NAME])
        kept = [row for row in rows if self._is_kept(order, row)]
        if not kept:
            return
        order.lines = [row.entry.line for row in kept]
        with _blaming(first.line):
            self._fill_in(order, kept, entries)
        self.players += len(order.people)
        if self.players > MOST_PLAYERS:
            raise too_many()
        self.reading.orders.append(order)

    def _fill_in(self, order: Order, kept: list[Booked], entries: list[Entry]) -> None:
        if len(kept) == len(entries):
            parties.fill_order(kept)
        for row in kept:
            parties.describe_people(row)
        parties.name_people(kept, order.booker)
        parties.attach_notes(order, kept)
        settle_money(order, kept, entries, self.roles)
        parties.join_family_tickets(order)
        for row in kept:
            self.reading.notes += remarks.on_row(row)
        self.reading.doubts += remarks.doubts_about(order, kept, self.sells_extras)

    def _is_kept(self, order: Order, row: Booked) -> bool:
        entry = row.entry
        with _blaming(entry.line):
            cancellation = remarks.why_cancelled(entry, self.roles)
            reason = cancellation or _why_unusable(order, row)
            if not reason:
                for ticket in row.tickets:
                    for person in ticket.people:
                        _check_length(person.name)
                return True
        who = row.booker or order.booker
        left_out = LeftOut(entry.line, who, reason, order.reference, bool(cancellation))
        self.reading.left_out.append(left_out)
        return False


def _set_kinds(entries: Sequence[Entry], known: Kinds) -> None:
    """If one "Lucky dip" is an extra then they all are, in later lists too."""
    kinds = {name.casefold(): kind for name, kind in known.items()}
    for entry in entries:
        if entry.mark in ("players", "extra"):
            entry.kind = entry.mark
            kinds[without_price(entry.text("ticket")).casefold()] = entry.mark
    for entry in entries:
        name = without_price(entry.text("ticket"))
        is_plainly_a_ticket = is_entry(name) and not extra_kind(name)
        if name and not is_plainly_a_ticket:
            entry.kind = entry.kind or kinds.get(name.casefold(), "")


def _why_unusable(order: Order, row: Booked) -> str:
    if row.entry.mark == "out":
        return "you marked it so"
    if not order.booker:
        return "it has no name"
    if not row.purchases:
        return "it is for no tickets"
    return ""


def _one_for_each_cell(row: Entry) -> list[Entry]:
    entries = []
    for cell in row.cells.get("separate", []):
        entry = Entry(row.line, mark=row.mark)
        entry.put("name", cell.text)
        if cell.heading and "table" not in cell.heading.lower():
            entry.put("team", cell.heading)
        if is_a_name(bare_name(cell.text)):
            entries.append(entry)
    return entries


def _share_details(entries: Sequence[Entry]) -> None:
    """One person's cancellation is theirs alone, unless it is plainly the order's."""
    first, *others = entries
    for entry in others:
        is_own_row = entry.own_name and entry.own_name != first.own_name
        has_own_cost = "cost" in entry.cells or "due" in entry.cells
        for role in _OF_THE_ORDER:
            if role in entry.cells or role not in first.cells:
                continue
            is_payment = role == "method" or (role == "is_paid" and not has_own_cost)
            is_the_orders = "order" in first.cells and _speaks_for_all(first, role)
            if is_payment or is_the_orders or not is_own_row:
                entry.cells[role] = first.cells[role]


def _speaks_for_all(first: Entry, role: str) -> bool:
    cell = first.cells[role][0]
    return is_of_the_order(cell.heading) or statuses.is_of_an_order(cell.text)


def _check_length(name: str) -> None:
    if len(name) > LONGEST_NAME:
        raise RuleError(
            f"the name “{name[:_SHOWN_OF_NAME]}…” is longer than "
            f"{LONGEST_NAME} letters. Shorten it."
        )


def _check_reference(reference: str) -> None:
    """Once they are rounded, different orders have one number."""
    if _ROUNDED_NUMBER.fullmatch(reference):
        raise RuleError(
            f"a spreadsheet has rounded the order number to “{reference}”. "
            "Choose the file as it was downloaded, or do not use that column."
        )


@contextmanager
def _blaming(line: int) -> Iterator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"Line {line}: {error}") from None
