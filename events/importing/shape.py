"""The shape of a list: which row is its header, and which rows are bookings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from events.importing.columns import (
    filled_cells,
    from_contents,
    from_headings,
    role_of_cells,
)
from events.importing.entries import entry_for
from events.importing.figures import settle_figures
from events.importing.files import Row
from events.importing.headings import HEADER_WITHIN, header_score, is_group, meaning
from events.importing.orders import Doubt
from events.importing.roles import Columns
from events.importing.typed import bare_name
from events.importing.unread import ask_about_parents, ask_about_unread

_LONGEST_QUOTE = 60
_ENOUGH_TO_JUDGE = 200  # rows
# What follows a comma in a typed line: another name, or "1 child".
_MORE_OF_A_PARTY = re.compile(r"[^\W\da-z_]\S*( \S+)*|\d [a-z]+\)?")
_TOTAL = re.compile(
    r"(grand |sub ?-?)?totals?( paid| tickets| raised)?:?( [^a-z]+)?|sum:",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Shape:
    above: Sequence[Row]  # a title, say
    headings: list[str]  # empty if there is no header
    body: list[Row]

    @property
    def widest_row(self) -> int:
        return max((len(cells) for _, cells in self.body), default=0)

    @property
    def width(self) -> int:
        """The most cells that a row should have."""
        return len(self.headings) or self.widest_row

    def guess_columns(self) -> tuple[Columns, list[Doubt]]:
        body = [(line, cells) for line, cells in self.body if not is_total(cells)]
        rows = [cells for _, cells in body]
        if not self.headings:
            return from_contents(rows), []
        columns = from_headings(self.headings, rows)
        entries = [entry_for(*row, columns, self.headings) for row in body]
        doubts = settle_figures(columns, self.headings, entries)
        doubts += ask_about_parents(columns, self.headings)
        return columns, doubts + ask_about_unread(columns, self.headings, rows)

    def labels(self) -> list[str]:
        """What the organiser sees each column called."""
        labels = []
        for number, heading in enumerate(self.headings, 1):
            labels.append(heading or f"Column {number}")
        for index in range(len(self.headings), self.widest_row):
            labels.append(f"Column {index + 1}: “{self._top_cell(index)}”")
        return labels

    def _top_cell(self, column: int) -> str:
        _, cells = self.body[0]
        if column >= len(cells):
            return ""
        return cells[column][:_LONGEST_QUOTE]


def shape_of(rows: Sequence[Row]) -> Shape:
    scores = [header_score(cells) for _, cells in rows[:HEADER_WITHIN]]
    if not any(scores) and not _heads_other_things(rows):
        return Shape(above=[], headings=[], body=_as_typed(rows))

    start = scores.index(max(scores))
    _, headings = rows[start]
    # Lists that were joined together repeat their header.
    body = [(line, cells) for line, cells in rows[start + 1 :] if cells != headings]
    return Shape(above=rows[:start], headings=headings, body=body)


def is_total(cells: Sequence[str]) -> bool:
    """Judged by the first cell that has a letter in it, or is a dash."""
    for cell in cells:
        if cell == "-" or re.search(r"[^\W\d]", cell):
            return bool(_TOTAL.fullmatch(cell))
    return False


def quoted(cells: Sequence[str]) -> str:
    text = ", ".join(cell for cell in cells if cell)
    return f"“{text[:_LONGEST_QUOTE]}”"


def _heads_other_things(rows: Sequence[Row]) -> bool:
    """Whether the top row is a header with no names in it, as "Type" over "Adult"."""
    if len(rows) < 2:
        return False
    top, *others = [cells for _, cells in rows[:_ENOUGH_TO_JUDGE]]
    for index, heading in enumerate(top):
        below = filled_cells(others, index)
        if not below or not meaning(heading) or role_of_cells([heading]):
            continue
        if role_of_cells(below) or all(cell.isdigit() for cell in below):
            return not heading[-1].isdigit()
    return False


def _as_typed(rows: Sequence[Row]) -> list[Row]:
    """Lines that were typed, and only happen to have commas in, are made whole."""
    if len(rows) == 1:
        line, cells = rows[0]
        if all(map(_is_full_name, cells)):
            return [(line, [cell]) for cell in cells]
    if not _are_parties([cells for _, cells in rows]):
        return list(rows)
    return [(line, [", ".join(filter(None, cells))]) for line, cells in rows]


def _are_parties(rows: Sequence[Sequence[str]]) -> bool:
    """Rather than a first name and a surname, or a name and facts about it."""
    width = max(map(len, rows), default=0)
    has_several_words = False
    for index in range(1, width):
        cells = filled_cells(rows, index)
        if not all(map(_MORE_OF_A_PARTY.fullmatch, cells)):
            return False
        is_repetitive = len(set(cells)) <= len(cells) / 2
        if cells and (is_repetitive or role_of_cells(cells) or is_group(cells[0])):
            return False
        if sum(" " in cell for cell in cells) > len(cells) / 2:
            has_several_words = True
    return has_several_words


def _is_full_name(cell: str) -> bool:
    return not re.search(r"\d", cell) and " " in bare_name(cell)
