"""The mixer and the odds."""

from itertools import combinations
from time import perf_counter

from scoring.creatures import CHARTS
from scoring.games import load
from scoring.mixer import schedule
from scoring.odds import odds

# The most repeated meetings to allow, by players and rounds.
MIXER_TARGETS = {
    (20, 5): 0,
    (24, 6): 2,
    (32, 8): 2,
    (40, 10): 3,
    (48, 12): 3,
    (60, 12): 0,
}
# 30 parts, with needs chosen so that as few of them as possible can trade places.
# Each is how many there are of each part, then which parts need which, by index.
HARD_CHARTS = [
    ([5, 5, 5, 5, 5, 5], {}),
    ([7, 7, 7, 7, 1, 1], {4: [0, 1], 5: [0, 2]}),
    ([6, 6, 6, 6, 3, 3], {4: [0, 1], 5: [0, 2]}),
    ([5, 5, 5, 5, 5, 5], {4: [0], 5: [1]}),
    ([5, 5, 5, 5, 5, 5], {5: [0, 1]}),
]


def mixer_rows():
    for (players, rounds), target in MIXER_TARGETS.items():
        repeats = []
        times = []
        for seed in (1, 2, 3):
            start = perf_counter()
            plan = schedule([4] * (players // 4), rounds, seed)
            times.append(perf_counter() - start)
            repeats.append(str(_repeated_meetings(plan)))
        yield f"{players}, {rounds}", target, ", ".join(repeats), f"{max(times):.1f} s"


def _repeated_meetings(plan):
    meetings = []
    for tables in plan:
        for table in tables:
            meetings.extend(combinations(table, 2))
    return len(meetings) - len(set(meetings))


def odds_rows():
    hard_charts = [_hard_chart(counts, needs) for counts, needs in HARD_CHARTS]
    yield "Slowest built-in chart", "0.1 s", _slowest_odds(CHARTS)
    yield "Slowest 30-part chart", "2 s", _slowest_odds(hard_charts)


def _hard_chart(counts, needs):
    parts = []
    for index, count in enumerate(counts):
        needed = [f"p{other}" for other in needs.get(index, [])]
        part = {"key": f"p{index}", "face": index + 1, "count": count, "needs": needed}
        parts.append(part)
    return {"name": "Hard", "parts": parts}


def _slowest_odds(charts):
    seconds = max(_time_odds(chart) for chart in charts)
    return f"{seconds:.2f} s"


def _time_odds(chart):
    start = perf_counter()
    odds(load(chart)).percentile(50)
    return perf_counter() - start
