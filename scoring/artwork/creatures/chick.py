"""A chick, flapping its wings."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    line,
    mark,
    nested,
    oval,
    paired,
    path,
    polygon,
    put,
    rim,
    row,
)

COLOURS = Palette(main="#ffdb4d", accent="#f28c28", extra="#ffc233")

_BODY = [oval(0, 0, 27, 22, "main")]
_TUFT = "M-4 -20 C-13 -25 -8 -31 -2.5 -25 C-4 -35 6 -35 3 -25 C10 -30 13 -23 4 -20"
_HEAD = [mark(path(_TUFT, "main")), oval(0, 0, 24, 21, "main")]
_WING = [
    path(
        "M-3 -8 C6 -5 14 -6 20 -11 C23 -7 21 -2 18 -1 C20 3 16 7 12 6 C10 11 3 11 -3 8",
        "extra",
    )
]
_LEG = [line((0, -5), (0, 11.5)), line((-6.5, 10.5), (0, 6), (6.5, 10.5))]
_BEAK = [
    mark(polygon((-6, 0), (0, -4), (6, 0), (0, 6), fill="accent")),
    mark(line((-6, 0), (0, 1), (6, 0))),
]
_EYE = [oval(0, 0, 3, 3.8, "ink")]


def _wing(angle: float, mirror: bool) -> Piece:
    on_body = rim((50, 65), 25, 21, angle)
    return put(_WING, on_body, turn=angle, mirror=mirror)


PARTS: dict[str, Painter] = {
    "leg": row(_LEG, at=(50, 86), gap=19, width=40, least=1),
    "wing": paired(_wing, middle=-4, gap=26, most=60),
    "body": nested(_BODY, at=(50, 65)),
    "head": nested(_HEAD, at=(50, 36)),
    "eye": row(_EYE, at=(50, 35), gap=21, width=42, least=0.6),
    "beak": row(_BEAK, at=(50, 42), gap=14, width=30),
}
