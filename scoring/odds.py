"""How long a chart takes to finish, worked out exactly.

Every game draws the same number of parts, so its length is set by its wasted rolls. Their distribution is carried
forward through the drawings, one part at a time.
"""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from math import sqrt
from operator import add

from scoring.games import Beetle

Counts = tuple[int, ...]  # how many of each part are still to draw


@dataclass(frozen=True)
class Odds:
    chances: list[float]  # of finishing on exactly each turn, from turn 0
    drawn: list[
        float
    ]  # the parts that a player who has not finished expects to have, after each number of misses

    @property
    def unfinished(self) -> list[float]:
        """The chance of not having finished after each turn."""
        return list(accumulate(reversed([*self.chances[1:], 0.0])))[::-1]

    @property
    def mean(self) -> float:
        return self.race(1)

    def race(self, players: int) -> float:
        """The mean turns that the first of this many players takes."""
        return float(sum(min(chance, 1) ** players for chance in self.unfinished))

    def percentile(self, percent: float) -> int:
        return next(
            turn
            for turn, chance in enumerate(accumulate(self.chances))
            if chance >= percent / 100 - 1e-12
        )


@lru_cache(maxsize=32)
def odds(game: Beetle) -> Odds:
    rules, size = _Rules(game), game.chart.size
    # Even if only one face ever helps, more misses than this have a chance below 1e-15.
    horizon = int(5 * size + 9 * sqrt(30 * size)) + 130
    level = {rules.start: [1.0] + [0.0] * horizon}
    missing, parts_held = [0.0] * (horizon + 1), [0.0] * (horizon + 1)
    for held in range(size):
        following: dict[Counts, list[float]] = {}
        misses = [0.0] * (horizon + 1)
        for counts, arriving in level.items():
            useful = rules.useful(counts)
            miss = 1 - len(useful) / 6
            waiting = list(
                accumulate(arriving, lambda so_far, new: so_far * miss + new)  # noqa: B023
            )
            leaving = [chance / 6 for chance in waiting]
            misses = [total + chance * miss for total, chance in zip(misses, waiting)]
            for part in useful:
                after = rules.simplest(rules.drawing(counts, part))
                following[after] = (
                    list(map(add, following[after], leaving))
                    if after in following
                    else leaving
                )
        level = following
        missing = list(map(add, missing, misses))
        parts_held = [
            total + held * chance for total, chance in zip(parts_held, misses)
        ]
    (finished,) = level.values()
    drawn = [
        0.0,
        *(
            parts / chance if chance else size
            for parts, chance in zip(parts_held, missing)
        ),
    ]
    return Odds([0.0] * (1 if game.roll_again else size) + finished, drawn)


def summary(game: Beetle, players: int) -> dict[str, float]:
    exact = odds(game)
    percentiles = {
        "p10": exact.percentile(10),
        "median": exact.percentile(50),
        "p90": exact.percentile(90),
    }
    return {"mean": exact.mean, **percentiles, "race": exact.race(players)}


@lru_cache(maxsize=32)
def last_part(game: Beetle) -> dict[str, float]:
    """For each part's key, the chance that it is the one a player is left waiting for."""
    rules = _Rules(game)
    level = {rules.start: 1.0}
    for _ in range(game.chart.size - 1):
        following: dict[Counts, float] = defaultdict(float)
        for counts, chance in level.items():
            useful = rules.useful(counts)
            for part in useful:
                following[rules.drawing(counts, part)] += chance / len(useful)
        level = following
    return {
        game.chart.parts[counts.index(1)].key: chance
        for counts, chance in level.items()
    }


class _Rules:
    def __init__(self, game: Beetle) -> None:
        parts = game.chart.parts
        self.start = tuple(part.count for part in parts)
        self.needs = [
            [parts.index(need) for need in game.needs(part)] for part in parts
        ]
        roles = defaultdict(list)
        for part, needs in enumerate(self.needs):
            roles[
                frozenset(needs), tuple(part in others for others in self.needs)
            ].append(part)
        self.alike = [group for group in roles.values() if len(group) > 1]

    def useful(self, counts: Counts) -> list[int]:
        return [
            part
            for part, left in enumerate(counts)
            if left and not any(counts[n] for n in self.needs[part])
        ]

    def drawing(self, counts: Counts, part: int) -> Counts:
        return (*counts[:part], counts[part] - 1, *counts[part + 1 :])

    def simplest(self, counts: Counts) -> Counts:
        """Parts that need and unlock the same things can trade places, which leaves far fewer drawings to follow."""
        simple = list(counts)
        for group in self.alike:
            for part, left in zip(group, sorted(counts[part] for part in group)):
                simple[part] = left
        return tuple(simple)
