"""Removing people, or cancelling a booking, and asking about their money."""

from django.http import Http404, HttpResponse

from events.bookings.forms.money import CancelForm
from events.bookings.queries.balances import NOTHING, balances
from events.bookings.queries.cancelling import Cancellation, cancellations
from events.bookings.services.cancelling import cancel
from events.core.forms.refusals import refusals_on
from events.core.services.changes import RowWasRemoved
from events.core.views.guard import visiting_from
from events.core.views.visit import Visit
from events.models import Booking, Line, Player
from events.players.forms import from_ranges
from scoring.formats import listed
from scoring.rules import MOST_PLAYERS
from scoring.words import counted

_MOST_NAMED = 6
_LONGEST_LIST = MOST_PLAYERS * 7  # characters, in a list such as "1,2,3"


@visiting_from("players")
def remove_players(visit: Visit) -> HttpResponse:
    """Offer to remove the players numbered in the address, as in ?numbers=4,7-9."""
    ranges = visit.asked("numbers", _LONGEST_LIST)
    if not ranges:
        return visit.go_to("players")
    numbers = from_ranges(ranges)
    if not numbers:
        raise Http404
    players = list(visit.event.players.filter(number__in=numbers))
    if len(players) < len(numbers):
        raise RowWasRemoved(Player)
    who = listed(players)
    if len(players) > _MOST_NAMED:
        who = counted(len(players), "player")
    return _confirm_and_cancel(visit, players, [], f"Remove {who}?", f"Removed {who}.")


@visiting_from("door")
def cancel_booking(visit: Visit, pk: int) -> HttpResponse:
    booking = visit.booking(pk)
    players = list(booking.players.all())
    what = f"{booking}'s booking"
    return _confirm_and_cancel(
        visit, players, [booking], f"Cancel {what}?", f"Cancelled {what}."
    )


def _confirm_and_cancel(
    visit: Visit,
    players: list[Player],
    bookings: list[Booking],
    question: str,
    done: str,
) -> HttpResponse:
    """Ask the organiser to confirm, and about any money, and then cancel."""
    event = visit.event
    plans = cancellations(event, players, bookings)
    paid = [plan for plan in plans if plan.most_refund]
    to_reprice = [line for plan in plans for line in plan.to_reprice]
    form = _cancel_form(visit, plans, paid, to_reprice)
    if form.is_valid():
        with refusals_on(form):
            prices = form.prices(to_reprice)
            cancel(event, players, bookings, form.refund(), prices)
            return visit.go_to("players", say=f"{done} {_money_news(visit, plans)}")
    facts: dict[str, object] = {}
    for plan in plans:
        facts |= plan.balance.facts
    return visit.form_page(
        "bookings/cancel.html",
        form=form,
        question=question,
        players=players,
        paid=paid,
        is_shared=any(plan.shared for plan in plans),
        facts=facts,
    )


def _cancel_form(
    visit: Visit,
    plans: list[Cancellation],
    paid: list[Cancellation],
    to_reprice: list[Line],
) -> CancelForm:
    """Build the form, with only the questions that this cancellation raises."""
    form = CancelForm(visit.posted)
    if not paid:
        form.fields.clear()
    elif len(plans) > 1:
        del form.fields["amount"]
    else:
        (plan,) = plans
        form.initial["amount"] = plan.freed or None
        form.initial["method"] = plan.balance.payments[0].method
        form.initial["outside_tin"] = plan.balance.has_cash_outside_tin
    form.ask_for_prices(visit.event, to_reprice)
    return form


def _money_news(visit: Visit, plans: list[Cancellation]) -> str:
    """Return a message on what became of the money, and what any sharers still owe."""
    event = visit.event
    after = balances(event, [plan.balance.booking.pk for plan in plans])
    paid_before = sum((plan.balance.paid for plan in plans), NOTHING)
    refunded = paid_before - sum((balance.paid for balance in after), NOTHING)
    news = []
    if refunded:
        news.append(f"{event.money(refunded)} is recorded as refunded.")
    elif any(plan.most_refund for plan in plans):
        news.append("Their money stays in the takings.")
    sharing = {plan.balance.booking.pk for plan in plans if plan.shared}
    owing = [each for each in after if each.owes and each.booking.pk in sharing]
    news += [f"{each.name} {each.in_words}." for each in owing[:_MOST_NAMED]]
    return " ".join(news)
