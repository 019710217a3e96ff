"""Certificates, for the prizes and for children who took part."""

from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job, Person
from events.printing.pen import Page, Pen
from events.printing.pictures import die, emblem

_NAME_TO_WRITE = Person(0)


def pages(job: Job) -> list[Page]:
    certificates = []
    for honour in job.honours:
        for person in honour.winners or [_NAME_TO_WRITE]:
            certificates.append(_page(job, honour.title, person))
    for child in job.children:
        certificates.append(_page(job, "Well played!", child))
    return certificates


def _page(job: Job, title: str, person: Person) -> Page:
    return Page(job.landscape, partial(_draw, job, title, person))


def _draw(job: Job, title: str, person: Person, pen: Pen, frame: Frame) -> None:
    inside = frame.inset(24, 12)
    picture, prize, awarded, name, event, when, signature = inside.rows(
        54, 26, 10, 25, 16, 8, None, gap=1
    )

    def draw_blank() -> None:
        _border(pen, frame)
        emblem(pen, picture, job.rules)
        pen.text(awarded, "is awarded to", 15, align="centre")
        pen.text(event, job.strapline, 17, align="centre")
        pen.text(when, job.when_and_where, 13, align="centre")
        _line_to_sign(pen, signature)

    pen.stamp("certificate", draw_blank)
    pen.text(prize, title, 46, bold=True, align="centre")
    pen.name(name.inset(15, 0), person, 38, bold=True, align="centre")


def _border(pen: Pen, frame: Frame) -> None:
    pen.box(frame.inset(0.5), radius=6, weight=2.2)
    pen.box(frame.inset(3), radius=4, weight=0.6)
    top, _, bottom = frame.inset(8).rows(12, None, 12)
    top_left, _, top_right = top.columns(12, None, 12)
    bottom_left, _, bottom_right = bottom.columns(12, None, 12)
    die(pen, top_left, 6)
    die(pen, top_right, 5)
    die(pen, bottom_left, 4)
    die(pen, bottom_right, 3)


def _line_to_sign(pen: Pen, frame: Frame) -> None:
    middle = frame.inset(frame.width / 2 - 38, 0)
    line, label = middle.rows(None, 6)
    pen.underline(line)
    pen.text(label, "Signed", 10, align="centre")
