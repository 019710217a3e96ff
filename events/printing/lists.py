"""The door list and the results."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job, Person, Placing
from events.printing.layout import (
    COLUMN_TITLES,
    HEADING,
    Column,
    ListRow,
    batches,
    heading,
    ruled_list,
)
from events.printing.pen import MARGIN, Page, Pen

DOOR_LINE = 8.6  # millimetres
RESULT_LINE = 7.0
BLANK_LINES = 8  # at least, for walk-ins

_MOST_ROUNDS_IN_PORTRAIT = 12
_LINES_AROUND_PRIZES = 2  # for their heading, and a gap
_DOOR_COLUMNS = [
    Column("Here", 1),
    Column("Name", 7),
    Column("No.", 1.2),
    Column("First table", 1.8),
    Column("Paid", 2),
]
_PRIZE_COLUMNS = [Column("Prize", 1), Column("Winner", 1)]


@dataclass(frozen=True)
class _Prize:
    title: str
    winner: Person


_ResultLine = _Prize | Placing | None  # None only takes up room


def door_pages(job: Job) -> list[Page]:
    people = sorted(job.people, key=lambda person: person.sort_name)
    rows = [_door_row(person) for person in people]
    rows += [[]] * BLANK_LINES
    each_page = _lines_to_a_page(job.portrait, DOOR_LINE)
    while len(rows) % each_page:
        rows.append([])

    sheets = batches(rows, each_page)
    pages = []
    for number, sheet in enumerate(sheets, 1):
        title = _numbered("Door list", number, len(sheets))
        pages.append(Page(job.portrait, partial(_draw_door, job, title, sheet)))
    return pages


def results_pages(job: Job) -> list[Page]:
    lines: list[_ResultLine] = []
    for honour in job.honours:
        lines += [_Prize(honour.title, winner) for winner in honour.winners]
    if lines:
        lines += [None] * _LINES_AROUND_PRIZES
    lines += job.placings

    is_wide = job.rules.rounds > _MOST_ROUNDS_IN_PORTRAIT
    size = job.landscape if is_wide else job.portrait
    # With nothing to list, one page says so.
    sheets = batches(lines, _lines_to_a_page(size, RESULT_LINE)) or [[]]
    name = "Results" if job.finished else "Standings so far"
    pages = []
    for number, sheet in enumerate(sheets, 1):
        title = _numbered(name, number, len(sheets))
        pages.append(Page(size, partial(_draw_results, job, title, sheet)))
    return pages


def _lines_to_a_page(size: tuple[float, float], line_height: float) -> int:
    _, page_height = size
    room = page_height - 2 * MARGIN - HEADING - COLUMN_TITLES
    return int(room // line_height)


def _numbered(title: str, page: int, pages: int) -> str:
    return f"{title}, {page} of {pages}" if pages > 1 else title


def _door_row(person: Person) -> ListRow:
    return ["", person, str(person.number), str(person.table or ""), person.paid]


def _draw_door(
    job: Job, title: str, rows: Sequence[ListRow], pen: Pen, frame: Frame
) -> None:
    body = heading(pen, frame, job, title)
    drawn = ruled_list(pen, body, _DOOR_COLUMNS, rows, DOOR_LINE)
    for here, *_ in drawn:
        pen.box(here.square().inset(1.4))


def _draw_results(
    job: Job, title: str, lines: Sequence[_ResultLine], pen: Pen, frame: Frame
) -> None:
    body = heading(pen, frame, job, title)
    prizes = [line for line in lines if isinstance(line, _Prize)]
    placings = [line for line in lines if isinstance(line, Placing)]
    if not prizes and not placings:
        pen.text(body, "There are no scores yet.", 13, top=True)
        return

    if prizes:
        rows: list[ListRow] = [[prize.title, prize.winner] for prize in prizes]
        ruled_list(pen, body, _PRIZE_COLUMNS, rows, RESULT_LINE)
        used = (len(prizes) + _LINES_AROUND_PRIZES) * RESULT_LINE
        _, body = body.rows(used, None)
    if placings:
        columns = _placing_columns(job, rounds=len(placings[0].rounds))
        rows = [_placing_row(placing) for placing in placings]
        ruled_list(pen, body, columns, rows, RESULT_LINE)


def _placing_columns(job: Job, rounds: int) -> list[Column]:
    columns = [Column("Place", 1.4), Column("Name", 6.5)]
    columns += [Column(title, 1.8) for title in job.rules.ranked_by]
    columns += [Column(str(number), 1) for number in range(1, rounds + 1)]
    columns.append(Column("Total", 1.6))
    if any(placing.note for placing in job.placings):
        columns.append(Column("", 1.9))
    return columns


def _placing_row(placing: Placing) -> ListRow:
    return [
        placing.place,
        placing.person,
        *map(str, placing.counts),
        *placing.rounds,
        str(placing.total),
        placing.note,
    ]
