"""A bunny, sitting up."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    both_sides,
    box,
    fanned,
    fluffy,
    line,
    mark,
    nested,
    oval,
    paired,
    path,
    put,
    rim,
    row,
    symmetrical,
)

COLOURS = Palette(main="#d9c3aa", extra="#f4a0ae")

_BODY = [
    symmetrical("M0 -16 C14 -16 21 -5 21 6 C21 15 12 18 0 18", "main"),
    mark(oval(0, 3.5, 10, 10.5, "light")),
    *both_sides(oval(15, 16, 10, 5.4, "light")),  # the feet
]
_HEAD = [
    symmetrical("M0 -16 C12 -16 21 -6 21 4 C21 14 10 18 0 18", "main"),
    mark(box(-2.4, 9, 2.4, 13.5, "light")),  # the teeth
    mark(symmetrical("M0 1.5 C4.5 1.5 4.5 3 0 6", "extra")),  # the nose
    *both_sides(mark(path("M0 6 C0 10 4.5 10.5 6.5 7.5"))),
]
_EAR = [
    symmetrical("M0 -30 C8 -27 9 -10 4 2 L0 2", "main"),
    mark(symmetrical("M0 -22 C3 -18 3 -10 0 -4", "extra")),
]
_TAIL = [
    fluffy(*[rim((0, 0), 6.5, 6.5, turn) for turn in range(0, 360, 60)], fill="light")
]
_EYE = [oval(0, 0, 2.4, 3, "ink")]


def _whisker(angle: float, mirror: bool) -> Piece:
    return put([line((15, 0), (28, 0))], at=(50, 52), turn=angle, mirror=mirror)


PARTS: dict[str, Painter] = {
    "tail": nested(_TAIL, at=(75, 77)),
    "ear": fanned(_EAR, centre=(50, 70), radius=38, gap=25, most=46),
    "body": nested(_BODY, at=(50, 76)),
    "head": nested(_HEAD, at=(50, 46)),
    "eye": row(_EYE, at=(50, 43), gap=16, width=32, least=0.6),
    "whisker": paired(_whisker, middle=2, gap=17, most=42),
}
