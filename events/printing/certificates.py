"""Certificates."""

from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job, Person
from events.printing.pen import Page, Pen
from events.printing.pictures import die, emblem


def pages(job: Job) -> list[Page]:
    awards = [
        (honour.title, person)
        for honour in job.honours
        for person in honour.winners or [Person(0)]
    ]
    awards += [("Well played!", child) for child in job.children]
    return [
        Page(job.landscape, partial(_draw, job, title, person))
        for title, person in awards
    ]


def _draw(job: Job, title: str, person: Person, pen: Pen, frame: Frame) -> None:
    picture, prize, to, name, event, when, signed = frame.inset(24, 12).rows(
        54, 26, 10, 25, 16, 8, None, gap=1
    )

    def shared() -> None:
        pen.box(frame.inset(0.5), 6, 2.2)
        pen.box(frame.inset(3), 4, 0.6)
        corners = frame.inset(8).rows(12, None, 12)[::2]
        for face, corner in zip(
            (6, 5, 4, 3),
            [cell for row in corners for cell in row.columns(12, None, 12)[::2]],
        ):
            die(pen, corner, face)
        emblem(pen, picture, job.rules)
        pen.text(to, "is awarded to", 15, align="centre")
        pen.text(event, job.strapline, 17, align="centre")
        pen.text(when, job.when_and_where, 13, align="centre")
        line, label = signed.inset(signed.width / 2 - 38, 0).rows(None, 6)
        pen.underline(line)
        pen.text(label, "Signed", 10, align="centre")

    pen.stamp("certificate", shared)
    pen.text(prize, title, 46, bold=True, align="centre")
    pen.name(name.inset(15, 0), person, 38, bold=True, align="centre")
