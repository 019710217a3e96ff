"""The door list, in order of family."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby

from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.layout import (
    COLUMN_TITLES,
    ListColumn,
    heading,
    lines_to_a_page,
    numbered,
)
from events.printing.drawing.pen import Align, Pen, PrintedPage
from scoring.language import gettext, gettext_noop
from scoring.names import surname
from scoring.words import folded

DOOR_LINE = 8.6  # millimetres
BLANK_LINES = 8  # at least, for walk-ins

_COLUMNS = [
    ListColumn(gettext_noop("Surname"), 3.2),
    ListColumn(gettext_noop("Here"), 1),
    ListColumn(gettext_noop("Name"), 5.6),
    ListColumn(gettext_noop("No."), 1.1),
    ListColumn(gettext_noop("First table"), 1.7),
    ListColumn(gettext_noop("Paid"), 2.6),
]
_ALIGNS: list[Align] = ["left", "centre", "left", "centre", "centre", "centre"]


@dataclass(frozen=True)
class _DoorRow:
    person: PrintedPerson | None = None  # None is a blank row, for a walk-in
    is_first: bool = True  # in their family
    is_last: bool = True


def pages(job: Job) -> list[PrintedPage]:
    each_page = lines_to_a_page(job.portrait, DOOR_LINE)
    sheets: list[list[_DoorRow]] = [[]]
    for family in _families([*job.people, *job.sharers]):
        fits_on_a_page = len(family) <= each_page
        if fits_on_a_page and len(sheets[-1]) + len(family) > each_page:
            sheets.append([])
        for index, person in enumerate(family, 1):
            if len(sheets[-1]) == each_page:
                sheets.append([])
            sheets[-1].append(_DoorRow(person, index == 1, index == len(family)))
    if len(sheets[-1]) + BLANK_LINES > each_page:
        sheets.append([])

    found = []
    for number, sheet in enumerate(sheets, 1):
        sheet += [_DoorRow()] * (each_page - len(sheet))
        title = numbered(gettext("Door list"), number, len(sheets))
        found.append(PrintedPage(job.portrait, partial(_draw, job, title, sheet)))
    return found


def _families(people: Sequence[PrintedPerson]) -> list[list[PrintedPerson]]:
    def family(person: PrintedPerson) -> tuple[str, str, int]:
        booker = person.booker or person.name
        return folded(surname(booker)), folded(booker), person.booking or -person.number

    in_order = sorted(people, key=lambda person: (family(person), person.number))
    return [list(members) for _, members in groupby(in_order, family)]


def _draw(
    job: Job, title: str, lines: Sequence[_DoorRow], pen: Pen, frame: Frame
) -> None:
    body = heading(pen, frame, job, title)
    head, *rows = body.rows(COLUMN_TITLES, *[DOOR_LINE] * len(lines))
    for cell, column, align in zip(_cells(head), _COLUMNS, _ALIGNS):
        pen.text(cell, gettext(column.title), 9, bold=True, align=align)
    pen.underline(head, weight=0.9)
    for row, line in zip(rows, lines):
        _draw_line(pen, row, line)


def _draw_line(pen: Pen, row: Frame, line: _DoorRow) -> None:
    family, here, name, number, table, paid = _cells(row)
    pen.box(here.square().inset(1.4))
    if line.is_last:
        pen.underline(row, weight=0.3)
    person = line.person
    if person is None:
        return
    pen.name(name, replace(person, name=person.own_name or person.name), 11)
    pen.text(number, str(person.number), 11, align="centre")
    pen.text(table, str(person.table or ""), 11, align="centre")
    if line.is_first:
        family_name = surname(person.booker or person.name)
        if pen.lettering.coverage.can_name(family_name):
            pen.text(family, family_name, 11, bold=True)
        pen.text(paid, person.paid, 11, align="centre")


def _cells(row: Frame) -> list[Frame]:
    shares = row.shares([column.weight for column in _COLUMNS])
    return [cell.inset(0.6, 0.3) for cell in shares]
