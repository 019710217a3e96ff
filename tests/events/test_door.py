from decimal import Decimal

import pytest

from events.importing.bookings import Booking
from events.queries.takings import report
from events.services import rounds
from events.services.door import check_in, import_bookings, seat_arrivals
from events.services.events import update_event
from tests.nights import make_night, player, seats, url


@pytest.fixture
def priced(db):
    night = make_night(start=False)
    for name, price in ("Adult", "4.10"), ("Child", "2.20"), ("Family", "10.00"):
        night.tickets.filter(name=name).update(price=price)
    return night


def test_only_arrivals_are_seated_and_they_keep_their_printed_tables(priced, desk):
    for name in "ABCEFGHI":
        check_in(priced, player(priced, name), "helper")
    seat_arrivals(priced)
    assert seats(priced) == "ABCI EFGH"


def test_checking_in_after_the_start_gives_the_printed_seat_and_says_where(
    priced, desk
):
    for name in "ABCEFGIJ":
        check_in(priced, player(priced, name), "helper")
    seat_arrivals(priced)
    rounds.start_event(priced)
    assert (
        "Checked in D: table 1."
        in desk.post(url(priced, "check-in"), {"player": 4}, follow=True).text
    )
    assert seats(priced) == "ABCD EFG IJ"


def test_a_second_tap_takes_no_more_money(priced, desk):
    family = {
        "adults": "Mum Sample",
        "children": "Bo Sample\nCy Sample",
        "method": "card",
        "key": "sample",
    }
    for _ in range(2):
        desk.post(url(priced, "check-in"), {"cash": 1})
        desk.post(
            url(priced, "walk-in"),
            {**family, "ticket": priced.tickets.get(name="Family").pk},
        )
        desk.post(
            url(priced, "takings"),
            {"kind": "raffle", "amount": "£0,10", "method": "cash", "key": "raffle"},
        )
    sums = report(priced)
    assert sums.by_kind == {
        "Tickets: Adult": Decimal("4.10"),
        "Tickets: Family": 10,
        "Raffle": Decimal("0.10"),
    }
    assert [account.player.name for account in sums.unpaid] == list("BCDEFGHIJK")
    assert priced.players.count() == 14


def test_the_big_screen_shows_the_total_only_if_wanted(priced, desk):
    desk.post(
        url(priced, "takings"),
        {"kind": "donations", "amount": "412", "method": "bank", "key": "sample"},
    )
    assert (
        "412"
        not in desk.get(f"/screen/{priced.display_key}/")
        .text.split("</header>")[0]
        .split("</h1>")[1]
    )
    update_event(priced, show_raised=True, target=500, currency="€")
    assert (
        "€412.00 of €500.00 raised" in desk.get(f"/screen/{priced.display_key}/").text
    )


def test_a_typed_name_or_a_booking_of_nothing_owes_the_usual_price(priced, desk):
    import_bookings(
        priced,
        [Booking(1, "L", "child", Decimal(0)), Booking(2, "M", paid=Decimal(3))],
        last_number=11,
    )
    desk.post(url(priced, "arrival", 2), {"name": "B", "exempt": "on", "key": "sample"})
    owing = {account.player.name: account.owes for account in report(priced).unpaid}
    assert owing == {
        **dict.fromkeys("ACDEFGHIJK", Decimal("4.10")),
        "L": Decimal("2.20"),
    }


def test_the_desk_points_out_no_shows_only_if_the_door_is_in_use(priced, desk):
    assert "have checked in" not in desk.get(url(priced, "home")).text
    for name in "ABC":
        check_in(priced, player(priced, name), "helper")
    assert "Only 3 of 11 have checked in" in desk.get(url(priced, "home")).text
    assert desk.get(url(priced, "seating")).text.count("not here yet") == 8
