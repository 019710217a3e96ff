"""Tally slips, in the order that the desk types them: the table, then each side's score."""

from collections.abc import Sequence
from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job, Person, TableCard
from events.printing.layout import batches, heading
from events.printing.pen import Page, Pen


def pages(job: Job) -> list[Page]:
    usual = 2 if job.rules.partners else job.rules.seats
    sheets = []
    for table in (table for table in job.tables if table.code):
        lines = max(usual, len(table.sides))
        each_page = 12 if lines <= 5 else 6
        for rounds in batches(range(1, job.rules.rounds + 1), each_page):
            sheets.append(
                Page(job.portrait, partial(_draw, job, table, rounds, lines, each_page))
            )
    return sheets


def _draw(
    job: Job,
    table: TableCard,
    rounds: Sequence[int],
    lines: int,
    each_page: int,
    pen: Pen,
    frame: Frame,
) -> None:
    advice, slips = heading(pen, frame, job, f"Table {table.number}: tally slips").rows(
        6, None, gap=2
    )
    pen.text(
        advice,
        "Fill in a slip after each round, and take it to the desk. Tick whoever moved.",
        11,
    )
    slots = max(len(rounds), 9 if each_page == 12 else 6)
    for number, slip in zip(rounds, slips.grid(slots, 3, gap=3)):
        pen.box(slip, 2)
        title, columns, *rows = slip.inset(2.5, 2).rows(7, 4.5, *[None] * lines)
        pen.text(title, f"Table {table.number} · Round {number}", 13, bold=True)
        for cell, label in zip(
            _cells(job, columns), ["Name", "Score", *_tallies(job), "Moved"]
        ):
            pen.text(cell, label, 7.5, align="left" if label == "Name" else "centre")
        sides = table.sides if number == job.seated_round else []
        for index, row in enumerate(rows):
            _line(pen, job, row, sides[index] if index < len(sides) else [])


def _tallies(job: Job) -> list[str]:
    return [job.rules.game.tally_names()[key] for key in job.rules.game.asked_tallies]


def _cells(job: Job, row: Frame) -> list[Frame]:
    return row.columns(None, 12, *[10] * len(_tallies(job)), 8.5, gap=0.8)


def _line(pen: Pen, job: Job, row: Frame, side: Sequence[Person]) -> None:
    names, score, *tallies, moved = _cells(job, row.inset(0, 0.7))
    pen.underline(names)
    for person, frame in zip(side, names.inset(0, 0.3).rows(*[None] * len(side))):
        pen.name(frame, person, 10)
    for box in [
        score,
        *(
            own
            for cell in tallies
            for own in cell.rows(*[None] * (1 + job.rules.partners), gap=0.8)
        ),
    ]:
        pen.box(box, 1)
    pen.box(moved.square().inset(moved.square().width * 0.22), weight=0.5)
