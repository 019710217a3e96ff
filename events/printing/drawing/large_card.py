"""The large-print cards, for those who do not see well.

Nothing on them is under 18 points. A drawing game has two big squares to a sheet, and a
grid takes as many pages as it needs.
"""

from collections.abc import Sequence
from dataclasses import replace

from events.printing.drawing.card import PrintedCard
from events.printing.drawing.frame import Frame
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.layout import LARGE_TYPE, batches, even_batches
from events.printing.drawing.pen import Align
from events.printing.drawing.pictures import die, picked_out
from scoring.chart import ChartPart
from scoring.game import Grid
from scoring.games import Beetle
from scoring.language import gettext

_SQUARES = 2  # to a sheet
_MOST_GRID_ROWS = 18
# In millimetres.
_BADGE = 63
_DIE = 12
_PICTURE = 28
_TALLEST_STRAPLINE = 24
_TALLEST_KEY_WORDS = 40
_STRIP = 21  # down a square's side, for its number, table and score
_HEADING_LINE = 11.2
_CELL_PADDING = 4.5


class LargeCard(PrintedCard):
    """What the large drawing card and the large grid have in common."""

    smallest_type = LARGE_TYPE

    def _fill_in_badge(self, person: PrintedPerson) -> None:
        lines = [self._number(person), person.table_to_write]
        if person.table:
            table = gettext("Table %(table)s", table=person.table)
            lines[1] = f"{person.at_table} {table}"
        for frame, words in zip(self.badge.inset(2, 2).rows(None, None), lines):
            self.pen.text(frame, words, LARGE_TYPE)

    def _lay_out_head(self, head: Frame) -> None:
        self.picture, words, self.badge = head.columns(
            22, None, self._badge_width(), gap=3
        )
        self.name, self.strapline = words.rows(13, None)

    def _badge_width(self) -> float:
        longest = " ".join([gettext("start at"), gettext("Table %(table)s", table=100)])
        return max(_BADGE, self.pen.width_of(longest, LARGE_TYPE) + 5)

    def _head_height(self, width: float) -> float:
        self._lay_out_head(Frame(0, 0, width, 0))
        words = self.pen.height_of(self._strapline(), self.name.width, LARGE_TYPE)
        return 14 + min(words, _TALLEST_STRAPLINE)


class LargeDrawingCard(LargeCard):
    @classmethod
    def page_size(cls, job: Job) -> tuple[float, float]:
        return job.landscape

    @classmethod
    def _share_rounds(cls, job: Job, rounds: range) -> list[Sequence[int]]:
        return batches(rounds, _SQUARES)

    # What is drawn.

    def _draw_keys(self) -> None:
        if self.creatures == 1:
            self._draw_key_with_pictures(self._game(1))
            return
        for number, half in zip(self.face.rounds, self.key.columns(None, None, gap=3)):
            self._draw_key_in_words(half, self._game(number))

    def _draw_key_with_pictures(self, game: Beetle) -> None:
        parts = game.chart.parts
        for part, cell in zip(parts, self.key.grid(len(parts), len(parts), gap=1)):
            top, words = cell.rows(_PICTURE, None)
            _, pips, picture, _ = top.columns(None, _DIE, _PICTURE, None, gap=0.5)
            die(self.pen, pips, part.face)
            picked_out(self.pen, picture, game, part)
            self._draw_key_words(words, game, part, centred=True)

    def _draw_key_in_words(self, frame: Frame, game: Beetle) -> None:
        for part, cell in zip(game.chart.parts, frame.grid(6, across=2)):
            pips, words = cell.columns(_DIE, None, gap=2)
            die(self.pen, pips, part.face)
            self._draw_key_words(words, game, part)

    def _draw_key_words(
        self, frame: Frame, game: Beetle, part: ChartPart, centred: bool = False
    ) -> None:
        wanted = self.pen.height_of(part.label, frame.width, LARGE_TYPE, bold=True)
        one_line = self.pen.height_of("", frame.width, LARGE_TYPE)
        label, needs = frame.rows(min(wanted, frame.height - one_line), None)
        align: Align = "centre" if centred else "left"
        self.pen.text(label, part.label, LARGE_TYPE, bold=True, align=align)
        self.pen.text(needs, game.when_allowed(part), LARGE_TYPE, align=align, top=True)

    def _draw_round(self, number: int, box: Frame) -> None:
        self.pen.box(box, radius=2.2, weight=1.2)
        strip, room = box.columns(self._strip_width(), None)
        figure, note, _, _ = strip.inset(1.5, 1).rows(13, 8, None, None)
        self.pen.text(figure, str(number), 30, bold=True)
        if self._is_spare(number):
            self.pen.text(note, gettext("Spare"), LARGE_TYPE)
        if self.creatures > 1:
            name, _ = room.inset(3, 1).rows(8, None)
            self.pen.text(name, self._game(number).name, LARGE_TYPE, align="right")
            _, room = room.rows(7, None)
        if self.job.outlines:
            # A picture has a blank margin, which may lie over the square's edges.
            self._draw_outline(number, room.inset(-3, 0))
        for corner, label in zip(
            self._corners(box), [gettext("Table"), gettext("Score")]
        ):
            self._draw_corner(corner, label, inner_edge=corner.right)

    def _draw_foot(self) -> None:
        self._draw_total(self.foot.inset(0, self.scale))

    # Where things go.

    def _lay_out(self, frame: Frame) -> None:
        words = gettext("Total"), gettext("So far")
        total_width = max(
            34, *(self.pen.width_of(word, LARGE_TYPE, bold=True) + 5 for word in words)
        )
        head_height = self._head_height(frame.width - total_width - 3)
        self.head, self.key, self.body = frame.rows(
            head_height, self._key_height(frame), None, gap=1.5
        )
        head, self.foot = self.head.columns(None, total_width, gap=3)
        self._lay_out_head(head)

    def _key_height(self, frame: Frame) -> float:
        two_lines = 2 * self.pen.height_of("", frame.width, LARGE_TYPE)
        if self.creatures > 1:
            return 3 * two_lines
        game = self._game(1)
        width = frame.width / len(game.chart.parts) - 1
        words = max(
            self.pen.height_of(part.label, width, LARGE_TYPE, bold=True)
            + self.pen.height_of(game.when_allowed(part), width, LARGE_TYPE)
            for part in game.chart.parts
        )
        return _PICTURE + min(words, _TALLEST_KEY_WORDS)

    def _squares(self) -> dict[int, Frame]:
        return dict(zip(self.face.rounds, self.body.columns(None, None, gap=3)))

    def _strip_width(self) -> float:
        words = gettext("Table"), gettext("Score"), gettext("Spare")
        return max(
            _STRIP, *(self.pen.width_of(word, LARGE_TYPE) + 3.1 for word in words)
        )

    def _corners(self, box: Frame) -> tuple[Frame, Frame]:
        strip, _ = box.columns(self._strip_width(), None)
        _, table, score = strip.rows(None, 24, 24)
        return table, score


class LargeGridCard(LargeCard):
    @classmethod
    def _grids(cls, job: Job) -> list[Grid]:
        grids = []
        for grid in super()._grids(job):
            for rows in even_batches(range(len(grid.rows)), _MOST_GRID_ROWS):
                grids.append(_part_of(grid, rows[0], rows[-1] + 1))
        return grids

    def _lay_out(self, frame: Frame) -> None:
        words, _ = self._foot_columns(frame)
        foot = max(18, self.pen.height_of(self._reminder(), words.width, LARGE_TYPE))
        self.head, self.body, self.foot = frame.rows(
            self._head_height(frame.width), None, foot, gap=3
        )
        self._lay_out_head(self.head)

    def _column_widths(self, grid: Grid) -> Sequence[float]:
        """Return widths that fit each column's words, with the rest shared out."""
        needed = self._needed_widths(grid, wrap=self._is_too_wide(grid))
        spare = max(0, self.body.width - sum(needed))
        share = spare / sum(grid.widths)
        return [need + share * weight for need, weight in zip(needed, grid.widths)]

    def _heading_height(self, grid: Grid) -> float:
        return _HEADING_LINE * (2 if self._is_too_wide(grid) else 1)

    def _is_too_wide(self, grid: Grid) -> bool:
        """Whether the headings and labels must wrap, as they may in a long language."""
        return sum(self._needed_widths(grid, wrap=False)) > self.body.width

    def _needed_widths(self, grid: Grid, wrap: bool) -> list[float]:
        def width(text: str) -> float:
            return max(map(self._cell_width, _halves(text) if wrap else [text]))

        needed = [width(title) for title in grid.columns]
        needed[0] = max(needed[0], *map(width, grid.rows))
        return needed

    def _cell_width(self, text: str) -> float:
        return self.pen.width_of(text, LARGE_TYPE, bold=True) + _CELL_PADDING


def _halves(text: str) -> list[str]:
    """Split text between two lines, by its words."""
    words = text.split()
    middle = len(words) // 2
    return [" ".join(words[:middle]), " ".join(words[middle:])]


def _part_of(grid: Grid, start: int, stop: int) -> Grid:
    """Return a grid with only these rows, under the same headings."""
    table_cells = []
    for cell in grid.table_cells:
        if start < cell.row <= stop:  # row 0 is the headings
            table_cells.append(replace(cell, row=cell.row - start))
    return replace(grid, rows=grid.rows[start:stop], table_cells=table_cells)
