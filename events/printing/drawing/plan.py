"""The organiser's page: what to buy, how to lay out the room, and the timetable."""

from functools import partial
from math import ceil

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job
from events.printing.drawing.layout import heading, section
from events.printing.drawing.pen import Pen, PrintedPage
from events.printing.drawing.pictures import arrow
from scoring.formats import listed
from scoring.language import gettext, ngettext
from scoring.movement import DOWN, UP

_MOST_TABLES_DRAWN = 16
_LINE = 8.2  # millimetres, for each thing to buy and each time


def pages(job: Job) -> list[PrintedPage]:
    return [PrintedPage(job.portrait, partial(_draw, job))]


def _draw(job: Job, pen: Pen, frame: Frame) -> None:
    body = heading(pen, frame, job, gettext("For the organiser"))
    things = _to_bring(job)
    bring, room, times = body.rows(
        9 + len(things) * _LINE, None, 16 + len(job.timetable) * _LINE, gap=3
    )
    title = ngettext(
        "What to buy or borrow, for %(count)s person",
        "What to buy or borrow, for %(count)s people",
        job.headcount,
    )
    _checklist(pen, section(pen, bring, title), things)
    words, drawing = section(pen, room, gettext("The room")).rows(27, None, gap=1)
    pen.points(words, _laying_out(job), 12)
    _room(pen, drawing, job)
    _timetable(pen, section(pen, times, gettext("The timetable")), job)


def _to_bring(job: Job) -> list[str]:
    tables = len(job.tables)
    dice, extras = job.rules.game.equipment()
    things = [
        listed(
            [
                ngettext("%(count)s table", "%(count)s tables", tables),
                ngettext("%(count)s chair", "%(count)s chairs", job.headcount),
            ]
        ),
        ngettext(
            "%(count)s die (%(each)s a table), and a spare or two",
            "%(count)s dice (%(each)s a table), and a spare or two",
            tables * dice,
            each=dice,
        ),
        ngettext(
            "%(count)s pencil, and a sharpener",
            "%(count)s pencils, and a sharpener",
            job.headcount,
        ),
    ]
    if extras:
        things.append(gettext("For each table: %(things)s", things=extras))
    if job.rules.has_bell:
        things.append(gettext("A bell, for table 1"))
    if job.to_copy:
        things.append(
            gettext("A copy of the score card for each player, and a few spares")
        )
    if job.honours:
        prizes = ", ".join(honour.title for honour in job.honours)
        things.append(gettext("Prizes: %(prizes)s", prizes=prizes))
    things.append(gettext("Drinks and snacks, and a tin of change if you are charging"))
    if job.needs_laptop:
        things.append(gettext("The laptop, with its charger"))
    return things


def _checklist(pen: Pen, frame: Frame, things: list[str]) -> None:
    for thing, line in zip(things, frame.grid(len(things), across=1)):
        box, words = line.columns(4.5, None, gap=3)
        pen.box(box.square(), radius=0.6)
        pen.text(words, thing, 12)


def _laying_out(job: Job) -> list[str]:
    return [
        gettext(
            "Allow a table for every %(seats)s people. "
            "Set them in a ring, in order, with room to walk between.",
            seats=job.rules.seats,
        ),
        gettext(
            "Fold each table's number and stand it up. Add the dice, cards and pencils."
        ),
        gettext(
            "Pin up the chart, and give the host's sheet to whoever has the "
            "loudest voice."
        ),
    ]


def _room(pen: Pen, frame: Frame, job: Job) -> None:
    """Draw the tables in a ring, with arrows for the ways that players move."""
    labels = [str(table.number) for table in job.tables]
    if len(labels) > _MOST_TABLES_DRAWN:
        labels[_MOST_TABLES_DRAWN - 2 : -1] = ["…"]
    across = ceil(len(labels) / 2)
    pitch = min(frame.width / across, frame.height / 2, 34)
    block = frame.inset((frame.width - across * pitch) / 2, frame.height / 2 - pitch)
    cells = block.grid(2 * across, across)
    # Along the top, and back along the bottom.
    ring = [*cells[:across], *reversed(cells[across:])][: len(labels)]

    for label, cell in zip(labels, ring):
        table = cell.inset(pitch * 0.24)
        pen.box(table, radius=2, weight=1.2)
        pen.text(table.inset(0.5), label, 18, bold=True, align="centre")
    steps = {lane.step for lane in job.rules.lanes}
    if len(ring) > 1:
        for here, there in zip(ring, [*ring[1:], ring[0]]):
            if UP in steps:
                _arrow_between(pen, here, there)
            if DOWN in steps:
                _arrow_between(pen, there, here)


def _arrow_between(pen: Pen, start: Frame, end: Frame) -> None:
    def along(share: float) -> tuple[float, float]:
        x = start.x + (end.x - start.x) * share + start.width / 2
        y = start.y + (end.y - start.y) * share + start.height / 2
        return x, y

    arrow(pen, along(0.33), along(0.67))


def _timetable(pen: Pen, frame: Frame, job: Job) -> None:
    *lines, note = frame.rows(*[_LINE] * len(job.timetable), None)
    for (when, what), line in zip(job.timetable, lines):
        time, words = line.columns(36, None)
        pen.text(time, when, 12, bold=True)
        pen.text(words, what, 12)
        pen.underline(line, weight=0.3)
    advice = gettext(
        "A round lasts %(length)s. If you run late, leave one out.",
        length=job.round_length,
    )
    pen.text(note, advice, 11)
