"""Large print, outlines to trace and spare squares."""

import re
from dataclasses import replace

import pytest
from PIL import ImageChops

from events.printing.drawing.job import Job, PrintedPerson
from events.printing.drawing.render import render
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.games import GAMES, load
from scoring.rules import Rules
from tests.printing.reading import (
    MM,
    narrowest_margin,
    overlaps,
    page_texts,
    pictures,
    type_sizes,
)

ADA = PrintedPerson(7, "Ada Sample", table=2)
# Every word is as long as a word may be, and each part needs all those before it.
WORDY = Chart.from_data(
    {
        "name": "W" * 30,
        "parts": [
            {
                "key": letter * 29,
                "face": face,
                "count": 2,
                "needs": [earlier * 29 for earlier in "mwnopq"[: face - 1]],
            }
            for face, letter in enumerate("mwnopq", 1)
        ],
    }
)


def cards(rules=None, title="Sample Drive", people=(ADA,), **choices):
    return render(Job(rules or Rules(), title, people=people, **choices), "cards")


def squares(data):
    return [text.count("Score") for text in page_texts(data)]


def test_large_print_has_two_squares_to_a_page_and_nothing_under_18_points():
    data = cards(layout="large")
    assert squares(data) == [2, 2, 2, 2, 1]
    assert min(type_sizes(data)) == 18
    first, *_, last = page_texts(data)
    for words in "Ada Sample", "2 feelers after head", "start at Table 2":
        assert words in first
        assert words in last
    assert ("So far" in first, "Total" in first, "Total" in last) == (True, False, True)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("key", CHARTS)
def test_a_large_outline_is_at_least_90_mm(key, paper):
    def first_square(outlines):
        rules = Rules(load(key), rounds=1)
        return pictures(cards(rules, layout="large", paper=paper, outlines=outlines))[0]

    ink = ImageChops.difference(first_square(True), first_square(False))
    left, top, right, bottom = ink.getbbox()
    assert max(right - left, bottom - top) / MM >= 90


def test_a_large_chart_has_nothing_under_18_points():
    data = render(Job(Rules(), "Sample Drive", layout="large", paper="letter"), "chart")
    assert (min(type_sizes(data)), overlaps(data)) == (18, [])
    assert "The first to draw all 13 parts" in page_texts(data)[0]


def test_ordinary_cards_have_smaller_type():
    assert min(type_sizes(cards())) == 7.5


@pytest.mark.parametrize("key", GAMES)
def test_every_game_s_large_card_is_large_and_whole(key):
    data = cards(Rules.usual(load(key), rounds=24), layout="large", paper="letter")
    assert min(type_sizes(data)) >= 18
    assert overlaps(data) == []
    assert "…" not in "".join(page_texts(data))


@pytest.mark.parametrize("charts", [[WORDY], [WORDY, CHARTS["robot"]]])
def test_the_longest_wording_is_wrapped_or_cut_but_never_shrunk(charts):
    people = [
        PrintedPerson(5000, "W" * 60, 1250, {1: 1250}),
        PrintedPerson(4999, "王小明"),
        PrintedPerson(3),
    ]
    data = cards(
        Rules(rounds=4, movement="head-table").with_turns(charts),
        title="W" * 80,
        cause="Wide " * 16,
        people=people,
        layout="large",
        paper="letter",
    )
    assert min(type_sizes(data)) == 18
    assert overlaps(data) == []
    assert narrowest_margin(data) >= 10
    assert page_texts(data)[2].count("No. 4999") == 2  # once in place of the name


def test_a_route_follows_a_large_grid_onto_its_second_page():
    routed = replace(ADA, route={number: 100 + number for number in range(1, 21)})
    data = cards(Rules.usual(load("pig"), rounds=20), people=[routed], layout="large")
    first, second = (re.findall(r"\b1\d\d\b", text) for text in page_texts(data))
    assert first[-10:] == [str(table) for table in range(101, 111)]
    assert second[-10:] == [str(table) for table in range(111, 121)]


@pytest.mark.parametrize("layout", ["full", "half", "large"])
def test_outlines_are_pale(layout):
    plain = pictures(cards(layout=layout))[0]
    traced = pictures(cards(layout=layout, outlines=True))[0]
    _, most_darkened = ImageChops.subtract(plain, traced).getextrema()
    assert 50 <= most_darkened <= 62  # a grey of 76% is 61 short of white


def test_spare_squares_are_numbered_on_from_the_last_round():
    (text,) = page_texts(cards(spare_squares=2))
    assert text.count("Score") == 11
    assert re.findall(r"(\d+) Spare", text) == ["10", "11"]


def test_spare_squares_stop_at_the_most_rounds_that_a_night_can_have():
    (text,) = page_texts(cards(Rules(rounds=23), spare_squares=6))
    assert re.findall(r"(\d+) Spare", text) == ["24"]


def test_bunco_s_card_gets_spare_rounds():
    (text,) = page_texts(cards(Rules.usual(load("bunco"), rounds=6), spare_squares=1))
    assert "Round 6 W L Spare" in text
