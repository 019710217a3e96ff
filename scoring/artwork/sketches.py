"""Turning a sketch into artwork: smoothing its lines, and repeating its pieces."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, radians

from scoring.artwork.shapes import Piece, Point, Shape, circle, curve, nested, put
from scoring.sketch import GRID, Line, Sketch, SketchedPiece

_DOT = 2.4
_SHARPEST_BEND = radians(55)  # anything sharper was meant as a corner
_GAP = 4  # between a piece and its copy
_LIMB_STEP = 10
_STEPS = (0, 1, -1, 2, -2, 3, -3, 4, -4)


@dataclass(frozen=True)
class Bounds:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, piece: Piece) -> "Bounds":
        points: list[Point] = []
        for shape in piece:
            # A curve's other points are its handles, which it does not pass through.
            points += [each[-1] for _, each in shape.commands if each]
        across, down = zip(*points)
        return cls(min(across), min(down), max(across), max(down))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def is_on_grid(self) -> bool:
        return min(self.left, self.top) >= 0 and max(self.right, self.bottom) <= GRID


def paint_sketch(sketch: Sketch, count: int, axis: float) -> list[Piece]:
    """Exactly `count` pieces. Those not sketched are copies, mirrored about `axis`."""
    pieces = [_piece(lines) for lines in sketch[:count]]
    originals = list(zip(pieces, map(_step, sketch)))
    for copy, room in _copies(originals, axis):
        if len(pieces) == count:
            break
        if _fits(copy, pieces, room):
            pieces.append(copy)
    return pieces + _inside(pieces[0], count - len(pieces))


def _piece(lines: SketchedPiece) -> Piece:
    return [_shape(line) for line in lines]


def _shape(line: Line) -> Shape:
    points = [line[0]]
    points += [point for before, point in pairwise(line) if point != before]
    if len(points) == 1:
        return circle(*points[0], _DOT, "tip")

    # An end has no neighbour to bend towards, unless the line is a loop.
    is_loop = points[0] == points[-1]
    before_first = points[-2] if is_loop else points[0]
    after_last = points[1] if is_loop else points[-1]
    around = [before_first, *points, after_last]
    curves: list[Point] = []
    for before, start, end, after in zip(around, around[1:], around[2:], around[3:]):
        curves += [_handle(before, start, end), _handle(after, end, start), end]
    return curve(points[0], *curves)


def _handle(behind: Point, point: Point, ahead: Point) -> Point:
    """What steers a curve that leaves `point` for `ahead`."""
    if behind == point:
        return point
    back_x, back_y = _direction(behind, point)
    on_x, on_y = _direction(point, ahead)
    if back_x * on_x + back_y * on_y < cos(_SHARPEST_BEND):
        return point
    # The shorter side sets the reach, so that a long straight one does not bulge.
    length = dist(point, ahead)
    reach = min(length, 2 * dist(behind, point)) / 3
    along_x, along_y = _direction(behind, ahead)
    x, y = point
    return _on_grid(x + along_x * reach), _on_grid(y + along_y * reach)


def _direction(start: Point, end: Point) -> Point:
    length = dist(start, end)
    return (end[0] - start[0]) / length, (end[1] - start[1]) / length


def _on_grid(number: float) -> float:
    return min(max(number, 0), GRID)


def _step(lines: SketchedPiece) -> Point:
    """From a piece to its neighbour: flat ones stack up, and the rest make a row."""
    bounds = Bounds.of(_piece(lines))
    longest = max(lines, key=len)
    # A slanting leg fills little of its bounds, so the next can stand closer.
    is_limb = dist(longest[0], longest[-1]) > 0.7 * max(bounds.width, bounds.height)
    if bounds.width > 1.25 * bounds.height:
        return 0, _LIMB_STEP if is_limb else bounds.height + _GAP
    return _LIMB_STEP if is_limb else bounds.width + _GAP, 0


def _copies(
    originals: list[tuple[Piece, Point]], axis: float
) -> Iterator[tuple[Piece, float]]:
    """Nearest first, each with the room that it needs about its centre."""
    for steps in _STEPS:
        for piece, (across, down) in originals:
            room = 0.7 * (across + down)
            moved = put(piece, at=(steps * across, steps * down))
            yield moved, room
            yield _mirrored(moved, axis), room


def _mirrored(piece: Piece, axis: float) -> Piece:
    return [shape.mapped(lambda x, y: (2 * axis - x, y)) for shape in piece]


def _fits(copy: Piece, others: list[Piece], room: float) -> bool:
    bounds = Bounds.of(copy)
    nearest = min(dist(bounds.centre, Bounds.of(other).centre) for other in others)
    return bounds.is_on_grid and nearest >= room


def _inside(piece: Piece, count: int) -> list[Piece]:
    """Ever smaller copies, for a piece that leaves no room beside it."""
    x, y = Bounds.of(piece).centre
    about_origin = put(piece, at=(-x, -y))
    return nested(about_origin, at=(x, y))(count + 1)[1:]
