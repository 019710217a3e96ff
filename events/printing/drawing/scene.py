"""The large picture of a night: its creatures or its dice, in a spotlight."""

from math import hypot

from events.printing.drawing.billing import Words, bill
from events.printing.drawing.frame import Frame
from events.printing.drawing.inks import PLAIN, Inks, inks_for
from events.printing.drawing.ornaments import (
    around,
    middle,
    polygon,
    scallops,
    spikes,
    star,
    thrown_die,
    tilted,
)
from events.printing.drawing.pen import Pen
from events.printing.drawing.pictures import creature
from scoring.artwork import strokes
from scoring.games import Beetle
from scoring.rules import Rules

_MOST_CREATURES = 4
_LONGEST_SHOUT = 18  # letters, beyond which it is too small to read in its bubble
# Each star's offset across and down, and its size, as fractions of the spotlight.
_STARS = [
    (-0.62, -0.4, 0.11),
    (-0.8, -0.2, 0.07),
    (0.6, 0.42, 0.08),
    (0.84, 0.03, 0.06),
]
# Each die's offset across and down, its face and its tilt.
_THREE_DICE = [(-0.19, 0.13, 6, 14), (0.2, 0.15, 4, -12), (0.01, -0.21, 5, -24)]
_SCENE_WIDTH = 1.85  # times the spotlight's width


def cast(rules: Rules) -> list[Beetle]:
    """Return the first few of the night's creatures that have a picture."""
    pictured = [game for game in rules.drawing_games if strokes(game.chart)]
    return pictured[:_MOST_CREATURES]


def spotlight(pen: Pen, frame: Frame, rules: Rules, colour: bool) -> None:
    """Draw each creature in a spotlight of its own, or three dice if there is none."""
    games = cast(rules)
    inks = inks_for(rules, colour)
    if not games:
        _three_dice(pen, _light(pen, frame, inks), inks)
        return
    for game, place in zip(games, _places(frame, len(games))):
        light = _light(pen, place, inks)
        creature(pen, light.inset(light.width * 0.09), game, colour=colour)


def scene(pen: Pen, frame: Frame, rules: Rules, colour: bool) -> None:
    """Draw the spotlight and, where there is room, dice, stars and the shout."""
    games = cast(rules)
    if len(games) > 1:
        spotlight(pen, frame, rules, colour)
        return
    inks = inks_for(rules, colour)
    x, y = middle(frame)
    light = min(frame.height, frame.width * 0.8)
    spotlight(pen, around(x, y, light), rules, colour)
    # A narrower frame has smaller extras, pressed towards its corners.
    unit = min(light, frame.width / _SCENE_WIDTH)

    def at(across: float, down: float, size: float) -> Frame:
        return around(x + across * unit, y + down * light, size * unit)

    for place in _STARS:
        star(pen, at(*place), inks.bright, inks.text)
    thrown_die(pen, at(-0.73, 0.14, 0.23), 6, 16, inks)
    thrown_die(pen, at(-0.58, 0.39, 0.15), 3, -20, inks)
    thrown_die(pen, at(0.73, 0.23, 0.17), 5, -14, inks)
    shout = games[0].chart.shown_shout if games else ""
    bubble = at(0.63, -0.29, 0.56).inset(0, unit * 0.1)
    if 0 < len(shout) <= _LONGEST_SHOUT:
        _shout(pen, bubble, shout, inks)
    else:
        thrown_die(pen, at(0.69, -0.28, 0.21), 2, 22, inks)


def _places(frame: Frame, count: int) -> list[Frame]:
    """Return squares in a zigzag, which lets circles be larger than in a row."""
    if count == 1:
        return [frame]
    side = min(frame.width, frame.height)
    while True:
        step = (frame.width - side) / (count - 1)
        drop = min(frame.height - side, side)
        clears_the_next = hypot(step, drop) >= side
        clears_the_one_after = count == 2 or 2 * step >= side
        if clears_the_next and clears_the_one_after:
            break
        side *= 0.98

    top = frame.y + (frame.height - side - drop) / 2
    places = []
    for index in range(count):
        y = top + drop if index % 2 else top
        places.append(Frame(frame.x + index * step, y, side, side))
    return places


def _light(pen: Pen, frame: Frame, inks: Inks) -> Frame:
    colour = inks != PLAIN
    square = frame.square()
    edge = inks.bright if colour else inks.text
    weight = square.width * (0.022 if colour else 0.008)
    polygon(pen, scallops(square.inset(0.4), 24, 0.045), inks.tint, edge, weight)
    return square


def _three_dice(pen: Pen, light: Frame, inks: Inks) -> None:
    x, y = middle(light)
    side = light.width
    for across, down, face, degrees in _THREE_DICE:
        place = around(x + across * side, y + down * side, side * 0.29)
        thrown_die(pen, place, face, degrees, inks)


def _shout(pen: Pen, frame: Frame, shout: str, inks: Inks) -> None:
    with tilted(pen, frame, -8):
        burst = spikes(frame, 14, depth=0.2)
        polygon(pen, burst, inks.flags[0], inks.text, frame.width * 0.025)
        inside = frame.inset(frame.width * 0.18, frame.height * 0.28)
        bill(pen, inside, [Words(shout, frame.width * 0.6, inks.on_band, bold=True)])
