import re
from dataclasses import replace
from urllib.parse import urlsplit

import pytest
import zxingcpp

from beetledrive import network
from events.players.services.families import make_family
from events.printing.drawing.job import Job, Placing, PrintedPerson
from events.printing.drawing.render import render
from events.printing.queries.job import replacement_job
from events.rounds.services import finish_event
from events.seating.queries.plan import routes
from events.setup.services.events import update_event
from events.setup.services.rules import change_rules
from scoring.creatures import CHARTS
from scoring.games import load
from scoring.rules import Rules
from tests.nights import make_night, play_round, set_prices, url
from tests.printing.reading import (
    narrowest_margin,
    overlaps,
    page_sizes,
    page_texts,
    pictures,
)

NAMES = [
    "Zoë Sample",
    "<b>Bob",
    "Émile <img src=x>",
    "W" * 60,
    "Long " * 11 + "Name",
    "Ann Sample",
]
SNAIL = {
    "name": "Snail",
    "parts": [
        {"key": "shell", "face": 6, "count": 1},
        {"key": "stripe", "face": 2, "count": 8, "needs": ["shell"]},
    ],
}


@pytest.fixture
def finished(db):
    event = make_night(NAMES, rounds=1)
    update_event(event, cause="the sample fund")
    play_round(event)
    finish_event(event, 1)
    for prize, chosen in zip(event.prizes.all(), ([1], [3])):
        prize.chosen = chosen
        prize.save()
    return event


@pytest.mark.parametrize(
    ("document", "pages"),
    {
        "cards": 6,
        "chart": 1,
        "tables": 2,
        "slips": 2,
        "door": 1,
        "plan": 1,
        "host": 1,
        "results": 1,
        "certificates": 2,
    }.items(),
)
def test_each_document_has_its_pages_and_names_the_cause(
    finished, desk, document, pages, pdf
):
    texts = page_texts(pdf(finished, document))
    assert len(texts) == pages
    assert all("in aid of the sample fund" in text for text in texts)
    assert re.search(
        rf"print-{document}(.(?!</a>))*? {pages} sheet",
        desk.get(url(finished, "print")).text,
    )


@pytest.mark.parametrize("document", ["cards", "door", "results", "slips"])
def test_every_name_is_there_as_text(finished, document, pdf):
    text = " ".join(page_texts(pdf(finished, document)))
    assert all(name in text for name in NAMES)


def test_the_pack_is_served_as_one_file(finished, desk):
    update_event(finished, paper_size="letter")
    response = desk.get(url(finished, "document", "pack"))
    assert page_sizes(response.content) == [(216, 279)] * 13 + [(279, 216)] * 2
    assert "First place Zoë Sample" in page_texts(response.content)[-2]


@pytest.mark.parametrize(
    ("game", "count", "options"),
    [
        ("beetle", 9, {}),
        ("beetle-wings", 24, {"card_layout": "half", "paper_size": "letter"}),
        ("monster", 24, {"card_layout": "large"}),
        ("robot", 12, {"paper_size": "letter", "a3_chart": True}),
        ("snowman", 1, {"card_layout": "half"}),
        (SNAIL, 13, {"card_layout": "large", "paper_size": "letter"}),
    ],
)
def test_nothing_overlaps_or_leaves_the_margins(db, game, count, options, pdf):
    event = make_night(
        NAMES,
        game=load(game),
        rounds=count,
        movement="mixer" if count == 12 else "head-table",
    )
    update_event(event, name="Wide " * 16, cause="W" * 80, venue="Wide " * 16)
    play_round(event)
    data = pdf(event, "pack", spare_cards=1, slips_in_pack=True, **options)
    assert narrowest_margin(data) >= 10
    assert overlaps(data) == []


def test_card_orders_spares_and_halves(finished, pdf):
    def numbers(**options):
        return [
            re.findall(r"No\. (\d+)", text)
            for text in page_texts(pdf(finished, "cards", **options))
        ]

    assert numbers(card_layout="half") == [["2", "3"], ["1", "6"], ["5", "4"]]
    assert numbers(card_layout="half", card_order="name", spare_cards=1) == [
        ["2", "6"],
        ["3", "5"],
        ["4", "1"],
        ["7"],
    ]
    assert numbers(card_order="blank") == [[]] * 7  # one each, and a spare


def test_a_card_carries_its_route_under_the_mixer(db, pdf):
    event = make_night("ABCDEFGHIJKLMNOP", movement="mixer", start=False)
    route = routes(event)[16]
    assert page_texts(render(replacement_job(event, 16), "cards"))[0].endswith(
        f"4 {route[2]} {route[3]}"
    )


def test_qr_codes_decode_to_working_links_and_the_card_works_without_them(
    night, client, monkeypatch, pdf
):
    monkeypatch.setattr(
        network, "adapters", lambda: [network.Adapter("Wi-Fi", "192.168.1.20")]
    )
    for number, picture in enumerate(pictures(pdf(night, "tables"), scale=2), 1):
        link = urlsplit(zxingcpp.read_barcode(picture).text)
        assert link.netloc == "192.168.1.20:8000"
        assert f"<h1>Table {number}</h1>" in client.get(link.path).text
    monkeypatch.setattr(network, "adapters", list)
    offline = pdf(night, "tables")
    assert zxingcpp.read_barcode(pictures(offline, scale=2)[2]) is None
    assert night.tables.get(number=3).spaced_code in page_texts(offline)[2]
    assert "The top two go to table 1." in page_texts(offline)[2]


def test_a_paper_night_has_table_cards_though_it_has_no_seats(db, pdf):
    cards = page_texts(pdf(make_night(on_paper=True), "tables"))
    assert (
        len(cards),
        "The top two go to table 1." in cards[2],
        "code" in cards[2],
    ) == (3, True, False)


def test_a_hosted_site_gives_its_own_address_and_no_advice_about_wi_fi(
    night, desk, settings, pdf
):
    settings.SITE_URL = "https://drives.example"
    cards = pdf(night, "tables")
    assert (
        "go to this address: drives.example and type this code" in page_texts(cards)[0]
    )
    assert ("Wi-Fi" in page_texts(cards)[0], overlaps(cards)) == (False, [])
    assert "laptop" not in desk.get(url(night, "connect")).text


@pytest.mark.parametrize("document", ["cards", "chart", "tables", "host"])
def test_a_renumbered_chart_is_renumbered_on_every_document(
    night, document, monkeypatch, pdf
):
    data = CHARTS["beetle"].to_data()
    for part, face in zip(data["parts"], [1, 2, 3, 4, 5, 6]):
        part.update(face=face, count=4 if part["key"] == "leg" else part["count"])
    change_rules(night, replace(night.rules, game=load(data)))
    faces = []
    for module in "chart", "pictures":
        monkeypatch.setattr(
            f"events.printing.drawing.{module}.die",
            lambda pen, frame, face: faces.append(face),
        )
    text = page_texts(pdf(night, document))[0]
    assert "4 legs" in text
    assert "6 legs" not in text
    assert list(dict.fromkeys(faces)) == [1, 2, 3, 4, 5, 6]


def test_the_door_list_goes_by_family_with_one_balance_each(db, pdf):
    names = ["Ada Zebra", "Zoë Aardvark", "Bo Sample", "Cy Émile"]
    event = make_night(names, start=False)
    make_family(event, [event.players.get(number=number) for number in (1, 3)])
    set_prices(event, Adult=4)
    (text,) = page_texts(pdf(event, "door"))
    assert sorted(names, key=text.index) == [names[1], names[3], names[0], names[2]]
    assert re.findall(r"£(\d+)", text) == ["4", "4", "8"]


def test_a_part_that_may_follow_either_of_two_shows_both_dice(monkeypatch):
    parts = [
        {"key": "body", "face": 6, "count": 1},
        {"key": "head", "face": 5, "count": 1},
        {"key": "spot", "face": 1, "count": 2, "needs_any": ["body", "head"]},
    ]
    faces = []
    monkeypatch.setattr(
        "events.printing.drawing.chart.die", lambda pen, frame, face: faces.append(face)
    )
    job = Job(Rules(load({"name": "Sample", "parts": parts})), "Sample Drive")
    (text,) = page_texts(render(job, "chart"))
    assert faces == [6, 5, 1, 6, 5]
    assert "after body or head or" in text  # the second stands between the dice


def results_for(players):
    placings = [
        Placing(str(number), PrintedPerson(number, f"Sample {number}"), ["5"], 5)
        for number in range(1, players + 1)
    ]
    return render(Job(Rules(rounds=1), "Results", placings=placings), "results")


@pytest.mark.parametrize("players", range(30, 46))
def test_the_results_never_spill_a_line_or_two_onto_a_page(players):
    data = results_for(players)
    on_each_page = [text.count("Sample") for text in page_texts(data)]
    assert sum(on_each_page) == players
    assert min(on_each_page) >= 5
    assert narrowest_margin(data) >= 10
    assert overlaps(data) == []
