"""Bunco's score card: a column for each set, rows of tallies, and four totals."""

from collections.abc import Callable
from math import ceil

from events.printing.drawing.card import Face, PrintedCard
from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import BLACK, PLAIN, WHITE
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.ornaments import bunting, polygon, scallops, star
from events.printing.drawing.pictures import die
from scoring.language import gettext
from scoring.standings import Mark

_TALLIES_TO_A_ROW = 10


class BuncoCard(PrintedCard):
    @classmethod
    def faces(cls, job: Job) -> list[Face]:
        return [Face(job, 1, is_last=True, rounds=range(1, job.rules.rounds + 1))]

    def draw_blank(self) -> None:
        assert self.flags
        bunting(self.pen, self.flags, PLAIN, swags=4)
        self._draw_head()
        self._draw_sets()
        self._draw_tallies(self.buncos, lambda: gettext("Buncos"), self._star)
        self._draw_tallies(self.babies, lambda: gettext("Baby Buncos"), self._rosette)
        self._draw_totals()
        self.pen.stacked(self.foot, self._reminder, 10 * self.scale, align="centre")

    def _reminder(self) -> str:
        return f"{self.job.how_to_fill_in} {super()._reminder()}"

    def _draw_sets(self) -> None:
        pen, scale = self.pen, self.scale
        faces, *sets = self._columns()
        heading, *cells = self._rows(faces)
        pen.stacked(
            heading, lambda: gettext("Roll"), 11 * scale, bold=True, align="centre"
        )
        for face, cell in enumerate(cells, 1):
            die(pen, cell.inset(1.5 * scale), face)
        for number, column in enumerate(sets, 1):
            self._draw_set(number, column)
        for number, cell in self._round_cells().items():
            self._draw_round(number, cell)

    def _draw_set(self, number: int, column: Frame) -> None:
        heading, *_ = self._rows(column)
        self.pen.box(column, radius=3, weight=1.2)
        title = self.pen.both(lambda: gettext("Set %(number)s", number=number))
        self.pen.text(
            heading.inset(1), title, 14 * self.scale, bold=True, align="centre"
        )

    def _draw_round(self, number: int, box: Frame) -> None:
        pen = self.pen
        pen.line(box.x, box.y, box.right, box.y)
        _, marks = self._parts_of(box)
        for mark, place in zip(Mark, marks.columns(None, None)):
            pen.text(place, str(mark), 20 * self.scale, bold=True, align="centre")
        label, _ = self._parts_of(box)[0].rows(4 * self.scale, None)
        words = gettext("Round %(round)s", round=number)
        if self._is_spare(number):
            words = gettext("Spare")
        pen.text(label, words, 7.5 * self.scale)

    def _draw_tallies(
        self, row: Frame, title: Callable[[], str], shape: Callable[[Frame], None]
    ) -> None:
        label, shapes = row.columns(30 * self.scale, None, gap=2)
        self.pen.stacked(label, title, 13 * self.scale, bold=True)
        for place in shapes.grid(_TALLIES_TO_A_ROW, _TALLIES_TO_A_ROW, gap=1):
            shape(place.square())

    def _star(self, frame: Frame) -> None:
        star(self.pen, frame.inset(0.5), WHITE, BLACK)

    def _rosette(self, frame: Frame) -> None:
        polygon(
            self.pen,
            scallops(frame.inset(2 * self.scale), 9, depth=0.14),
            WHITE,
            BLACK,
            weight=0.7,
        )

    def _draw_totals(self) -> None:
        titles = [
            lambda: gettext("Wins"),
            lambda: gettext("Losses"),
            lambda: gettext("Buncos"),
            lambda: gettext("Baby Buncos"),
        ]
        for title, box in zip(titles, self.totals.grid(4, 4, gap=3 * self.scale)):
            self.pen.box(box, radius=3, weight=1.4)
            label, _ = box.inset(1.5, 1).rows(
                (9 if self.pen.bilingual else 6) * self.scale, None
            )
            self.pen.stacked(label, title, 12 * self.scale, bold=True, align="centre")

    # Where things go.

    def _lay_out(self, frame: Frame) -> None:
        super()._lay_out(frame)
        scale = self.scale
        below_head = Frame(
            self.body.x, self.body.y, self.body.width, frame.bottom - self.body.y
        )
        foot = 26 if self.pen.bilingual else 16
        heights = [height * scale for height in (14, 14, 24, foot)]
        self.body, self.buncos, self.babies, self.totals, self.foot = below_head.rows(
            None, *heights, gap=3 * scale
        )

    def _columns(self) -> list[Frame]:
        sets = ceil(self.rules.rounds / self.rules.game.rounds_in_a_set)
        return self.body.columns(18 * self.scale, *[None] * sets, gap=2.5 * self.scale)

    def _rows(self, column: Frame) -> list[Frame]:
        return column.rows(10 * self.scale, *[None] * self.rules.game.rounds_in_a_set)

    def _round_cells(self) -> dict[int, Frame]:
        cells = []
        for column in self._columns()[1:]:
            cells += self._rows(column)[1:]
        return dict(zip(self.face.rounds, cells))

    def _parts_of(self, cell: Frame) -> list[Frame]:
        """Return a round's room for points, and for its W and L."""
        return cell.inset(1.5, 1).columns(None, min(26 * self.scale, cell.width / 2))

    def _table_cells(self) -> dict[int, Frame]:
        cells = {}
        for number, cell in self._round_cells().items():
            _, cells[number] = self._parts_of(cell)[0].rows(4 * self.scale, None)
        return cells

    def _fill_in_route(self, person: PrintedPerson) -> None:
        for number, cell in self._table_cells().items():
            if table := person.route.get(number):
                words = gettext("Table %(table)s", table=table)
                self.pen.text(cell, words, 10 * self.scale, bold=True, top=True)
