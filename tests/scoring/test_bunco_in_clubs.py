import pytest

from scoring.errors import RuleError
from scoring.games import load

MISS = "roll 4 5 6"


def played(state, *moves):
    for move in moves:
        state = state.play(move)
    return state


def test_a_wipeout_is_a_house_rule_and_never_in_a_round_of_ones():
    moves = ["roll 1 1 1", "roll 2 2 4", "roll 1 1 1"]  # a Bunco, and then round 2
    usual, wiped = (
        load("bunco", wipeouts=each).replay(2, moves) for each in (False, True)
    )
    assert (usual.scores, usual.points, usual.turn) == ((1, 0), (0, 7), 1)
    assert (wiped.scores, wiped.points, wiped.turn) == ((1, 0), (0, 0), 0)


def test_points_must_cover_buncos_and_babies_unless_they_can_be_wiped_out():
    entry = {"total": 25, "buncos": 1, "babies": 1}
    with pytest.raises(RuleError, match="at least 26"):
        load("bunco").read(entry)
    assert load("bunco", wipeouts=True).read(entry).tallies == {
        "buncos": 1,
        "babies": 1,
    }


def test_partners_share_points_and_wins_and_change_every_round():
    state = played(
        load("bunco").start_in_partners(4), "roll 1 1 4", MISS, MISS, "roll 1 3 4"
    )
    assert (state.turn, state.points) == (2, (3, 0, 3, 0))
    state = played(state, "roll 1 1 1")
    assert (state.scores, state.side) == ((1, 0, 1, 0), {2, 3})
    state = played(state, "roll 2 2 2")
    assert (state.scores, state.side) == ((1, 0, 2, 1), {0, 3})


def test_the_ghosts_partner_rolls_twice_a_lap():
    state, turns = load("bunco").start_in_partners(3), []
    for _ in range(4):
        turns.append((state.turn, len(state.side)))
        state = state.play(MISS)
    assert turns == [(0, 2), (1, 1), (2, 2), (1, 1)]
    with pytest.raises(RuleError, match="four players"):
        load("bunco").start_in_partners(5)
