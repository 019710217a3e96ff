"""Sheets that cannot happen are refused, and those that hardly can are queried."""

import pytest

from scoring.errors import RuleError
from scoring.games import GAMES, load
from scoring.rules import Rules
from scoring.sheets import judge
from scoring.table_game import PLAY_ON, play_out

NAMES = {1: "Ann", 2: "Bo"}
VERY_HIGH = "is a very high score for one round. Is that right?"


def verdict(game, *totals, rings_the_bell=False):
    entries = {player: {"total": total} for player, total in zip(NAMES, totals)}
    rules = Rules.usual(load(game))
    return judge(rules, [(1,), (2,)], entries, NAMES, rings_the_bell)


@pytest.mark.parametrize(
    ("totals", "refusal"),
    [
        ((44, 0), "always shuts at least 2"),
        ((12, 45), "Bo cannot have 45.*nobody shut"),
    ],
)
def test_shut_the_box_refuses(totals, refusal):
    with pytest.raises(RuleError, match=refusal):
        verdict("shut-the-box", *totals)


def test_only_one_side_reaches_21_at_the_head_table():
    assert verdict("bunco", 25, 21).doubt == ""
    with pytest.raises(RuleError, match="cannot both have finished"):
        verdict("bunco", 25, 21, rings_the_bell=True)


@pytest.mark.parametrize(
    ("game", "totals", "doubt"),
    [
        ("shut-the-box", (0, 45), ""),
        ("shut-the-box", (43, 7), ""),
        ("pig", (10, 8), "Nobody reached 100. Is that right?"),
        ("pig", (100, 8), ""),
        ("snake-eyes", (20, 3), "Nobody reached 21. Is that right?"),
        ("snake-eyes", (21, 3), ""),
        ("farkle", (1050, 900), "Nobody reached 10,000. Is that right?"),
        ("farkle", (105000, 0), f"105,000 {VERY_HIGH}"),
        ("dicey", (1500, 200), f"1,500 {VERY_HIGH}"),
        ("dicey", (25, 200), "25 is a very low score for one round. Is that right?"),
        ("dicey", (375, 120), ""),
        ("drop-dead", (999, 12), f"999 {VERY_HIGH}"),
        ("drop-dead", (64, 0), ""),
        ("farkle", ("10,050", "9,000"), ""),
    ],
)
def test_what_is_queried(game, totals, doubt):
    assert verdict(game, *totals).doubt == doubt


@pytest.mark.parametrize(
    ("totals", "buncos", "doubt"),
    [
        ((12, 9), 0, "Nobody reached 21"),
        ((42, 9), 2, "42 is far past it"),
        ((41, 9), 1, ""),
        ((26, 9), 0, "26 takes a Bunco"),
        ((25, 9), 0, ""),
    ],
)
def test_the_head_table_stops_at_21(totals, buncos, doubt):
    entries = {1: {"total": totals[0], "buncos": buncos}, 2: {"total": totals[1]}}
    rules = Rules.usual(load("bunco"))
    asked = judge(rules, [(1,), (2,)], entries, NAMES, rings_the_bell=True).doubt
    assert doubt in asked
    assert bool(asked) == bool(doubt)
    assert judge(rules, [(1,), (2,)], entries, NAMES).doubt == ""


UNLIKELY_TOGETHER = {
    "beetle": [13, 0, 0],
    "bunco": [8, 8, 8],
    "cee-lo": [60, 0, 0],
    "dicey": [200, 200, 200],
    "drop-dead": [16, 16, 16],
    "farkle": [600, 700, 800],
    "pig": [10, 20, 30],
    "ship-captain-crew": [12, 12, 12],
    "shut-the-box": [38, 40, 41],
    "snake-eyes": [3, 4, 5],
}


@pytest.mark.parametrize("key", GAMES)
def test_every_game_says_what_is_unlikely(key):
    assert load(key).doubt(UNLIKELY_TOGETHER[key])


@pytest.mark.parametrize("typed", ["10,05", "1,0050", ",050", "0,050", "10,050,"])
def test_a_comma_must_mark_thousands(typed):
    with pytest.raises(RuleError, match="not a whole number"):
        load("farkle").score({"total": typed})


def test_beetle_can_be_played_on_until_everyone_has_finished():
    parts = [{"key": "a", "face": 1, "count": 1}, {"key": "b", "face": 2, "count": 1}]
    game = load({"name": "Pair", "parts": parts})
    moves = []

    def play(*faces):
        moves.extend(face if face == PLAY_ON else f"roll {face}" for face in faces)
        return play_out(game, ["Ann", "Bo", "Cy"], moves)[1]

    play(6, 1, 1)  # Ann goes first
    assert play(1, 1, 1, 6, 2).winners == (1,)
    # Cy finishes, and then Ann has every turn.
    state = play(PLAY_ON, 2, 6)
    assert (state.finished, state.turn) == (False, 0)
    state = play(2)
    assert (state.winners, state.status()) == ((1,), "Finished: {1}, {2} and {0}.")
    with pytest.raises(RuleError, match="is over"):
        play(PLAY_ON)
