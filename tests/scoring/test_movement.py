from itertools import permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.errors import RuleError
from scoring.movement import MOVEMENTS, move, send
from scoring.rolloffs import settle
from scoring.rules import Rules
from tests.scoring.strategies import rooms

BY_RESULT = [key for key, movement in MOVEMENTS.items() if not movement.planned]
THREE_TABLES = {1: 4, 2: 4, 3: 4}


@pytest.mark.parametrize(
    ("key", "plain", "with_fixed"),
    [
        ("winner-up", "BCDI AFGH EJK", "ACDI BFGH EJK"),
        ("up-and-down", "BCHI AFGK DEJ", "ACGI BFHK DEJ"),
        ("whist", "CDIJ ABGH EFK", "ADIJ BCGH EFK"),
        ("split", "CDFI AGHJ BEK", "ADFI BGHJ CEK"),
        ("losers-move", "ABGK DEFJ CHI", "ABFK DEHJ CGI"),
        ("head-table", "ABEF GHIJ CDK", "ABEF GHIJ CDK"),
        ("stay", "ABCD EFGH IJK", "ABCD EFGH IJK"),
    ],
)
def test_worked_examples(key, plain, with_fixed):
    tables = ["ABCD", "EFGH", "IJK"]
    assert " ".join(map("".join, move(key, tables))) == plain
    assert " ".join(map("".join, move(key, tables, fixed={"A", "H"}))) == with_fixed


@given(st.sampled_from(BY_RESULT), rooms())
def test_nobody_is_lost_doubled_stranded_or_unfixed(key, room):
    tables, fixed = room
    after = move(key, tables, fixed)
    assert sorted(p for table in after for p in table) == [
        p for table in tables for p in table
    ]
    assert list(map(len, after)) == list(map(len, tables))
    assert [fixed & set(table) for table in after] == [
        fixed & set(table) for table in tables
    ]


def test_a_table_with_nobody_to_send_is_left_out_of_the_ring():
    assert move("winner-up", ["AB", "CD", "EF"], fixed="CD") == [
        ["B", "E"],
        ["C", "D"],
        ["A", "F"],
    ]
    assert move("whist", ["ABCD"]) == [["A", "B", "C", "D"]]


@pytest.mark.parametrize("key", ["whist", "head-table", "stay"])
def test_tables_of_two_are_not_kept_together(key):
    with pytest.raises(RuleError, match="same two"):
        Rules(seats=2, movement=key)


def singles(*groups):
    return [[(player,) for player in group] for group in groups]


def exits(key):
    return MOVEMENTS[key].exits(2, THREE_TABLES)


def test_a_tie_that_moves_nobody_or_moves_both_asks_nothing():
    assert settle(singles([1, 2], [3, 4]), exits("whist")).moves == {1: 3, 2: 3}
    assert settle(singles([1], [2, 3], [4]), exits("up-and-down")).moves == {1: 3, 4: 1}
    assert settle(singles([1, 2], [3], [4]), exits("winner-up"), fixed={1}).moves == {
        2: 3
    }


def test_one_tap_for_each_lane_still_tied():
    all_square = singles([1, 2, 3, 4])
    assert settle(all_square, exits("up-and-down")).pending.sides == [
        (1,),
        (2,),
        (3,),
        (4,),
    ]
    second = settle(all_square, exits("up-and-down"), answers=[3]).pending
    assert (second.sides, second.exit.best) == ([(1,), (2,), (4,)], False)
    assert settle(all_square, exits("up-and-down"), answers=[3, 1]).moves == {
        3: 3,
        1: 1,
    }


def test_an_answer_that_is_not_in_the_tie_is_asked_again():
    assert settle(singles([1, 2], [3], [4]), exits("winner-up"), answers=[4]).pending


def test_tied_partners_roll_off_once_and_a_lone_winner_is_joined():
    assert settle([[(1, 2), (3, 4)]], exits("whist"), answers=[3]).moves == {3: 3, 4: 3}
    assert settle([[(5,)], [(1, 2)]], exits("whist")).moves == {5: 3, 1: 3}


@given(
    st.sampled_from(BY_RESULT),
    st.lists(st.integers(0, 2), min_size=2, max_size=5),
    st.randoms(),
)
def test_a_roll_off_is_asked_exactly_when_the_order_of_tied_players_matters(
    key, scores, rng
):
    players = range(len(scores))
    ranking = singles(
        *(
            [p for p in players if scores[p] == score]
            for score in sorted(set(scores), reverse=True)
        )
    )
    orders = [
        order
        for order in permutations(players)
        if [scores[p] for p in order] == sorted(scores, reverse=True)
    ]
    endings = {frozenset(send(order, exits(key), ()).items()) for order in orders}
    assert bool(settle(ranking, exits(key)).pending) == (len(endings) > 1)
    rolled = settle(ranking, exits(key), rng=Random(rng.random()))
    assert frozenset(rolled.moves.items()) in endings
    assert settle(ranking, exits(key), answers=rolled.answers) == rolled
