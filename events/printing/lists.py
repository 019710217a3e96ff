"""The door list and the results."""

from collections.abc import Sequence
from functools import partial

from events.printing.frame import Frame
from events.printing.job import Honour, Job, Person, Placing
from events.printing.layout import HEADING, batches, heading, ruled_list
from events.printing.pen import MARGIN, Page, Pen

DOOR_LINE, RESULT_LINE = 8.6, 7.0
BLANK_LINES = 8  # at least, for walk-ins


def door_pages(job: Job) -> list[Page]:
    each_page = _lines(job.portrait, DOOR_LINE)
    people: list[Person | None] = [
        *sorted(job.people, key=lambda person: person.sort_name),
        *[None] * BLANK_LINES,
    ]
    people += [None] * (-len(people) % each_page)
    sheets = batches(people, each_page)
    return [
        Page(
            job.portrait,
            partial(_door, job, _numbered("Door list", index, len(sheets)), sheet),
        )
        for index, sheet in enumerate(sheets, 1)
    ]


def results_pages(job: Job) -> list[Page]:
    size = job.landscape if job.rules.rounds > 12 else job.portrait
    each_page = _lines(size, RESULT_LINE)
    prizes = [(honour, person) for honour in job.honours for person in honour.winners]
    # The prizes come first, and take two more lines for their heading and a gap.
    rows: list[tuple[Honour, Person] | Placing | None] = [
        *prizes,
        *[None] * (2 if prizes else 0),
        *job.placings,
    ]
    sheets = batches(rows, each_page) or [[]]
    title = "Results" if job.finished else "Standings so far"
    return [
        Page(size, partial(_results, job, _numbered(title, index, len(sheets)), sheet))
        for index, sheet in enumerate(sheets, 1)
    ]


def _lines(size: tuple[float, float], line: float) -> int:
    return int((size[1] - 2 * MARGIN - HEADING - 7) // line)


def _numbered(title: str, page: int, pages: int) -> str:
    return f"{title}, {page} of {pages}" if pages > 1 else title


def _door(
    job: Job, title: str, people: Sequence[Person | None], pen: Pen, frame: Frame
) -> None:
    columns = [
        ("Here", 1),
        ("Name", 7),
        ("No.", 1.2),
        ("First table", 1.8),
        ("Paid", 2),
    ]
    rows: list[list[str | Person]] = [
        ["", p, str(p.number), str(p.table or ""), p.paid] if p else [] for p in people
    ]
    for cells in ruled_list(
        pen, heading(pen, frame, job, title), columns, rows, DOOR_LINE
    ):
        pen.box(cells[0].square().inset(1.4))


def _results(
    job: Job,
    title: str,
    rows: Sequence[tuple[Honour, Person] | Placing | None],
    pen: Pen,
    frame: Frame,
) -> None:
    body = heading(pen, frame, job, title)
    prizes: list[list[str | Person]] = [
        [row[0].title, row[1]] for row in rows if isinstance(row, tuple)
    ]
    placings = [row for row in rows if isinstance(row, Placing)]
    if prizes:
        ruled_list(pen, body, [("Prize", 1), ("Winner", 1)], prizes, RESULT_LINE)
        body = body.rows((len(prizes) + 2) * RESULT_LINE, None)[1]
    if placings:
        rounds = [
            (str(number), 1.0) for number in range(1, len(placings[0].rounds) + 1)
        ]
        noted = [("", 1.9)] if any(placing.note for placing in job.placings) else []
        counts = [(heading, 1.8) for heading in job.rules.ranked_by]
        columns = [
            ("Place", 1.4),
            ("Name", 6.5),
            *counts,
            *rounds,
            ("Total", 1.6),
            *noted,
        ]
        lines: list[list[str | Person]] = [
            [p.place, p.person, *map(str, p.counts), *p.rounds, str(p.total), p.note]
            for p in placings
        ]
        ruled_list(pen, body, columns, lines, RESULT_LINE)
    elif not prizes:
        pen.text(body, "There are no scores yet.", 13, top=True)
