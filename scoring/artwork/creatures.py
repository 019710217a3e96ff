"""Each creature's parts, back to front, for any count of each."""

from scoring.artwork.shapes import (
    Painter,
    Piece,
    box,
    circle,
    curve,
    line,
    nested,
    oval,
    paired,
    polygon,
    put,
    rim,
    row,
    spread,
)


def _beetle_leg(angle: float, mirror: bool) -> Piece:
    leg = line((-2, 0), (13, 0), (21, -6 if angle < -10 else 7))
    return put([leg], rim((50, 60), 20, 25, angle), angle * 0.7, mirror=mirror)


def _feeler(angle: float, mirror: bool) -> Piece:
    feeler = [curve((0, 0), (-1, -7), (1, -11), (6, -12)), circle(6.5, -12, 2.5, "ink")]
    return put(feeler, rim((50, 27), 12, 12, angle), angle * 0.8 + 69, mirror=mirror)


def _wing(angle: float, mirror: bool) -> Piece:
    wing = curve(
        (0, 0), (8, -9), (30, -10), (34, 0), (30, 10), (8, 9), (0, 0), fill="accent"
    )
    return put([wing, line((7, 0), (22, 0))], (53, 43), angle, mirror=mirror)


_SPOTS = [
    circle(side * x, y, 2.9, "ink") for side in (-1, 1) for x, y in ((9, -7), (8, 9))
]
BEETLE: dict[str, Painter] = {
    "leg": paired(_beetle_leg, 2, 36, 96),
    "tail": row(
        [curve((0, -3), (0, 2), (-6, 4), (-5, 9), (-4, 14), (5, 13), (4, 8))],
        (50, 85),
        13,
        28,
    ),
    "feeler": paired(_feeler, -56, 22, 54),
    "head": nested([circle(0, 0, 12, "light")], (50, 27)),
    "body": nested(
        [oval(0, 0, 20, 25, "main"), line((0, -25), (0, 25)), *_SPOTS], (50, 60)
    ),
    "wing": paired(_wing, 48, 24, 70),
    "eye": row([circle(0, 0, 2.7, "ink")], (50, 24.5), 9.5, 21),
    "nose": row(
        [curve((-2.6, 0), (-2, 3.4), (2, 3.4), (2.6, 0), fill="accent")],
        (50, 28.5),
        7,
        16,
    ),
}


def _monster_arm(angle: float, mirror: bool) -> Piece:
    arm = [
        line((-3, 0), (9, 2), (15, -7)),
        line((11, -12), (15, -7), (16, -14)),
        line((15, -7), (20, -10)),
    ]
    return put(arm, rim((50, 52), 27, 29, angle), angle, mirror=mirror)


def _horns(count: int) -> list[Piece]:
    horn = [polygon((-5, 3), (0, -16), (5, 3), fill="accent")]
    angles = spread(count, -90, 62, 110)
    return [
        put(horn, rim((50, 52), 27, 29, angle), angle + 90, min(1, 5 / count))
        for angle in angles
    ]


def _monster_legs(count: int) -> list[Piece]:
    leg = [
        line((0, -22), (0, 0)),
        curve((-5.5, 4), (-5.5, -3), (5.5, -3), (5.5, 4), fill="accent"),
    ]
    return [put(leg, (x, 92)) for x in spread(count, 50, 17, 44)]


_GRIN = [
    curve((-15, -4), (-12, 12), (12, 12), (15, -4), fill="light"),
    line((-10, -4), (-6.5, 2), (-3, -4)),
    line((3, -4), (6.5, 2), (10, -4)),
]
MONSTER: dict[str, Painter] = {
    "leg": _monster_legs,
    "arm": paired(_monster_arm, 8, 26, 66),
    "horn": _horns,
    "body": nested([oval(0, 0, 27, 29, "main")], (50, 52)),
    "eye": row(
        [circle(0, 0, 5.6, "light"), circle(0, 0.8, 2.4, "ink")], (50, 43), 14, 44
    ),
    "mouth": row(_GRIN, (50, 62), 33, 44),
}


def _robot_arm(y: float, mirror: bool) -> Piece:
    arm = [
        line((0, 0), (11, 0), (16, -8)),
        line((12, -15), (12, -10), (19.5, -6), (24, -9)),
    ]
    return put(arm, (71, y), mirror=mirror)


def _aerials(count: int) -> list[Piece]:
    aerial = [line((0, 0), (0, -10)), circle(0, -12, 2.8, "accent")]
    return [put(aerial, (x, 19), (x - 50) * 2.6) for x in spread(count, 50, 14, 26)]


ROBOT: dict[str, Painter] = {
    "arm": paired(_robot_arm, 61, 15, 30),
    "aerial": _aerials,
    "head": nested(
        [
            box(-4, 11, 4, 17, "light"),
            box(-16, -11, 16, 12, "light"),
            line((-6, 6.5), (6, 6.5)),
        ],
        (50, 30),
    ),
    "body": nested(
        [box(-21, -17, 21, 17, "main"), box(-10, -9, 10, 3, "light")], (50, 64)
    ),
    "wheel": row(
        [circle(0, 6, 6.8, "accent"), circle(0, 6, 2, "ink")], (50, 82), 15.5, 50
    ),
    "eye": row([circle(0, 0, 3.2, "accent")], (50, 27.5), 13, 29),
}


def _twig(angle: float, mirror: bool) -> Piece:
    return put(
        [line((-2, 0), (22, 0)), line((13, 0), (19, -6))],
        rim((50, 72), 25, 24, angle),
        angle,
        mirror=mirror,
    )


_FACE = [
    polygon((-0.5, 0.5), (11, 3.5), (-0.5, 4.5), fill="accent"),
    curve((-6, 7), (-4, 10.5), (1, 11), (3, 9.5)),
]
SNOWMAN: dict[str, Painter] = {
    "arm": paired(_twig, -24, 22, 56),
    "body": nested([oval(0, 0, 25, 24, "light")], (50, 72)),
    "head": nested([circle(0, 0, 16, "light"), *_FACE], (50, 36)),
    "button": row([circle(0, 0, 2.5, "main")], (50, 73.5), 9, 38, upright=True),
    "eye": row([circle(0, 0, 2.4, "ink")], (50, 31.5), 11, 26),
    "hat": row(
        [box(-10, -17, 10, -1, "main"), box(-17, -2, 17, 1.5, "main")], (50, 22), 36, 44
    ),
}

CREATURES = {"beetle": BEETLE, "monster": MONSTER, "robot": ROBOT, "snowman": SNOWMAN}
