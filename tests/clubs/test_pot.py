from decimal import Decimal

import pytest

from events.bookings.queries.takings import raised, report
from events.bookings.services.takings import record_payment, take_money
from events.models import Payment
from events.pot.queries import pot_of
from events.pot.services import set_stakes
from events.printing.queries.thanks import thank_you
from events.prizes.queries import known_results
from events.prizes.services import add_prize, choose_winners, reveal_prize
from events.rounds.services import finish_event
from events.scores.queries.standings import leaderboard
from scoring.pot import Stake
from tests.nights import make_night, send, set_prices, url


@pytest.fixture
def event(db):
    """Four pay 5 each, and three of them tie for first place."""
    event = make_night("ABCD", rounds=1)
    set_prices(event, Adult=5)
    add_prize(event, "place")
    first, booby, second = event.prizes.all()
    set_stakes(
        event,
        {first: Stake(share=60), second: Stake(share=40), booby: Stake(Decimal(3))},
    )
    for booking in event.bookings.all():
        take_money(event, booking, "cash", None, "organiser")
    send(event, 1, 9, 9, 9, 3)
    finish_event(event, 1)
    return event


def envelopes(event):
    pot = pot_of(event, known_results(event, leaderboard(event)))
    found = [
        (str(who), str(money)) for each in pot.payouts for who, money in each.envelopes
    ]
    return found, pot.left_over


def test_a_split_first_place_takes_the_second_too_and_adds_up_to_the_cent(
    event, client
):
    assert envelopes(event) == ([("D", "3.00")], 0)  # the rest waits for the tie
    choose_winners(event, event.prizes.first(), [1, 2, 3])
    assert envelopes(event) == (
        [("A", "5.67"), ("B", "5.67"), ("C", "5.66"), ("D", "3.00")],
        0,
    )
    reveal_prize(event, event.prizes.first().pk, shown=True)
    assert "The prize is £17" in client.get(f"/screen/{event.display_key}/").text


def test_a_roll_off_gives_each_place_its_own_share(event):
    first, _, second = event.prizes.all()
    choose_winners(event, first, [2])
    choose_winners(event, second, [3])
    assert envelopes(event) == ([("B", "10.20"), ("C", "6.80"), ("D", "3.00")], 0)


def test_the_pot_is_not_money_raised_but_the_raffle_is(event, desk):
    assert "raised" not in thank_you(event)
    record_payment(event, Payment(kind="raffle", amount=7))
    assert (report(event).pot, raised(event)) == (20, 7)
    assert "Less the pot" in desk.get(url(event, "report")).text


def test_only_what_has_been_paid_in_is_paid_out(event, tap, desk):
    event.payments.last().delete()
    first = event.prizes.first()
    page = tap(event, "Save", "pot", **{f"prize{first.pk}": "£13"})
    assert "£15.00 in the pot" in page.text
    assert "£1.00 short" in page.text
    assert "A, B and C" in page.text
    assert "owes £5.00" in page.text
    assert envelopes(event)[0] == []


@pytest.mark.parametrize(
    ("typed", "message"),
    [("61 %", "come to 101%"), ("half%", "A share"), ("lots", "lots")],
)
def test_a_bad_stake_saves_nothing(event, tap, typed, message):
    page = tap(event, "Save", "pot", **{f"prize{event.prizes.first().pk}": typed})
    assert (page.status_code, event.prizes.first().share) == (422, 60)
    assert message in page.text
