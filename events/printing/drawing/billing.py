"""Stacking pieces of text of several sizes, one above another, as on a playbill."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from reportlab.lib.units import mm

from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import BLACK, inked
from events.printing.drawing.pen import LEADING, SPACE_ON_LEFT, Align, Pen

_GAP = 0.12  # of a line, under each piece
_SHRINK = 0.97
_SMALLEST_ON_ONE_LINE = 0.66  # of a title's full size
_ON_SEVERAL_LINES = 0.8  # of a title's full size
_ROUNDING = 0.01  # millimetres, so that a piece is sure to fit the room measured for it


@dataclass(frozen=True)
class Words:
    """A piece of text, and how to print it."""

    text: str
    size: float  # in points, before any shrinking
    ink: str = BLACK
    bold: bool = False
    most_lines: int = 2


def title_words(
    pen: Pen, width: float, text: str, size: float, ink: str, most_lines: int = 2
) -> Words:
    """Style a title: on one line, unless that would make it much smaller."""
    if pen.width_of(text, size * _SMALLEST_ON_ONE_LINE, bold=True) <= width:
        return Words(text, size, ink, bold=True, most_lines=1)
    return Words(text, size * _ON_SEVERAL_LINES, ink, bold=True, most_lines=most_lines)


def bill_height(pen: Pen, width: float, pieces: Sequence[Words]) -> float:
    return sum(_height(pen, width, each) for each in _fitted(pen, width, pieces))


def bill(
    pen: Pen, frame: Frame, pieces: Sequence[Words], align: Align = "centre"
) -> None:
    """Draw the pieces one above another, shrunk together until they fit the frame.

    Empty pieces take no room.
    """
    pieces = _fitted(pen, frame.width, pieces)
    while True:
        heights = [_height(pen, frame.width, each) for each in pieces]
        if sum(heights) <= frame.height + _ROUNDING:
            break
        pieces = [_smaller(each) for each in pieces]

    block = frame.inset(0, (frame.height - sum(heights)) / 2)
    for words, row in zip(pieces, block.rows(*heights)):
        width = _balanced_width(pen, row.width, words)
        indent = (row.width - width) * SPACE_ON_LEFT[align]
        _, row = row.columns(indent, width)
        with inked(pen, words.ink):
            pen.text(row, words.text, words.size, words.bold, align)


def _fitted(pen: Pen, width: float, pieces: Sequence[Words]) -> list[Words]:
    """Shrink each piece to fit the width, and drop those with nothing to print.

    Pieces in one style, such as a date in two languages, shrink together.
    """
    pieces = [each for each in pieces if pen.lettering.coverage.printable(each.text)]
    fitted = []
    for _, in_one_style in groupby(pieces, lambda words: replace(words, text="")):
        alike = list(in_one_style)
        while not all(_fits(pen, width, words) for words in alike):
            alike = [_smaller(words) for words in alike]
        fitted += alike
    return fitted


def _fits(pen: Pen, width: float, words: Words) -> bool:
    lines = _lines(pen, width, words)
    widest = max(pen.width_of(line, words.size, words.bold) for line in lines)
    return len(lines) <= words.most_lines and widest <= width


def _smaller(words: Words) -> Words:
    return replace(words, size=words.size * _SHRINK)


def _lines(pen: Pen, width: float, words: Words) -> list[str]:
    return pen.lines(words.text, width, words.size, words.bold)


def _height(pen: Pen, width: float, words: Words) -> float:
    count = len(_lines(pen, width, words))
    return (count + _GAP) * words.size * LEADING / mm


def _balanced_width(pen: Pen, width: float, words: Words) -> float:
    """Return the narrowest width that adds no line, so that no word is left alone."""
    words = replace(words, most_lines=len(_lines(pen, width, words)))
    while words.most_lines > 1 and _fits(pen, width * _SHRINK, words):
        width *= _SHRINK
    return width
