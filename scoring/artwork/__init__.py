"""Each creature is one piece of vector data, part by part, for screen and paper."""

from dataclasses import dataclass
from functools import cache

from scoring.artwork.creatures import CREATURES
from scoring.artwork.shapes import Shape
from scoring.chart import Chart

_NEAR = 27
_FAR = 73
_CENTRE = (50, 50)
_RISING = [(_NEAR, _FAR), (_FAR, _NEAR)]
_FALLING = [(_NEAR, _NEAR), (_FAR, _FAR)]
_SIDES = [(_NEAR, 50), (_FAR, 50)]
# Where the spots are on each face of a die.
PIPS = {
    1: [_CENTRE],
    2: _RISING,
    3: [*_RISING, _CENTRE],
    4: [*_RISING, *_FALLING],
    5: [*_RISING, *_FALLING, _CENTRE],
    6: [*_RISING, *_FALLING, *_SIDES],
}


@dataclass(frozen=True)
class Stroke:
    """What one roll adds: the third leg, say."""

    part: str
    number: int
    shapes: list[Shape]


def strokes(chart: Chart) -> list[Stroke]:
    """The chart's picture, back to front. It is empty if any part has no artwork."""
    counts = {part.key: part.count for part in chart.parts}
    painters = CREATURES.get(chart.artwork, {})
    if any(key not in painters for key in counts):
        return []
    picture = []
    for key in painters:
        if key in counts:
            picture += _paint(chart.artwork, key, counts[key])
    return picture


@cache
def _paint(creature: str, part: str, count: int) -> list[Stroke]:
    painter = CREATURES[creature][part]
    pieces = painter(count)
    return [Stroke(part, number, piece) for number, piece in enumerate(pieces, 1)]
