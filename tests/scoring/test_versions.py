"""Stored rules of every version."""

import json
from pathlib import Path

import pytest

from scoring import rules
from scoring.errors import RuleError
from scoring.rules import Rules


def test_older_rules_are_upgraded_one_step_at_a_time(monkeypatch):
    old = Rules(rounds=4).to_data()
    first = old["version"]
    steps = {
        first: lambda data: {**data, "rounds": data["rounds"] + 1},
        first + 1: lambda data: {**data, "rounds": data["rounds"] * 2},
    }
    monkeypatch.setattr(rules, "VERSION", first + 2)
    monkeypatch.setattr(rules, "_UPGRADES", steps)
    assert Rules.from_data(old) == Rules(rounds=10)
    assert Rules.from_data({**old, "version": first + 1}) == Rules(rounds=8)
    assert Rules.from_data({**old, "version": first + 2}) == Rules(rounds=4)
    assert (old["version"], old["rounds"]) == (first, 4)


def test_every_older_version_has_a_step():
    assert sorted(rules._UPGRADES) == list(range(1, rules.VERSION))


@pytest.mark.parametrize("version", [0, -1, None, "1", 1.0, True])
def test_an_unknown_version_is_called_damaged(version):
    with pytest.raises(RuleError, match="damaged"):
        Rules.from_data({**Rules().to_data(), "version": version})


def test_a_newer_version_asks_for_an_update():
    with pytest.raises(RuleError, match="newer version"):
        Rules.from_data({**Rules().to_data(), "version": rules.VERSION + 1})


def test_rules_of_version_2_open_whole():
    file = Path(__file__).parents[1] / "formats" / "2" / "rules.json"
    stored = json.loads(file.read_bytes())
    opened = Rules.from_data(stored)
    names = [chart.name for chart in opened.charts]
    assert names == ["Beetle", "Kite", "Kite", "Beetle", "Beetle"]
    for part in "options", "later_charts":
        assert opened.to_data()[part] == stored[part]
