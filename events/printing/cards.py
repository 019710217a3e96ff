"""Score cards."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from events.printing.frame import Frame
from events.printing.job import Job, Person
from events.printing.layout import batches
from events.printing.pen import MARGIN, Page, Pen
from events.printing.pictures import emblem, picture_key
from scoring.game import Grid

SCALES = {"full": 1.0, "half": 0.78, "large": 1.4}


def pages(job: Job) -> list[Page]:
    faces = (
        1
        if job.rules.drawing_game
        else len(job.rules.game.card_grids(job.rules.rounds))
    )
    cards = [
        (person, face)
        for person in [*job.people, *job.spares] or [Person(0)]
        for face in range(faces)
    ]
    if job.layout == "half":
        pairs = batches(cards * 2 if cards[0][0].number == 0 else cards, 2)
        return [Page(job.landscape, partial(_sheet, job, pair, 2)) for pair in pairs]
    return [Page(job.portrait, partial(_sheet, job, [card], 1)) for card in cards]


def _sheet(
    job: Job, cards: Sequence[tuple[Person, int]], across: int, pen: Pen, frame: Frame
) -> None:
    halves = frame.columns(*[None] * across, gap=MARGIN * 1.6)
    if across == 2:
        pen.line(
            frame.x + frame.width / 2,
            frame.y,
            frame.x + frame.width / 2,
            frame.bottom,
            dashed=True,
        )
    for slot, ((person, face), half) in enumerate(zip(cards, halves)):
        card = _Card(pen, job, half, face)
        pen.stamp(f"card-{slot}-{face}", card.draw_blank)
        card.fill_in(person)


class _Card:
    def __init__(self, pen: Pen, job: Job, frame: Frame, face: int) -> None:
        self.pen, self.job, self.rules, self.face = pen, job, job.rules, face
        k = self.scale = SCALES[job.layout]
        key_height = 38 * k if job.rules.drawing_game else 0
        self.head, self.key, self.body, self.foot = frame.rows(
            21 * k, key_height, None, 14 * k, gap=2.5 * k
        )
        self.picture, words, self.badge = self.head.inset(0, 1).columns(
            19 * k, None, 33 * k, gap=3
        )
        self.name, self.strapline = words.rows(12 * k, None)

    def draw_blank(self) -> None:
        pen, k, rules = self.pen, self.scale, self.rules
        emblem(pen, self.picture, rules)
        pen.text(self.strapline, self.job.strapline, 10.5 * k)
        pen.box(self.badge.inset(0, k), 2, 1.2)
        pen.underline(self.head)
        if game := rules.drawing_game:
            picture_key(pen, self.key, game, 11 * k)
            for number, box in enumerate(self._round_boxes(), 1):
                self._draw_round(number, box)
        else:
            self._draw_grid(self._grid())
        words, total = self.foot.columns(None, 36 * k, gap=4)
        pen.text(words, f"{rules.game.how_to_score()} {rules.who_moves}", 10.5 * k)
        pen.box(total, 2, 1.2)
        pen.text(total.inset(2, 1.2), "Total", 11 * k, bold=True, top=True)

    def fill_in(self, person: Person) -> None:
        pen, k = self.pen, self.scale
        pen.name(self.name, person, 26 * k, bold=True)
        small, large = self.badge.inset(1.5, 2 * k).rows(5 * k, None)
        number = f"No. {person.number}" if person.number else "No."
        if person.table:
            pen.text(small, f"{number} · start at", 9 * k, align="centre")
            pen.text(large, f"Table {person.table}", 19 * k, bold=True, align="centre")
        else:
            pen.text(small, number, 10 * k)
            pen.text(large, "Table", 10 * k)
        if person.route:
            for round_number, cell in self._table_cells().items():
                pen.text(
                    cell,
                    str(person.route.get(round_number, "")),
                    13 * k,
                    bold=True,
                    align="centre",
                )

    def _round_boxes(self) -> list[Frame]:
        rounds, body = self.rules.rounds, self.body
        across = max(
            range(1, 7),
            key=lambda n: min(body.width / n, body.height / ceil(rounds / n)),
        )
        return body.grid(rounds, across, gap=2 * self.scale)

    def _corners(self, box: Frame) -> tuple[Frame, Frame]:
        width, height = (
            min(16 * self.scale, box.width * 0.4),
            min(11 * self.scale, box.height * 0.32),
        )
        left, _, right = box.rows(None, height)[1].columns(width, None, width)
        return left, right

    def _draw_round(self, number: int, box: Frame) -> None:
        pen, k = self.pen, self.scale
        pen.box(box, 2.2)
        pen.text(
            box.inset(2, 1.2).rows(min(7 * k, box.height / 3), None)[0],
            str(number),
            14 * k,
            bold=True,
            top=True,
        )
        left, right = self._corners(box)
        for corner, label, inner in (
            (left, "Table", left.right),
            (right, "Score", right.x),
        ):
            pen.line(corner.x, corner.y, corner.right, corner.y)
            pen.line(inner, corner.y, inner, corner.bottom)
            pen.text(
                corner.inset(1.2, 0.3).rows(corner.height * 0.36, None)[0],
                label,
                7.5 * k,
            )

    def _grid(self) -> Grid:
        return self.rules.game.card_grids(self.rules.rounds)[self.face]

    def _grid_cells(self, grid: Grid) -> list[list[Frame]]:
        return [
            row.shares(grid.widths)
            for row in self.body.rows(8, *[None] * len(grid.rows))
        ]

    def _draw_grid(self, grid: Grid) -> None:
        cells, size = self._grid_cells(grid), 11 * self.scale
        for row in cells:
            for cell in row:
                self.pen.box(cell, weight=0.5)
        for cell, title in zip(cells[0], grid.columns):
            self.pen.text(cell.inset(1, 0.5), title, size, bold=True, align="centre")
        for row, label in zip(cells[1:], grid.rows):
            self.pen.text(row[0].inset(2, 0.4), label, size * 1.2, bold=True)

    def _table_cells(self) -> dict[int, Frame]:
        """Where each round's table is written."""
        if self.rules.drawing_game:
            corners = (self._corners(box)[0] for box in self._round_boxes())
            return {
                number: left.rows(left.height * 0.4, None)[1]
                for number, left in enumerate(corners, 1)
            }
        grid = self._grid()
        cells = self._grid_cells(grid)
        if "Table" in grid.columns:
            return {
                number: row[grid.columns.index("Table")]
                for number, row in enumerate(cells[1:], 1)
            }
        return dict(
            zip(map(int, grid.columns[1:]), cells[1 + grid.rows.index("Table")][1:])
        )
