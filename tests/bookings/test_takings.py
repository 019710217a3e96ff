"""The treasurer's sums, worked by hand."""

import re
from decimal import Decimal

import pytest

from events.bookings.queries.takings import report
from events.bookings.services.prices import save_tickets
from events.bookings.services.takings import record_payment
from events.models import Payment, Ticket
from events.setup.services.events import update_event
from scoring.errors import RuleError
from tests.nights import make_night, set_prices, url


@pytest.fixture
def sums(desk):
    """Each amount in the treasurer's report, by its label."""

    def sums(event):
        page = desk.get(url(event, "report")).text
        rows = re.findall(r'<th scope="row">(.*?)</th> <td>(.*?)</td>', page)
        return {re.sub(r"<.*?>", "", label).strip(): amount for label, amount in rows}

    return sums


def booking_of(event, name):
    return event.players.get(name=name).booking_id


def record(event, kind, amount, method="cash", **more):
    payment = Payment(kind=kind, amount=Decimal(amount), method=method, **more)
    record_payment(event, payment)


def test_the_report_of_a_whole_night(priced, press, sums, client):
    update_event(priced, cash_float=20, show_raised=True)
    press(priced, "take-balance", booking_of(priced, "A"), method="cash")
    press(priced, "take-balance", booking_of(priced, "B"), method="card")
    record(priced, "raffle", "30.00")
    record(priced, "raffle", "12.50")
    record(priced, "donations", "100.00", "bank")
    record(priced, "expense", "7.25", note="Milk")
    record(priced, "expense", "40.00", "bank", note="Hall")
    assert sums(priced) == {
        "Income": "£150.70",
        "Less expenses": "£47.25",
        "Profit": "£103.45",
        "Tickets: Adult": "£8.20",
        "Donations": "£100.00",
        "Raffle": "£42.50",
        "Card": "£4.10",
        "Cash": "£46.60",
        "Online or bank": "£100.00",
        "Milk cash": "£7.25",
        "Hall online or bank": "£40.00",
        "Float": "£20.00",
        "Cash taken": "£46.60",
        "Less cash paid out": "£7.25",
        "Should be in the tin": "£59.35",
        **dict.fromkeys("CDEFGHIJK", "£4.10"),
        "Owed in all": "£36.90",
    }
    assert "£103.45 raised" in client.get(f"/screen/{priced.display_key}/").text


def test_a_payment_is_removed_from_the_takings(priced, press):
    record(priced, "raffle", "30.00")
    record(priced, "raffle", "12.50")
    mistake = priced.payments.get(amount=30)
    assert "£12.50 raised" in press(priced, "payment", mistake.pk, remove="", sure="")


def test_a_payment_is_removed_at_the_door_and_is_then_owed_again(priced, press, sums):
    press(priced, "take-balance", booking_of(priced, "A"), method="cash")
    press(priced, "payment", priced.payments.get().pk, remove="", sure="")
    shown = sums(priced)
    assert (shown["Income"], shown["A"]) == ("£0.00", "£4.10")


def test_part_payments_add_up_and_a_tap_takes_only_the_rest(priced, press, sums):
    booking = booking_of(priced, "A")
    for amount in "1.00", "2.00":
        press(priced, "pay", booking, method="card", amount=amount)
    assert sums(priced)["A"] == "£1.10"
    press(priced, "take-balance", booking, method="cash")
    shown = sums(priced)
    assert (shown["Card"], shown["Cash"], "A" in shown) == ("£3.00", "£1.10", False)


def test_someone_who_has_paid_can_give_more_and_is_owed_nothing(priced, press, sums):
    booking = booking_of(priced, "A")
    press(priced, "take-balance", booking, method="cash")
    press(priced, "pay", booking, method="cash", amount="5")
    page = press(priced, "take-balance", booking, method="cash")
    assert "has already paid £9.10 in cash" in page
    assert priced.payments.count() == 2
    assert sums(priced)["Income"] == "£9.10"


def test_the_report_lists_those_with_no_price_as_not_paid(db, sums):
    night = make_night("AB")
    set_prices(night, Child=2)
    assert sums(night)["A no price yet"] == ""


def test_prices_and_the_float_are_saved_together(priced, press):
    adult, child, _ = priced.tickets.all()
    form = {
        "cash_float": "15",
        "tickets-TOTAL_FORMS": 3,
        "tickets-INITIAL_FORMS": 2,
        "tickets-0-id": adult.pk,
        "tickets-0-name": "Adult",
        "tickets-0-price": "5",
        "tickets-1-id": child.pk,
        "tickets-1-DELETE": "on",
        "tickets-2-name": "Student",
        "tickets-2-price": "3",
        **{f"tickets-{row}-admits": 1 for row in range(3)},
        **{f"tickets-{row}-is_for": adult.is_for for row in range(3)},
    }
    assert "Saved." in press(priced, "prices", **form)
    prices = {ticket.name: ticket.price for ticket in priced.tickets.all()}
    assert prices == {"Adult": 5, "Family": 10, "Student": 3}
    assert report(priced).tin == 15


def test_there_is_a_limit_to_tickets_and_payments(priced, monkeypatch):
    save_tickets(priced, [Ticket(name=f"Kind {n}") for n in range(9)], [])
    with pytest.raises(RuleError, match="up to 12 kinds"):
        save_tickets(priced, [Ticket(name="One more")], [])
    monkeypatch.setattr("events.bookings.services.takings.MOST_PAYMENTS", 1)
    record(priced, "raffle", 1)
    with pytest.raises(RuleError, match="can record up to"):
        record(priced, "raffle", 1)
