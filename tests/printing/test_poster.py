from datetime import time
from io import BytesIO

import pypdfium2
import pytest
import zxingcpp
from django.core.management import call_command
from PIL import Image, ImageChops

from events.printing.drawing import scene
from events.setup.services.events import update_event
from events.setup.services.rules import change_rules
from scoring.creatures import CHARTS
from scoring.games import load
from tests.nights import make_night, set_prices, url
from tests.printing.fundraisers import LINK, LONGEST_LINK, advertised, draw, wordy
from tests.printing.reading import (
    narrowest_margin,
    overlaps,
    page_sizes,
    page_texts,
    pictures,
    type_sizes,
)

pytestmark = pytest.mark.django_db

SHAPES = ["poster", "flyers", "square"]


def links_in(picture):
    return [code.text for code in zxingcpp.read_barcodes(picture)]


def has_colour(data):
    picture = pypdfium2.PdfDocument(data)[0].render().to_pil()
    red, _, blue = picture.convert("RGB").split()
    return ImageChops.difference(red, blue).getbbox() is not None


@pytest.mark.parametrize("shape", SHAPES)
def test_it_says_what_when_where_how_much_and_how_to_book(shape):
    (text,) = page_texts(draw(advertised(), "poster", poster_shape=shape))
    for words in [
        "Sample Drive in aid of the sample fund",
        "Friday, 16 October 2026 6:30 pm to 8 pm Sample Hall",
        "Adult £4 Child £2.50",
        "How to book Ask at the sample office.",
        "Scan the code, or go to tickets.example/sample",
    ]:
        assert words in text
    assert "Family" not in text  # which has no price


def test_whatever_is_not_known_is_left_out():
    data = draw(make_night("", start=False), "poster")
    assert page_texts(data) == [
        "Sample Drive Beetle! Roll the die and race to draw. No skill needed!"
    ]
    assert links_in(pictures(data, scale=2)[0]) == []


@pytest.mark.parametrize(
    ("starts_at", "shown"),
    [(time(0, 5), "12:05 am"), (time(11), "11 am"), (time(12, 15), "12:15 pm")],
)
def test_times_are_as_they_are_said(starts_at, shown):
    event = advertised()
    update_event(event, starts_at=starts_at, ends_by=None)
    assert f"2026 {shown} Sample Hall" in page_texts(draw(event, "poster"))[0]


def test_a_ticket_can_be_free_or_for_a_few():
    event = advertised()
    set_prices(event, Child=0, Family=10)
    event.tickets.create(name="Table", price=15, admits=4)
    (text,) = page_texts(draw(event, "poster"))
    assert "Adult £4 Child Free Family £10 Table (up to 4) £15" in text


def test_a_sheet_has_two_flyers_each_with_a_slip():
    data = draw(advertised(), "poster", poster_shape="flyers")
    slip = "Booking slip Sample Drive Name Phone or email Adult £4 Child £2.50"
    assert page_sizes(data) == [(297, 210)]
    assert page_texts(data)[0].count(slip) == 2
    assert links_in(pictures(data, scale=3)[0]) == [LINK, LINK]


@pytest.mark.parametrize(
    ("shape", "smallest_usually", "smallest_ever"),
    [("poster", 12, 9), ("flyers", 8, 7)],
)
@pytest.mark.parametrize(("game", "paper"), [("beetle", "a4"), ("bunco", "letter")])
def test_it_fits_and_can_be_read(shape, smallest_usually, smallest_ever, game, paper):
    for night, smallest, link in [
        (advertised, smallest_usually, LINK),
        (wordy, smallest_ever, LONGEST_LINK),
    ]:
        data = draw(
            night(game=load(game)), "poster", poster_shape=shape, paper_size=paper
        )
        assert narrowest_margin(data) >= 10
        assert overlaps(data) == []
        assert min(type_sizes(data)) >= smallest
        assert set(links_in(pictures(data, scale=4)[0])) == {link}


@pytest.mark.parametrize("shape", SHAPES)
def test_black_and_white_has_no_colour_at_all(shape):
    event = advertised()
    assert has_colour(draw(event, "poster", poster_shape=shape))
    assert not has_colour(draw(event, "poster", poster_shape=shape, ink="black"))


@pytest.mark.parametrize("document", ["poster", "tickets", "summary"])
def test_markup_stays_text(document):
    event = advertised()
    update_event(event, name="<b>Drive", venue="<img src=x>", cause="(a) \\ &amp;")
    text = page_texts(draw(event, document))[0]
    assert all(each in text for each in ["<b>Drive", "<img src=x>", "(a) \\ &amp;"])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("wording", ["W" * 80, "🎲"])
def test_one_huge_word_or_none_that_prints_is_no_trouble(shape, wording):
    event = advertised()
    update_event(event, name=wording, venue=wording, how_to_book=wording * 2)
    data = draw(event, "poster", poster_shape=shape)
    assert "Friday, 16 October 2026" in page_texts(data)[0]
    assert overlaps(data) == []


def test_the_creature_is_large_and_each_of_several_is_there(monkeypatch):
    widths = {}

    def note(pen, frame, game, colour):
        widths[game.name] = frame.width

    monkeypatch.setattr(scene, "creature", note)
    event = advertised()
    draw(event, "poster")
    assert widths["Beetle"] > 85  # millimetres

    charts = [CHARTS["robot"], CHARTS["snowman"]]
    change_rules(event, event.rules.with_turns(charts))
    widths.clear()
    draw(event, "poster")
    assert list(widths) == ["Robot", "Snowman"]


def test_the_picture_is_a_square_png_whose_code_scans(desk):
    event = wordy()
    update_event(event, poster_shape="square")
    response = desk.get(url(event, "picture", "poster"))
    picture = Image.open(BytesIO(response.content))
    assert response["Content-Type"] == "image/png"
    assert (picture.format, picture.size) == ("PNG", (1200, 1200))
    assert links_in(picture) == [LONGEST_LINK]


@pytest.mark.parametrize(
    ("document", "words"),
    [("poster", "How to book"), ("tickets", "No. 001"), ("summary", "Attendance")],
)
def test_the_command_writes_it_and_the_pack_leaves_it_out(
    document, words, tmp_path, pdf
):
    event = advertised()
    call_command("pdf", event.slug, document, "-o", str(tmp_path / "sample.pdf"))
    assert words in page_texts((tmp_path / "sample.pdf").read_bytes())[0]
    assert words not in " ".join(page_texts(pdf(event, "pack")))
