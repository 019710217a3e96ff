"""One module a creature: its colours, and its parts from back to front."""

from scoring.artwork.creatures import beetle, monster, robot, snowman
from scoring.artwork.shapes import Palette

BEETLE = beetle.BEETLE
MONSTER = monster.MONSTER
ROBOT = robot.ROBOT
SNOWMAN = snowman.SNOWMAN

CREATURES = {"beetle": BEETLE, "monster": MONSTER, "robot": ROBOT, "snowman": SNOWMAN}
_PALETTES = {
    "beetle": beetle.COLOURS,
    "monster": monster.COLOURS,
    "robot": robot.COLOURS,
    "snowman": snowman.COLOURS,
}


def palette_for(artwork: str) -> Palette:
    return _PALETTES.get(artwork, Palette())
