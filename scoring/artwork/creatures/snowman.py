"""A snowman with a carrot nose and a top hat."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    box,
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
)

COLOURS = Palette(main="#d63c31", accent="#f28c28")


def _twig(angle: float, mirror: bool) -> Piece:
    twig = [line((-2, 0), (22, 0)), line((13, 0), (19, -6))]
    on_body = rim((50, 72), 25, 24, angle)
    return put(twig, on_body, turn=angle, mirror=mirror)


_HEAD = [
    circle(0, 0, 16, "light"),
    mark(polygon((-1, -0.5), (12, 3.5), (-1, 5), fill="accent")),  # the carrot
    mark(curve((-6, 7), (-4, 10.5), (1, 11), (3, 9.5))),  # the smile
]
_BUTTON = [mark(circle(0, 0, 2.8, "main"))]
_HAT = [box(-10, -17, 10, -1, "main"), box(-17, -2, 17, 1.5, "main")]
PARTS: dict[str, Painter] = {
    "arm": paired(_twig, middle=-24, gap=22, most=56),
    "body": nested([oval(0, 0, 25, 24, "light")], at=(50, 72)),
    "head": nested(_HEAD, at=(50, 36)),
    "button": row(_BUTTON, at=(50, 73.5), gap=9, width=38, upright=True),
    "eye": row([circle(0, 0, 2.4, "ink")], at=(50, 31.5), gap=11, width=26),
    "hat": row(_HAT, at=(50, 22), gap=36, width=44),
}
