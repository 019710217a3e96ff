"""A tally sheet for each Bunco table, and a sign for the head table."""

from collections.abc import Sequence
from functools import partial

from events.printing.drawing.billing import Words, bill, title_words
from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import inks_for
from events.printing.drawing.job import Job, TableCard
from events.printing.drawing.layout import batches, heading
from events.printing.drawing.ornaments import bunting
from events.printing.drawing.pen import MARGIN, Pen, PrintedPage
from events.printing.drawing.pictures import die
from events.printing.drawing.scene import spotlight
from scoring.language import gettext

_ROUNDS_TO_A_SHEET = 12


def tally_pages(job: Job) -> list[PrintedPage]:
    sheets = batches(range(1, job.rules.rounds + 1), _ROUNDS_TO_A_SHEET)
    return [
        PrintedPage(job.portrait, partial(_tally_sheet, job, table, rounds))
        for table in job.tables
        for rounds in sheets
    ]


def sign_pages(job: Job) -> list[PrintedPage]:
    return [PrintedPage(job.portrait, partial(_sign, job))]


def _tally_sheet(
    job: Job, table: TableCard, rounds: Sequence[int], pen: Pen, frame: Frame
) -> None:
    title = gettext("Table %(table)s: tally sheet", table=table.number)
    advice, body = heading(pen, frame, job, title).rows(12, None, gap=2)
    words = gettext(
        "Make a mark for each point. If someone has no partner, "
        "they roll for the ghost too."
    )
    pen.text(advice, f"{words} {job.rules.game.ghost_note()}", 11)
    for number, box in zip(rounds, body.grid(_ROUNDS_TO_A_SHEET, across=2, gap=3)):
        pen.box(box, radius=3)
        label, us, them = box.columns(20, None, None)
        name, picture = label.inset(2).rows(6, None)
        pen.text(
            name, gettext("Round %(round)s", round=number), 9, bold=True, align="centre"
        )
        if face := job.rules.game.round_face(number):
            die(pen, picture.inset(1), face)
        for side, title in (us, gettext("Us")), (them, gettext("Them")):
            pen.line(side.x, side.y, side.x, side.bottom)
            pen.text(side.inset(2, 1.5), title, 10, top=True)


def _sign(job: Job, pen: Pen, frame: Frame) -> None:
    back, front = frame.rows(None, None, gap=2 * MARGIN)
    fold = frame.y + frame.height / 2
    pen.line(frame.x, fold, frame.right, fold, dashed=True)
    with pen.upside_down(back):
        _face_of_sign(job, pen, back)
    _face_of_sign(job, pen, front)


def _face_of_sign(job: Job, pen: Pen, frame: Frame) -> None:
    inks = inks_for(job.rules, colour=True)
    flags, body = frame.rows(18, None, gap=2)
    picture, words = body.columns(72, None, gap=4)
    bunting(pen, flags, inks, swags=3)
    spotlight(pen, picture, job.rules, colour=True)
    title = title_words(
        pen, words.width, gettext("Head table"), 80, inks.accent, most_lines=3
    )
    rule = gettext("Ring the bell to start, and again when a side here reaches 21.")
    bill(pen, words, [title, Words(rule, 18, inks.text, most_lines=4)])
