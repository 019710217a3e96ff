"""The print room's choices, its pictures and the pack."""

import re
from io import BytesIO

import pytest
from PIL import Image

from events.printing.drawing.documents import pack_contents
from events.printing.queries.job import print_job
from events.seating.services.room import seat_players
from events.setup.services.copying import copy_event
from events.setup.services.events import update_event
from tests.nights import make_night, url
from tests.pages import button
from tests.printing.choices import choosing
from tests.printing.reading import page_sizes, page_texts, type_sizes


def pack(event, **choices):
    contents = pack_contents(print_job(choosing(event, **choices)))
    return {key: len(pages) for key, pages in contents.items()}


def choose(desk, event, **choices):
    return button(desk.get(url(event, "print")), "Use these choices").press(**choices)


def expecting(players, **options):
    event = make_night("", start=False, **options)
    update_event(event, expected_players=players)
    return event


def test_the_pack_holds_only_what_the_night_needs(night, desk):
    assert pack(night) == {
        "plan": 1,
        "host": 1,
        "door": 1,
        "chart": 1,
        "tables": 3,
        "cards": 11,
        "certificates": 2,
    }
    page = desk.get(url(night, "print")).text
    assert "Everything that this night needs, on 20 sheets." in page
    assert re.findall(r'id="print-(\w+)"', page)[0] == "pack"


def test_slips_and_a_chart_for_each_table_can_be_chosen(night):
    sheets = pack(night, slips_in_pack=True, chart_for_each_table=True)
    assert (sheets["slips"], sheets["chart"]) == (3, 3)


def test_an_a3_chart_is_packed_once_and_not_for_each_table(night):
    job = print_job(choosing(night, a3_chart=True, chart_for_each_table=True))
    charts = pack_contents(job)["chart"]
    assert [page.size for page in charts] == [(297, 420), *[(210, 297)] * 3]


def test_a_paper_night_with_no_list_gets_a_card_each_and_a_few_more(db):
    event = expecting(20, on_paper=True)
    assert pack(event, slips_in_pack=True, card_layout="half") == {
        "plan": 1,
        "host": 1,
        "chart": 1,
        "tables": 5,
        "cards": 11,
        "winners": 1,
        "certificates": 2,
    }


def test_score_cards_by_themselves_are_for_everyone_expected(db, pdf):
    assert len(page_texts(pdf(expecting(36), "cards"))) == 40


def test_codes_printed_before_anyone_is_seated_work_afterwards(db, desk, client):
    event = make_night("ABCDEFGH", start=False)
    event.rounds.all().delete()
    event.tables.all().delete()
    assert pack(event)["tables"] == 2
    cards = page_texts(desk.get(url(event, "document", "tables")).content)
    (code,) = re.findall(r"this code: (\w{3} \w{3})", cards[1])

    def join():
        return client.post("/join/", {"code": code}, follow=True).text

    assert "You're connected" in join()
    seat_players(event)
    assert "<h1>Table 2</h1>" in join()
    assert "These players should be here" in join()


def test_no_names_is_only_about_the_cards(db, pdf):
    event = make_night(["Ada Sample", "Bo Sample", "Cy Sample"])
    plan, _host, door, _chart, _table, *cards, _first, _booby = page_texts(
        pdf(event, "pack", card_order="blank")
    )
    assert "for 3 people" in plan
    assert "Ada Sample" in door
    assert ["Name" in card and "Ada" not in card for card in cards] == [True] * 4


def test_letter_chosen_in_settings_reaches_every_document(night, desk, tap):
    tap(night, "Save", "settings", paper_size="letter")
    for document in "poster", "summary", "tickets", "host":
        sizes = page_sizes(desk.get(url(night, "document", document)).content)
        assert set(sizes) == {(216, 279)}


def test_a_replacement_card_matches_the_first_and_has_no_spares(night, desk):
    choose(desk, night, card_layout="large", spare_cards=2, card_order="blank")
    card = desk.get(url(night, "document", "cards"), {"player": 4}).content
    assert min(type_sizes(card)) == 18
    assert {re.search(r"No\. \d+", text)[0] for text in page_texts(card)} == {"No. 4"}


def test_choices_are_shown_again_and_exported_and_copied(night, desk, round_trip):
    page = choose(desk, night, card_layout="half", outlines="on")
    assert '<option value="half" selected>' in page.text
    night.refresh_from_db()
    for event in round_trip(night), copy_event(night):
        assert (event.card_layout, event.outlines) == ("half", True)


def test_a_page_left_open_does_not_undo_a_choice_made_elsewhere(night, desk):
    choices = button(desk.get(url(night, "print")), "Use these choices")
    update_event(night, paper_size="letter")
    choices.press(card_layout="half")
    night.refresh_from_db()
    assert (night.paper_size, night.card_layout) == ("letter", "half")


def test_a_choice_in_the_address_counts_only_once(night, desk):
    update_event(night, card_layout="half")
    address = url(night, "document", "cards")
    assert len(page_texts(desk.get(address, {"card_layout": "full"}).content)) == 11
    assert len(page_texts(desk.get(address).content)) == 6


@pytest.mark.parametrize("spares", ["501", "-1", "2.5", "five"])
def test_a_bad_number_of_spares_is_explained(night, desk, spares):
    chosen = choose(desk, night, card_layout="half", spare_cards=spares)
    assert '<option value="half" selected>' in chosen.text
    printed = desk.get(url(night, "document", "cards"), {"spare_cards": spares})
    for page in chosen, printed:
        assert "Give a whole number of spare cards, from 0 to 500." in page.text


def test_a_document_can_be_waited_for_and_says_when_it_is_made(night, desk):
    address = url(night, "document", "cards")
    waiting = desk.get(address, {"wait": "yes", "spare_cards": 2})
    assert f'href="{address}?spare_cards=2"' in waiting.text
    assert "made-cards" not in waiting.cookies
    assert "made-cards" in desk.get(address, {"spare_cards": 2}).cookies


def test_a_pdf_asks_for_one_side_at_actual_size(night, pdf):
    preferences = re.search(rb"<<[^<]*/Duplex[^>]*>>", pdf(night, "chart"))[0]
    assert re.findall(rb"/(\w+)", preferences) == [
        *[b"Duplex", b"Simplex"],
        *[b"PrintScaling", b"None"],
    ]


def test_each_document_s_picture_is_its_own_part_of_one_strip(night, desk):
    page = desk.get(url(night, "print")).text
    (address,) = set(re.findall(r'<image href="(.*?)"', page))
    strip = Image.open(BytesIO(desk.get(address).content)).convert("L")
    boxes = re.findall(r'"thumbnail">\s*<svg.*?viewBox="(\d+) 0 (\d+) (\d+)"', page)
    pictures = set()
    for x, width, height in (map(int, box) for box in boxes):
        picture = strip.crop((x, 0, x + width, height))
        assert picture.getextrema()[0] < 128
        pictures.add(picture.tobytes())
    assert len(pictures) == 11
