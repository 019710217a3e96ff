"""The results: the prizes, the teams and the players."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, Placing, PrintedPerson, TeamPlacing
from events.printing.drawing.layout import (
    ListColumn,
    ListRow,
    batches,
    heading,
    lines_to_a_page,
    numbered,
    ruled_list,
)
from events.printing.drawing.pen import Pen, PrintedPage
from scoring.language import gettext
from scoring.standings import count_headings

# In millimetres: the usual height of a line, and then any that may save a page.
_LINE_HEIGHTS = (7.0, 6.6, 6.2, 5.8)

_MOST_ROUNDS_IN_PORTRAIT = 12
_LINES_AROUND_A_LIST = 2  # for its heading, and a gap


@dataclass(frozen=True)
class _PrizeRow:
    title: str
    winner: PrintedPerson


_ResultRow = _PrizeRow | TeamPlacing | Placing | None  # None is a blank row


def pages(job: Job) -> list[PrintedPage]:
    prizes = []
    for honour in *job.honours, *job.round_prizes:
        prizes += [_PrizeRow(honour.title, winner) for winner in honour.winners]
    lines: list[_ResultRow] = []
    for short_list in prizes, job.teams:
        if short_list:
            lines += short_list
            lines += [None] * _LINES_AROUND_A_LIST
    lines += job.placings
    while lines and lines[-1] is None:
        lines.pop()

    is_wide = job.rules.rounds > _MOST_ROUNDS_IN_PORTRAIT
    size = job.landscape if is_wide else job.portrait
    height = _line_height(len(lines), size)
    # With nothing to list, one page says so.
    sheets = batches(lines, lines_to_a_page(size, height)) or [[]]
    name = gettext("Results") if job.finished else gettext("Standings so far")
    found = []
    for number, sheet in enumerate(sheets, 1):
        title = numbered(name, number, len(sheets))
        found.append(PrintedPage(size, partial(_draw, job, title, sheet, height)))
    return found


def _line_height(lines: int, size: tuple[float, float]) -> float:
    """Return the tallest line that takes the fewest pages."""
    return min(
        _LINE_HEIGHTS, key=lambda each: ceil(lines / lines_to_a_page(size, each))
    )


def _draw(
    job: Job,
    title: str,
    lines: Sequence[_ResultRow],
    height: float,
    pen: Pen,
    frame: Frame,
) -> None:
    body = heading(pen, frame, job, title)
    prizes = [line for line in lines if isinstance(line, _PrizeRow)]
    teams = [line for line in lines if isinstance(line, TeamPlacing)]
    placings = [line for line in lines if isinstance(line, Placing)]
    if not prizes and not teams and not placings:
        pen.text(body, gettext("There are no scores yet."), 13, top=True)
        return

    if prizes:
        rows: list[ListRow] = [[prize.title, prize.winner] for prize in prizes]
        columns = [ListColumn(gettext("Prize"), 1), ListColumn(gettext("Winner"), 1)]
        body = _short_list(pen, body, columns, rows, height)
    if teams:
        rows = [_team_row(placing) for placing in teams]
        body = _short_list(pen, body, _team_columns(), rows, height)
    if placings:
        columns = _placing_columns(job, rounds=len(placings[0].rounds))
        rows = [_placing_row(placing) for placing in placings]
        ruled_list(pen, body, columns, rows, height)


def _short_list(
    pen: Pen,
    body: Frame,
    columns: Sequence[ListColumn],
    rows: Sequence[ListRow],
    height: float,
) -> Frame:
    """Draw a list of prizes or teams, and return the frame below it."""
    ruled_list(pen, body, columns, rows, height)
    _, rest = body.rows((len(rows) + _LINES_AROUND_A_LIST) * height, None)
    return rest


def _team_columns() -> list[ListColumn]:
    return [
        ListColumn(gettext("Place"), 1.4),
        ListColumn(gettext("Team"), 9),
        ListColumn(gettext("Players"), 2),
        ListColumn(gettext("Average total"), 3.6),
    ]


def _team_row(placing: TeamPlacing) -> ListRow:
    return [placing.place, placing.team, str(placing.players), placing.average]


def _placing_columns(job: Job, rounds: int) -> list[ListColumn]:
    columns = [ListColumn(gettext("Place"), 1.4), ListColumn(gettext("Name"), 6.5)]
    columns += [ListColumn(title, 1.8) for title in count_headings(job.rules)]
    columns += [ListColumn(str(number), 1) for number in range(1, rounds + 1)]
    columns.append(ListColumn(gettext("Total"), 1.6))
    if any(placing.note for placing in job.placings):
        columns.append(ListColumn("", 1.9))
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
