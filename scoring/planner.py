"""How long an evening will take."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import prod, sqrt
from random import Random

from scoring.game import Game
from scoring.games import Beetle
from scoring.odds import odds
from scoring.partners import side_chairs
from scoring.rules import MOST_ROUNDS, Rules
from scoring.seating import table_sizes

LIKELY = (
    1.2816  # standard deviations either side of the mean that hold 8 evenings in 10
)
SAMPLES = 20  # rehearsed rounds, for a game whose length is not worked out exactly


@dataclass(frozen=True)
class Pace:
    seconds_a_roll: int = 4
    minutes_between: int = 3
    interval: int = 15


@dataclass(frozen=True)
class Plan:
    """Times are in minutes."""

    tables: int
    dice: int
    round_length: float
    round_spread: float  # its standard deviation
    pace: Pace

    def length(self, rounds: int) -> float:
        return (
            rounds * self.round_length
            + (rounds - 1) * self.pace.minutes_between
            + self.pace.interval * (rounds > 1)
        )

    def margin(self, rounds: int) -> float:
        return LIKELY * self.round_spread * sqrt(rounds)

    def rounds_within(self, minutes: float) -> int:
        """The most that should fit even on a slow night. It is 0 if not even one does."""
        return sum(
            self.length(rounds) + self.margin(rounds) <= minutes
            for rounds in range(1, MOST_ROUNDS + 1)
        )


def plan(rules: Rules, players: int, pace: Pace) -> Plan:
    sizes = table_sizes(players, rules.seats)
    mean, spread = round_rolls(rules, players)
    minutes = pace.seconds_a_roll / 60
    return Plan(
        len(sizes),
        len(sizes) * rules.game.equipment()[0],
        mean * minutes,
        spread * minutes,
        pace,
    )


def round_rolls(rules: Rules, players: int) -> tuple[float, float]:
    """The mean and standard deviation of a round's length, in rolls at the table that sets the pace."""
    sizes, ghosts = (
        table_sizes(players, rules.seats),
        rules.stops_room and not rules.partners,
    )
    full = min(sizes[0], rules.seats) if ghosts else 0
    tables = Counter(
        (len(side_chairs(size, rules.partners)), max(0, full - size)) for size in sizes
    )
    if rules.has_bell:
        tables = Counter([next(iter(tables))])
    curves = {
        _still_playing(rules.game, *table): count for table, count in tables.items()
    }
    going_on = []
    for roll in range(max(map(len, curves))):
        now = [
            (curve[roll] if roll < len(curve) else 0, count)
            for curve, count in curves.items()
        ]
        none_done, all_done = (
            prod(p**count for p, count in now),
            prod((1 - p) ** count for p, count in now),
        )
        going_on.append(none_done if rules.stops_room else 1 - all_done)
    mean = sum(going_on)
    return mean, sqrt(
        max(
            0,
            sum((2 * roll + 1) * chance for roll, chance in enumerate(going_on))
            - mean**2,
        )
    )


@lru_cache(maxsize=64)
def _still_playing(game: Game, sides: int, ghosts: int) -> tuple[float, ...]:
    """The chance that a table has not finished after each number of rolls."""
    if isinstance(game, Beetle):
        return _from_odds(game, sides, ghosts)
    rng = Random(0)
    lengths = [game.sample_length(sides, rng) for _ in range(SAMPLES)]
    return tuple(
        sum(length > roll for length in lengths) / SAMPLES
        for roll in range(max(lengths) + 1)
    )


def _from_odds(game: Beetle, sides: int, ghosts: int) -> tuple[float, ...]:
    exact, curve = odds(game), [1.0]
    for lap, (before, after) in enumerate(pairwise(exact.unfinished)):
        for side in range(sides):
            rolls = lap * (sides + ghosts) + side + 1.0
            if game.roll_again:  # each part drawn was a roll too; the losers' parts are taken at their average
                rolls += (
                    game.chart.size
                    - 1
                    + side * exact.drawn[lap + 1]
                    + (sides - 1 - side) * exact.drawn[lap]
                )
            curve += curve[-1:] * (round(rolls) - len(curve))
            curve[round(rolls) :] = [
                min(1, after ** (side + 1) * before ** (sides - side - 1))
            ]
        if curve[-1] < 1e-9:
            break
    return tuple(curve)
