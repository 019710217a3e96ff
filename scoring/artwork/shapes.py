"""Vector shapes on a 100 by 100 grid, y downwards, that both SVG and PDF can draw."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Literal

Point = tuple[float, float]
Fill = Literal[
    "none", "main", "light", "accent", "ink"
]  # ink is solid, with no outline
Command = tuple[Literal["M", "L", "C", "Z"], tuple[Point, ...]]


@dataclass(frozen=True)
class Shape:
    commands: tuple[Command, ...]
    fill: Fill = "none"

    @property
    def svg_path(self) -> str:
        return "".join(
            verb + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)
            for verb, points in self.commands
        )

    def mapped(self, change: Callable[[float, float], Point]) -> "Shape":
        return replace(
            self,
            commands=tuple(
                (verb, tuple(change(*p) for p in ps)) for verb, ps in self.commands
            ),
        )


Piece = list[Shape]  # one leg, say
Painter = Callable[[int], list[Piece]]  # how many there are -> each of them


def line(*points: Point) -> Shape:
    return Shape((("M", points[:1]), *(("L", (point,)) for point in points[1:])))


def polygon(*points: Point, fill: Fill) -> Shape:
    return Shape((*line(*points).commands, ("Z", ())), fill)


def box(left: float, top: float, right: float, bottom: float, fill: Fill) -> Shape:
    return polygon(
        (left, top), (right, top), (right, bottom), (left, bottom), fill=fill
    )


def curve(start: Point, *points: Point, fill: Fill = "none") -> Shape:
    """Bézier curves, three points each. A filled one is closed."""
    curves: list[Command] = [
        ("C", points[index : index + 3]) for index in range(0, len(points), 3)
    ]
    closing: list[Command] = [] if fill == "none" else [("Z", ())]
    return Shape((("M", (start,)), *curves, *closing), fill)


def oval(x: float, y: float, across: float, down: float, fill: Fill) -> Shape:
    k = 0.5523  # four Bézier curves with handles this long make a circle
    lower = [(1, k), (k, 1), (0, 1), (-k, 1), (-1, k), (-1, 0)]
    unit = curve((1, 0), *lower, *((-px, -py) for px, py in lower), fill=fill)
    return unit.mapped(lambda px, py: (x + px * across, y + py * down))


def circle(x: float, y: float, radius: float, fill: Fill) -> Shape:
    return oval(x, y, radius, radius, fill)


def put(
    piece: Iterable[Shape],
    at: Point,
    turn: float = 0,
    scale: float = 1,
    mirror: bool = False,
) -> Piece:
    """Take a piece drawn about (0, 0), turn it clockwise and place it. A mirrored one goes to the other side."""
    c, s = cos(radians(turn)) * scale, sin(radians(turn)) * scale

    def change(x: float, y: float) -> Point:
        x, y = at[0] + x * c - y * s, at[1] + x * s + y * c
        return 100 - x if mirror else x, y

    return [shape.mapped(change) for shape in piece]


def rim(centre: Point, across: float, down: float, degrees: float) -> Point:
    """A point on an oval, clockwise from three o'clock."""
    return centre[0] + across * cos(radians(degrees)), centre[1] + down * sin(
        radians(degrees)
    )


def spread(count: int, middle: float, gap: float, most: float) -> list[float]:
    """Evenly spaced about the middle, closer together than `gap` if they would span more than `most`."""
    step = min(gap, most / max(count - 1, 1))
    return [middle + (index - (count - 1) / 2) * step for index in range(count)]


def row(
    piece: Piece, at: Point, gap: float, width: float, upright: bool = False
) -> Painter:
    """Side by side, shrinking to fit the width."""

    def paint(count: int) -> list[Piece]:
        scale = min(1, width / (gap * count))
        offsets = spread(count, 0, gap * scale, width)
        return [
            put(
                piece,
                (at[0], at[1] + by) if upright else (at[0] + by, at[1]),
                scale=scale,
            )
            for by in offsets
        ]

    return paint


def nested(piece: Piece, at: Point) -> Painter:
    """One inside another, for a part such as a body that the others are attached to."""
    return lambda count: [
        put(piece, at, scale=1 - index / (count + 1)) for index in range(count)
    ]


def paired(
    place: Callable[[float, bool], Piece], middle: float, gap: float, most: float
) -> Painter:
    """Left and right in turn. `place` draws the right-hand one at a position, mirrored or not."""

    def paint(count: int) -> list[Piece]:
        positions = spread((count + 1) // 2, middle, gap, most)
        return [
            place(position, mirror)
            for position in positions
            for mirror in (True, False)
        ][:count]

    return paint
