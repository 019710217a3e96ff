"""Known figures for each game, derived through its referee."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import product

import pytest

from scoring.games import load


@cache
def throws(dice):
    """Each different throw as a move, with the number of ways to make it."""
    return Counter(
        " ".join(["roll", *map(str, sorted(each))])
        for each in product(range(1, 7), repeat=dice)
    ).items()


def average(state, dice, value):
    return sum(ways * value(state.play(move)) for move, ways in throws(dice)) / 6**dice


def test_dicey():
    fitting = Counter()
    for move, ways in throws(5):
        fitting.update(
            {
                c.move[6:]: ways
                for c in load("dicey").replay(1, [move]).choices()
                if c.worth
            }
        )
    boxes = (
        "three-of-a-kind four-of-a-kind five-of-a-kind "
        "full-house small-straight large-straight"
    )
    assert [fitting[box] for box in boxes.split()] == [1656, 156, 6, 300, 1200, 240]


def test_farkle():
    start = load("farkle").start(2)
    lost = [
        average(replace(start, in_hand=n), n, lambda state: state.turn) * 6**n
        for n in range(1, 7)
    ]
    assert lost == pytest.approx([4, 16, 60, 204, 600, 1080])


def test_pig():
    @cache
    def turn(state):
        if state.turn:
            return state.scores[0]
        return (
            turn(state.play("bank")) if state.points >= 20 else average(state, 1, turn)
        )

    assert turn(load("pig").start(2)) == pytest.approx(8.141795, abs=1e-6)


def test_cee_lo():
    ready = load("cee-lo", banker_pays=True).replay(
        2, ["roll 6", "roll 1", "stake 1", "bet 1"]
    )
    results = Counter()
    for move, ways in throws(3):
        state = ready.play(move)
        results[
            state.point or {21: "win", 19: "lose", 20: "again"}[state.scores[0]]
        ] += ways
    assert results == {"win": 27, "lose": 21, 2: 15, 3: 15, 4: 15, 5: 15, "again": 108}


@pytest.mark.parametrize(
    ("ship_first", "chance"), [(True, 0.396816), (False, 0.539975)]
)
def test_ship_captain_and_crew(ship_first, chance):
    @cache
    def crewed(state):
        if state.cargo or state.finished:
            return bool(state.cargo or state.scores[0])
        return average(
            state, state.dice()[0], lambda after: crewed(replace(after, faces=()))
        )

    assert crewed(
        load("ship-captain-crew", ship_first=ship_first).start(1)
    ) == pytest.approx(chance, abs=1e-6)


@pytest.mark.parametrize(
    ("one_die", "chance"), [(True, 0.09761372), (False, 0.07143162)]
)
def test_shut_the_box(one_die, chance):
    def best(state):
        return (
            state.scores == (0,)
            if state.finished
            else shut(replace(state, faces=(), news=""))
        )

    @cache
    def shut(state):
        options = [best(state.play(choice.move)) for choice in state.choices()]
        return max(options or [average(state, dice, best) for dice in state.dice()])

    assert best(load("shut-the-box", one_die=one_die).start(1)) == pytest.approx(
        chance, abs=1e-8
    )


def test_bunco():
    start = replace(load("bunco").start(2), goal=99)
    assert average(start, 3, lambda state: state.points[0] > 0) == pytest.approx(4 / 9)
    assert average(start, 3, lambda state: state.points[0]) == pytest.approx(151 / 216)


def test_drop_dead():
    @cache
    def turn(dice):
        state = replace(load("drop-dead").start(1), alive=dice)
        again = average(
            state, dice, lambda after: after.alive == dice and not after.finished
        )
        gain = average(
            state,
            dice,
            lambda after: (
                after.scores[0] + (turn(after.alive) if after.alive < dice else 0)
            ),
        )
        return gain / (1 - again)

    assert turn(5) == pytest.approx(16.064662, abs=1e-6)
