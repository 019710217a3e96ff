"""One face of a score card."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import BLACK, PLAIN, WHITE
from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.keys import MOST_KEYS_TOGETHER, keys, small_key
from events.printing.drawing.layout import even_batches
from events.printing.drawing.ornaments import bunting, polygon, scallops, star
from events.printing.drawing.pen import Pen
from events.printing.drawing.pictures import creature, emblem
from scoring.game import Grid
from scoring.games import Beetle
from scoring.language import gettext

_SCALES = {"full": 1.0, "half": 0.78, "large": 1.4}
_MOST_BOXES_ACROSS = 6
_MOST_SQUARES_WITH_KEYS = 12
_GRID_HEADING = 8  # millimetres
_ROOM_FOR_ENGLISH = 8  # millimetres more, for a key or the foot of a bilingual card
_KEY_HEIGHTS = {1: 38, 2: 62}  # millimetres, by the number of creatures


@dataclass(frozen=True)
class Face:
    """What goes on one side of a score card. A long card has several."""

    job: Job
    index: int
    is_last: bool
    rounds: Sequence[int] = ()  # the rounds that have a square on this face
    grid: Grid | None = None  # for a game with nothing to draw


class PrintedCard:
    """Draws one face of a score card: a square for each round, or the game's grid."""

    smallest_type = 0.0
    flags: Frame | None = None  # large print has no room for bunting

    def __init__(self, pen: Pen, frame: Frame, face: Face) -> None:
        self.pen = pen
        self.face = face
        self.job = face.job
        self.rules = face.job.rules
        self.creatures = len(self.rules.drawing_games)
        self.scale = _SCALES[self.job.layout]
        self._lay_out(frame)

    # What goes on which face.

    @classmethod
    def page_size(cls, job: Job) -> tuple[float, float]:
        return job.portrait

    @classmethod
    def faces(cls, job: Job) -> list[Face]:
        if job.rules.drawing_game:
            shares = cls._share_rounds(job, range(1, job.rules.rounds + 1))
            return [
                Face(job, index, index == len(shares), rounds=rounds)
                for index, rounds in enumerate(shares, 1)
            ]
        grids = cls._grids(job)
        return [
            Face(job, index, index == len(grids), grid=grid)
            for index, grid in enumerate(grids, 1)
        ]

    @classmethod
    def _share_rounds(cls, job: Job, rounds: range) -> list[Sequence[int]]:
        if len(job.rules.drawing_games) > MOST_KEYS_TOGETHER:
            return even_batches(rounds, _MOST_SQUARES_WITH_KEYS)
        return [rounds]

    @classmethod
    def _grids(cls, job: Job) -> list[Grid]:
        return job.rules.game.card_grids(job.rules.rounds)

    # What is the same for everyone.

    def draw_blank(self) -> None:
        """Draw everything that is the same on every player's card."""
        if self.flags:
            bunting(self.pen, self.flags, PLAIN, swags=4)
        self._draw_head()
        if self.face.grid:
            self._draw_grid(self.face.grid)
        else:
            self._draw_keys()
            for number, box in self._squares().items():
                self._draw_round(number, box)
        self._draw_foot()

    def _draw_head(self) -> None:
        emblem(self.pen, self.picture, self.rules)
        self.pen.text(self.strapline, self._strapline(), 10.5 * self.scale)
        self.pen.box(self.badge.inset(0, self.scale), radius=2, weight=1.2)
        self.pen.underline(self.head)

    def _strapline(self) -> str:
        if not self.job.to_copy:
            return self.job.strapline
        advice = self.pen.both(lambda: gettext("Copy this card for each player"))
        return f"{self.job.strapline} · {advice}"

    def _draw_keys(self) -> None:
        if not self._keys_go_in_squares():
            keys(self.pen, self.key, self.rules, 11 * self.scale)

    def _keys_go_in_squares(self) -> bool:
        return self.creatures > MOST_KEYS_TOGETHER

    def _draw_foot(self) -> None:
        words, total = self._foot_columns(self.foot)
        self.pen.stacked(words, self._reminder, 10.5 * self.scale)
        self._draw_total(total)

    def _draw_total(self, total: Frame) -> None:
        self.pen.box(total, radius=2, weight=1.2)
        label = self.pen.both(
            lambda: gettext("Total") if self.face.is_last else gettext("So far")
        )
        words, _star = total.inset(2, 1.2).columns(
            None, 5 * self.scale if self.flags else 0
        )
        self.pen.text(words, label, 11 * self.scale, bold=True, top=True)
        if self.flags:
            side = 5 * self.scale
            corner = Frame(total.right - side - 1.5, total.y + 1.5, side, side)
            star(self.pen, corner, WHITE, BLACK)

    def _reminder(self) -> str:
        rules = self.rules
        sentences = [
            rules.game.how_to_score(),
            rules.who_moves,
            rules.how_partners_change,
        ]
        return " ".join(filter(None, sentences))

    def _draw_round(self, number: int, box: Frame) -> None:
        self.pen.box(box, radius=3)
        heading_height = min(7 * self.scale, box.height / 3)
        heading, room = box.inset(2, 1.2).rows(heading_height, None)
        self._draw_heading(number, heading)
        if self._keys_go_in_squares():
            key, room = room.rows((21 if self.pen.bilingual else 9) * self.scale, None)
            small_key(self.pen, key, self._game(number), 8 * self.scale)
        elif self.creatures == 1 and not self._is_spare(number):
            room = box.inset(2)  # a heading of only a number needs no room

        left, right = self._corners(box)
        if self.job.outlines:
            self._draw_outline(number, _clear_of(room, left, right))
        self._draw_corner(
            left, self.pen.both(lambda: gettext("Table")), inner_edge=left.right
        )
        self._draw_corner(
            right, self.pen.both(lambda: gettext("Score")), inner_edge=right.x
        )

    def _draw_heading(self, number: int, heading: Frame) -> None:
        badge, words = heading.columns(heading.height, None, gap=1)
        polygon(self.pen, scallops(badge, 9, depth=0.14), WHITE, BLACK, weight=0.6)
        figure = badge.inset(badge.width * 0.16)
        self.pen.text(figure, str(number), 12 * self.scale, bold=True, align="centre")
        notes = []
        if self._is_spare(number):
            notes.append(self.pen.both(lambda: gettext("Spare")))
        if self.creatures > 1:
            notes.append(self.pen.both(lambda: self._game(number).name))
        self.pen.text(words, " · ".join(notes), 11 * self.scale, align="right")

    def _draw_outline(self, number: int, frame: Frame) -> None:
        game = self._game(number)
        every_part = [part.key for part in game.chart.parts]
        creature(self.pen, frame, game, black=[], grey=every_part)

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
        for index, cell in enumerate(headings):
            title = partial(self._column_title, index)
            self.pen.stacked(cell.inset(1, 0.5), title, size, bold=True, align="centre")
        for index, row in enumerate(rows):
            label = partial(self._row_label, index)
            self.pen.stacked(row[0].inset(2, 0.4), label, size * 1.2, bold=True)

    def _column_title(self, index: int) -> str:
        return self._grid_afresh().columns[index]

    def _row_label(self, index: int) -> str:
        return self._grid_afresh().rows[index]

    def _grid_afresh(self) -> Grid:
        """Return this face's grid, in whichever language is being drawn."""
        return self._grids(self.job)[self.face.index - 1]

    def _game(self, number: int) -> Beetle:
        game = self.rules.in_round(number).drawing_game
        assert game, "only a drawing game has squares"
        return game

    def _is_spare(self, number: int) -> bool:
        return number > self.rules.rounds - self.job.spare_squares

    # What differs from player to player.

    def fill_in(self, person: PrintedPerson) -> None:
        """Add one player's name, number and tables."""
        self.pen.name(self.name, person, 26 * self.scale, bold=True)
        self._fill_in_badge(person)
        if person.route:
            self._fill_in_route(person)

    def _fill_in_badge(self, person: PrintedPerson) -> None:
        scale = self.scale
        small, large = self.badge.inset(1.5, 2 * scale).rows(5 * scale, None)
        number = self._number(person)
        if person.table:
            start = self.pen.both(lambda: person.at_table)
            table = self.pen.both(
                lambda: gettext("Table %(table)s", table=person.table)
            )
            self.pen.text(small, f"{number} · {start}", 9 * scale, align="centre")
            self.pen.text(large, table, 19 * scale, bold=True, align="centre")
        else:
            self.pen.text(small, number, 10 * scale)
            self.pen.text(
                large, self.pen.both(lambda: person.table_to_write), 10 * scale
            )

    def _number(self, person: PrintedPerson) -> str:
        """Return a card's number, or a label to write one by if players have them."""
        if person.number:
            return gettext("No. %(number)s", number=person.number)
        return gettext("No.") if self.job.people else ""

    def _fill_in_route(self, person: PrintedPerson) -> None:
        for number, cell in self._table_cells().items():
            table = str(person.route.get(number, ""))
            self.pen.text(cell, table, 13 * self.scale, bold=True, align="centre")

    # Where things go.

    def _lay_out(self, frame: Frame) -> None:
        scale = self.scale
        extra = _ROOM_FOR_ENGLISH if self.pen.bilingual else 0
        key_height = 0.0
        if self.creatures in _KEY_HEIGHTS:
            key_height = (_KEY_HEIGHTS[self.creatures] + extra * self.creatures) * scale
        self.flags, frame = frame.rows(7 * scale, None)
        self.head, self.key, self.body, self.foot = frame.rows(
            21 * scale, key_height, None, (14 + extra / 2) * scale, gap=2.5 * scale
        )
        self.picture, words, self.badge = self.head.inset(0, 1).columns(
            19 * scale, None, (33 + 3 * extra) * scale, gap=3
        )
        self.name, self.strapline = words.rows(12 * scale, None)

    def _foot_columns(self, foot: Frame) -> list[Frame]:
        return foot.columns(
            None, (44 if self.pen.bilingual else 36) * self.scale, gap=4
        )

    def _squares(self) -> dict[int, Frame]:
        """Return each round's square, in as many columns as make them largest."""
        rounds = self.face.rounds

        def shorter_side(across: int) -> float:
            down = ceil(len(rounds) / across)
            return min(self.body.width / across, self.body.height / down)

        across = max(range(1, _MOST_BOXES_ACROSS + 1), key=shorter_side)
        boxes = self.body.grid(len(rounds), across, gap=2 * self.scale)
        return dict(zip(rounds, boxes))

    def _corners(self, box: Frame) -> tuple[Frame, Frame]:
        """Return the frames for a square's table (bottom left) and score (right)."""
        width = min((20 if self.pen.bilingual else 16) * self.scale, box.width * 0.4)
        height = min(11 * self.scale, box.height * 0.32)
        _, bottom = box.rows(None, height)
        left, _, right = bottom.columns(width, None, width)
        return left, right

    def _grid_cells(self, grid: Grid) -> list[list[Frame]]:
        """Return the grid's cells row by row, with the headings first."""
        equal_heights = [None] * len(grid.rows)
        rows = self.body.rows(self._heading_height(grid), *equal_heights)
        widths = self._column_widths(grid)
        return [row.shares(widths) for row in rows]

    def _heading_height(self, grid: Grid) -> float:
        return _GRID_HEADING * (1.5 if self.pen.bilingual else 1)

    def _column_widths(self, grid: Grid) -> Sequence[float]:
        return grid.widths

    def _table_cells(self) -> dict[int, Frame]:
        """Return the frame in which each round's table is written."""
        by_round = {}
        if grid := self.face.grid:
            cells = self._grid_cells(grid)
            for place in grid.table_cells:
                by_round[place.round] = cells[place.row][place.column]
        else:
            for number, box in self._squares().items():
                corner, _ = self._corners(box)
                _, below_label = corner.rows(corner.height * 0.4, None)
                by_round[number] = below_label
        return by_round


def _clear_of(room: Frame, left: Frame, right: Frame) -> Frame:
    """Return the largest square to draw in that is clear of the two corner boxes."""
    above = Frame(room.x, room.y, room.width, left.y - room.y)
    between = Frame(left.right, room.y, right.x - left.right, room.height)
    return max(above.square(), between.square(), key=lambda square: square.width)
