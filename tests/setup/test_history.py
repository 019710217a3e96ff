"""The history says what changed, in words, with the values before and after."""

import re

from events.importing.services.lists import import_bookings
from events.prizes.services import add_prize, choose_winners, remove_prize, reveal_prize
from events.setup.services.events import update_event
from tests.nights import orders, url
from tests.pages import button


def history(desk, event):
    """Earliest first, as (what, before, after), without the event's setting-up."""
    cell = "<td>(.*?)</td>"
    lines = re.findall(
        f"{cell} {cell} {cell}</tr>", desk.get(url(event, "history")).text
    )
    return lines[::-1][4:]


def test_the_currency_the_float_and_the_tickets(night, desk):
    button(desk.get(url(night, "settings")), "Save").press(currency="€")
    typed = {"cash_float": "20", "tickets-2-admits": 4}
    button(desk.get(url(night, "prices")), "Save").press(**typed)
    singles = "Adult for an adult, no price yet; Child for a child, no price yet"
    assert history(desk, night) == [
        ("Changed the currency", "£", "€"),
        ("Changed the cash float", "€0.00", "€20.00"),
        (
            "Changed the ticket prices",
            f"{singles}; Family for up to 12, no price yet",
            f"{singles}; Family for up to 4, no price yet",
        ),
    ]


def test_prizes(night, desk):
    add_prize(night, "judged")
    judged = night.prizes.last()
    choose_winners(night, judged, [2])
    reveal_prize(night, judged.pk, shown=True)
    remove_prize(night, judged)
    update_event(night, one_prize_each=True)
    assert history(desk, night) == [
        ("Added a prize", "", "Best drawing"),
        ("Decided “Best drawing”", "", "B"),
        ("Revealed “Best drawing”", "", ""),
        ("Removed a prize", "Best drawing", ""),
        ("Changed the rule of one prize each", "no", "yes"),
    ]


def test_settings_are_named_as_the_form_names_them(night, desk):
    typed = {"movement": "winner-up", "starts_at": "19:00"}
    button(desk.get(url(night, "settings")), "Save").press(**typed)
    assert history(desk, night) == [
        ("Changed the rules: movement", "Whist", "Winner up"),
        ("Changed the start time", "", "19:00"),
    ]


def test_saving_a_form_unchanged_adds_nothing(night, desk):
    for page in ("settings",), ("prices",), ("screen",), ("player", 1):
        button(desk.get(url(night, *page)), "Save").press()
    assert history(desk, night) == []


def test_money_that_comes_with_a_list(night, desk):
    bookings = orders("Name,Paid\nL,5\nM,\nN,2")
    import_bookings(night, bookings, last_number=11)
    assert history(desk, night)[-1] == ("Recorded 2 payments from a list", "", "£7.00")


def test_typed_braces_do_not_become_a_player_s_name(night, desk):
    update_event(night, venue="Room {1}")
    ((_, _, after),) = history(desk, night)
    assert after.replace("\N{WORD JOINER}", "") == "Room {1}"
