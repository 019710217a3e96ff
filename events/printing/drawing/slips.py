"""Tally slips, in the order that the desk types them: table, then each side's score."""

from collections.abc import Sequence
from functools import partial

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, PrintedPerson, TableCard
from events.printing.drawing.layout import batches, heading
from events.printing.drawing.pen import Pen, PrintedPage
from scoring.language import gettext, gettext_noop

_ADVICE = gettext_noop(
    "Fill in a slip after each round, and take it to the desk. Tick whoever moved."
)
_ACROSS = 3
_MOST_LINES_ON_A_SHORT_SLIP = 5
_SHORT_SLIPS_TO_A_PAGE = 12
_FEWEST_SHORT_SLOTS = 9  # so that a few slips are not stretched to fill the page
_TALL_SLIPS_TO_A_PAGE = 6


def pages(job: Job) -> list[PrintedPage]:
    sheets = []
    if not job.on_paper:
        for table in job.tables:
            sheets += _table_pages(job, table)
    return sheets


def _table_pages(job: Job, table: TableCard) -> list[PrintedPage]:
    if _line_count(job, table) <= _MOST_LINES_ON_A_SHORT_SLIP:
        each_page = _SHORT_SLIPS_TO_A_PAGE
        fewest_slots = _FEWEST_SHORT_SLOTS
    else:
        each_page = fewest_slots = _TALL_SLIPS_TO_A_PAGE

    sheets = []
    for rounds in batches(range(1, job.rules.rounds + 1), each_page):
        slots = max(len(rounds), fewest_slots)
        sheets.append(
            PrintedPage(job.portrait, partial(_draw, job, table, rounds, slots))
        )
    return sheets


def _line_count(job: Job, table: TableCard) -> int:
    """Return how many lines a slip needs: one for each side."""
    usual = 2 if job.rules.partners else job.rules.seats
    return max(usual, len(table.sides))


def _draw(
    job: Job,
    table: TableCard,
    rounds: Sequence[int],
    slots: int,
    pen: Pen,
    frame: Frame,
) -> None:
    body = heading(
        pen, frame, job, gettext("Table %(table)s: tally slips", table=table.number)
    )
    advice, slips = body.rows(6, None, gap=2)
    pen.text(advice, gettext(_ADVICE), 11)
    for round_number, slip in zip(rounds, slips.grid(slots, _ACROSS, gap=3)):
        _slip(pen, slip, job, table, round_number)


def _slip(
    pen: Pen, frame: Frame, job: Job, table: TableCard, round_number: int
) -> None:
    pen.box(frame, radius=2)
    equal_lines = [None] * _line_count(job, table)
    takes_turns = len(job.rules.drawing_games) > 1
    title_height = 10 if takes_turns else 7
    title, labels, *lines = frame.inset(2.5, 2).rows(title_height, 4.5, *equal_lines)
    if takes_turns:
        title, creature = title.rows(None, 4)
        pen.text(creature, job.rules.in_round(round_number).game.name, 9)
    pen.text(
        title,
        gettext(
            "Table %(table)s · Round %(round)s", table=table.number, round=round_number
        ),
        13,
        bold=True,
    )

    name, *others = _cells(job, labels)
    pen.text(name, gettext("Name"), 7.5)
    for cell, label in zip(
        others, [gettext("Score"), *_tallies(job), gettext("Moved")]
    ):
        pen.text(cell, label, 7.5, align="centre")

    # Who sits here is known for only one round.
    sides = table.sides if round_number == job.seated_round else []
    for index, line in enumerate(lines):
        side = sides[index] if index < len(sides) else []
        _line(pen, line, job, side)


def _tallies(job: Job) -> list[str]:
    game = job.rules.game
    return [game.tally_names()[key] for key in game.ranked_tallies]


def _cells(job: Job, line: Frame) -> list[Frame]:
    tally_widths = [10] * len(_tallies(job))
    return line.columns(None, 12, *tally_widths, 8.5, gap=0.8)


def _line(pen: Pen, frame: Frame, job: Job, side: Sequence[PrintedPerson]) -> None:
    names, score, *tallies, moved = _cells(job, frame.inset(0, 0.7))
    pen.underline(names)
    name_rows = names.inset(0, 0.3).grid(len(side), across=1)
    for person, row in zip(side, name_rows):
        pen.name(row, person, 10)

    pen.box(score, radius=1)
    # Partners share a score, but each has tallies of their own.
    players = 2 if job.rules.partners else 1
    for tally in tallies:
        for box in tally.grid(players, across=1, gap=0.8):
            pen.box(box, radius=1)

    tick = moved.square()
    pen.box(tick.inset(tick.width * 0.22), weight=0.5)
