"""Numbered tickets, each with a stub for the seller to keep."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from events.printing.drawing.billing import Words, bill, title_words
from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import WHITE, inked, inks_for
from events.printing.drawing.job import Job
from events.printing.drawing.layout import batches, line_to_fill
from events.printing.drawing.ornaments import panel
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.scene import spotlight
from scoring.language import gettext

TO_A_SHEET = 5

_FEWEST_DIGITS = 3
_PRICES_TO_A_ROW = 3


@dataclass(frozen=True)
class _Places:
    """Where each thing goes on one ticket."""

    stub: Frame
    stub_number: Frame
    outline: Frame
    picture: Frame
    words: Frame
    number: Frame
    prices: Frame


def pages(job: Job) -> list[PrintedPage]:
    sheets = batches(job.advert.ticket_numbers, TO_A_SHEET)
    return [
        PrintedPage(job.portrait, partial(_draw, job, numbers)) for numbers in sheets
    ]


def _draw(job: Job, numbers: Sequence[int], pen: Pen, frame: Frame) -> None:
    inks = inks_for(job.rules, job.advert.colour)
    digits = max(_FEWEST_DIGITS, len(str(job.advert.ticket_numbers[-1])))
    strips = frame.rows(*[None] * TO_A_SHEET)
    for position, (number, strip) in enumerate(zip(numbers, strips)):
        places = _lay_out(strip, price_count=len(job.advert.prices))
        pen.stamp(f"ticket-{position}", partial(_draw_blank, job, pen, places))
        label = gettext("No. %(number)s", number=f"{number:0{digits}}")
        with inked(pen, inks.accent):
            pen.text(places.stub_number, label, 15, bold=True)
            pen.text(places.number, label, 15, bold=True, align="centre")
        if position < TO_A_SHEET - 1:
            pen.line(strip.x, strip.bottom, strip.right, strip.bottom, 0.3)


def _lay_out(strip: Frame, price_count: int) -> _Places:
    stub, outline = strip.inset(0.4, 2.5).columns(44, None, gap=6)
    stub_number, stub = stub.rows(8, None)
    left, right = outline.inset(3, 2.5).columns(35, None, gap=3)
    picture, number = left.rows(None, 7.5)
    price_rows = len(batches(range(price_count), _PRICES_TO_A_ROW))
    words, prices = right.rows(None, 6.5 * price_rows)
    return _Places(stub, stub_number, outline, picture, words, number, prices)


def _draw_blank(job: Job, pen: Pen, places: _Places) -> None:
    advert = job.advert
    inks = inks_for(job.rules, advert.colour)
    _stub(job, pen, places.stub)
    tear = places.outline.x - 3
    pen.line(tear, places.outline.y, tear, places.outline.bottom, dashed=True)

    panel(pen, places.outline, WHITE, inks.text, radius=4, weight=1.6)
    spotlight(pen, places.picture, job.rules, advert.colour)
    when = ", ".join(filter(None, [advert.date, advert.time]))
    wording = [
        title_words(pen, places.words.width, job.title, 26, inks.text),
        Words(job.in_aid_of, 11, inks.accent, bold=True),
        Words(when, 12, inks.text, bold=True, most_lines=1),
        Words(advert.place, 11, inks.text),
    ]
    bill(pen, places.words, wording, align="left")
    with inked(pen, inks.text):
        _prices_to_tick(job, pen, places.prices)


def _stub(job: Job, pen: Pen, frame: Frame) -> None:
    title, name, contact, paid = frame.rows(None, 9, 9, 9)
    pen.text(title, job.title, 9, top=True)
    line_to_fill(pen, name, gettext("Name"), 9)
    line_to_fill(pen, contact, gettext("Phone"), 9)
    line_to_fill(pen, paid, gettext("Paid"), 9)


def _prices_to_tick(job: Job, pen: Pen, frame: Frame) -> None:
    prices = job.advert.prices
    if not prices:
        return
    across = min(len(prices), _PRICES_TO_A_ROW)
    for price, cell in zip(prices, frame.grid(len(prices), across)):
        label = cell
        if len(prices) > 1:
            box, label, _ = cell.columns(3.6, None, 0, gap=1.2)
            pen.box(box.square(), radius=0.6)
        pen.text(label, f"{price.ticket} {price.amount}", 10.5)
