"""Built-in words are translated when shown, and typed ones are never touched."""

import pytest
from django.utils import translation

from events.prizes.services import add_prize, describe_prize
from events.setup.services.events import update_event
from scoring.creatures import CHARTS
from scoring.games import load
from scoring.rules import Rules
from tests.printing.fundraisers import advertised, draw, wordy
from tests.printing.reading import overlaps, page_texts, type_sizes


def in_welsh(chart):
    with translation.override("cy"):
        game = load(chart)
        return [game.name, game.chart.shown_shout, *(p.noun for p in game.chart.parts)]


def test_a_renumbered_beetle_is_translated_apart_from_what_was_renamed():
    chart = CHARTS["beetle"].to_data()
    body, head, tail, *_ = chart["parts"]
    body["face"], head["face"] = head["face"], body["face"]
    tail["name"] = "star"
    assert in_welsh(chart)[:6] == [
        "Chwilen",
        "Chwilen!",
        "corff",
        "pen",
        "star",
        "coesau",
    ]


def test_an_invented_creature_keeps_even_the_words_that_could_be_translated():
    parts = [
        {"key": "body", "face": 6, "count": 1},
        {"key": "leg", "face": 4, "count": 2},
    ]
    chart = {"name": "Cat", "artwork": "", "shout": "Tree!", "parts": parts}
    assert in_welsh(chart) == ["Cat", "Tree!", "body", "legs"]


def test_rules_are_stored_in_the_same_words_whatever_the_language():
    with translation.override("cy"):
        stored = Rules().to_data()
    assert stored["options"]["chart"]["name"] == "Beetle"
    assert stored == Rules().to_data()


def test_prizes_and_tickets(db):
    event = advertised()
    event.tickets.create(name="Winner", price=1)
    add_prize(event, "judged", "Top team")
    describe_prize(event, event.prizes.get(kind="booby"), title="Spare")
    update_event(event, language="cy")
    first, booby, judged = page_texts(draw(event, "certificates"))
    assert ("Y wobr gyntaf" in first, "Spare" in booby, "Top team" in judged) == (
        True,
    ) * 3
    assert "Oedolyn £4 Plentyn £2.50 Winner £1" in page_texts(draw(event, "poster"))[0]
    assert event.prizes.first().title == "First place"


@pytest.mark.parametrize(
    ("document", "choices", "welsh", "english"),
    [
        ("chart", {}, "ar ôl corff", "You need a 6 for the body"),
        ("cards", {}, "Coesau × 6", "6 legs"),
        ("cards", {"card_layout": "half"}, "Coesau × 6", "6 legs"),
        ("poster", {}, "Dydd Gwener, 16 Hydref", "Friday, 16 October"),
        ("poster", {"poster_shape": "flyers"}, "Oedolyn", "Adult"),
        ("poster", {"poster_shape": "square"}, "Oedolyn", "Adult"),
    ],
)
def test_english_goes_beside_the_welsh_at_a_size_that_can_be_read(
    db, document, choices, welsh, english
):
    event = advertised()
    alone = draw(event, document, language="cy", **choices)
    both = draw(event, document, language="cy", bilingual=True, **choices)
    assert english not in page_texts(alone)[0]
    assert welsh in page_texts(both)[0]
    assert english in page_texts(both)[0]
    assert overlaps(both) == []
    assert min(type_sizes(both)) >= min(7, min(type_sizes(alone)) * 0.85)


@pytest.mark.parametrize("game", ["beetle", "bunco", "dicey"])
def test_the_longest_wording_has_room_in_both_languages(db, game):
    event = wordy(game=load(game))
    for shape in "poster", "flyers", "square":
        data = draw(event, "poster", language="cy", bilingual=True, poster_shape=shape)
        assert overlaps(data) == []
    for document in "chart", "cards":
        assert overlaps(draw(event, document, language="cy", bilingual=True)) == []


def test_english_is_not_put_beside_english_or_on_large_print(db):
    event = advertised()
    american = draw(event, "cards", language="en-us", bilingual=True)
    large = draw(event, "cards", language="cy", bilingual=True, card_layout="large")
    assert "feelers" not in page_texts(american)[0]
    assert "legs" not in page_texts(large)[0]
