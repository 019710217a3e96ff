"""A round monster with a toothy grin."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    Point,
    circle,
    curve,
    line,
    mark,
    nested,
    oval,
    paired,
    polygon,
    put,
    rim,
    row,
    spread,
)

COLOURS = Palette(main="#a583d6", accent="#b5dc6a")


def _on_monster(angle: float) -> Point:
    return rim((50, 52), 27, 29, angle)


def _arm(angle: float, mirror: bool) -> Piece:
    arm = line((-3, 0), (9, 2), (15, -7))
    fingers = line((11, -12), (15, -7), (16, -14))
    thumb = line((15, -7), (20, -10))
    return put([arm, fingers, thumb], _on_monster(angle), turn=angle, mirror=mirror)


def _horns(count: int) -> list[Piece]:
    horn = [polygon((-5, 3), (0, -16), (5, 3), fill="accent")]
    scale = min(1, 5 / count)
    horns = []
    for angle in spread(count, middle=-90, gap=62, most=110):
        horns.append(put(horn, _on_monster(angle), turn=angle + 90, scale=scale))
    return horns


def _legs(count: int) -> list[Piece]:
    leg = line((0, -22), (0, 0))
    foot = curve((-5.5, 4), (-5.5, -3), (5.5, -3), (5.5, 4), fill="accent")
    places = spread(count, middle=50, gap=17, most=44)
    return [put([leg, foot], at=(x, 92)) for x in places]


_GOGGLE_EYE = [circle(0, 0, 5.6, "light"), circle(0, 0.8, 2.4, "ink")]
_GRIN = [
    curve((-15, -4), (-12, 12), (12, 12), (15, -4), fill="light"),
    mark(line((-10, -4), (-6.5, 2), (-3, -4))),
    mark(line((3, -4), (6.5, 2), (10, -4))),
]
PARTS: dict[str, Painter] = {
    "leg": _legs,
    "arm": paired(_arm, middle=8, gap=26, most=66),
    "horn": _horns,
    "body": nested([oval(0, 0, 27, 29, "main")], at=(50, 52)),
    "eye": row(_GOGGLE_EYE, at=(50, 43), gap=14, width=44),
    "mouth": row(_GRIN, at=(50, 62), gap=33, width=44),
}
