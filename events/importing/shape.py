"""The shape of a list: which row is its header, and which rows are bookings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from events.importing.columns import (
    HEADER_WITHIN,
    Columns,
    from_contents,
    from_headings,
    header_score,
)
from events.importing.files import Row

_LONGEST_QUOTE = 60
_SEVERAL_NAMES = re.compile(r"names|name\(s\)")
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

    def guess_columns(self) -> Columns:
        rows = [cells for _, cells in self.body]
        if self.headings:
            return from_headings(self.headings, rows)
        return from_contents([cells for cells in rows if not is_total(cells)])

    def labels(self) -> list[str]:
        """What the organiser sees each column called."""
        labels = []
        for number, heading in enumerate(self.headings, 1):
            labels.append(heading or f"Column {number}")
        for index in range(len(self.headings), self.widest_row):
            labels.append(f"Column {index + 1}: “{self._top_cell(index)}”")
        return labels

    def has_several_names_to_a_cell(self, column: int) -> bool:
        """As under "Names of players". A bare "Names" heads one name to a line."""
        if column >= len(self.headings):
            # The top cell may be a heading that was not recognised as one.
            return bool(_SEVERAL_NAMES.search(self._top_cell(column).lower()))
        heading = self.headings[column].lower()
        return heading != "names" and bool(_SEVERAL_NAMES.search(heading))

    def _top_cell(self, column: int) -> str:
        _, cells = self.body[0]
        if column >= len(cells):
            return ""
        return cells[column][:_LONGEST_QUOTE]


def shape_of(rows: Sequence[Row]) -> Shape:
    scores = [header_score(cells) for _, cells in rows[:HEADER_WITHIN]]
    if not any(scores):
        return Shape(above=[], headings=[], body=_one_each_line(rows))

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


def _one_each_line(rows: Sequence[Row]) -> list[Row]:
    """A single line of full names, separated by commas, is a list too."""
    if len(rows) == 1:
        line, cells = rows[0]
        if all(map(_is_full_name, cells)):
            return [(line, [cell]) for cell in cells]
    return list(rows)


def _is_full_name(cell: str) -> bool:
    return " " in cell and not re.search(r"[\d@]", cell)
