"""What is folded away on the front page, the new-event form and Settings."""

import re

import pytest

from events.models import Event
from scoring.games import GAMES
from tests.nights import make_night, play_round, url
from tests.pages import button

TIMES = "Change the rounds, the times, the rules or the language"
CREATURES = "More creatures"
NUMBERS = "Our numbers are different"
RULES = "Partners, and more rules"
PACE = "Change the pace"


def open_folds(page):
    return re.findall(r"<details[^>]* open><summary>(.*?)<", page.text)


def in_sight(page):
    """The page without its closed folds."""
    return re.sub(r'<details class="fold">.*?</details>', "", page.text)


def movements(html):
    return re.findall(r'name="movement" value="(.*?)"', html)


@pytest.mark.parametrize(
    ("game", "usual", "sentence"),
    [
        ("beetle", "whist", "The top two move up a table."),
        ("bunco", "head-table", "The top two move one table nearer table 1."),
    ],
)
def test_the_movement_is_one_sentence_over_a_fold_of_eight(desk, game, usual, sentence):
    page = desk.get(f"/new/?game={game}")
    assert f'<span id="who-moves">{sentence}' in page.text
    assert movements(in_sight(page)) == []
    assert (movements(page.text)[0], len(set(movements(page.text)))) == (usual, 8)


def test_the_sentence_follows_the_choice(desk):
    redrawn = desk.post("/new/plan/", {"movement": "stay"})
    assert "Everyone stays at their table." in redrawn.text


@pytest.mark.parametrize("game", GAMES)
def test_a_usual_night_opens_no_fold(desk, game):
    form = desk.get(f"/new/?game={game}")
    refused = button(form, "Make the event").press(name="")
    assert refused.status_code == 422
    assert open_folds(form) == open_folds(refused) == []


@pytest.mark.parametrize(
    ("typed", "folds"),
    [
        ({"movement": "mixer"}, []),
        ({"chart": "robot"}, [CREATURES]),
        ({"chart": "cootie"}, [NUMBERS]),
        ({"partners": "True"}, [RULES]),
        ({"roll_again": "on"}, [RULES]),
        ({"interval_minutes": 0}, [PACE]),
        ({"seats": "", "seconds_a_roll": ""}, []),
    ],
)
def test_a_fold_that_holds_a_choice_is_open(desk, typed, folds):
    make = button(desk.get("/new/"), "Make the event")
    around = [TIMES] if folds in ([RULES], [PACE]) else []
    assert open_folds(make.press(name="", **typed)) == around + folds

    make.press(name="Sample", on_paper="no", **typed)
    assert open_folds(desk.get(url(Event.objects.get(), "settings"))) == folds


@pytest.mark.parametrize(
    ("typed", "folds"),
    [
        ({"seats": 99}, [TIMES, RULES]),
        ({"chart": "unicorn"}, []),
        ({"seconds_a_roll": 0}, [TIMES, PACE]),
        ({"movement": "sideways"}, []),
        ({"rounds": 99}, [TIMES]),
    ],
)
def test_an_error_is_always_in_sight(desk, typed, folds):
    make = button(desk.get("/new/"), "Make the event")
    page = make.press(name="Sample", on_paper="no", **typed)
    assert open_folds(page) == folds
    assert 'class="fault"' in in_sight(page)


def test_a_locked_choice_stays_in_sight(desk):
    night = make_night("ABCD", ranking="wins")
    play_round(night)
    refused = button(desk.get(url(night, "settings")), "Save").press(name="")
    assert open_folds(refused) == [RULES]


def links(html):
    return re.findall(r'href="(/.*?)"', html.partition("<main")[2])


def test_the_first_page_offers_a_kit_or_an_event(desk):
    page = desk.get("/").text
    assert links(page) == ["/kit/", "/new/", "/backups/", "/quit/"]
    assert 'href="/new/?game=bunco">Bunco<' in page


def test_a_visitor_is_offered_a_kit_and_the_games_but_no_event(db, client):
    assert links(client.get("/").text) == ["/kit/", "/games/"]
    offered = links(client.get("/games/").text)
    assert offered[:2] == ["/play/?game=beetle", "/kit/?game=beetle"]
    assert offered[-5:] == ["/play/", "/dice/", "/classroom/", "/chart/", "/odds/"]
    assert len(offered) == 2 * 10 + 5
