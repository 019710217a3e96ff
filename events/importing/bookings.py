"""Rows of a list as the people who are coming, with what they paid."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from unicodedata import normalize

from events.importing import values
from events.importing.columns import NAME_ROLES, ROLES, Columns
from events.importing.files import Row, too_many
from events.importing.people import Entry, Place, names_in, places_in
from events.importing.shape import Shape, is_total, quoted, shape_of
from scoring.errors import RuleError
from scoring.names import GUEST_OF
from scoring.rules import MOST_PLAYERS
from scoring.words import folded

LONGEST_NAME = 60
LONGEST_NOTE = 200
NO_NAMES = (
    "No column of names was found. "
    "Give it the heading “Name”, or say which column holds them."
)

_SHOWN_OF_CELL = 40  # letters that a message repeats
_SHOWN_OF_NAME = 30
_KEPT_AS_TYPED = {"name", "first", "last", "guests", "young", "notes"}


@dataclass(frozen=True)
class Booking:
    """One player."""

    line: int
    name: str
    age_group: str = ""
    paid: Decimal | None = None
    notes: str = ""
    ticket: str = ""
    method: str = ""


@dataclass
class Reading:
    headings: list[str]
    columns: Columns
    bookings: list[Booking] = field(default_factory=list)
    # Bookings that are left out, each with its reason.
    skipped: list[str] = field(default_factory=list)
    # Anything else that was passed over or assumed.
    notes: list[str] = field(default_factory=list)
    # Why nothing can be imported, though with other columns something might be.
    refusal: str = ""


def read_bookings(rows: Sequence[Row], columns: Columns | None = None) -> Reading:
    shape = shape_of(rows)
    if columns is None:
        columns = shape.guess_columns()
    reading = Reading(shape.labels(), columns, notes=_notes_on_shape(shape, columns))
    try:
        _Reader(shape, reading).read_all()
    except RuleError as error:
        reading.bookings = []
        reading.refusal = error.message
    return reading


def already_there(bookings: Iterable[Booking], names: Iterable[str]) -> list[bool]:
    """Which bookings are players already. A third Mary Smith is new, if two are."""
    unmatched = Counter(map(folded, names))
    matched = []
    for booking in bookings:
        name = folded(booking.name)
        matched.append(unmatched[name] > 0)
        unmatched[name] -= 1
    return matched


def _notes_on_shape(shape: Shape, columns: Columns) -> list[str]:
    notes = []
    for line, cells in shape.above:
        notes.append(
            f"Line {line} is above the headings, and was not read: {quoted(cells)}"
        )
    if not shape.headings and shape.width > 1:
        notes.append("There are no headings, so the columns were guessed.")
        for index, label in enumerate(shape.labels()):
            if index not in columns.values():
                notes.append(f"Not used: {label}")
    return notes


class _Reader:
    """Goes down a list, filling in its reading."""

    def __init__(self, shape: Shape, reading: Reading) -> None:
        self.shape = shape
        self.width = shape.width
        self.reading = reading
        self.bookers: dict[str, str] = {}  # by order number

    def read_all(self) -> None:
        if not self.shape.body:
            raise RuleError("There are no names in that list.")
        if NAME_ROLES.isdisjoint(self.reading.columns):
            raise RuleError(NO_NAMES)

        for line, cells in self.shape.body:
            if is_total(cells):
                self._note(f"Line {line} is a total, and was not read: {quoted(cells)}")
                continue
            try:
                self._read_row(line, self._entry(cells))
            except RuleError as error:
                raise RuleError(f"Line {line}: {error}") from None
            if len(self.reading.bookings) > MOST_PLAYERS:
                raise too_many()

    def _entry(self, cells: Sequence[str]) -> Entry:
        entry = dict.fromkeys(ROLES, "")
        if self.width == 1:
            entry["name"] = ", ".join(cells)  # any comma was part of the name
            return entry
        if len(cells) > self.width:
            raise RuleError(
                "it has more cells than there are headings. "
                "Look for a stray comma, as in 5,00."
            )

        for role, index in self.reading.columns.items():
            if index >= len(cells) or values.is_blank(cells[index]):
                continue
            if role in _KEPT_AS_TYPED:
                entry[role] = cells[index]
            else:
                # Full-width figures and letters become plain ones.
                entry[role] = normalize("NFKC", cells[index])
        return entry

    def _read_row(self, line: int, entry: Entry) -> None:
        names = self._names(entry)
        booker = self._booker(entry["order"], names)
        paid = self._paid(line, entry)
        places = places_in(entry, names)
        if reason := _why_left_out(entry, paid, len(places), booker):
            self._leave_out(line, booker, reason)
            return

        _check_lengths(places)
        notes = self._notes(line, entry)
        if "family" in entry["ticket"].lower() and len(places) == 1:
            self._note(
                f"Line {line}: {booker}'s family ticket counts as one player. "
                "Add the others at the door."
            )
        method = self._method(line, entry, paid)

        guest = f"{GUEST_OF}{booker}"[:LONGEST_NAME]
        for place, share in zip(places, _shares(paid, len(places))):
            booking = Booking(
                line=line,
                name=place.name or guest,
                age_group=place.age_group,
                paid=share,
                notes=notes,
                ticket=entry["ticket"],
                method=method,
            )
            self.reading.bookings.append(booking)
            notes = ""  # only the first of a party carries them

    def _names(self, entry: Entry) -> list[str]:
        column = self.reading.columns.get("name")
        several = False
        if entry["name"] and column is not None:
            several = self.shape.has_several_names_to_a_cell(column)
        return names_in(entry, several)

    def _booker(self, order: str, names: Sequence[str]) -> str:
        """The row's first name or, if it has none, the first in the same order."""
        if not names:
            return self.bookers.get(order, "")
        if order:
            self.bookers.setdefault(order, names[0])
        return names[0]

    def _paid(self, line: int, entry: Entry) -> Decimal | None:
        text = entry["paid"]
        if not text:
            return None
        if not values.is_amount(text):
            self._note(
                f"Line {line}: “{text[:_SHOWN_OF_CELL]}” is not an amount, "
                "so no payment is recorded."
            )
            return None
        return values.amount(text) - _refund(entry)

    def _notes(self, line: int, entry: Entry) -> str:
        notes = " ".join(entry["notes"].split())
        if len(notes) > LONGEST_NOTE:
            self._note(
                f"Line {line}: only the first {LONGEST_NOTE} letters "
                "of the note are kept."
            )
        return notes[:LONGEST_NOTE]

    def _method(self, line: int, entry: Entry, paid: Decimal | None) -> str:
        text = entry["method"]
        method = values.payment_method(text)
        if paid and text and not method:
            self._note(
                f"Line {line}: “{text[:_SHOWN_OF_CELL]}” is not cash, card or bank, "
                "so was not used."
            )
        return method

    def _leave_out(self, line: int, booker: str, reason: str) -> None:
        who = f" ({booker})" if booker else ""
        self.reading.skipped.append(f"Line {line}{who} is left out: {reason}.")

    def _note(self, remark: str) -> None:
        self.reading.notes.append(remark)


def _why_left_out(
    entry: Entry, paid: Decimal | None, players: int, booker: str
) -> str | None:
    if values.is_cancelled(entry["status"]):
        return f"it is marked “{entry['status'][:_SHOWN_OF_CELL]}”"
    written_for_amount = entry["paid"].lower() in ("refunded", "cancelled")
    if values.is_yes(entry["cancelled"]) or written_for_amount:
        return "it was cancelled or refunded"
    if _is_refunded_in_full(entry, paid):
        return "it was refunded"
    if not booker:
        return "it has no name"
    if not players:
        return "it is for no tickets"
    return None


def _is_refunded_in_full(entry: Entry, paid: Decimal | None) -> bool:
    if paid:
        return paid < 0
    return _refund(entry) > 0


def _refund(entry: Entry) -> Decimal:
    if not values.is_amount(entry["refunded"]):
        return Decimal(0)
    return abs(values.amount(entry["refunded"]))


def _check_lengths(places: Iterable[Place]) -> None:
    for place in places:
        if len(place.name) > LONGEST_NAME:
            raise RuleError(
                f"the name “{place.name[:_SHOWN_OF_NAME]}…” is longer than "
                f"{LONGEST_NAME} letters. Shorten it."
            )


def _shares(paid: Decimal | None, players: int) -> Sequence[Decimal | None]:
    """Equal shares, with any odd pence going to the first players."""
    if paid is None:
        return [None] * players
    each, odd = divmod(int(paid * 100), players)
    in_pence = [each + 1] * odd + [each] * (players - odd)
    return [Decimal(pence).scaleb(-2) for pence in in_pence]
