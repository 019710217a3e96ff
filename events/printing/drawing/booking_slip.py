"""The slip that is cut from the foot of a flyer, and sent back."""

from functools import partial
from math import ceil

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.layout import line_to_fill
from events.printing.drawing.pen import Pen
from scoring.language import gettext

_WITHOUT_TICKETS = 39  # millimetres
_TICKET_ROW = 7  # millimetres
_MOST_IN_ONE_ROW = 3


def slip_height(job: Job) -> float:
    count = len(_kinds(job))
    row = _TICKET_ROW + (2 if job.bilingual else 0)
    return _WITHOUT_TICKETS + row * ceil(count / _across(count))


def booking_slip(pen: Pen, frame: Frame, job: Job) -> None:
    cut, heading, name, contact, _, tickets, foot = frame.rows(4, 8, 8, 8, 3, None, 8)
    pen.line(cut.x, cut.y + 2, cut.right, cut.y + 2, weight=0.8, dashed=True)
    words = pen.both(lambda: gettext("Booking slip"))
    title, event = heading.columns(pen.width_of(words, 12, bold=True) + 3, None)
    pen.text(title, words, 12, bold=True)
    pen.text(event, job.title, 10, align="right")
    line_to_fill(pen, name, pen.both(lambda: gettext("Name")), 10)
    line_to_fill(pen, contact, pen.both(lambda: gettext("Phone or email")), 10)

    count = len(_kinds(job))
    for index, cell in enumerate(tickets.grid(count, _across(count))):
        box, label, _ = cell.columns(9, None, 0, gap=1.2)
        pen.box(box.inset(0.2, (box.height - _TICKET_ROW) / 2 + 0.4), radius=1)
        pen.stacked(label, partial(_kind, job, index), 10)

    _, last_line = foot.rows(None, 8 if pen.bilingual else 5)
    note, total = last_line.columns(None, 68 if pen.bilingual else 58)
    pen.stacked(note, lambda: gettext("Write how many in each box."), 9)
    if job.advert.prices:
        line_to_fill(pen, total, pen.both(lambda: gettext("Total to pay")), 10)


def _kinds(job: Job) -> list[str]:
    priced = [f"{price.ticket} {price.amount}" for price in job.advert_in_use.prices]
    return priced or [gettext("Adults"), gettext("Children")]


def _kind(job: Job, index: int) -> str:
    return _kinds(job)[index]


def _across(count: int) -> int:
    return count if count <= _MOST_IN_ONE_ROW else 2
