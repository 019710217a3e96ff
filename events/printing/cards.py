"""Score cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from events.printing.frame import Frame
from events.printing.job import Job, Person
from events.printing.layout import batches
from events.printing.pen import MARGIN, Page, Pen
from events.printing.pictures import emblem, picture_key
from scoring.game import Grid

SCALES = {"full": 1.0, "half": 0.78, "large": 1.4}

_NOBODY = Person(0)  # who a blank card is for
_MOST_BOXES_ACROSS = 6
_GRID_HEADING = 8  # millimetres


@dataclass(frozen=True)
class _Face:
    """One face of one person's card. A long game's card has several."""

    person: Person
    index: int


def pages(job: Job) -> list[Page]:
    faces = _faces(job)
    if job.layout != "half":
        return [Page(job.portrait, partial(_sheet, job, [face], 1)) for face in faces]
    if faces[0].person.number == _NOBODY.number:
        faces *= 2  # so that a blank sheet has no empty half
    pairs = batches(faces, 2)
    return [Page(job.landscape, partial(_sheet, job, pair, 2)) for pair in pairs]


def _faces(job: Job) -> list[_Face]:
    people = [*job.people, *job.spares] or [_NOBODY]
    faces_each = 1 if job.rules.drawing_game else len(_grids(job))
    faces = []
    for person in people:
        faces += [_Face(person, index) for index in range(faces_each)]
    return faces


def _grids(job: Job) -> list[Grid]:
    return job.rules.game.card_grids(job.rules.rounds)


def _sheet(
    job: Job, faces: Sequence[_Face], across: int, pen: Pen, frame: Frame
) -> None:
    if across == 2:
        middle = frame.x + frame.width / 2
        pen.line(middle, frame.y, middle, frame.bottom, dashed=True)
    equal_widths = [None] * across
    slots = frame.columns(*equal_widths, gap=MARGIN * 1.6)
    for slot, face in enumerate(faces):
        card = _Card(pen, job, slots[slot], face.index)
        pen.stamp(f"card-{slot}-{face.index}", card.draw_blank)
        card.fill_in(face.person)


class _Card:
    """One face of a card: a box for each round's drawing, or else the game's grid."""

    def __init__(self, pen: Pen, job: Job, frame: Frame, face: int) -> None:
        self.pen = pen
        self.job = job
        self.rules = job.rules
        self.face = face
        self.scale = scale = SCALES[job.layout]

        key_height = 38 * scale if job.rules.drawing_game else 0
        self.head, self.key, self.body, self.foot = frame.rows(
            21 * scale, key_height, None, 14 * scale, gap=2.5 * scale
        )
        self.picture, words, self.badge = self.head.inset(0, 1).columns(
            19 * scale, None, 33 * scale, gap=3
        )
        self.name, self.strapline = words.rows(12 * scale, None)

    # What is the same for everyone.

    def draw_blank(self) -> None:
        self._draw_head()
        if game := self.rules.drawing_game:
            picture_key(self.pen, self.key, game, 11 * self.scale)
            for number, box in enumerate(self._round_boxes(), 1):
                self._draw_round(number, box)
        else:
            self._draw_grid(self._grid())
        self._draw_foot()

    def _draw_head(self) -> None:
        emblem(self.pen, self.picture, self.rules)
        self.pen.text(self.strapline, self.job.strapline, 10.5 * self.scale)
        self.pen.box(self.badge.inset(0, self.scale), radius=2, weight=1.2)
        self.pen.underline(self.head)

    def _draw_foot(self) -> None:
        words, total = self.foot.columns(None, 36 * self.scale, gap=4)
        reminder = f"{self.rules.game.how_to_score()} {self.rules.who_moves}"
        self.pen.text(words, reminder, 10.5 * self.scale)
        self.pen.box(total, radius=2, weight=1.2)
        label = total.inset(2, 1.2)
        self.pen.text(label, "Total", 11 * self.scale, bold=True, top=True)

    def _draw_round(self, number: int, box: Frame) -> None:
        self.pen.box(box, radius=2.2)
        number_height = min(7 * self.scale, box.height / 3)
        heading, _ = box.inset(2, 1.2).rows(number_height, None)
        self.pen.text(heading, str(number), 14 * self.scale, bold=True, top=True)
        left, right = self._corners(box)
        self._draw_corner(left, "Table", inner_edge=left.right)
        self._draw_corner(right, "Score", inner_edge=right.x)

    def _draw_corner(self, corner: Frame, label: str, inner_edge: float) -> None:
        self.pen.line(corner.x, corner.y, corner.right, corner.y)
        self.pen.line(inner_edge, corner.y, inner_edge, corner.bottom)
        heading, _ = corner.inset(1.2, 0.3).rows(corner.height * 0.36, None)
        self.pen.text(heading, label, 7.5 * self.scale)

    def _draw_grid(self, grid: Grid) -> None:
        cells = self._grid_cells(grid)
        for row in cells:
            for cell in row:
                self.pen.box(cell, weight=0.5)
        headings, *rows = cells
        size = 11 * self.scale
        for cell, title in zip(headings, grid.columns):
            self.pen.text(cell.inset(1, 0.5), title, size, bold=True, align="centre")
        for row, label in zip(rows, grid.rows):
            self.pen.text(row[0].inset(2, 0.4), label, size * 1.2, bold=True)

    # What is one person's own.

    def fill_in(self, person: Person) -> None:
        self.pen.name(self.name, person, 26 * self.scale, bold=True)
        self._fill_in_badge(person)
        if person.route:
            self._fill_in_route(person)

    def _fill_in_badge(self, person: Person) -> None:
        scale = self.scale
        small, large = self.badge.inset(1.5, 2 * scale).rows(5 * scale, None)
        number = f"No. {person.number}" if person.number else "No."
        if person.table:
            table = f"Table {person.table}"
            self.pen.text(small, f"{number} · start at", 9 * scale, align="centre")
            self.pen.text(large, table, 19 * scale, bold=True, align="centre")
        else:
            self.pen.text(small, number, 10 * scale)
            self.pen.text(large, "Table", 10 * scale)

    def _fill_in_route(self, person: Person) -> None:
        for number, cell in self._table_cells().items():
            table = str(person.route.get(number, ""))
            self.pen.text(cell, table, 13 * self.scale, bold=True, align="centre")

    # Where things go.

    def _round_boxes(self) -> list[Frame]:
        """In as many columns as leave the largest square to draw in."""
        rounds = self.rules.rounds

        def shorter_side(across: int) -> float:
            down = ceil(rounds / across)
            return min(self.body.width / across, self.body.height / down)

        across = max(range(1, _MOST_BOXES_ACROSS + 1), key=shorter_side)
        return self.body.grid(rounds, across, gap=2 * self.scale)

    def _corners(self, box: Frame) -> tuple[Frame, Frame]:
        """The bottom left and bottom right of a round's box."""
        width = min(16 * self.scale, box.width * 0.4)
        height = min(11 * self.scale, box.height * 0.32)
        _, bottom = box.rows(None, height)
        left, _, right = bottom.columns(width, None, width)
        return left, right

    def _grid(self) -> Grid:
        return _grids(self.job)[self.face]

    def _grid_cells(self, grid: Grid) -> list[list[Frame]]:
        """Row by row, with the headings first."""
        equal_heights = [None] * len(grid.rows)
        rows = self.body.rows(_GRID_HEADING, *equal_heights)
        return [row.shares(grid.widths) for row in rows]

    def _table_cells(self) -> dict[int, Frame]:
        """Where each round's table is written."""
        by_round = {}
        if self.rules.drawing_game:
            for number, box in enumerate(self._round_boxes(), 1):
                corner, _ = self._corners(box)
                _, below_label = corner.rows(corner.height * 0.4, None)
                by_round[number] = below_label
        else:
            grid = self._grid()
            cells = self._grid_cells(grid)
            for place in grid.table_cells:
                by_round[place.round] = cells[place.row][place.column]
        return by_round
