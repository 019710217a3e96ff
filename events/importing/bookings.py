"""Rows of a list as the people who are coming."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import zip_longest
from unicodedata import normalize

from events.importing import values
from events.importing.columns import Columns, from_contents, from_headings, header_score
from events.importing.files import Row, too_many
from scoring.errors import RuleError
from scoring.names import GUEST_OF
from scoring.rules import MOST_PLAYERS
from scoring.words import folded

LONGEST_NAME, LONGEST_NOTE = 60, 200
NO_NAMES = "No column of names was found. Give it the heading “Name”, or say which column holds them."
_UNNAMED = re.compile(
    r"(info requested ?)+|guest( guest)?( ?\d+)?|(tb[ac] ?)+|anonymous|unknown|\?+",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"(grand |sub ?-?)?totals?( paid| tickets| raised)?:?( [^a-z]+)?|sum:",
    re.IGNORECASE,
)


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
    skipped: list[str] = field(
        default_factory=list
    )  # bookings that are left out, each with its reason
    notes: list[str] = field(
        default_factory=list
    )  # anything else that was passed over or assumed
    refusal: str = ""  # nothing can be imported, though other columns might be


def read_bookings(rows: Sequence[Row], columns: Columns | None = None) -> Reading:
    scores = [header_score(cells) for _, cells in rows[:30]]
    if any(scores):
        start = scores.index(max(scores))
        headings, body = (
            rows[start][1],
            [row for row in rows[start + 1 :] if row[1] != rows[start][1]],
        )
        notes = [
            f"Line {line} is above the headings, and was not read: {_quoted(cells)}"
            for line, cells in rows[:start]
        ]
        found = from_headings(headings, [cells for _, cells in body])
    else:
        headings, body, notes = [], _one_each_line(rows), []
        found = from_contents([cells for _, cells in body if not _is_total(cells)])
    width = max((len(cells) for _, cells in body), default=0)
    labels = [f"Column {n + 1}: {_quoted(body[0][1][n : n + 1])}" for n in range(width)]
    labels[: len(headings)] = [
        heading or f"Column {n}" for n, heading in enumerate(headings, 1)
    ]
    reading = Reading(labels, found if columns is None else columns, notes=notes)
    if not headings and width > 1:
        unused = [
            label for n, label in enumerate(labels) if n not in reading.columns.values()
        ]
        notes += [
            "There are no headings, so the columns were guessed.",
            *(f"Not used: {label}" for label in unused),
        ]
    try:
        _read_all(reading, body, len(headings) or width)
    except RuleError as error:
        reading.bookings, reading.refusal = [], error.message
    return reading


def already_there(bookings: Iterable[Booking], names: Iterable[str]) -> list[bool]:
    """Which bookings are players already, by name and count: a third Mary Smith is new if there are two."""
    left, matched = Counter(map(folded, names)), []
    for booking in bookings:
        matched.append(left[folded(booking.name)] > 0)
        left[folded(booking.name)] -= 1
    return matched


def _one_each_line(rows: Sequence[Row]) -> list[Row]:
    """A single line of full names, separated by commas, is a list too."""
    if len(rows) == 1 and all(
        " " in cell and not re.search(r"[\d@]", cell) for cell in rows[0][1]
    ):
        return [(rows[0][0], [cell]) for cell in rows[0][1]]
    return list(rows)


def _read_all(reading: Reading, rows: Sequence[Row], width: int) -> None:
    if not rows:
        raise RuleError("There are no names in that list.")
    if not reading.columns.keys() & {"name", "first", "last"}:
        raise RuleError(NO_NAMES)
    bookers: dict[str, str] = {}
    for line, cells in rows:
        cell = {
            role: cells[n]
            for role, n in reading.columns.items()
            if n < len(cells) and not values.is_blank(cells[n])
        }
        if width == 1:
            cell = {"name": ", ".join(cells)}
        try:
            if _is_total(cells):
                reading.notes.append(
                    f"Line {line} is a total, and was not read: {_quoted(cells)}"
                )
            elif len(cells) > width > 1:
                raise RuleError(
                    "it has more cells than there are headings. Look for a stray comma, as in 5,00."
                )
            else:
                _read_row(reading, line, cell, bookers)
        except RuleError as error:
            raise RuleError(f"Line {line}: {error}") from None
        if len(reading.bookings) > MOST_PLAYERS:
            raise too_many()


def _read_row(
    reading: Reading, line: int, cell: dict[str, str], bookers: dict[str, str]
) -> None:
    typed = ("name", "first", "last", "guests", "young", "notes")
    cell = {
        role: text if role in typed else normalize("NFKC", text)
        for role, text in cell.items()
    }
    names = _names(
        cell,
        plural="name" in cell and _is_plural(reading.headings[reading.columns["name"]]),
    )
    booker = names[0] if names else bookers.get(cell.get("order", ""), "")
    if "order" in cell and booker:
        bookers.setdefault(cell["order"], booker)
    paid, people = _paid(reading, line, cell), _people(cell, names)
    if reason := _why_left_out(cell, paid, len(people), booker):
        reading.skipped.append(
            f"Line {line}{f' ({booker})' if booker else ''} is left out: {reason}."
        )
        return
    if too_long := [name for name, _ in people if len(name) > LONGEST_NAME]:
        raise RuleError(
            f"the name “{too_long[0][:30]}…” is longer than {LONGEST_NAME} letters. Shorten it."
        )
    notes, ticket = " ".join(cell.get("notes", "").split()), cell.get("ticket", "")
    if len(notes) > LONGEST_NOTE:
        reading.notes.append(
            f"Line {line}: only the first {LONGEST_NOTE} letters of the note are kept."
        )
    if "family" in ticket.lower() and len(people) == 1:
        reading.notes.append(
            f"Line {line}: {booker}'s family ticket counts as one player. Add the others at the door."
        )
    method = values.payment_method(cell.get("method", ""))
    if paid and "method" in cell and not method:
        reading.notes.append(
            f"Line {line}: “{cell['method'][:40]}” is not cash, card or bank, so was not used."
        )
    each, odd = divmod(int((paid or 0) * 100), len(people))
    for index, (name, age) in enumerate(people):
        name = name or f"{GUEST_OF}{booker}"[:LONGEST_NAME]
        share = None if paid is None else Decimal(each + (index < odd)).scaleb(-2)
        reading.bookings.append(
            Booking(
                line,
                name,
                age,
                share,
                "" if index else notes[:LONGEST_NOTE],
                ticket,
                method,
            )
        )


def _names(cell: dict[str, str], plural: bool) -> list[str]:
    own = cell.get("name") or " ".join(
        cell[role] for role in ("first", "last") if role in cell
    )
    names = (
        _separate(own)
        if plural
        else [re.sub(r"^(\d+[.)] ?|[-•*] )(?=\D)", "", " ".join(own.split()))]
    )
    names += [
        guest
        for guest in _separate(cell.get("guests", ""))
        if guest not in names and values.is_yes(guest)
    ]
    return [
        name
        for name in names
        if re.search(r"\w", name) and not _UNNAMED.fullmatch(name)
    ]


def _is_plural(heading: str) -> bool:
    return (
        bool(re.search(r"names|name\(s\)", heading.lower()))
        and heading.lower() != "names"
    )


def _separate(names: str) -> list[str]:
    return [name.strip() for name in re.split(r"[,;&\n]| and ", names) if name.strip()]


def _people(cell: dict[str, str], names: list[str]) -> list[tuple[str, str]]:
    """A name and an age group, either of which may be empty, for each player that the row books."""
    counts = {
        role: values.count(cell[role])
        for role in ("quantity", "adults", "children")
        if role in cell
    }
    age = values.age_group(cell.get("age", "")) or values.age_group(
        cell.get("ticket", "")
    )
    items = [(counts.get("adults", 0), "adult"), (counts.get("children", 0), "child")]
    items = [item for item in items if item[0]] or values.items(cell.get("ticket", ""))
    if max(counts.get("quantity", 0), sum(count for count, _ in items)) > MOST_PLAYERS:
        raise too_many()
    if counts and not any(counts.values()):
        return []
    ages = sorted(
        (group for count, group in items for _ in range(count)), key="adult".__ne__
    )
    children = [
        name
        for name in _separate(cell.get("young", ""))
        if values.is_yes(name) and name not in names
    ]
    if ages and "adult" not in ages and len(children) >= len(ages):
        names = names[1:]  # whoever booked is not playing
    for _ in children[: ages.count("child")]:
        ages.remove("child")
    places = max(
        counts.get("quantity", 0) - len(children),
        len(names),
        len(ages),
        0 if children else 1,
    )
    return [
        *zip_longest(names, [*ages, *[age] * (places - len(ages))], fillvalue=""),
        *((name, "child") for name in children),
    ]


def _paid(reading: Reading, line: int, cell: dict[str, str]) -> Decimal | None:
    if "paid" not in cell:
        return None
    if not values.is_amount(cell["paid"]):
        reading.notes.append(
            f"Line {line}: “{cell['paid'][:40]}” is not an amount, so no payment is recorded."
        )
        return None
    return values.amount(cell["paid"]) - _refund(cell)


def _refund(cell: dict[str, str]) -> Decimal:
    return (
        abs(values.amount(cell["refunded"]))
        if values.is_amount(cell.get("refunded", ""))
        else Decimal(0)
    )


def _why_left_out(
    cell: dict[str, str], paid: Decimal | None, players: int, booker: str
) -> str:
    if values.is_cancelled(cell.get("status", "")):
        return f"it is marked “{cell['status'][:40]}”"
    if values.is_yes(cell.get("cancelled", "")) or cell.get("paid", "").lower() in (
        "refunded",
        "cancelled",
    ):
        return "it was cancelled or refunded"
    if (paid or 0) < 0 or (_refund(cell) and not paid):
        return "it was refunded"
    return "it has no name" if not booker else "" if players else "it is for no tickets"


def _is_total(cells: Sequence[str]) -> bool:
    return bool(
        _TOTAL.fullmatch(
            next(cell for cell in [*cells, "-"] if re.search(r"[^\W\d]|^-$", cell))
        )
    )


def _quoted(cells: Sequence[str]) -> str:
    return f"“{', '.join(filter(None, cells))[:60]}”"
