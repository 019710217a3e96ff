"""A red-nosed reindeer, side on, with its face turned to us."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    both_sides,
    box,
    circle,
    fanned,
    mark,
    nested,
    oval,
    path,
    row,
    symmetrical,
)

COLOURS = Palette(main="#b97f4b", light="#f7e3c3", accent="#e23b2e")

_BODY = [
    path("M22 -9 C23 -15 27 -19 32 -19 C34 -12 31 -6 26 -4", "light"),  # the tail
    oval(0, 0, 27, 16, "main"),
    mark(circle(5, -7, 2.3, "light")),
    mark(circle(14, -4, 2.3, "light")),
]
_HEAD = [
    *both_sides(path("M13 -11 C17 -16 24 -17 29 -14 C28 -7 22 -3 16 -5", "main")),
    symmetrical("M0 -17 C11 -17 17 -10 18 1 C19 14 11 22 0 22", "main"),
    mark(oval(0, 12.5, 13, 9, "light")),  # the muzzle
    mark(path("M-5.5 14.5 C-3 18 3 18 5.5 14.5")),
]
_LEG = [
    path("M-3.8 -7 L-3.2 12 L3.2 12 L3.8 -7", "main"),
    box(-3.4, 12, 3.4, 17, "dark"),
]
_ANTLER = [
    path("M0 0 C0 -8 3 -15 1 -24"),
    path("M0.5 -7 C6 -8 9 -11 10 -16"),
    path("M1.3 -12 C-3 -13 -6 -16 -7 -20"),
]
_EYE = [oval(0, 0, 2.4, 3, "ink")]
PARTS: dict[str, Painter] = {
    "leg": row(_LEG, at=(58, 80), gap=11.5, width=46, least=1),
    "antler": fanned(_ANTLER, centre=(35, 43), radius=16, gap=54, most=90),
    "body": nested(_BODY, at=(58, 67)),
    "head": nested(_HEAD, at=(35, 43)),
    "eye": row(_EYE, at=(35, 38.5), gap=14, width=28, least=0.6),
    "nose": row([mark(oval(0, 0, 6, 5, "accent"))], at=(35, 48.5), gap=12, width=24),
}
