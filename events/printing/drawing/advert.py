"""The pieces of an advert, which the poster and the flyers draw at their own scales."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from events.printing.drawing.billing import Words, bill, bill_height, title_words
from events.printing.drawing.frame import Frame
from events.printing.drawing.fundraiser import Advert
from events.printing.drawing.inks import BLACK, WHITE, Inks, inked, inks_for
from events.printing.drawing.job import Job
from events.printing.drawing.layout import batches
from events.printing.drawing.ornaments import panel
from events.printing.drawing.pen import Pen
from events.printing.drawing.pictures import qr_code
from scoring.language import gettext, gettext_noop

_PRICES_TO_A_ROW = 4
_BILINGUAL_SCALE = 0.8  # for a line that comes twice
_SMALLEST_QR = 25  # millimetres, so that a long link still scans


@dataclass(frozen=True)
class Pieces:
    """Measures and draws each piece of an advert.

    A scale of 1 suits a whole page. A piece with nothing to say has no height.
    """

    pen: Pen
    job: Job
    scale: float

    @property
    def advert(self) -> Advert:
        return self.job.advert_in_use

    @property
    def inks(self) -> Inks:
        return inks_for(self.job.rules, self.advert.colour)

    def headline(self, width: float) -> list[Words]:
        size = 76 * self.scale
        heading = title_words(self.pen, width, self.job.title, size, self.inks.text)
        cause = Words("", 23 * self.scale, self.inks.accent, bold=True)
        return [heading, *self._in_each_language(cause, lambda: self.job.in_aid_of)]

    def invitation(self) -> list[Words]:
        words = self.job.rules.game.blurb
        if self.job.rules.drawing_games:
            words = gettext_noop("Roll the die and race to draw. No skill needed!")
        style = Words("", 19 * self.scale, self.inks.text)
        return self._in_each_language(style, lambda: gettext(words))

    def when_height(self, width: float) -> float:
        padding = 5 * self.scale
        words = bill_height(self.pen, width - 2 * padding, self._when())
        return words + 2 * padding * 0.6 if words else 0

    def when(self, frame: Frame) -> None:
        if not frame.height:
            return
        padding = 5 * self.scale
        self._panel(frame, self.inks.band, self.inks.text)
        bill(self.pen, frame.inset(padding, padding * 0.6), self._when())

    def prices_height(self) -> float:
        rows = len(self._price_rows())
        return rows * (22.5 if rows == 1 else 13) * self.scale

    def prices(self, frame: Frame) -> None:
        rows = self._price_rows()
        gap = 3 * self.scale
        for indexes, row in zip(rows, frame.rows(*[None] * len(rows), gap=gap / 2)):
            cells = row.columns(*[None] * len(rows[0]), gap=gap)
            for index, cell in zip(indexes, cells):
                self._price(cell, index)

    def booking_height(self, width: float) -> float:
        if self.advert.link:
            return max(38 * self.scale, _SMALLEST_QR)
        words = bill_height(self.pen, width, self._how_to_book())
        return min(words, 40 * self.scale)

    def booking(self, frame: Frame) -> None:
        if not self.advert.link:
            bill(self.pen, frame, self._how_to_book())
            return
        words, code = frame.columns(None, frame.height, gap=4 * self.scale)
        bill(self.pen, words, self._how_to_book(), align="left")
        panel(self.pen, code, WHITE, self.inks.text, 2 * self.scale, 2 * self.scale)
        with inked(self.pen, BLACK):
            qr_code(self.pen, code.inset(self.scale), self.advert.link)

    def _in_each_language(self, style: Words, words: Callable[[], str]) -> list[Words]:
        """Return a piece for each of the page's languages, all in one style."""
        texts = self.pen.wordings(words)
        size = style.size * (_BILINGUAL_SCALE if len(texts) > 1 else 1)
        return [replace(style, text=text, size=size) for text in texts]

    def _when(self) -> list[Words]:
        ink = self.inks.on_band
        date = Words("", 34 * self.scale, ink, bold=True, most_lines=1)
        time = self.pen.both(lambda: self.advert.time)
        return [
            *self._in_each_language(date, lambda: self.advert.date),
            Words(time, 26 * self.scale, ink, bold=True, most_lines=1),
            Words(self.advert.place, 22 * self.scale, ink, most_lines=3),
        ]

    def _price_rows(self) -> list[Sequence[int]]:
        """Return the prices' positions: in one row if few, or else two to a row."""
        prices = range(len(self.advert.prices))
        are_few = len(prices) <= _PRICES_TO_A_ROW
        return batches(prices, _PRICES_TO_A_ROW if are_few else 2)

    def _price(self, frame: Frame, index: int) -> None:
        inks = self.inks
        edge = inks.bright if self.advert.colour else inks.text
        self._panel(frame, inks.tint, edge)
        inside = frame.inset(2.5 * self.scale, 0.6 * self.scale)
        name = self.pen.both(lambda: self.advert.prices[index].ticket)
        price = self.pen.both(lambda: self.advert.prices[index].amount)
        ticket = Words(name, 16 * self.scale, inks.text)
        amount = Words(price, 26 * self.scale, inks.accent, True, most_lines=1)
        if len(self._price_rows()) == 1:
            bill(self.pen, inside, [ticket, amount])
            return
        left, right = inside.columns(None, 22 * self.scale, gap=self.scale)
        bill(self.pen, left, [ticket], align="left")
        bill(self.pen, right, [amount], align="right")

    def _how_to_book(self) -> list[Words]:
        advert = self.advert
        if not advert.how_to_book and not advert.link:
            return []
        ink = self.inks.text
        heading = self.pen.both(lambda: gettext("How to book"))
        online = Words("", 16 * self.scale, ink, bold=True)
        return [
            Words(heading, 22 * self.scale, self.inks.accent, bold=True),
            Words(advert.how_to_book, 18 * self.scale, ink, most_lines=4),
            *self._in_each_language(online, self._online),
        ]

    def _online(self) -> str:
        if link := self.advert.typed_link:
            return gettext("Scan the code, or go to %(address)s", address=link)
        return gettext("Scan the code to book online.") if self.advert.link else ""

    def _panel(self, frame: Frame, fill: str, edge: str) -> None:
        panel(self.pen, frame, fill, edge, 4 * self.scale, 2 * self.scale)
