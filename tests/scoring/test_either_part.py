"""Charts with `needs_any`. test_beetle.py checks random ones against real rolls."""

import pytest

from scoring.chart import Chart
from scoring.errors import RuleError
from scoring.games import load
from scoring.odds import odds
from tests.scoring.strategies import EITHER_FIRST

GAME = load(EITHER_FIRST)


def test_the_mean_for_a_beetle_that_starts_with_body_or_head():
    assert odds(GAME).mean == pytest.approx(40.019564, abs=5e-7)


def test_either_part_is_enough():
    assert GAME.score({"head": 1, "leg": 3}) == GAME.score({"body": 1, "eye": 2}) + 1
    with pytest.raises(RuleError, match="Tom has legs but no body or head"):
        GAME.read({"leg": 3}, ["Tom"])


def test_the_wording():
    assert GAME.when_allowed(GAME.chart.part("leg")) == "after body or head"
    assert "You need a 6 (body) or 5 (head) to start." in (GAME.how_to_play())
    assert GAME.replay(1, ["roll 4"]).news == "{0} needs a body or a head before a leg."


def test_two_parts_that_allow_each_other_still_need_a_start():
    parts = [
        {"key": "shell", "face": 6, "count": 1},
        {"key": "foot", "face": 5, "count": 1, "needs_any": ["horn", "shell"]},
        {"key": "horn", "face": 4, "count": 1, "needs_any": ["foot", "shell"]},
    ]
    with pytest.raises(RuleError, match="a foot but no shell"):
        load({"name": "Snail", "parts": parts}).score({"foot": 1, "horn": 1})


def test_it_is_stored_and_is_part_of_the_rules():
    assert Chart.from_data(GAME.chart.to_data()) == GAME.chart
    without = [{**part, "needs_any": []} for part in EITHER_FIRST["parts"]]
    assert load({**EITHER_FIRST, "parts": without}) != GAME
