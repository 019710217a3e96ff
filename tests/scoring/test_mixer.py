import tracemalloc
from collections import Counter
from itertools import combinations

import pytest

from scoring.errors import RuleError
from scoring.mixer import schedule


def repeats(plan):
    meetings = Counter(
        pair
        for tables in plan
        for table in tables
        for pair in combinations(sorted(table), 2)
    )
    return sum(count - 1 for count in meetings.values())


@pytest.mark.parametrize(
    ("players", "rounds", "most"),
    [(20, 5, 0), (24, 6, 2), (32, 8, 2), (40, 10, 3), (48, 12, 3), (60, 12, 0)],
)
def test_repeat_meetings_are_within_the_target(players, rounds, most):
    plan = schedule([4] * (players // 4), rounds, seed=1)
    assert len(plan) == rounds
    assert all(
        sorted(p for table in tables for p in table) == list(range(players))
        for tables in plan
    )
    assert repeats(plan) <= most


def test_the_same_seed_gives_the_same_plan():
    assert (
        schedule([4] * 6, 4, seed=5)
        == schedule([4] * 6, 4, seed=5)
        != schedule([4] * 6, 4, seed=6)
    )


def test_short_tables_are_shared_out():
    plan = schedule([4, 4, 4, 3], rounds=6, seed=1)
    assert all(list(map(len, tables)) == [4, 4, 4, 3] for tables in plan)
    turns = Counter(player for tables in plan for player in tables[3])
    assert sorted(turns.values()) == [1] * 12 + [2] * 3


def test_fixed_players_keep_their_tables():
    plan = schedule([4] * 6, 4, seed=1, fixed={0: 2, 1: 2, 7: 0})
    assert all({0, 1} <= set(tables[2]) and 7 in tables[0] for tables in plan)
    assert repeats(plan) == 3


def test_rounds_already_played_count_as_meetings():
    played = schedule([4] * 7, 3, seed=1)
    assert repeats(played + schedule([4] * 7, 2, seed=2, played=played)) == 0


@pytest.mark.parametrize(
    ("sizes", "rounds"), [([], 3), ([4, 0], 3), ([4, 4], -1), ([4, 4], 99)]
)
def test_nonsense_is_refused(sizes, rounds):
    with pytest.raises(RuleError):
        schedule(sizes, rounds)


def test_memory_grows_with_the_room_and_not_with_its_square():
    def peak(players):
        tracemalloc.start()
        plan = schedule([4] * (players // 4), rounds=3)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert repeats(plan) == 0
        return most

    assert peak(5000) < 2.5 * peak(2500)
