"""A row's cells by role, and which rows make up one order."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from unicodedata import normalize

from events.importing import statuses, values
from events.importing.items import extra_kind, items_in
from events.importing.roles import AMOUNT_ROLES, NAME_ROLES, Columns
from scoring.words import folded

_KEPT_AS_TYPED = NAME_ROLES | {"guests", "notes", "team"}
# Names are tidied as they are read, and an email goes no further than `in_orders`.
_MAY_HOLD_AN_EMAIL = NAME_ROLES | {"email"}
_NO_VARIANT = ("Regular", "Default", "Default Title")
_SUM_IN_WORDS = re.compile(r"[£€$] ?\d([\d.,]*\d)?")


@dataclass(frozen=True)
class Cell:
    heading: str
    text: str


@dataclass
class Entry:
    line: int
    cells: dict[str, list[Cell]] = field(default_factory=dict)  # the filled ones
    mark: str = ""  # what the organiser says that it is
    kind: str = ""  # "players" or "extra", by its mark or by others of its name

    def text(self, role: str) -> str:
        cells = self.cells.get(role)
        return cells[0].text if cells else ""

    def texts(self, role: str) -> list[str]:
        return [cell.text for cell in self.cells.get(role, [])]

    def put(self, role: str, text: str, heading: str = "") -> None:
        self.cells.setdefault(role, []).append(Cell(heading, text))

    def amount(self, role: str) -> Decimal | None:
        """Raises RuleError if it is like an amount, but unclear."""
        text = self.text(role)
        if not text or not values.is_amount(text):
            return None
        return values.amount(text)

    @property
    def own_name(self) -> str:
        """The fuller of the whole name and its parts."""
        whole = self.text("name")
        parts = f"{self.text('first')} {self.text('last')}".strip()
        if not whole or (" " not in whole and " " in parts):
            return parts
        return whole

    @property
    def buyer(self) -> str:
        parts = f"{self.text('buyer_first')} {self.text('buyer_last')}".strip()
        cells = self.cells.get("buyer")
        if not cells:
            return parts
        is_a_surname = cells[0].heading.lower() == "family" and " " not in cells[0].text
        return f"The {cells[0].text} family" if is_a_surname else cells[0].text


def entry_for(
    line: int, cells: Sequence[str], columns: Columns, headings: Sequence[str]
) -> Entry:
    entry = Entry(line)
    for index, role in columns.items():
        if index >= len(cells):
            continue
        text = cells[index]
        if role not in _KEPT_AS_TYPED:
            text = normalize("NFKC", text)  # full-width figures become plain ones
        if role not in _MAY_HOLD_AN_EMAIL and "@" in text:
            text = values.EMAIL.sub("", text).strip()
        if not values.is_blank(text):
            heading = headings[index] if index < len(headings) else ""
            entry.put(role, text, heading)
    _move_what_is_in_words(entry)
    _add_variant_to_ticket(entry)
    return entry


def _add_variant_to_ticket(entry: Entry) -> None:
    """A shop sells one "Ticket", and says "Adult" or "Child" in the next column."""
    if entry.text("variant") not in ("", *_NO_VARIANT):
        parts = entry.texts("ticket") + entry.texts("variant")
        entry.cells["ticket"] = [Cell("", ": ".join(parts))]


def _move_what_is_in_words(entry: Entry) -> None:
    """A hand-made sheet has "2 adults" among its numbers, and "£10 cash" as a sum."""
    quantity = entry.text("quantity")
    is_in_words = quantity and not quantity.isdigit() and "ticket" not in entry.cells
    if is_in_words and any(each.age_group for each in items_in(quantity)):
        entry.cells["ticket"] = entry.cells.pop("quantity")
    for role in "paid", "is_paid":
        text = entry.text(role)
        found = _SUM_IN_WORDS.search(text)
        if not found or (role == "paid" and values.is_amount(text)):
            continue
        if statuses.is_not_coming(text):
            continue
        del entry.cells[role]
        is_owed = statuses.is_unpaid(text) and not statuses.is_part_paid(text)
        entry.put("due" if is_owed else "paid", found[0])
        if is_owed:
            entry.put("is_paid", "no")
        if values.payment_method(text):
            entry.put("method", text)


def in_orders(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Rows go together by their order number or, with none, by who booked."""
    orders: list[list[Entry]] = []
    by_key: dict[tuple[str, str], list[Entry]] = {}
    by_name: dict[str, list[Entry]] = {}
    gives_number_once = _gives_number_once(entries)
    previous: list[Entry] = []
    for entry in entries:
        key = _key(entry)
        name = folded(entry.own_name)
        if key:
            rows = by_key.setdefault(key, [])
        elif previous and _continues(previous[0], entry, gives_number_once):
            rows = previous
        elif name in by_name and _is_extra(entry):
            rows = by_name[name]
        else:
            rows = []
        if not rows:
            orders.append(rows)
        rows.append(entry)
        if name:
            by_name[name] = rows
        previous = rows
    return orders


def _key(entry: Entry) -> tuple[str, str] | None:
    if entry.text("order"):
        return "order", entry.text("order")
    if entry.buyer:
        return "buyer", folded(entry.buyer)
    if entry.text("email"):
        return "email", entry.text("email").lower()
    return None


def _gives_number_once(entries: Sequence[Entry]) -> bool:
    """As merged cells do. Rows added by hand at the foot have no number either."""
    has_gap = False
    for entry in entries:
        if not entry.text("order"):
            has_gap = True
        elif has_gap:
            return True
    return False


def _continues(first: Entry, entry: Entry, gives_number_once: bool) -> bool:
    if not entry.own_name:
        has_own_status = entry.text("status") not in ("", first.text("status"))
        is_after_a_leaver = statuses.is_not_coming(first.text("status"))
        return "ticket" in entry.cells and not (has_own_status and is_after_a_leaver)
    if first.text("order"):
        return gives_number_once and AMOUNT_ROLES.isdisjoint(entry.cells)
    is_same_name = folded(entry.own_name) == folded(first.own_name)
    return is_same_name and entry.text("ticket") != first.text("ticket")


def _is_extra(entry: Entry) -> bool:
    return entry.kind == "extra" or bool(extra_kind(entry.text("ticket")))
