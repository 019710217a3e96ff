"""A family books, and the organiser gets an ordinary booking."""

import io
import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import icalendar
import pytest
import zxingcpp
from PIL import Image

from events.bookings.queries.balances import balances
from events.bookings.services.prices import save_extras
from events.models import BookingPage, Event, Extra, Guest, Player
from events.online.services import guests
from events.players.services.players import add_players
from events.rounds.services import start_event
from events.seating.services.room import seat_players
from events.setup.services.events import update_event
from scoring.errors import RuleError
from tests.hosting.servers import SITE
from tests.hosting.sites import book, open_event
from tests.nights import make_night, url
from tests.pages import button, buttons, said

ADA = {"name": "Ada Sample", "email": "Ada@Example.org"}


def page_url(event):
    return f"/book/{event.booking_key}/"


def send(client, event, **typed):
    return buttons(client.get(page_url(event)))[0].press(**ADA | typed)


def people(event):
    return list(event.players.values_list("name", "age_group"))


def test_a_family_books_with_its_numbers_a_name_and_an_email(event, client):
    page = send(client, event, adults=1, children=2, total="8.00")
    (balance,) = balances(event)
    assert (balance.name, balance.owes) == ("Ada Sample", 8)
    assert people(event) == [
        ("Ada Sample", "adult"),
        *[("Guest of Ada Sample", "child")] * 2,
    ]
    for words in "You have booked 3 places", "£8 to pay", "00-00-00", "at the door":
        assert words in page.text
    assert f"reference {balance.booking.reference}" in page.text
    assert event.guests.get().private_link in page.text
    assert event.guests.get().email == "ada@example.org"


def test_names_extras_a_class_and_allergies_reach_the_list(db, client):
    event = open_event(asks_class=True, classes="Oak\nAsh")
    save_extras(event, [Extra(name="Supper", price=Decimal("1.50"))], [])
    typed = {"adults": 2, "children": 3, f"extra{event.extras.get().pk}": 3}
    typed |= {"adults1": "Al", "children2": " Cy\t Sample", "children4": "Not counted"}
    # Five people would pay 14 singly. The family ticket is 11, and suppers 4.50.
    send(client, event, **typed, team="Ash", notes="No nuts", total="15.50")
    (balance,) = balances(event)
    assert [str(line) for line in balance.lines] == ["Family", "3 × Supper"]
    assert (balance.due, balance.booking.notes) == (Decimal("15.50"), "No nuts")
    guest = "Guest of Ada Sample"
    assert [name for name, _ in people(event)] == [
        "Al",
        "Ada Sample",
        guest,
        "Cy Sample",
        guest,
    ]
    assert set(event.players.values_list("team", flat=True)) == {"Ash"}


def test_the_total_is_shown_before_anything_is_booked(event, client):
    asked = client.get(
        page_url(event), {"adults": 1, "children": 3}, headers={"HX-Request": "true"}
    )
    assert "Book 4 places · £10" in asked.text
    page = send(client, event, children=3)  # the button still said £4
    assert (page.status_code, people(event)) == (422, [])
    assert "That comes to £10" in page.text
    assert (
        "You have booked 4 places" in button(page, "Book 4 places · £10").press().text
    )


def test_a_ticket_with_no_price_is_not_shown_as_free(event, client):
    event.tickets.filter(name="Child").update(price=None)
    page = send(client, event, children=1)
    assert "will tell you the price" in page.text
    assert "£" not in page.text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"adults": 0}, "Book for 1 to 12 people"),
        ({"adults": 7, "children": 6}, "Book for 1 to 12 people"),
        ({"adults": "two"}, "Give a number from 0 to 12"),
        ({"adults": 11, "total": 11}, "too large a booking"),
        ({"name": " \0"}, "Give your name"),
        ({"email": "ada@example.org\nBcc: bo@example.org"}, "Check the email"),
        ({"email": '"buy-things"@example.org'}, "Check the email"),
        ({"notes": "x" * 201}, "up to 200 letters"),
    ],
)
def test_bad_input_is_named_and_the_rest_is_kept(event, client, typed, message):
    page = send(client, event, adults1="Al Sample", **typed)
    assert message in page.text
    assert 'value="Al Sample"' in page.text
    assert not Guest.objects.exists()


def test_tapping_twice_or_booking_again_books_once(event, client, sent):
    pressed = buttons(client.get(page_url(event)))[0]
    first, second = pressed.press(**ADA), pressed.press(**ADA)
    assert first.redirect_chain == second.redirect_chain
    assert len(sent()) == 1

    again = send(client, event, name="ADA SAMPLE")
    guest = event.guests.get()
    assert "booked already" in again.text
    assert guest.key not in again.text
    assert guest.private_link in sent()[0].body


@pytest.mark.parametrize(
    ("zone", "closing_hour"), [("Europe/London", 17), ("America/Chicago", 23)]
)
def test_bookings_close_when_the_night_starts_where_it_is(
    event, client, travel, zone, closing_hour
):
    update_event(event, date=date(2040, 7, 1), time_zone=zone)
    closes = datetime(2040, 7, 1, closing_hour, 30, tzinfo=UTC)
    travel(closes - timedelta(seconds=1))
    (pressed,) = buttons(client.get(page_url(event)))
    travel(closes)
    assert "Nothing was booked" in pressed.press(**ADA).text
    with pytest.raises(RuleError, match="closed"):
        book(event, "Ada Sample")


def test_a_closing_time_is_typed_in_the_events_own_zone(event, owner, client):
    update_event(event, date=date(2040, 7, 1), time_zone="America/Chicago")
    settings = owner.get(url(event, "booking-settings"))
    button(settings, "Save").press(closes_at="2040-06-29T12:00")
    assert BookingPage.objects.get().closes_at == datetime(2040, 6, 29, 17, tzinfo=UTC)
    assert 'value="2040-06-29T12:00"' in owner.get(url(event, "booking-settings")).text
    assert "29 June 2040 at 12" in client.get(page_url(event)).text


def test_the_organiser_opens_the_page_and_closes_it(desk, client, run):
    event = make_night([], start=False)
    path = json.loads(run("links", event.slug))["booking"]
    assert "not open" in client.get(path).text
    opening = button(
        desk.get(url(event, "booking-page"), follow=True), "Open the booking"
    )
    assert opening.press(held_by="Sample PTA", places=80).status_code == 422  # no date
    page = opening.press(held_by="Sample PTA", places=80, date="2040-07-01")
    assert SITE + path in page.text
    shown = client.get(path.upper().replace("BOOK", "book")).text
    assert "80 places left" in shown
    assert "held by Sample PTA" in shown
    button(page, "Close bookings").press()
    assert "Bookings have closed" in client.get(path).text


def test_bookings_close_once_play_begins(event, client):
    book(event, "Ada Sample", adults=2)
    seat_players(event)
    start_event(event)
    assert "Bookings have closed" in client.get(page_url(event)).text
    assert buttons(client.get(event.guests.get().get_absolute_url())) == []


def test_a_chat_gets_a_title_and_a_picture_whose_square_leads_to_the_page(
    event, client
):
    update_event(event, booking_link="https://elsewhere.example/")
    page = client.get(page_url(event)).text
    assert 'property="og:title" content="Sample Drive"' in page
    assert f'content="{SITE}{page_url(event)}picture.png"' in page
    picture = client.get(f"{page_url(event)}picture.png").content
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    assert code.text == SITE + page_url(event)
    assert len(picture) < 300_000  # or some chats show none


def test_the_calendar_file_has_the_night_in_its_own_zone(event, client):
    guest = book(event, "Ada Sample")
    update_event(
        event,
        date=date(2040, 7, 1),
        time_zone="Europe/London",
        venue="A; b,\nEND:VEVENT",
    )
    content = client.get(f"{guest.get_absolute_url()}night.ics").content
    (night,) = icalendar.Calendar.from_ical(content).events
    assert b"DTSTART:20400701T173000Z\r\nDTEND:20400701T193000Z" in content
    assert night["location"] == "A; b,\nEND:VEVENT"


def test_a_reference_is_found_as_a_bank_prints_it(event, owner):
    reference = book(event, "Ada Sample").booking.reference
    book(event, "Bo Sample")
    assert reference in owner.get(url(event, "who-has-paid")).text
    typed = f"ref {reference[:3].lower()} {reference[3:]}"
    page = owner.get(url(event, "who-has-paid"), {"name": typed}).text
    assert ("Ada Sample" in page, "Bo Sample" in page) == (True, False)


def test_imports_and_walk_ins_take_places_and_warn(event, owner, run, tmp_path):
    add_players(event, [Player(name=f"Sample {letter}") for letter in "ABCDEFGHI"])
    assert book(event, "Ada Sample", adults=2).status == "waiting"
    preview = owner.post(
        url(event, "players"), {"names": "Name,Paid\nAl,4\nBo,4\nCy,4"}
    )
    assert "With 3 more, the event would be 2 over the limit of 10" in preview.text
    assert "over the limit" not in owner.get(url(event, "walk-in")).text
    door = owner.post(url(event, "walk-in"), {"adult_count": 2}, follow=True)
    assert "Checked in" in said(door)
    assert "The event is 1 over the limit of 10 places" in door.text


def test_the_event_goes_to_a_laptop_with_its_references_and_limit(event, round_trip):
    reference = book(event, "Ada Sample", children=1).booking.reference
    guests.cancel_booking(event, book(event, "Bo Sample"))
    copy = round_trip(event)
    first, cancelled = balances(copy)
    assert (first.booking.reference, first.owes, copy.places) == (reference, 6, 10)
    assert (cancelled.name, cancelled.summary) == ("Bo Sample", "Cancelled")
    assert not copy.guests.exists()


def test_strangers_are_limited_by_mailbox_and_by_address(db, monkeypatch):
    event = open_event(places=100)
    for number in range(10):
        book(
            event,
            f"Ada {number}",
            email=f"a.da+{number}@example.org",
            address=f"192.0.2.{number}",
        )
    with pytest.raises(RuleError, match="too many bookings"):
        book(event, "Ada Sample", email="ada@example.org")

    monkeypatch.setattr(guests, "MOST_FROM_AN_ADDRESS", 2)
    book(event, "Bo", address="2001:db8::1")
    book(event, "Cy", address="2001:db8::2")
    with pytest.raises(RuleError, match="too many bookings"):
        book(event, "Di", address="2001:db8::3")
    assert book(event, "Di", address="2001:db8:1::3")


def test_a_new_event_takes_the_browsers_zone_and_counts_days_by_it(desk, travel):
    for zone in "Pacific/Auckland", "../../etc":
        desk.post(
            "/new/",
            {
                "name": "Sample",
                "on_paper": "no",
                "date": "2020-07-02",
                "time_zone": zone,
            },
        )
    travel(datetime(2020, 7, 1, 13, tzinfo=UTC))
    events = Event.objects.order_by("pk")
    assert [each.time_zone for each in events] == ["Pacific/Auckland", "UTC"]
    assert [desk.get(url(each, "overview")).context["days"] for each in events] == [
        0,
        1,
    ]
    button(desk.get(url(events[1], "settings")), "Save").press(
        time_zone="Europe/Dublin"
    )
    assert events.all()[1].time_zone == "Europe/Dublin"
