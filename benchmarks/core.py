"""The mixer and the odds."""

from collections import Counter
from itertools import combinations
from time import perf_counter

from scoring.creatures import CHARTS
from scoring.games import load
from scoring.mixer import schedule
from scoring.odds import odds

MIXER_TARGETS = {
    (20, 5): 0,
    (24, 6): 2,
    (32, 8): 2,
    (40, 10): 3,
    (48, 12): 3,
    (60, 12): 0,
}
# 30 parts, with needs chosen so that as few of them as possible can trade places.
HARD_CHARTS = [
    ([5, 5, 5, 5, 5, 5], {}),
    ([7, 7, 7, 7, 1, 1], {4: [0, 1], 5: [0, 2]}),
    ([6, 6, 6, 6, 3, 3], {4: [0, 1], 5: [0, 2]}),
    ([5, 5, 5, 5, 5, 5], {4: [0], 5: [1]}),
    ([5, 5, 5, 5, 5, 5], {5: [0, 1]}),
]


def mixer_rows():
    for (players, rounds), target in MIXER_TARGETS.items():
        repeats, times = [], []
        for seed in 1, 2, 3:
            start = perf_counter()
            plan = schedule([4] * (players // 4), rounds, seed)
            times.append(perf_counter() - start)
            met = Counter(
                pair
                for tables in plan
                for table in tables
                for pair in combinations(table, 2)
            )
            repeats.append(sum(met.values()) - len(met))
        yield (
            f"{players}, {rounds}",
            target,
            ", ".join(map(str, repeats)),
            f"{max(times):.1f} s",
        )


def odds_rows():
    hard = [
        {
            "name": "Hard",
            "parts": [_part(index, count, needs) for index, count in enumerate(counts)],
        }
        for counts, needs in HARD_CHARTS
    ]
    for name, charts, target in (
        ("Slowest built-in chart", CHARTS, "0.1 s"),
        ("Slowest 30-part chart", hard, "2 s"),
    ):
        yield name, target, f"{max(map(_time_odds, charts)):.2f} s"


def _part(index, count, needs):
    return {
        "key": f"p{index}",
        "face": index + 1,
        "count": count,
        "needs": [f"p{n}" for n in needs.get(index, [])],
    }


def _time_odds(chart):
    start = perf_counter()
    odds(load(chart)).percentile(50)
    return perf_counter() - start
