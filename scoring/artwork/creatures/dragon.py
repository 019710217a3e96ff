"""A young dragon, sitting up and breathing fire."""

from scoring.artwork.shapes import (
    Painter,
    Palette,
    Piece,
    both_sides,
    circle,
    line,
    mark,
    nested,
    oval,
    paired,
    path,
    polygon,
    put,
    rim,
    spread,
    symmetrical,
)

COLOURS = Palette(main="#62bd6a", light="#fbefb4", accent="#f58a24", extra="#b592e0")

_BODY = [
    symmetrical("M0 -30 L8 -30 C9 -16 20 -8 20 8 C20 19 11 23 0 23", "main"),
    mark(oval(0, 4.5, 10.5, 14, "light")),
    mark(line((-9, 0), (9, 0))),
    mark(line((-9, 9), (9, 9))),
    *both_sides(path("M7 25 C6 15 23 14 24 25", "main")),  # the feet
]
_HEAD = [
    path(
        "M-12 -7 C-7 -19 16 -17 16 0 C16 11 7 15 -4 15 C-16 15 -27 14 -27 4 "
        "C-27 -6 -18 -7 -12 -7",
        "main",
    ),
    mark(circle(1, -3, 5, "light")),
    circle(0, -2.6, 2.6, "ink"),
    circle(-19, -0.5, 1.5, "ink"),  # the nostril
    mark(path("M-26 7.5 C-17 10 -7 10 -1 6.5")),
]
_WING = [
    path(
        "M-2 -3 C4 -13 18 -19 33 -13 C28 -9 27 -5 28 0 C22 -2 18 0 17 6 C12 3 6 4 2 9",
        "extra",
    ),
]
_TAIL = [
    path("M-3 -8 C9 -2 17 -5 19 -14 L24 -13 C24 3 10 10 -3 6", "main"),
    polygon((14.5, -14), (23, -25), (28.5, -12), fill="accent"),
]
_FLAME = [
    path(
        "M0 0 C-4 -8 -12 -7 -16 -15 C-18 -10 -17 -8 -15 -5 C-19 -4 -22 -5 -26 -7 "
        "C-25 -1 -22 2 -18 3 C-20 5 -22 6 -24 7 C-15 12 -5 8 0 0",
        "accent",
    )
]
_SPIKE = [mark(polygon((-5, 1.5), (0, -9.5), (5, 1.5), fill="accent"))]


def _wing(angle: float, mirror: bool) -> Piece:
    return put(_WING, at=(61, 59.5), turn=angle, mirror=mirror)


def _spikes(count: int) -> list[Piece]:
    spikes = []
    for angle in spread(count, middle=-48, gap=37, most=130):
        on_head = rim((56, 28), 15, 14.5, angle)
        spikes.append(put(_SPIKE, on_head, turn=angle + 90, scale=min(1, 5.5 / count)))
    return spikes


PARTS: dict[str, Painter] = {
    "wing": paired(_wing, middle=-5, gap=18, most=42),
    "tail": nested(_TAIL, at=(69, 88)),
    "spike": _spikes,
    "flame": nested(_FLAME, at=(29, 31)),
    "body": nested(_BODY, at=(50, 71)),
    "head": nested(_HEAD, at=(56, 28)),
}
