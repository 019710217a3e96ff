"""Pieces that several documents share."""

from collections.abc import Sequence
from typing import TypeVar

from events.printing.frame import Frame
from events.printing.job import Job, Person
from events.printing.pen import Pen
from events.printing.pictures import emblem

T = TypeVar("T")
HEADING = 24  # millimetres, with the gap below it


def heading(pen: Pen, frame: Frame, job: Job, title: str, scale: float = 1) -> Frame:
    """Head a page, and return what is left of it."""
    top, rest = frame.rows((HEADING - 3) * scale, None, gap=3 * scale)
    picture, words = top.inset(0, 1).columns(19 * scale, None, gap=4 * scale)
    name, strapline = words.rows(12 * scale, None)
    emblem(pen, picture, job.rules)
    pen.text(name, title, 26 * scale, bold=True)
    pen.text(strapline, job.strapline, 11 * scale)
    pen.underline(top)
    return rest


def batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def ruled_list(
    pen: Pen,
    frame: Frame,
    columns: Sequence[tuple[str, float]],
    rows: Sequence[Sequence[str | Person]],
    height: float,
) -> list[list[Frame]]:
    """Headed columns of these relative widths. The widest is for names. Returns each row's cells."""
    weights = [weight for _, weight in columns]
    head, *lines = frame.rows(7, *[height] * len(rows))
    cells = [
        [cell.inset(0.6, 0.3) for cell in line.shares(weights)]
        for line in (head, *lines)
    ]
    for line, frames, values in zip(
        (head, *lines), cells, ([title for title, _ in columns], *rows)
    ):
        for cell, value, weight in zip(frames, values, weights):
            if isinstance(value, Person):
                pen.name(cell, value, 11)
            else:
                align = weight == max(weights)
                pen.text(
                    cell,
                    value,
                    9 if line is head else 11,
                    line is head,
                    "left" if align else "centre",
                )
        pen.underline(line, 0.9 if line is head else 0.3)
    return cells[1:]
