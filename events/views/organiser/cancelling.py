"""Removing people, or cancelling a booking, and asking about their money."""

from django.http import Http404, HttpResponse

from events.forms import refusals_on
from events.forms.money import CancelForm
from events.forms.players import from_ranges
from events.models import Booking, Player
from events.queries.accounts import NOTHING
from events.queries.cancelling import Cancellation, cancellations
from events.services import cancelling as services
from events.services.changes import Gone
from events.views.access import visiting_from
from events.views.visit import Visit
from scoring.rules import MOST_PLAYERS
from scoring.words import counted, listed

_MOST_NAMED = 6
_LONGEST_LIST = MOST_PLAYERS * 7  # letters, in "1,2,3"


@visiting_from("players")
def remove_players(visit: Visit) -> HttpResponse:
    """Those whose numbers are in the address, as in ?numbers=4,7-9."""
    ranges = visit.asked("numbers", _LONGEST_LIST)
    if not ranges:
        return visit.go_to("players")
    numbers = from_ranges(ranges)
    if not numbers:
        raise Http404
    players = list(visit.event.players.filter(number__in=numbers))
    if len(players) < len(numbers):
        raise Gone(Player)
    who = listed(players)
    if len(players) > _MOST_NAMED:
        who = counted(len(players), "player")
    return _ask(visit, players, [], f"Remove {who}?", f"Removed {who}.")


@visiting_from("door")
def cancel_booking(visit: Visit, pk: int) -> HttpResponse:
    booking = visit.booking(pk)
    players = list(booking.players.all())
    what = f"{booking}'s booking"
    return _ask(visit, players, [booking], f"Cancel {what}?", f"Cancelled {what}.")


def _ask(
    visit: Visit,
    players: list[Player],
    bookings: list[Booking],
    question: str,
    done: str,
) -> HttpResponse:
    event = visit.event
    plans = cancellations(event, players, bookings)
    paid = [plan for plan in plans if plan.most_refund]
    form = _form(visit, plans, paid)
    if form.is_valid():
        with refusals_on(form):
            services.cancel(event, players, bookings, form.refund())
            return visit.go_to("players", say=f"{done} {_outcome(visit, form, paid)}")
    facts: dict[str, object] = {}
    for plan in plans:
        facts |= plan.account.facts
    return visit.form_page(
        "organiser/cancel.html",
        form=form,
        question=question,
        players=players,
        paid=paid,
        facts=facts,
    )


def _form(
    visit: Visit, plans: list[Cancellation], paid: list[Cancellation]
) -> CancelForm:
    form = CancelForm(visit.posted)
    if not paid:
        form.fields.clear()
    elif len(plans) > 1:
        del form.fields["amount"]
    else:
        (plan,) = plans
        form.initial["amount"] = plan.freed or None
        form.initial["method"] = plan.account.payments[0].method
    return form


def _outcome(visit: Visit, form: CancelForm, paid: list[Cancellation]) -> str:
    freed = sum((plan.freed for plan in paid), NOTHING)
    if refund := form.refund():
        return f"{visit.event.money(refund.amount or freed)} is recorded as refunded."
    return "Their money stays in the takings." if paid else ""
