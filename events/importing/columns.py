"""What each column holds, from its heading or, with no headings, from its contents."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from events.importing.headings import (
    can_stand_alone,
    is_for_someone_else,
    is_ignored,
    meaning,
    words,
)
from events.importing.values import age_group, is_amount, is_cancelled, payment_method

ROLES = {
    "name": "Name",
    "first": "First name",
    "last": "Surname",
    "guests": "Other players' names",
    "young": "Children's names",
    "age": "Adult or child",
    "ticket": "Kind of ticket",
    "quantity": "Number of tickets",
    "adults": "Number of adults",
    "children": "Number of children",
    "paid": "Amount paid",
    "method": "How it was paid",
    "notes": "Notes",
    "status": "Status of the booking",
    "cancelled": "Cancelled? (yes or no)",
    "refunded": "Amount refunded",
    "order": "Order number",
}
Columns = dict[str, int]  # role -> column

NAME_ROLES = {"name", "first", "last"}  # a list needs one of these
HEADER_WITHIN = 30  # rows from the top

_CONFIRMED = ("attending", "confirmed", "completed")


@dataclass(frozen=True, order=True)
class _Claim:
    """A column's claim to a role. The fields are in order, and the lowest wins."""

    lacks_amounts: bool
    for_someone_else: bool
    rank: int
    index: int
    role: str


def header_score(cells: Sequence[str]) -> int:
    """How many of these cells read as headings, or 0 if the row is not a header."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1:
        return 1 if can_stand_alone(filled[0]) else 0
    if any(map(_is_plainly_data, filled)):
        return 0

    score = 0
    has_names = False
    for cell in filled:
        if found := meaning(cell):
            score += 1
            if found.role in NAME_ROLES:
                has_names = True
        if is_ignored(cell):
            score += 1
    if score == 1 and not has_names:
        return 0
    return score


def from_headings(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    claims = []
    for index, heading in enumerate(headings):
        if claim := _claim(index, heading, _column(rows, index)):
            claims.append(claim)

    columns: Columns = {}
    for claim in sorted(claims):
        columns.setdefault(claim.role, claim.index)
    _settle_names(columns, headings)
    return columns


def from_contents(rows: Sequence[Sequence[str]]) -> Columns:
    details: Columns = {}
    text_columns = []
    width = max(map(len, rows), default=0)
    for index in range(width):
        values = _column(rows, index)
        if not values or any(map(_is_email, values)):
            continue
        if role := _role_of_values(values):
            details.setdefault(role, index)
            continue
        with_letters = [value for value in values if re.search(r"[^\W\d]", value)]
        if len(with_letters) > len(rows) / 2:
            text_columns.append(index)
    return _name_columns(rows, text_columns) | details


def _column(rows: Sequence[Sequence[str]], index: int) -> list[str]:
    """Its filled cells."""
    return [row[index] for row in rows if index < len(row) and row[index]]


def _is_plainly_data(cell: str) -> bool:
    if "@" in cell:
        return True
    return is_amount(cell) and bool(re.search(r"\d", cell))  # "Free" may be a heading


def _claim(index: int, heading: str, values: Sequence[str]) -> _Claim | None:
    values = [value for value in values if value.lower() != "anonymous"]
    found = meaning(heading)
    if not values or not found:
        return None
    role = _role_borne_out(found.role, values)
    if not role:
        return None
    return _Claim(
        lacks_amounts=role == "paid" and not any(map(is_amount, values)),
        for_someone_else=is_for_someone_else(heading),
        rank=found.rank,
        index=index,
        role=role,
    )


def _role_borne_out(role: str, values: Sequence[str]) -> str | None:
    """A heading's role, corrected by what is under it: "Children" may hold names."""
    if role == "quantity" and not any(re.search(r"\d", value) for value in values):
        return "ticket"
    if role == "adults" and all(map(_could_be_a_name, values)):
        return "guests"
    if role == "children" and all(map(_could_be_a_name, values)):
        return "young"
    if role == "method" and not any(map(payment_method, values)):
        return None  # "Paid by" can be a person
    return role


def _could_be_a_name(value: str) -> bool:
    return len(value) > 2 and not value[0].isdigit()


def _settle_names(columns: Columns, headings: Sequence[str]) -> None:
    """Decide what a column of names is for, when there is one of surnames too."""
    if "name" not in columns or "last" not in columns:
        return
    heading = headings[columns["name"]]
    says_only_name = words(heading) == "name"

    if "first" not in columns:
        if says_only_name:
            columns["first"] = columns.pop("name")
        return

    # There are two whole names, so keep the one that is likelier to be the player's.
    parts_are_the_players = not is_for_someone_else(headings[columns["first"]])
    if is_for_someone_else(heading) or (says_only_name and parts_are_the_players):
        del columns["name"]


def _is_email(value: str) -> bool:
    return "@" in value[1:] and "." in value


def _role_of_values(values: Sequence[str]) -> str | None:
    if all(map(_is_age_word, values)):
        return "age"
    if all(map(_is_status, values)):
        return "status"
    # Whole numbers alone could as well be ages, counts or the numbers of the lines.
    only_whole_numbers = all(value.rstrip(".").isdigit() for value in values)
    if all(map(is_amount, values)) and not only_whole_numbers:
        return "paid"
    return None


def _is_age_word(value: str) -> bool:
    if len(value.split()) != 1 or value.isdigit():
        return False
    return bool(age_group(value))


def _is_status(value: str) -> bool:
    return is_cancelled(value) or value.lower() in _CONFIRMED


def _name_columns(rows: Sequence[Sequence[str]], text_columns: list[int]) -> Columns:
    """The first column of text or, if that is mostly single words, the first two."""
    if not text_columns:
        return {}
    first = text_columns[0]
    single_words = [value for value in _column(rows, first) if " " not in value]
    if len(text_columns) > 1 and len(single_words) > len(rows) / 2:
        return {"first": first, "last": text_columns[1]}
    return {"name": first}
