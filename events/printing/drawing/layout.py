"""Pieces that several documents share."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import TypeVar

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.pen import MARGIN, Align, Pen
from events.printing.drawing.pictures import emblem
from scoring.language import gettext

T = TypeVar("T")
ListRow = Sequence[str | PrintedPerson]

LARGE_TYPE = 18  # points: the least that large print has
HEADING = 24  # millimetres, with the gap below it
COLUMN_TITLES = 7  # millimetres, at the top of a ruled list


@dataclass(frozen=True)
class ListColumn:
    title: str
    weight: float  # its width, relative to the others


def heading(pen: Pen, frame: Frame, job: Job, title: str, scale: float = 1) -> Frame:
    """Draw a page's heading, and return the frame below it."""
    top, rest = frame.rows((HEADING - 3) * scale, None, gap=3 * scale)
    picture, words = top.inset(0, 1).columns(19 * scale, None, gap=4 * scale)
    name, strapline = words.rows(12 * scale, None)
    emblem(pen, picture, job.rules)
    pen.text(name, title, 26 * scale, bold=True)
    pen.text(strapline, job.strapline, 11 * scale)
    pen.underline(top)
    return rest


def section(pen: Pen, frame: Frame, title: str) -> Frame:
    """Draw a section's title, and return the frame below it."""
    top, rest = frame.rows(9, None)
    pen.text(top, title, 15, bold=True)
    return rest


def line_to_fill(pen: Pen, frame: Frame, label: str, size: float) -> None:
    """Draw a label, and then a line to write on."""
    _, foot = frame.rows(None, size * 0.5)
    words, blank = foot.columns(pen.width_of(label, size) + 1.5, None)
    pen.text(words, label, size)
    pen.underline(blank.inset(0, 1))


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def even_batches(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Split into as few batches as possible, without leaving the last nearly empty."""
    count = ceil(len(items) / most)
    return batches(items, ceil(len(items) / count))


def lines_to_a_page(size: tuple[float, float], line_height: float) -> int:
    """Return how many lines of a list fit under a page's heading and column titles."""
    _, page_height = size
    room = page_height - 2 * MARGIN - HEADING - COLUMN_TITLES
    return int(room // line_height)


def numbered(title: str, page: int, pages: int) -> str:
    return (
        gettext("%(title)s, %(page)s of %(pages)s", title=title, page=page, pages=pages)
        if pages > 1
        else title
    )


def ruled_list(
    pen: Pen,
    frame: Frame,
    columns: Sequence[ListColumn],
    rows: Sequence[ListRow],
    height: float,
) -> None:
    weights = [column.weight for column in columns]
    aligns: list[Align] = []
    for weight in weights:
        holds_names = weight == max(weights)
        aligns.append("left" if holds_names else "centre")

    head, *lines = frame.rows(COLUMN_TITLES, *[height] * len(rows))
    for cell, column, align in zip(_cells(head, weights), columns, aligns):
        pen.text(cell, column.title, 9, bold=True, align=align)
    pen.underline(head, weight=0.9)

    for line, row in zip(lines, rows):
        cells = _cells(line, weights)
        for cell, value, align in zip(cells, row, aligns):
            if isinstance(value, PrintedPerson):
                pen.name(cell, value, 11)
            else:
                pen.text(cell, value, 11, align=align)
        pen.underline(line, weight=0.3)


def _cells(line: Frame, weights: Sequence[float]) -> list[Frame]:
    return [cell.inset(0.6, 0.3) for cell in line.shares(weights)]
