"""Certificates, for the prizes and for taking part."""

from dataclasses import replace
from functools import partial
from itertools import cycle

from events.printing.drawing.billing import Words, bill, title_words
from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import WHITE, Inks, inked, inks_for
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.ornaments import (
    around,
    bunting,
    panel,
    polygon,
    rosette,
    star,
    thrown_die,
)
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.scene import spotlight
from scoring.language import gettext

_NAME_TO_WRITE = PrintedPerson(0)
_BORDER = 11  # millimetres wide
_STAR_SPACING = 12


def pages(job: Job) -> list[PrintedPage]:
    certificates = []
    for honour in job.honours:
        for person in honour.winners or [_NAME_TO_WRITE]:
            certificates.append(_page(job, honour.title, person))
    for person in job.taking_part:
        certificates.append(_page(job, gettext("Well played!"), person))
    return certificates


def _page(job: Job, title: str, person: PrintedPerson) -> PrintedPage:
    person = replace(person, name=person.own_name or person.name)
    return PrintedPage(job.landscape, partial(_draw, job, title, person))


def _draw(job: Job, title: str, person: PrintedPerson, pen: Pen, frame: Frame) -> None:
    inks = inks_for(job.rules, colour=True)
    flags, top, banner, foot = frame.inset(_BORDER + 5, _BORDER + 2).rows(
        16, None, 31, 31, gap=2
    )
    picture, words, badge = top.columns(68, None, 68, gap=3)
    _, prize, awarded = words.rows(8, None, 12)
    event, signature = foot.inset(4, 0).columns(None, 70, gap=10)

    def draw_blank() -> None:
        _border(pen, frame, inks)
        bunting(pen, flags, inks, swags=3)
        spotlight(pen, picture, job.rules, colour=True)
        rosette(pen, badge.inset(12, (badge.height - 66) / 2), inks)
        _banner(pen, banner, inks)
        bill(pen, awarded, [Words(gettext("Proudly awarded to"), 18, inks.text)])
        occasion = [
            Words(job.strapline, 16, inks.text, bold=True, most_lines=3),
            Words(job.when_and_where, 13, inks.text),
        ]
        bill(pen, event.inset(0, 1), occasion, align="left")
        _line_to_sign(pen, signature, inks)

    pen.stamp("certificate", draw_blank)
    heading = title_words(pen, prize.width, title, 58, inks.accent, most_lines=4)
    bill(pen, prize, [heading])
    with inked(pen, inks.text):
        name, _ = banner.inset(24, 1).rows(23, None)
        pen.name(name, person, 46, bold=True, align="centre")


def _border(pen: Pen, frame: Frame, inks: Inks) -> None:
    """Draw a border of stars, with a die in each corner."""
    panel(pen, frame.inset(0.5), WHITE, inks.text, radius=6, weight=2.2)
    panel(pen, frame.inset(_BORDER), WHITE, inks.text, radius=2, weight=0.8)
    ring = frame.inset(_BORDER / 2 + 0.3)
    corners = [
        (ring.x, ring.y),
        (ring.right, ring.y),
        (ring.right, ring.bottom),
        (ring.x, ring.bottom),
    ]
    colours = cycle(inks.flags)
    for side, (x, y) in enumerate(corners):
        thrown_die(pen, around(x, y, 6.6), 6 - side, 0, inks)
        next_x, next_y = corners[(side + 1) % len(corners)]
        across, down = next_x - x, next_y - y
        steps = round(abs(across + down) / _STAR_SPACING)
        for step in range(1, steps):
            place = around(x + across * step / steps, y + down * step / steps, 6.6)
            star(pen, place, next(colours), inks.text)


def _banner(pen: Pen, frame: Frame, inks: Inks) -> None:
    """Draw a ribbon for the name, with its ends folded behind."""
    front, _ = frame.inset(20, 0).rows(25, None)
    x = frame.x + frame.width / 2
    top = front.y + 6
    for way in -1, 1:
        end = x + way * (frame.width / 2 - 2)
        edge = x + way * front.width / 2
        tuck = edge - way * 10
        notch = (end - way * 8, (top + frame.bottom) / 2)
        tail = [
            (tuck, top),
            (end, top),
            notch,
            (end, frame.bottom),
            (tuck, frame.bottom),
        ]
        polygon(pen, tail, inks.bright, inks.text, 1.2)
        fold = [(edge, front.bottom), (tuck, front.bottom), (tuck, frame.bottom)]
        polygon(pen, fold, inks.text, inks.text, 1.2)
    panel(pen, front, inks.tint, inks.text, radius=0.5)


def _line_to_sign(pen: Pen, frame: Frame, inks: Inks) -> None:
    line, label, _ = frame.rows(None, 6, 3)
    with inked(pen, inks.text):
        pen.underline(line)
        pen.text(label, gettext("Signed"), 11, align="centre")
