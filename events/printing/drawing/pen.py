"""Drawing on a page.

All text is fitted to a frame, so that nothing can overlap or leave the margins.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeVar

from reportlab.lib.units import mm

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import PrintedPerson
from scoring.language import (
    ENGLISH,
    gettext,
    speaking,
)

if TYPE_CHECKING:  # the server only counts pages, which needs neither of these
    from reportlab.pdfgen.canvas import Canvas

    from events.printing.drawing.lettering import Lettering

T = TypeVar("T")
Align = Literal["left", "centre", "right"]

MARGIN = 11  # millimetres
LEADING = 1.22  # the height of a line, for text of size 1
# A grey that survives a photocopier, and still leaves the black part obvious.
FAINT = 0.76

_BASELINE = 0.78  # of the way down a line
_ITEM_GAP = 0.4  # of a line
_INDENT = 1.7  # of a list's items, for text of size 1
SPACE_ON_LEFT = {"left": 0, "centre": 0.5, "right": 1}  # of what a line leaves spare
_SLACK = 0.01  # millimetres, so that rounding cannot cost a measured text its last line
_STAMP_SIZE = 2000  # points, which is larger than any page


@dataclass(frozen=True)
class PrintedPage:
    """A page's size in millimetres, and the function that draws it."""

    size: tuple[float, float]
    draw: Callable[["Pen", Frame], None]
    bilingual: bool = False  # whether English goes beside the night's own language


class Pen:
    def __init__(self, canvas: "Canvas", lettering: "Lettering") -> None:
        self.canvas = canvas
        self.lettering = lettering
        self.height = 0.0  # of the page that is being drawn
        self.bilingual = False  # likewise
        self._stamps: dict[str, str] = {}  # our name -> the PDF's name
        self._stamps_made = 0
        self._smallest = 0.0  # the size that text may shrink to

    def add_page(self, page: PrintedPage) -> None:
        width, self.height = page.size
        self.bilingual = page.bilingual
        self.canvas.setPageSize((width * mm, self.height * mm))
        page.draw(self, Frame(0, 0, width, self.height).inset(MARGIN))
        self.canvas.showPage()

    def wordings(self, words: Callable[[], T]) -> list[T]:
        """Return some words and, on a bilingual page, their English if it differs."""
        own = words()
        if not self.bilingual:
            return [own]
        with speaking(ENGLISH):
            english = words()
        return [own] if english == own else [own, english]

    def both(self, words: Callable[[], str]) -> str:
        """Return a label in each of the page's languages, as in "Bwrdd / Table"."""
        return " / ".join(self.wordings(words))

    def point(self, x: float, y: float) -> tuple[float, float]:
        """Convert a position to ReportLab's: in points, from the bottom left."""
        return x * mm, (self.height - y) * mm

    def stamp(self, name: str, draw: Callable[[], None]) -> None:
        """Draw something once and reuse it on later pages, which is far quicker."""
        if name not in self._stamps:
            self._stamps_made += 1
            self._stamps[name] = f"stamp-{self._stamps_made}"
            self.canvas.beginForm(self._stamps[name], 0, 0, _STAMP_SIZE, _STAMP_SIZE)
            draw()
            self.canvas.endForm()
        self.canvas.doForm(self._stamps[name])

    def forget_stamps(self) -> None:
        """Discard the stamps, so that another job can reuse their names."""
        self._stamps.clear()

    @contextmanager
    def upside_down(self, frame: Frame) -> Iterator[None]:
        x, y = self.point(frame.x + frame.width / 2, frame.y + frame.height / 2)
        self.canvas.saveState()
        self.canvas.transform(-1, 0, 0, -1, 2 * x, 2 * y)
        yield
        self.canvas.restoreState()

    @contextmanager
    def at_least(self, size: float) -> Iterator[None]:
        """Stop text from shrinking below this size. What will not fit is cut short."""
        before, self._smallest = self._smallest, size
        yield
        self._smallest = before

    def box(self, frame: Frame, radius: float = 0, weight: float = 0.7) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(
            *self.point(frame.x, frame.bottom),
            frame.width * mm,
            frame.height * mm,
            radius * mm,
        )

    def line(
        self,
        x: float,
        y: float,
        to_x: float,
        to_y: float,
        weight: float = 0.5,
        dashed: bool = False,
    ) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setDash([4, 4] if dashed else [])
        self.canvas.line(*self.point(x, y), *self.point(to_x, to_y))
        self.canvas.setDash([])

    def underline(self, frame: Frame, weight: float = 0.5) -> None:
        self.line(frame.x, frame.bottom, frame.right, frame.bottom, weight)

    def text(
        self,
        frame: Frame,
        text: str,
        size: float,
        bold: bool = False,
        align: Align = "left",
        top: bool = False,
    ) -> None:
        """Draw text at this size, or wrapped and shrunk until it fits the frame."""
        size = self._fitted_size(frame, text, size, bold)
        if size > self._smallest:
            lines = self._wrap(text, frame.width * mm / size, bold)
        else:
            lines = self._cut_to_fit(frame, text, size, bold)

        leading = size * LEADING / mm
        y = frame.y
        if not top:
            y += (frame.height - len(lines) * leading) / 2
        for index, line in enumerate(lines):
            baseline = y + (index + _BASELINE) * leading
            self._draw_line(frame, baseline, line, size, bold, align)

    def stacked(
        self,
        frame: Frame,
        words: Callable[[], str],
        size: float,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Draw text in each of the page's languages, at one size, the English below."""
        texts = self.wordings(words)
        rows = frame.grid(len(texts), across=1)
        size = min(self._fitted_size(rows[0], text, size, bold) for text in texts)
        for text, row in zip(texts, rows):
            self.text(row, text, size, bold, align)

    def width_of(self, text: str, size: float, bold: bool = False) -> float:
        """Return the text's width on one line, in millimetres."""
        return self.lettering.width(text, bold) * size / mm

    def height_of(
        self, text: str, width: float, size: float, bold: bool = False
    ) -> float:
        """Return the text's height in millimetres, when wrapped to this width."""
        lines = self._wrap_anywhere(text, width * mm / size, bold)
        return len(lines) * size * LEADING / mm + _SLACK

    def lines(self, text: str, width: float, size: float, bold: bool) -> list[str]:
        """Return the lines that the text wraps to, at this width in millimetres."""
        return self._wrap(text, width * mm / size, bold)

    def points(
        self, frame: Frame, items: Sequence[str], size: float, numbered: bool = False
    ) -> None:
        """Draw a bulleted or numbered list, shrunk as a whole until it fits."""
        size = self.size_for_points(frame, items, size)
        indent = size * _INDENT / mm
        heights = self._heights_of_points(frame, items, size)
        for number, (item, row) in enumerate(zip(items, frame.rows(*heights)), 1):
            margin, words = row.columns(indent, None)
            marker = f"{number}." if numbered else "•"
            self.text(margin, marker, size, bold=True, top=True)
            self.text(words, item, size, top=True)

    def size_for_points(self, frame: Frame, items: Sequence[str], size: float) -> float:
        """Return the size, up to this one, at which a list fits the frame."""
        while sum(self._heights_of_points(frame, items, size)) > frame.height:
            size *= 0.96
        return size

    def _heights_of_points(
        self, frame: Frame, items: Sequence[str], size: float
    ) -> list[float]:
        width = frame.width * mm / size - _INDENT
        counts = [len(self._wrap(item, width, bold=False)) for item in items]
        return [(count + _ITEM_GAP) * size * LEADING / mm for count in counts]

    def name(
        self,
        frame: Frame,
        person: PrintedPerson,
        size: float,
        bold: bool = False,
        align: Align = "left",
    ) -> None:
        """Draw a name or, if it will not print, its number and a line to write on."""
        if self.lettering.coverage.can_name(person.name):
            self.text(frame, person.name, size, bold, align)
            return
        prompt = self.both(lambda: gettext("Name"))
        if person.name:
            prompt = gettext("No. %(number)s", number=person.number)
        width = max(17, self.width_of(prompt, max(min(size, 11), self._smallest)) + 2)
        label, blank = frame.columns(min(width, frame.width / 3), None)
        self.text(label, prompt, min(size, 11))
        self.underline(blank.inset(0.5, frame.height * 0.15))

    def _fitted_size(self, frame: Frame, text: str, size: float, bold: bool) -> float:
        while size > self._smallest:
            lines = self._wrap(text, frame.width * mm / size, bold)
            if self._fits(frame, lines, size, bold):
                return size
            size *= 0.94
        return self._smallest

    def _fits(self, frame: Frame, lines: list[str], size: float, bold: bool) -> bool:
        width = max(self.lettering.width(line, bold) for line in lines) * size
        height = len(lines) * size * LEADING
        return width <= frame.width * mm and height <= frame.height * mm

    def _wrap(self, text: str, width: float, bold: bool) -> list[str]:
        """Break text into lines between words. `width` is for text of size 1."""
        if self.lettering.width(text, bold) <= width:
            return [text]
        lines: list[str] = []
        for word in text.split():
            if lines and self.lettering.width(f"{lines[-1]} {word}", bold) <= width:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
        return lines

    def _wrap_anywhere(self, text: str, width: float, bold: bool) -> list[str]:
        """Break text into lines, even inside a word that is longer than a line."""
        lines = []
        for line in self._wrap(text, width, bold):
            while len(line) > 1 and self.lettering.width(line, bold) > width:
                start = self._start_within(line, width, bold)
                lines.append(start)
                line = line.removeprefix(start)
            lines.append(line)
        return lines

    def _start_within(self, text: str, width: float, bold: bool) -> str:
        while len(text) > 1 and self.lettering.width(text, bold) > width:
            text = text[:-1]
        return text

    def _cut_to_fit(
        self, frame: Frame, text: str, size: float, bold: bool
    ) -> list[str]:
        width = frame.width * mm / size
        lines = self._wrap_anywhere(text, width, bold)
        most = max(1, int(frame.height * mm / (size * LEADING)))
        if len(lines) <= most:
            return lines
        *whole, last = lines[:most]
        room = width - self.lettering.width("…", bold)
        return [*whole, self._start_within(last, room, bold) + "…"]

    def _draw_line(
        self,
        frame: Frame,
        baseline: float,
        text: str,
        size: float,
        bold: bool,
        align: Align,
    ) -> None:
        runs = self.lettering.runs(text, bold)
        x, y = self.point(frame.x, baseline)
        spare = frame.width * mm - size * sum(run.width for run in runs)
        x += spare * SPACE_ON_LEFT[align]
        for run in runs:
            words = self.canvas.beginText(x, y)
            words.setFont(run.font, size)
            words.textOut(run.text)
            self.canvas.drawText(words)
            x += run.width * size
