"""Father Christmas, with his arms out."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    both_sides,
    box,
    circle,
    mark,
    nested,
    oval,
    paired,
    path,
    put,
    row,
    symmetrical,
)

COLOURS = Palette(main="#dc3a2e", dark="#7a5a48", extra="#f8c9a4")

_BODY = [
    *both_sides(
        circle(33, -3, 4.6, "extra"),  # the hand
        path("M13 -19 C20 -17 27 -13 32 -9 L27 1 L19 -3", "main"),  # the sleeve
    ),
    symmetrical("M0 -21 C18 -21 25 -6 24 13 L0 13", "main"),
    symmetrical("M0 13 L23 13 C27 13 27 19 23 19 L0 19", "light"),
    mark(box(-23.5, 2.5, 23.5, 7.5, "dark")),  # the belt
    mark(box(-4.5, 1, 4.5, 9, "accent")),  # the buckle
]
_BOOT = [path("M-5 -3 L5 -3 L5 2 C13 1 15 6 14 10 L-5 10", "dark")]
_HEAD = [
    oval(0, 0, 17, 16, "extra"),
    mark(oval(0, 2, 3.4, 2.8, "main")),  # the nose
    mark(path("M-5.5 7.5 C-3 11 3 11 5.5 7.5")),
]
_BEARD = [
    symmetrical(
        "M0 2 C8 2 14 0 17 -7 C22 -4 22 2 19 5 C21 11 17 15 13 15 "
        "C13 20 8 22 5 20 C4 23 2 24 0 24",
        "light",
    ),
    mark(path("M-4.5 9.5 C-2.5 13.5 2.5 13.5 4.5 9.5")),
    *both_sides(mark(path("M0 1.5 C4 -1 8 2 12 2 C10 8 3 8 0 4", "light"))),
]
_HAT = [
    path("M-15 -3 C-13 -15 -3 -20 6 -19 C16 -18 23 -13 25 -5 L14 -10 L15 -3", "main"),
    symmetrical("M0 -4 L16 -4 C20 -4 20 4 16 4 L0 4", "light"),
    circle(26, -3, 4.4, "light"),
]
_EYE = [circle(0, 0, 2.2, "ink")]


def _boot(x: float, mirror: bool) -> Piece:
    return put(_BOOT, at=(x, 87), mirror=mirror)


PARTS: dict[str, Painter] = {
    "boot": paired(_boot, middle=60, gap=8, most=18),
    "body": nested(_BODY, at=(50, 68)),
    "head": nested(_HEAD, at=(50, 36)),
    "beard": nested(_BEARD, at=(50, 41)),
    "eye": row(_EYE, at=(50, 32.5), gap=15, width=26, least=0.6),
    "hat": nested(_HAT, at=(50, 22)),
}
