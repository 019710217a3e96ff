import pytest

from scoring.errors import RuleError
from scoring.games import load
from scoring.rules import Rules
from scoring.sheets import judge, placing, remark_on_round

NAMES = {1: "Ann", 2: "Tom", 3: "Joe", 4: "Mei", 9: "Raj"}
SINGLES = [(1,), (2,), (3,)]


def totals(*scores):
    return {player: {"total": score} for player, score in enumerate(scores, 1)}


def test_sides_are_ranked_in_tied_groups():
    assert judge(Rules(), SINGLES, totals(5, 9, 5), NAMES).ranking == [
        [(2,)],
        [(1,), (3,)],
    ]


@pytest.mark.parametrize(
    ("sides", "entries", "message"),
    [
        (SINGLES, totals(5, 9), "Joe has no score yet"),
        (SINGLES, totals(13, 2, 13), "Ann and Joe cannot both have finished"),
        (SINGLES, {**totals(1, 2, 3), 9: {"total": 4}}, "Raj is not at this table"),
        ([(1, 2), (3, 4)], totals(5, 5, 20, 20), "Joe and Mei cannot have 20"),
        ([(1, 2), (3, 4)], totals(5, 6, 2, 2), "Ann and Tom are partners"),
    ],
)
def test_refusals(sides, entries, message):
    with pytest.raises(RuleError, match=message):
        judge(Rules(), sides, entries, NAMES)


def test_unusual_sheets_are_confirmed_first():
    assert "Everyone scored 0" in judge(Rules(), SINGLES, totals(0, 0, 0), NAMES).doubt
    assert (
        "Nobody finished"
        in judge(Rules(stop="table"), SINGLES, totals(1, 2, 3), NAMES).doubt
    )
    assert not judge(Rules(stop="table"), SINGLES, totals(1, 2, 13), NAMES).doubt
    assert not judge(Rules(), SINGLES, totals(1, 2, 3), NAMES).doubt


def test_every_best_side_wins_unless_all_scored_zero():
    game = load("beetle")
    assert [placing(game, score, [9, 9, 4]) for score in (9, 4)] == [
        (1, True),
        (3, False),
    ]
    assert placing(game, 0, [0, 0]) == (1, False)


def test_the_desk_is_told_of_two_finishers_or_none():
    assert "Tables 2 and 5" in remark_on_round(Rules(), [2, 5], all_in=False)
    assert "No table" in remark_on_round(Rules(), [], all_in=True)
    assert not remark_on_round(Rules(), [], all_in=False)
    assert not remark_on_round(Rules(stop="table"), [2, 5], all_in=True)


def test_rules_survive_being_stored():
    rules = Rules(
        load("cootie", bonus=3, roll_again=True),
        partners=True,
        rounds=12,
        movement="split",
    )
    assert Rules.from_data(rules.to_data()) == rules
    with pytest.raises(RuleError, match="newer version"):
        Rules.from_data({**rules.to_data(), "version": 99})
