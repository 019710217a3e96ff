"""A ginger cat, sitting."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    both_sides,
    fanned,
    line,
    mark,
    nested,
    oval,
    paired,
    path,
    polygon,
    put,
    row,
    symmetrical,
)

COLOURS = Palette(main="#f2a24e", light="#fff6e5", extra="#f4a0ae")

_BODY = [
    symmetrical("M0 -22 C14 -22 22 -4 22 9 C22 17 18 21 12 21 L0 21", "main"),
    mark(symmetrical("M0 -21 C15 -21 10 -2 0 2", "light")),  # the bib
    *both_sides(
        mark(line((11.5, 6), (10.5, 16))),
        path("M0 21 C-1 12 13 12 12 21", "light"),  # the paw
    ),
]
_HEAD = [
    symmetrical("M0 -19 C15 -19 25 -9 25 3 C25 14 13 20 0 20", "main"),
    mark(line((0, -19), (0, -12))),
    *both_sides(
        mark(line((6, -18), (5, -13))),
        mark(path("M0 8 C0 13 5.5 13.5 7 10.5")),
    ),
    mark(symmetrical("M0 3.5 C4.5 3.5 4.5 5 0 8", "extra")),  # the nose
]
_EAR = [
    path("M-9 3 C-7 -5 -4 -11 0 -16 C5 -11 8 -5 10 3", "main"),
    mark(polygon((-3.5, 0), (0.3, -8), (4, 0), fill="extra")),
]
_TAIL = [
    path(
        "M-3 -4 C9 -2 12 -8 10 -16 C8 -24 10 -32 17 -33 C23 -33 23 -26 19 -25 "
        "C16 -24 17 -20 18 -16 C21 -2 12 7 -3 4",
        "main",
    )
]
_EYE = [oval(0, 0, 2.9, 3.8, "ink")]


def _whisker(angle: float, mirror: bool) -> Piece:
    return put([line((17, 0), (32, 0))], at=(52, 42), turn=angle, mirror=mirror)


PARTS: dict[str, Painter] = {
    "tail": nested(_TAIL, at=(70, 90)),
    "ear": fanned(_EAR, centre=(50, 46), radius=29, gap=60, most=92),
    "body": nested(_BODY, at=(50, 75)),
    "head": nested(_HEAD, at=(50, 36)),
    "eye": row(_EYE, at=(50, 34), gap=20, width=40, least=0.6),
    "whisker": paired(_whisker, middle=2, gap=14, most=42),
}
