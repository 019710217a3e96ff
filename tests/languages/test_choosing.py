"""Where an event's language, money and paper come from, and whom they reach."""

import json
from datetime import date

import pytest
from django.core.management import CommandError

from events.models import Event
from events.setup.services.events import update_event
from events.storage.services.archive import export_event, restore_event
from scoring.errors import RuleError
from tests.nights import captain_url, make_night, set_prices, sheet_form, url
from tests.pages import button
from tests.printing.reading import page_sizes, page_texts
from tests.showing import host_url, screen, to_say

LETTER = (216, 279)


def region(event):
    return event.language, event.currency, event.paper_size


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("en-US,en;q=0.9", ("en-us", "$", "letter")),
        ("en-CA,en-US;q=0.9", ("en-us", "$", "letter")),
        ("en-AU", ("en-gb", "$", "a4")),
        ("en-NZ", ("en-gb", "$", "a4")),
        ("en-IE,en;q=0.9", ("en-gb", "€", "a4")),
        ("en-GB,en-US;q=0.9", ("en-gb", "£", "a4")),
        ("cy,en-US;q=0.9", ("cy", "£", "a4")),
        ("cy-GB", ("cy", "£", "a4")),
        ("de-DE", ("en-gb", "€", "a4")),
        ("es-419", ("en-gb", "£", "a4")),
        ("en", ("en-gb", "£", "a4")),
        ("*", ("en-gb", "£", "a4")),
        ("../../x;;", ("en-gb", "£", "a4")),
        ("", ("en-gb", "£", "a4")),
    ],
)
def test_a_new_event_takes_them_from_the_browser(desk, header, expected):
    desk.defaults["HTTP_ACCEPT_LANGUAGE"] = header
    button(desk.get("/new/"), "Make the event").press(name="Sample", on_paper="yes")
    assert region(Event.objects.get()) == expected


def test_what_is_chosen_beats_the_browser(desk):
    desk.defaults["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    page = desk.get("/new/")
    assert "American English, $, and US Letter" in page.text
    chosen = {"language": "cy", "currency": "£", "paper_size": "a4"}
    button(page, "Make the event").press(name="Sample", on_paper="yes", **chosen)
    assert region(Event.objects.get()) == ("cy", "£", "a4")


def test_a_stored_event_keeps_its_own(night, desk, tap):
    desk.defaults["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    tap(night, "Save", "settings", venue="Sample Hall")
    assert (night.venue, *region(night)) == ("Sample Hall", "en-gb", "£", "a4")


def test_an_american_kit_and_the_event_that_it_becomes(desk):
    desk.defaults["HTTP_ACCEPT_LANGUAGE"] = "en-US"
    kit = desk.get("/kit/kit.pdf", {"players": 4}).content
    assert page_sizes(kit)[0] == LETTER
    assert "ask a neighbor to check it" in page_texts(kit)[1]
    button(desk.get("/new/from-kit/"), "Make the event").press()
    assert region(Event.objects.get()) == ("en-us", "$", "letter")


def test_the_commands_take_a_language(db, run, tmp_path):
    run("demo", "--players", 4, "--played", 0, "--language", "en-US")
    assert region(Event.objects.get()) == ("en-us", "$", "letter")
    file = tmp_path / "kit.pdf"
    run("kit", "--players", 4, "--language", "cy", "-o", file)
    assert "Sut i dynnu llun chwilen Gyrfa Chwilod" in page_texts(file.read_bytes())[2]
    run("kit", "--players", 4, "--language", "en-us", "-o", file)
    assert page_sizes(file.read_bytes())[0] == LETTER
    run("kit", "--players", 4, "--language", "en-us", "--paper", "a4", "-o", file)
    assert page_sizes(file.read_bytes())[0] == (210, 297)
    with pytest.raises(CommandError, match="choose from"):
        run("kit", "--language", "klingon", "-o", file)


def test_players_get_welsh_and_those_who_run_it_english(night, desk, client, tap):
    versions = list(night.tables.values_list("version", flat=True))
    tap(night, "Save", "settings", language="cy")
    assert all(new.version > old for new, old in zip(night.tables.all(), versions))

    mistake = sheet_form({1: 14, 2: 0, 3: 0, 4: 0})
    phone = client.post(captain_url(night, 1, "sheet", 1), mistake).text
    assert '<html lang="cy"' in phone
    assert "llun gorffenedig" in phone
    assert "Rownd 1 o 3" in screen(client, night)
    assert "Teipiwch y cod" in client.get("/").text
    remote = client.get(host_url(night))
    assert to_say(remote).startswith("Rownd 1.")
    assert "Round 1 of 3" in remote.text
    at_the_desk = desk.post(url(night, "sheet", 1, 1), mistake).text
    assert "A finished drawing is only 13." in at_the_desk
    assert (
        desk.get(url(night, "export", "standings.csv"))
        .text.lstrip("\ufeff")
        .startswith("place,name,total")
    )


def test_the_subprocess_draws_in_the_events_language(night, desk):
    update_event(night, language="cy")
    card, *_ = page_texts(desk.get(url(night, "document", "cards")).content)
    assert "Coesau × 6" in card


def test_an_american_organiser_reads_american(desk):
    event = make_night(start=False)
    set_prices(event, Adult=4)
    update_event(event, language="en-us", currency="$", date=date(2099, 1, 14))
    assert "Wednesday, January 14, 2099" in desk.get(url(event, "overview")).text
    assert "Wednesday, January 14, 2099" in desk.get("/").text
    assert "a lollipop" in desk.get(url(event, "prizes")).text
    owing = desk.get(url(event, "who-has-paid")).text
    assert (">Check<" in owing, "Cheque" in owing, "$4.00" in owing) == (
        True,
        False,
        True,
    )


def test_an_event_keeps_a_language_that_is_not_installed_here(night, client, tap):
    data = json.loads(export_event(night))
    data["event"]["language"] = "pt-br"
    event = restore_event(night.owner, json.dumps(data).encode())
    assert "Round 1 of 3" in screen(client, event)
    tap(event, "Save", "settings", venue="Sample Hall")
    assert (event.venue, event.language) == ("Sample Hall", "pt-br")

    data["event"]["language"] = "../cy"
    with pytest.raises(RuleError):
        restore_event(night.owner, json.dumps(data).encode())


def test_an_added_catalogue_is_offered(long_language, desk):
    assert '<option value="el">Greek</option>' in desk.get("/new/").text
