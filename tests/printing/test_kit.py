"""A kit: everything for a paper night, with no event."""

import re
from html import unescape
from io import BytesIO

import pytest
from django.core.management import CommandError
from PIL import Image

from events.models import Event
from events.printing.drawing.render import render
from events.printing.queries.kit import kit_job
from scoring.games import GAMES, load
from scoring.rules import Rules
from tests.nights import url
from tests.pages import button
from tests.printing.reading import (
    narrowest_margin,
    overlaps,
    page_sizes,
    page_texts,
)


def kit(client, **choices):
    return page_texts(client.get("/kit/kit.pdf", choices).content)


def test_a_kit_for_36_is_a_whole_night_on_55_sheets(client):
    plan, host, chart, *rest = kit(client, players=36)
    tables, cards, (winners, first, booby) = rest[:9], rest[9:-3], rest[-3:]
    for words in "9 tables and 36 chairs", "9 dice", "36 pencils", "Rounds 6 to 9":
        assert words in plan
    assert "laptop" not in plan
    assert "Welcome to our Beetle Drive!" in host
    assert chart.startswith("How to draw a beetle")
    assert "The top two go to table 4. No table 4? Go to table 1." in tables[2]
    assert "The top two go to table 1." in tables[8]
    assert [card.count("Score") for card in cards] == [9] * 40
    assert "Lowest total: the booby" in winners
    assert ("First place" in first, "Booby prize" in booby) == (True, True)

    page = client.get("/kit/", {"players": 36}).text
    for words in "55 sheets of A4", "9 tables, 9 dice, 36 pencils", "9 rounds":
        assert words in page


@pytest.mark.parametrize(
    ("game", "minutes", "rounds"),
    [
        ("beetle", 60, 6),
        ("beetle", 120, 12),
        ("bunco", 60, 6),
        ("bunco", 90, 12),
        ("farkle", 60, 1),
    ],
)
def test_the_time_sets_the_rounds(client, game, minutes, rounds):
    page = client.get("/kit/", {"game": game, "minutes": minutes})
    assert page.context["job"].rules.rounds == rounds


@pytest.mark.parametrize("key", GAMES)
def test_every_game_s_kit_fits_its_pages(key):
    job = kit_job(Rules.usual(load(key)), 9, paper_size="letter", cause="Wide " * 16)
    data = render(job, "pack")
    assert narrowest_margin(data) >= 10
    assert overlaps(data) == []


@pytest.mark.parametrize("players", [2, 5, 500])
def test_the_smallest_and_largest_rooms_are_laid_out(players):
    data = render(kit_job(Rules(), players), "plan")
    assert (overlaps(data), narrowest_margin(data) >= 10) == ([], True)


def test_bunco_has_a_bell_and_pairs_and_its_own_prizes(client):
    pages = kit(client, game="bunco", players=8)
    plan, _, _, head, second, sign, *_ = pages
    (winners,) = [page for page in pages if "Finding the winners" in page]
    assert "Head table" in sign
    assert ("A bell" in plan, "6 dice (3 a table)" in plan) == (True, True)
    assert "The losing pair go to table 2." in head
    assert "The winning pair go to table 1." in second
    assert "Most wins Most Buncos Fewest wins" in winners


def test_the_folded_choices_reach_the_pages(client):
    choices = {
        "players": 8,
        "chart": "robot",
        "name": "🐞 Sample Night 🎉",
        "cause": "a sample",
        "rounds": 4,
        "movement": "up-and-down",
        "card_layout": "half",
        "paper_size": "letter",
    }
    data = client.get("/kit/kit.pdf", choices).content
    _, _, _, table, _, card, *_ = page_texts(data)
    assert "The winner goes to table 2, and last place to table 2." in table
    assert card.startswith("Sample Night · in aid of a sample")
    assert (card.count("3 wheels"), card.count("Score")) == (2, 8)
    assert page_sizes(data)[5] == (279, 216)
    assert re.search(
        r"<details[^>]*open>\s*<summary>Welsh, large", client.get("/kit/", choices).text
    )


@pytest.mark.parametrize(
    ("choices", "refusal"),
    [
        ({"players": 1}, "A kit is for 2 to 500 people."),
        ({"players": 501}, "A kit is for 2 to 500 people."),
        ({"players": "lots"}, "A kit is for 2 to 500 people."),
        ({"name": "甲虫"}, "need a font of your own"),
        ({"rounds": 25}, "24"),
    ],
)
def test_a_bad_choice_is_explained_and_the_rest_are_kept(client, choices, refusal):
    page = client.get("/kit/kit.pdf", {"cause": "a sample", **choices})
    assert page.status_code == 422
    assert refusal in page.text
    assert 'value="a sample"' in page.text


def test_the_preview_is_of_the_pages_as_chosen(client):
    def preview(**choices):
        page = client.get("/kit/", choices).text
        address = unescape(re.search(r'<image href="(.*?)"', page)[1])
        return Image.open(BytesIO(client.get(address).content)).tobytes()

    assert preview(players=39) == preview(players=40) != preview(chart="dragon")


def test_the_command_makes_the_same_file(client, run, tmp_path):
    options = "--players 6 --rounds 3 --game reindeer --paper letter --large"
    run("kit", *options.split(), "-o", tmp_path / "kit.pdf")
    choices = {"players": 6, "rounds": 3, "chart": "reindeer"}
    choices |= {"paper_size": "letter", "card_layout": "large"}
    on_the_page = client.get("/kit/kit.pdf", choices).content
    assert (tmp_path / "kit.pdf").read_bytes() == on_the_page


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ("--players 1", "from 2 to 500"),
        ("--rounds 0", "from 1 to 24"),
        ("--game x", "x"),
    ],
)
def test_the_command_refuses_bad_options(run, tmp_path, options, refusal):
    with pytest.raises(CommandError, match=refusal):
        run("kit", *options.split(), "-o", tmp_path / "kit.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_kit_that_is_kept_is_the_event_s_pack(desk):
    choices = {"players": 10, "chart": "snowman", "minutes": 60, "name": "Sample Night"}
    choices |= {"paper_size": "letter", "card_layout": "half", "outlines": "on"}
    plan, *others = kit(desk, **choices)
    keeping = button(desk.get("/new/from-kit/", choices), "Make the event")
    keeping.press()
    keeping.press()  # a second tap

    event = Event.objects.get()
    its_plan, *its_others = page_texts(desk.get(url(event, "document", "pack")).content)
    assert its_others == others
    assert its_plan.replace(" The laptop, with its charger", "") == plan
    assert (event.on_paper, event.expected_players) == (True, 10)


def test_only_an_organiser_is_offered_an_event(client, desk):
    assert "Keep this as an event" in desk.get("/kit/").text
    assert "Keep this as an event" not in client.get("/kit/").text


def test_a_trip_to_the_chart_editor_keeps_the_other_choices(client):
    editor = client.get(
        "/chart/", {"chart": "cat", "name": "Sample Night", "players": 12}
    )
    job = button(editor, "Print with this chart").press(name="Tiger").context["job"]
    assert (job.title, job.headcount, job.rules.game.name) == (
        "Sample Night",
        12,
        "Tiger",
    )
