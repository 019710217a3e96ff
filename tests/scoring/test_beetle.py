from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scoring.cards import judge_card
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.games import load
from scoring.rules import Rules
from tests.scoring.strategies import charts

WHOLE = {"body": 1, "head": 1, "tail": 1, "leg": 6, "eye": 2, "feeler": 2}


def drawings_that_rolls_give(chart, any_order):
    """Explore the raw chart data, with none of the product's code."""
    parts = chart["parts"]
    full = {part["key"]: part["count"] for part in parts}
    seen, frontier = set(), [(0,) * len(parts)]
    while frontier:
        counts = frontier.pop()
        if counts not in seen:
            seen.add(counts)
            done = {key for key, count in zip(full, counts) if count == full[key]}
            for index, part in enumerate(parts):
                either = set(part.get("needs_any", []))
                is_ready = done >= set(part["needs"]) and (done & either or not either)
                if counts[index] < part["count"] and (any_order or is_ready):
                    frontier.append(
                        (*counts[:index], counts[index] + 1, *counts[index + 1 :])
                    )
    return seen


def accepts(game, entry):
    try:
        game.score(entry)
    except RuleError:
        return False
    return True


def check_against_rolls(chart, any_order, points, bonus):
    game, parts = (
        load(chart, any_order=any_order, points=points, bonus=bonus),
        chart["parts"],
    )
    reachable = drawings_that_rolls_give(chart, any_order)
    totals = set()
    for counts in product(*(range(part["count"] + 2) for part in parts)):
        drawing = {part["key"]: count for part, count in zip(parts, counts)}
        assert accepts(game, drawing) == (counts in reachable)
        if counts in reachable:
            worth = sum(
                count * (part["face"] if points == "faces" else 1)
                for part, count in zip(parts, counts)
            )
            worth += bonus * (sum(counts) == sum(part["count"] for part in parts))
            assert game.score(drawing) == worth
            totals.add(worth)
    assert {
        total for total in range(max(totals) + 3) if accepts(game, {"total": total})
    } == totals


@given(
    charts(),
    st.booleans(),
    st.sampled_from(["parts", "faces"]),
    st.sampled_from([0, 5]),
)
def test_a_drawing_or_total_is_accepted_exactly_when_rolls_can_give_it(
    chart, any_order, points, bonus
):
    check_against_rolls(chart, any_order, points, bonus)


def sampled_unless_slow(key):
    is_sampled = key in ("beetle", "beetle-head-first", "cootie", "monster", "pumpkin")
    return pytest.param(key, marks=() if is_sampled else pytest.mark.slow)


@pytest.mark.parametrize("key", [sampled_unless_slow(key) for key in CHARTS])
def test_the_built_in_charts_accept_exactly_what_rolls_can_give(key):
    check_against_rolls(CHARTS[key].to_data(), False, "faces", 2)


@given(charts(), st.lists(st.integers(1, 6), max_size=40))
def test_the_referee_only_makes_drawings_that_rolls_can_give(chart, rolls):
    state, reachable = (
        load(chart).start(1),
        drawings_that_rolls_give(chart, any_order=False),
    )
    for roll in rolls:
        if not state.finished:
            state = state.play(f"roll {roll}")
        assert (
            tuple(state.drawings[0].get(part["key"], 0) for part in chart["parts"])
            in reachable
        )


@pytest.mark.parametrize(
    ("key", "by_face"),
    [
        ("beetle", "1 tail, 2 feeler, 2 eye, 6 leg, 1 head, 1 body"),
        ("beetle-classic", "2 eye, 2 feeler, 6 leg, 1 tail, 1 head, 1 body"),
        ("beetle-body-one", "1 body, 1 head, 6 leg, 2 eye, 2 feeler, 1 tail"),
        ("beetle-wings", "2 eye, 2 feeler, 6 leg, 2 wing, 1 head, 1 body"),
        ("beetle-head-first", "1 head, 1 body, 2 feeler, 2 eye, 2 wing, 6 leg"),
        ("cootie", "1 body, 1 head, 2 eye, 1 nose, 2 feeler, 6 leg"),
    ],
)
def test_the_traditional_charts(key, by_face):
    parts = [CHARTS[key].on_face(face) for face in range(1, 7)]
    assert ", ".join(f"{part.count} {part.key}" for part in parts) == by_face


def test_points():
    assert load("beetle", points="faces").score({"body": 1, "leg": 3}) == 18
    assert load("beetle", bonus=5).score(WHOLE) == 18
    assert load("beetle", any_order=True).score({"eye": 2}) == 2
    assert load("beetle").score({}) == 0


@pytest.mark.parametrize(
    ("entry", "message", "field"),
    [
        ({"body": 1, "eye": 2}, "Tom has eyes but no head.", "eye"),
        ({"body": 1, "leg": 7}, "Tom has 7 legs, but a beetle has only 6.", "leg"),
        ({"body": 1, "wing": 1}, "Tom has “wing”, which is not on the chart.", "wing"),
        ({"total": 14}, "Tom cannot have 14. A finished drawing is only 13.", "total"),
        ({"total": ""}, "Tom has no score yet.", "total"),
    ],
)
def test_a_refusal_names_the_player_the_rule_and_the_field(entry, message, field):
    with pytest.raises(RuleError) as refusal:
        load("beetle").read(entry, ["Tom"])
    assert (str(refusal.value), refusal.value.field) == (message, field)


@pytest.mark.parametrize(
    "value", [-1, 1.0, True, "1.5", "one", "²", None, "1" * 5000, [1]]
)
def test_only_whole_numbers_count(value):
    assert not accepts(load("beetle"), {"body": value})
    assert not accepts(load("beetle"), {"total": value})


def test_a_game_worked_by_hand():
    state = load("beetle").replay(2, ["roll 4", "roll 6", "roll 6", "roll 3"])
    assert (state.scores, state.turn, state.news) == (
        (1, 1),
        0,
        "{1} needs a head before an eye.",
    )
    state = load("beetle", roll_again=True).replay(
        2, [f"roll {face}" for face in "16514444443322"]
    )
    assert (state.scores, state.winners) == ((0, 13), (1,))
    with pytest.raises(RuleError, match="over"):
        state.play("roll 1")


@pytest.mark.parametrize("move", ["roll", "roll 7", "roll 12", "roll 1 2", "bank", ""])
def test_illegal_moves(move):
    with pytest.raises(RuleError):
        load("beetle").replay(2, [move])


def snail(**stripe):
    shell = {"key": "shell", "face": 6, "count": 1}
    return {
        "name": "Snail",
        "parts": [shell, {"key": "stripe", "face": 2, "count": 4, **stripe}],
    }


@pytest.mark.parametrize(
    ("chart", "reason"),
    [
        (snail(face=6), "both on 6"),
        (snail(face=7), "from 1 to 6"),
        (snail(count=9), "from 1 to 8"),
        (snail(key="shell"), "twice"),
        (snail(needs=["foot"]), "not on the chart"),
        (snail(needs=["stripe"]), "needs itself"),
        (snail(needs="shell"), "must be a list"),
        (snail(needs_any="shell"), "must be a list"),
        (snail(needs_any=["foot"]), "not on the chart"),
        (snail(needs_any=["stripe"]), "no way to start on the stripe"),
        (
            {"name": "Blob", "parts": [{"key": "a", "face": 1, "count": 1}]},
            "2 to 6 parts",
        ),
        (
            {
                "name": "Big",
                "parts": [
                    {"key": f"p{n}", "face": n, "count": 8} for n in (1, 2, 3, 4)
                ],
            },
            "most is 30",
        ),
        ({"parts": []}, "name"),
        ([], "list of parts"),
    ],
)
def test_an_impossible_chart_is_refused_with_the_reason(chart, reason):
    with pytest.raises(RuleError, match=reason):
        Chart.from_data(chart)


@pytest.mark.parametrize(
    "options",
    [{"points": "legs"}, {"bonus": -1}, {"roll_again": "yes"}, {"colour": "red"}],
)
def test_unknown_options_are_refused(options):
    with pytest.raises(RuleError):
        load("beetle", **options)


def test_a_card_total_must_be_possible_in_the_rounds_played():
    game = load(
        "beetle", points="faces"
    )  # nothing is worth 1 to 5, and a whole beetle is 46
    assert judge_card(Rules(game, rounds=2), "Tom", {}, {"total": "92"}, {}).total == 92
    for total in (5, 93):
        with pytest.raises(RuleError, match="nobody can score in 2 rounds"):
            judge_card(Rules(game, rounds=2), "Tom", {}, {"total": total}, {})
