"""Everything that players see, for every game, in a language that is 40% longer."""

import re

import pytest

from events.printing.drawing.render import render
from events.printing.queries.kit import kit_job
from events.printing.queries.thanks import thank_you
from scoring.creatures import CHARTS
from scoring.games import load
from scoring.rules import Rules
from tests.languages.made_up import english_in, made_up
from tests.languages.tour import EVERY_GAME, Tour, documents, make_event, text_of
from tests.printing.reading import narrowest_margin, overlaps, page_texts, type_sizes

GAMES = [
    pytest.param(game, marks=[] if game in ("beetle", "bunco") else [pytest.mark.slow])
    for game in EVERY_GAME
]
SMALLEST_TYPE = 4.5  # points


def left_in(text, event):
    """The English in a text, which may have addresses and the tables' codes."""
    text = re.sub(r"http\S+|\S+:\d{4}\S*", "", text)
    for table in event.tables.all():
        text = text.replace(table.spaced_code, "")
    return english_in(text)


def test_the_made_up_language_is_longer_and_hides_no_english():
    message = "Go to <b>table</b> %(table)s and wait there"
    assert (
        made_up(message) == "Góéé tóéé <b>tábléééé</b> %(table)s ándéé wáítéé théréééé"
    )
    assert english_in("Góéé to táblééé 3") == {"to"}


@pytest.mark.parametrize("game", GAMES)
def test_a_night_on_phones_and_its_paper(db, long_language, game):
    event = make_event(long_language, game)
    tour = Tour(event)
    pages = tour.on_phones()
    season = tour.at_a_club()
    texts = {f"{page.is_for}: {page.name}": text_of(page.html) for page in pages}
    for document in "results", "certificates":
        texts[f"season {document}"] = " ".join(page_texts(render(season, document)))
    texts["thank-you"] = thank_you(event)
    for name, data in documents(event).items():
        texts[name] = " ".join(page_texts(data))
        assert overlaps(data) == [], name
        assert "…" not in texts[name], name
        assert min(type_sizes(data)) >= (
            18 if name == "large cards" else SMALLEST_TYPE
        ), name
        if name != "square":
            assert narrowest_margin(data) >= 10, name
    found = {name: left_in(text, event) for name, text in texts.items()}
    assert {name: words for name, words in found.items() if words} == {}
    # The history is the organiser's, even where a captain's phone wrote it.
    assert "éé" not in str(list(event.log.values_list("action", "before", "after")))


@pytest.mark.parametrize("game", GAMES)
def test_a_night_on_paper(db, long_language, game):
    event = make_event(long_language, game, on_paper=True)
    pages = Tour(event).on_paper()
    assert {page.is_for for page in pages} == {"wall", "phone", "host"}
    assert english_in(" ".join(text_of(page.html) for page in pages)) == set()


def test_the_booking_page_and_its_mail(db, long_language, settings):
    settings.SITE_URL = "https://drives.example"
    event = make_event(long_language, "beetle")
    pages = Tour(event).booking_online()
    text = " ".join(text_of(page.html) for page in pages)
    for reference in event.bookings.exclude(reference="").values_list(
        "reference", flat=True
    ):
        text = text.replace(reference, "")
    assert len([page for page in pages if page.is_for == "mail"]) > 5
    assert english_in(re.sub(r"http\S+|\S+@\S+", "", text)) == set()


@pytest.mark.parametrize("game", GAMES)
def test_a_kit(long_language, game):
    data = render(kit_job(Rules.usual(load(game)), 6, language=long_language), "pack")
    assert english_in(" ".join(page_texts(data))) == set()
    assert overlaps(data) == []


def test_every_creature_when_they_take_turns(long_language):
    rules = Rules(rounds=len(CHARTS)).with_turns(list(CHARTS.values()))
    job = kit_job(rules, 2, language=long_language, chart_for_each_table=True)
    texts = page_texts(render(job, "chart")) + page_texts(render(job, "host"))
    assert len(texts) > len(CHARTS)
    assert english_in(" ".join(texts)) == set()
