"""Each creature is one piece of vector data, part by part, for both screen and paper."""

from dataclasses import dataclass
from functools import cache

from scoring.artwork.creatures import CREATURES
from scoring.artwork.shapes import Shape
from scoring.chart import Chart

_NEAR, _FAR = 27, 73
_CORNERS = [(_NEAR, _FAR), (_FAR, _NEAR)], [(_NEAR, _NEAR), (_FAR, _FAR)]
PIPS = {
    1: [(50, 50)],
    2: _CORNERS[0],
    3: [*_CORNERS[0], (50, 50)],
    4: [*_CORNERS[0], *_CORNERS[1]],
    5: [*_CORNERS[0], *_CORNERS[1], (50, 50)],
    6: [*_CORNERS[0], *_CORNERS[1], (_NEAR, 50), (_FAR, 50)],
}


@dataclass(frozen=True)
class Stroke:
    """What one roll adds: the third leg, say."""

    part: str
    number: int
    shapes: list[Shape]


def strokes(chart: Chart) -> list[Stroke]:
    """The chart's picture, back to front. It is empty for a creature that has no artwork."""
    counts = {part.key: part.count for part in chart.parts}
    painters = CREATURES.get(chart.artwork, {})
    if not counts.keys() <= painters.keys():
        return []
    return [
        stroke
        for key in painters
        if key in counts
        for stroke in _paint(chart.artwork, key, counts[key])
    ]


@cache
def _paint(creature: str, part: str, count: int) -> list[Stroke]:
    return [
        Stroke(part, number, shapes)
        for number, shapes in enumerate(CREATURES[creature][part](count), 1)
    ]
