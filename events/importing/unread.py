"""Columns that are not read, or not as players, but that seem to matter."""

import re
from collections.abc import Sequence

from events.importing import values
from events.importing.columns import Cells, filled_cells
from events.importing.headings import meaning, site_roles, words
from events.importing.orders import Doubt
from events.importing.roles import AMOUNT_ROLES, COUNT_ROLES, Columns, column_of

_LARGEST_PARTY = 12
_NOT_PEOPLE = re.compile(r"\b(id|table|seat|row|year|age)\b|^(no|#)?$")
_SMALL = re.compile(r"[0-9]{1,2}")
_WRITTEN_AS_MONEY = re.compile(r"[£€$]|[.,]\d\d$")


def ask_about_unread(
    columns: Columns, headings: Sequence[str], rows: Cells
) -> list[Doubt]:
    """Only where the list would otherwise have no numbers of people, or no money."""
    has_counts = column_of(columns, "ticket", *COUNT_ROLES) is not None
    has_money = column_of(columns, *AMOUNT_ROLES) is not None
    certain = site_roles(headings)
    doubts = []
    for index, heading in enumerate(headings):
        cells = filled_cells(rows, index)
        if index in columns or index in certain or meaning(heading) or not cells:
            continue
        label = heading or f"Column {index + 1}"
        fact = f"“{label}” is not read"
        if not has_counts and _could_count_people(heading, cells):
            question = f"{fact}. Is it how many are coming?"
            doubts.append(Doubt(question, None, index, "quantity", "Yes, count them"))
        elif not has_money and _could_be_money(cells):
            doubts.append(_about_money(fact, index, columns))
    return doubts


def ask_about_parents(columns: Columns, headings: Sequence[str]) -> list[Doubt]:
    """Where only children are named as players, and nothing counts the adults."""
    buyer = column_of(columns, "buyer")
    has_adults = column_of(columns, "name", "first", *COUNT_ROLES) is not None
    if buyer is None or has_adults or column_of(columns, "young") is None:
        return []
    question = f"“{headings[buyer]}” is taken as who booked. Are they playing too?"
    return [Doubt(question, None, buyer, "name", "Yes, they are playing")]


def _about_money(fact: str, index: int, columns: Columns) -> Doubt:
    """A cost is taken as paid, unless another column can say that it is not."""
    if column_of(columns, "is_paid", "status") is None:
        question = f"{fact}. Is it what they have paid?"
        return Doubt(question, None, index, "paid", "Yes, it has been paid")
    question = f"{fact}. Is it what their booking costs?"
    return Doubt(question, None, index, "cost", "Yes, it is the cost")


def _could_count_people(heading: str, cells: Sequence[str]) -> bool:
    if _NOT_PEOPLE.search(words(heading)) or not all(map(_SMALL.fullmatch, cells)):
        return False
    counts = [int(cell) for cell in cells]
    numbers_the_rows = counts == list(range(1, len(counts) + 1))
    return 1 < max(counts) <= _LARGEST_PARTY and not numbers_the_rows


def _could_be_money(cells: Sequence[str]) -> bool:
    is_all_amounts = all(map(values.is_amount, cells))
    return is_all_amounts and any(map(_WRITTEN_AS_MONEY.search, cells))
