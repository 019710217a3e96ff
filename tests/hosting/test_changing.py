"""A guest's private link, and the waiting list."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.utils import timezone

from events.bookings.queries.balances import balances
from events.bookings.services.cancelling import cancel
from events.bookings.services.takings import take_money
from events.models import Guest, Player
from events.online.queries.guests import everyone
from events.online.queries.orders import total_for
from events.online.services import guests
from events.online.services.waiting import offer_freed_places
from events.players.services.families import make_family
from events.players.services.players import add_players, update_player
from events.seating.services.room import seat_players
from events.setup.services.events import update_event
from events.storage.services.verify import verify_event
from scoring.errors import RuleError
from tests.hosting.sites import book, open_event
from tests.nights import set_prices, url
from tests.pages import button, buttons


@pytest.fixture
def change(client):
    def change(guest, **typed):
        page = client.get(f"{guest.get_absolute_url()}change/")
        return button(page, "Save the changes").press(**typed)

    return change


@pytest.fixture
def own_page(client):
    return lambda guest: client.get(guest.get_absolute_url())


def pay(event, guest):
    take_money(event, guest.booking, amount=None, method="bank", by="organiser")


def standing(event):
    return {each.guest.name: each.status for each in everyone(event)}


def test_a_change_keeps_the_numbers_of_those_who_stay_and_what_was_paid(event, change):
    guest = book(event, "Ada", children=2)
    change(guest, children1="Bo", children2="Cy")
    pay(event, guest)
    seat_players(event)
    page = change(guest, adults=2, children=1, children1="Cy", adults2="Di", total=10)
    assert list(event.players.values_list("number", "name")) == [
        (1, "Ada"),
        (3, "Cy"),
        (4, "Di"),
    ]
    (balance,) = balances(event)
    assert (balance.due, balance.paid) == (10, 8)
    assert "There is £2 to pay" in page.text


def test_adding_names_after_a_price_rise_keeps_the_agreed_price(event, change):
    guest = book(event, "Ada")
    set_prices(event, Adult=5)
    change(guest, notes="No nuts")
    assert [(each.due, each.booking.notes) for each in balances(event)] == [
        (4, "No nuts")
    ]
    assert "That comes to £10" in change(guest, adults=2).text


def test_a_change_reprices_only_what_it_changes(event, change):
    soup = event.extras.create(name="Soup", price=3, kind="refreshments")
    cake = event.extras.create(name="Cake", price=1, kind="refreshments")
    guest = book(event, "Ada")
    set_prices(event, Adult=5)
    change(guest, total=4 + 6 + 1, **{f"extra{soup.pk}": 2, f"extra{cake.pk}": 1})
    assert balances(event)[0].due == 11

    soup.delete()
    event.extras.update(name="Bun", price=2)
    change(guest, notes="No nuts")
    assert balances(event)[0].due == 11
    change(guest, total=4 + 6 + 4, **{f"extra{cake.pk}": 2})
    change(guest, total=10 + 6 + 4, adults=2)
    assert balances(event)[0].due == 20
    change(guest, total=10 + 6, **{f"extra{cake.pk}": 0})
    assert sorted(line.price for line in balances(event)[0].lines) == [5, 5, 6]


def test_a_family_cannot_grow_past_the_limit(event, change):
    book(event, "Bo", adults=8)
    guest = book(event, "Ada")
    assert "room for only 1 more" in change(guest, adults=3, total=11).text
    assert event.players.count() == 9


def test_cancelling_frees_the_places_and_leaves_the_money_to_be_settled(
    event, own_page, owner
):
    guest = book(event, "Ada", adults=2)
    pay(event, guest)
    page = button(own_page(guest), "Yes, cancel").press()
    assert "Your booking is cancelled" in page.text
    assert "paid £8 too much" in page.text
    assert not event.players.exists()
    assert (
        "Cancelled, paid £8.00 too much" in owner.get(url(event, "booking-page")).text
    )


def test_a_transfer_that_comes_after_cancelling_can_still_be_traced(event, owner):
    guest = book(event, "Ada Sample")
    guests.cancel_booking(event, guest)
    found = owner.get(url(event, "who-has-paid"), {"name": guest.booking.reference})
    assert "Ada Sample" in found.text


def test_a_guest_cannot_undo_what_the_organiser_has_changed(event, client, own_page):
    guest = book(event, "Ada")
    stale = button(client.get(f"{guest.get_absolute_url()}change/"), "Save")
    update_player(event, event.players.get(), name="Ada Corrected")
    assert "no longer be changed" in stale.press(adults=2, total=8).text
    assert event.players.get().name == "Ada Corrected"
    assert [each.label for each in buttons(own_page(guest))] == [
        "Yes, cancel for all of us"
    ]


def test_joined_families_see_and_can_cancel_nothing_of_each_others(event, own_page):
    both = book(event, "Ada"), book(event, "Private", adults=2)
    references = [guest.booking.reference for guest in both]
    family = make_family(event, list(event.players.all()))
    assert family.reference.split() == references
    page = own_page(both[0])
    assert "You have booked 1 place" in page.text
    assert not any(secret in page.text for secret in ["Private", "£", references[1]])
    assert "You have booked 2 places" in own_page(both[1]).text
    with pytest.raises(RuleError):
        guests.cancel_booking(event, both[0])


def test_a_freed_place_goes_to_the_first_family_that_fits(event, own_page, sent):
    book(event, "Al", adults=7)
    leaver = book(event, "Bo", adults=3)
    *_, di, ed = [
        book(event, name, size) for name, size in [("Cy", 4), ("Di", 2), ("Ed", 2)]
    ]
    assert "number 3 on the list" in own_page(ed).text
    sent()
    guests.cancel_booking(event, leaver)
    assert list(standing(event).values()) == [
        "booked",
        "cancelled",
        "waiting",
        "offered",
        "waiting",
    ]
    offer = sent()[-1]
    assert offer.to == ["di@example.org"]
    assert "The offer ends on" in offer.body

    # Di's two are held. The third fits nobody who is waiting.
    assert book(event, "Flo", adults=2).status == "waiting"
    assert book(event, "Gus").status == "booked"
    assert (
        "You have booked 2" in button(own_page(di), "Book 2 places · £8").press().text
    )
    assert event.players.count() == 10


def test_an_offer_that_runs_out_passes_down_the_list(db, own_page, travel):
    event = open_event(places=1, offer_hours=6)
    first, second, _ = [book(event, name) for name in ("Al", "Bo", "Cy")]
    cancel(event, bookings=[first.booking])  # by the organiser
    offer_freed_places()
    assert standing(event) == {"Al": "cancelled", "Bo": "offered", "Cy": "waiting"}
    accept = button(own_page(second), "Book 1 place")
    travel(timezone.now() + timedelta(hours=6))
    assert "The offer has run out" in accept.press().text
    offer_freed_places()
    assert standing(event) == {"Al": "cancelled", "Bo": "lapsed", "Cy": "offered"}


def test_a_newcomer_cannot_take_a_place_before_the_list_is_offered_it(db):
    event = open_event(places=1)
    book(event, "Al")
    book(event, "Bo")
    update_event(event, places=2)
    book(event, "Cy")
    assert standing(event) == {"Al": "booked", "Bo": "offered", "Cy": "waiting"}


def test_an_offer_is_not_sold_if_the_organiser_has_filled_the_room(db, own_page):
    event = open_event(places=1)
    first, second = book(event, "Al"), book(event, "Bo")
    guests.cancel_booking(event, first)
    add_players(event, [Player(name="Imported")])
    assert "waiting list" in button(own_page(second), "Book 1 place").press().text
    assert event.players.count() == 1


@pytest.mark.parametrize("seed", range(3))
def test_whatever_guests_do_the_room_is_never_oversold_and_the_money_adds_up(db, seed):
    random = Random(seed)
    event = open_event(places=12)
    for step in range(40):
        adults, children = random.randint(1, 2), random.randint(0, 3)
        guest = random.choice([None, *event.guests.exclude(status="cancelled")][:6])
        party = Guest(name="Changed", adults=[""] * adults, children=[""] * children)
        if guest is None or step < 6:
            book(event, f"Sample{step}", adults, children)
        elif guest.status == "offered":
            guests.accept_offer(event, guest, total_for(event, guest))
        elif random.random() < 0.3:
            guests.cancel_booking(event, guest)
        else:
            with suppress(RuleError):
                guests.change_booking(
                    event, guest, party, total_for(event, party, guest)
                )

        booked = event.guests.filter(status="booked")
        held = sum(each.size for each in event.guests.filter(status="offered"))
        free = 12 - held - event.players.count()
        assert event.players.count() == sum(each.size for each in booked)
        assert free >= 0
        assert all(each.size > free for each in event.guests.filter(status="waiting"))
        prices = [
            min(11, 4 * len(each.adults) + 2 * len(each.children)) for each in booked
        ]
        assert sum(each.due for each in balances(event)) == sum(prices)
    verify_event(event)
