"""The summary, and the thank-you on its page."""

from datetime import date
from decimal import Decimal

import pytest

from events.bookings.services.takings import record_payment, take_money
from events.door.services import check_in
from events.models import Payment
from events.players.queries.attendance import who_came
from events.players.services.families import make_family
from events.players.services.players import withdraw_player
from events.players.services.sharing import share_card
from events.printing.queries.thanks import thank_you
from events.prizes.services import MOST_PRIZES
from events.rounds.services import finish_event, start_event
from events.setup.services.events import update_event
from tests.nights import make_night, player, send, set_prices, url
from tests.printing.fundraisers import draw, words
from tests.printing.reading import narrowest_margin, overlaps, page_texts, type_sizes

pytestmark = pytest.mark.django_db

NAMES = ["Ada Sample", "Bo Example", "Cy Specimen", "Di Dummy"]


def finish(event, *scores):
    send(event, 1, *scores)
    finish_event(event, 1)


@pytest.fixture
def finished():
    """Three of four £4 tickets and £30.50 of raffle, less £10, is £32.50."""
    event = make_night(NAMES, rounds=1)
    update_event(event, cause="the sample fund", date=date(2026, 10, 16), target=50)
    set_prices(event, Adult=4)
    for name in NAMES[:3]:
        take_money(event, player(event, name).booking, "cash", None, "helper")
    record_payment(event, Payment(kind="raffle", amount=Decimal("30.50")))
    record_payment(event, Payment(kind="expense", amount=10))
    event.players.filter(number=1).update(age_group="child")
    event.players.filter(number__in=[2, 4]).update(age_group="adult")
    finish(event, 9, 7, 5, 3)
    return event


def test_the_figures_are_as_worked_by_hand(finished):
    (text,) = page_texts(draw(finished, "summary"))
    for figures in [
        "£32.50 raised, after expenses 4 people came 1 round played",
        "Adults 2 Children 1 Age not given 1 Came 4",
        "Tickets: Adult £12.00 Raffle £30.50 Income £42.50",
        "Less expenses £10.00 Profit £32.50 The target was £50.00",
        "Still owed, and not counted £4.00",
        "First place Ada Sample Booby prize Di Dummy",
    ]:
        assert figures in text


def test_a_loss_is_not_called_money_raised(finished):
    record_payment(finished, Payment(kind="expense", amount=40))
    assert "£7.50 lost, after expenses" in page_texts(draw(finished, "summary"))[0]
    assert "raised" not in thank_you(finished)


def test_nobody_has_won_until_the_finish():
    event = make_night(NAMES)
    send(event, 1, 9, 7, 5, 3)
    (text,) = page_texts(draw(event, "summary"))
    assert text.startswith("Summary so far")
    assert text.endswith("No money was recorded. Winners There are no winners yet.")
    assert "Ada" not in thank_you(event)


def test_a_tie_is_not_decided():
    event = make_night(NAMES, rounds=1)
    finish(event, 9, 9, 5, 3)
    assert "First place Not decided yet" in page_texts(draw(event, "summary"))[0]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_it_is_always_one_page(finished, paper):
    update_event(finished, name=words(80), cause=words(80), venue=words(80))
    finished.players.update(name=words(60))
    for kind in "refreshments", "donations", "other", "tickets":
        record_payment(finished, Payment(kind=kind, amount=1_000_000))
    for _ in range(MOST_PRIZES - 2):
        finished.prizes.create(kind="adult", title=words(60))
    data = draw(finished, "summary", paper_size=paper)
    (text,) = page_texts(data)
    assert text.endswith("more prizes See the results")
    assert narrowest_margin(data) >= 10
    assert overlaps(data) == []
    assert min(type_sizes(data)) >= 8


def test_the_smallest_of_many_kinds_of_income_are_added_together():
    event = make_night("ABCDEFGHI")
    for price, each in enumerate(event.players.all(), 1):
        line = each.line
        line.ticket = event.tickets.create(name=f"Kind {price}", price=price)
        line.name = line.ticket.name
        line.price = price
        line.save()
        take_money(event, each.booking, "cash", None, "helper")
    (text,) = page_texts(draw(event, "summary"))
    assert "Kind 9 £9.00 Everything else £6.00 Income £45.00" in text  # 1 + 2 + 3


def test_those_who_never_came_are_not_counted():
    event = make_night("ABCDEF", on_paper=True, start=False)
    make_family(event, [player(event, "A"), player(event, "B")])
    share_card(event, player(event, "A"), player(event, "B"))
    assert who_came(event) == []
    withdraw_player(event, player(event, "F"))
    for number in 1, 3, 4:
        check_in(event, event.players.get(number=number), "helper")
    start_event(event)
    assert [each.number for each in who_came(event)] == [1, 2, 3, 4]


def test_the_thank_you_shortens_a_childs_name(finished, desk):
    finished.prizes.update(donor="Sample Stores")
    assert (
        "Thank you to everyone who came to Sample Drive on Friday, 16 October 2026. "
        "There were 4 of us, and we raised £32.50 for the sample fund. "
        "Congratulations to Ada S. (First place) and Di Dummy (Booby prize). "
        "Thank you also to Sample Stores for giving prizes."
    ) in desk.get(url(finished, "summary")).text


def test_it_shortens_names_of_unknown_age_even_if_two_then_look_alike():
    event = make_night(["Ada Sam", "Bo Sample", "Cy Sample", "Ada Sal"], rounds=1)
    update_event(event, full_names=True)
    finish(event, 9, 7, 5, 3)
    assert "Ada S. (First place) and Ada S. (Booby prize)." in thank_you(event)


def test_it_shortens_a_card_that_an_adult_shares_with_a_child():
    event = make_night(NAMES, rounds=1, start=False)
    event.players.exclude(number=2).update(age_group="adult")
    pair = [player(event, name) for name in NAMES[:2]]
    make_family(event, pair)
    share_card(event, *pair)
    start_event(event)
    finish(event, 9, 7, 5)
    assert "Ada and Bo E. (First place)" in thank_you(event)
