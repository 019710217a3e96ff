"""Each creature's parts, back to front, for any count of each."""

from scoring.artwork.shapes import (
    Painter,
    Piece,
    Point,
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

# The beetle.


def _beetle_leg(angle: float, mirror: bool) -> Piece:
    is_front_leg = angle < -10
    foot = (21, -6) if is_front_leg else (21, 7)
    leg = line((-2, 0), (13, 0), foot)
    on_body = rim((50, 60), 20, 25, angle)
    return put([leg], on_body, turn=angle * 0.7, mirror=mirror)


def _feeler(angle: float, mirror: bool) -> Piece:
    stalk = curve((0, 0), (-1, -7), (1, -11), (6, -12))
    tip = circle(6.5, -12, 2.5, "ink")
    on_head = rim((50, 27), 12, 12, angle)
    return put([stalk, tip], on_head, turn=angle * 0.8 + 69, mirror=mirror)


def _wing(angle: float, mirror: bool) -> Piece:
    outline = curve(
        (0, 0), (8, -9), (30, -10), (34, 0), (30, 10), (8, 9), (0, 0), fill="accent"
    )
    vein = line((7, 0), (22, 0))
    return put([outline, vein], at=(53, 43), turn=angle, mirror=mirror)


_SPOTTED_SHELL = [
    oval(0, 0, 20, 25, "main"),
    line((0, -25), (0, 25)),
    circle(-9, -7, 2.9, "ink"),
    circle(-8, 9, 2.9, "ink"),
    circle(9, -7, 2.9, "ink"),
    circle(8, 9, 2.9, "ink"),
]
_TAIL = [curve((0, -3), (0, 2), (-6, 4), (-5, 9), (-4, 14), (5, 13), (4, 8))]
_NOSE = [curve((-2.6, 0), (-2, 3.4), (2, 3.4), (2.6, 0), fill="accent")]
BEETLE: dict[str, Painter] = {
    "leg": paired(_beetle_leg, middle=2, gap=36, most=96),
    "tail": row(_TAIL, at=(50, 85), gap=13, width=28),
    "feeler": paired(_feeler, middle=-56, gap=22, most=54),
    "head": nested([circle(0, 0, 12, "light")], at=(50, 27)),
    "body": nested(_SPOTTED_SHELL, at=(50, 60)),
    "wing": paired(_wing, middle=48, gap=24, most=70),
    "eye": row([circle(0, 0, 2.7, "ink")], at=(50, 24.5), gap=9.5, width=21),
    "nose": row(_NOSE, at=(50, 28.5), gap=7, width=16),
}

# The monster.


def _on_monster(angle: float) -> Point:
    return rim((50, 52), 27, 29, angle)


def _monster_arm(angle: float, mirror: bool) -> Piece:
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


def _monster_legs(count: int) -> list[Piece]:
    leg = line((0, -22), (0, 0))
    foot = curve((-5.5, 4), (-5.5, -3), (5.5, -3), (5.5, 4), fill="accent")
    places = spread(count, middle=50, gap=17, most=44)
    return [put([leg, foot], at=(x, 92)) for x in places]


_GOGGLE_EYE = [circle(0, 0, 5.6, "light"), circle(0, 0.8, 2.4, "ink")]
_GRIN = [
    curve((-15, -4), (-12, 12), (12, 12), (15, -4), fill="light"),
    line((-10, -4), (-6.5, 2), (-3, -4)),
    line((3, -4), (6.5, 2), (10, -4)),
]
MONSTER: dict[str, Painter] = {
    "leg": _monster_legs,
    "arm": paired(_monster_arm, middle=8, gap=26, most=66),
    "horn": _horns,
    "body": nested([oval(0, 0, 27, 29, "main")], at=(50, 52)),
    "eye": row(_GOGGLE_EYE, at=(50, 43), gap=14, width=44),
    "mouth": row(_GRIN, at=(50, 62), gap=33, width=44),
}

# The robot.


def _robot_arm(y: float, mirror: bool) -> Piece:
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


_ROBOT_HEAD = [
    box(-4, 11, 4, 17, "light"),  # the neck
    box(-16, -11, 16, 12, "light"),
    line((-6, 6.5), (6, 6.5)),  # the mouth
]
_ROBOT_BODY = [box(-21, -17, 21, 17, "main"), box(-10, -9, 10, 3, "light")]
_WHEEL = [circle(0, 6, 6.8, "accent"), circle(0, 6, 2, "ink")]
ROBOT: dict[str, Painter] = {
    "arm": paired(_robot_arm, middle=61, gap=15, most=30),
    "aerial": _aerials,
    "head": nested(_ROBOT_HEAD, at=(50, 30)),
    "body": nested(_ROBOT_BODY, at=(50, 64)),
    "wheel": row(_WHEEL, at=(50, 82), gap=15.5, width=50),
    "eye": row([circle(0, 0, 3.2, "accent")], at=(50, 27.5), gap=13, width=29),
}

# The snowman.


def _twig(angle: float, mirror: bool) -> Piece:
    twig = [line((-2, 0), (22, 0)), line((13, 0), (19, -6))]
    on_body = rim((50, 72), 25, 24, angle)
    return put(twig, on_body, turn=angle, mirror=mirror)


_SNOWMAN_HEAD = [
    circle(0, 0, 16, "light"),
    polygon((-0.5, 0.5), (11, 3.5), (-0.5, 4.5), fill="accent"),  # the carrot
    curve((-6, 7), (-4, 10.5), (1, 11), (3, 9.5)),  # the smile
]
_BUTTON = [circle(0, 0, 2.5, "main")]
_HAT = [box(-10, -17, 10, -1, "main"), box(-17, -2, 17, 1.5, "main")]
SNOWMAN: dict[str, Painter] = {
    "arm": paired(_twig, middle=-24, gap=22, most=56),
    "body": nested([oval(0, 0, 25, 24, "light")], at=(50, 72)),
    "head": nested(_SNOWMAN_HEAD, at=(50, 36)),
    "button": row(_BUTTON, at=(50, 73.5), gap=9, width=38, upright=True),
    "eye": row([circle(0, 0, 2.4, "ink")], at=(50, 31.5), gap=11, width=26),
    "hat": row(_HAT, at=(50, 22), gap=36, width=44),
}

CREATURES = {"beetle": BEETLE, "monster": MONSTER, "robot": ROBOT, "snowman": SNOWMAN}
