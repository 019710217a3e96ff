"""A ladybird, seen from above."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    circle,
    curve,
    line,
    mark,
    nested,
    oval,
    paired,
    put,
    rim,
    row,
)

COLOURS = Palette(main="#d63c31")


def _leg(angle: float, mirror: bool) -> Piece:
    is_front_leg = angle < -10
    foot = (21, -6) if is_front_leg else (21, 7)
    leg = line((-2, 0), (13, 0), foot)
    on_body = rim((50, 60), 20, 25, angle)
    return put([leg], on_body, turn=angle * 0.7, mirror=mirror)


def _feeler(angle: float, mirror: bool) -> Piece:
    stalk = curve((0, 0), (-1, -7), (1, -11), (6, -12))
    tip = circle(6.5, -12, 2.5, "tip")
    on_head = rim((50, 27), 12, 12, angle)
    return put([stalk, tip], on_head, turn=angle * 0.8 + 69, mirror=mirror)


def _wing(angle: float, mirror: bool) -> Piece:
    outline = curve(
        (0, 0), (8, -9), (30, -10), (34, 0), (30, 10), (8, 9), (0, 0), fill="accent"
    )
    vein = mark(line((7, 0), (22, 0)))
    return put([outline, vein], at=(53, 43), turn=angle, mirror=mirror)


_SPOTTED_SHELL = [
    oval(0, 0, 20, 25, "main"),
    mark(line((0, -25), (0, 25))),
    circle(-9, -7, 2.9, "ink"),
    circle(-8, 9, 2.9, "ink"),
    circle(9, -7, 2.9, "ink"),
    circle(8, 9, 2.9, "ink"),
]
_TAIL = [curve((0, -3), (0, 2), (-6, 4), (-5, 9), (-4, 14), (5, 13), (4, 8))]
_NOSE = [curve((-2.6, 0), (-2, 3.4), (2, 3.4), (2.6, 0), fill="accent")]
PARTS: dict[str, Painter] = {
    "leg": paired(_leg, middle=2, gap=36, most=96),
    "tail": row(_TAIL, at=(50, 85), gap=13, width=28),
    "feeler": paired(_feeler, middle=-56, gap=22, most=54),
    "head": nested([circle(0, 0, 12, "light")], at=(50, 27)),
    "body": nested(_SPOTTED_SHELL, at=(50, 60)),
    "wing": paired(_wing, middle=48, gap=24, most=70),
    "eye": row([circle(0, 0, 2.7, "ink")], at=(50, 24.5), gap=9.5, width=21),
    "nose": row(_NOSE, at=(50, 28.5), gap=7, width=16),
}
