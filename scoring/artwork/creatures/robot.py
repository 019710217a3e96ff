"""A robot on wheels."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    box,
    circle,
    line,
    mark,
    nested,
    paired,
    put,
    row,
    spread,
)

COLOURS = Palette(main="#5aa9d6", light="#e6ebee")


def _arm(y: float, mirror: bool) -> Piece:
    arm = line((0, 0), (11, 0), (16, -8))
    claw = line((12, -15), (12, -10), (19.5, -6), (24, -9))
    return put([arm, claw], at=(71, y), mirror=mirror)


def _aerials(count: int) -> list[Piece]:
    aerial = [line((0, 0), (0, -10)), circle(0, -12, 2.8, "accent")]
    aerials = []
    for x in spread(count, middle=50, gap=14, most=26):
        lean = (x - 50) * 2.6
        aerials.append(put(aerial, at=(x, 19), turn=lean))
    return aerials


_HEAD = [
    box(-4, 11, 4, 17, "light"),  # the neck
    box(-16, -11, 16, 12, "light"),
    mark(line((-6, 6.5), (6, 6.5))),  # the mouth
]
_BODY = [box(-21, -17, 21, 17, "main"), box(-10, -9, 10, 3, "light")]
_WHEEL = [circle(0, 6, 6.8, "accent"), circle(0, 6, 2, "ink")]
PARTS: dict[str, Painter] = {
    "arm": paired(_arm, middle=61, gap=15, most=30),
    "aerial": _aerials,
    "head": nested(_HEAD, at=(50, 30)),
    "body": nested(_BODY, at=(50, 64)),
    "wheel": row(_WHEEL, at=(50, 82), gap=15.5, width=50),
    "eye": row([circle(0, 0, 3.2, "accent")], at=(50, 27.5), gap=13, width=29),
}
