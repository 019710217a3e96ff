"""The door, for a helper's phone: finding people, and checking them in."""

from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect

from events.bookings.queries.balances import balance_of, how_paid
from events.bookings.views.ticket_news import TicketBefore
from events.core.forms.refusals import refusals_on
from events.core.views.guard import acting, visiting, visiting_from
from events.core.views.visit import Visit
from events.door import services
from events.door.forms.arrivals import (
    ArrivalButtonsForm,
    ArrivalForm,
    CheckInForm,
    NotesForm,
)
from events.door.queries.lists import door_list
from events.models import Booking, Payment, Player
from events.seating.queries.plan import places, whereabouts
from events.setup.services.events import update_event
from scoring.formats import listed


@visiting
def door(visit: Visit) -> HttpResponse:
    event = visit.event
    wanted = visit.asked("name")
    asked_for = visit.asked("booking", longest=9)
    in_hand = int(asked_for) if asked_for.isdecimal() else None
    return visit.page(
        "door/_arrivals.html" if visit.wants_fragment else "door/door.html",
        wanted=wanted,
        places=places(event),
        found=door_list(event, wanted, in_hand),
        arrived=event.players.filter(arrived=True).count(),
        booked=event.players.count(),
        just_paid=in_hand if visit.asked("paid") else None,
    )


@acting("door")
def check_in(visit: Visit) -> HttpResponse:
    sent = visit.read(CheckInForm)
    if sent["player"] is None:
        booking = visit.booking(sent["booking"])
        arrived = services.check_in_family(visit.event, booking, visit.role)
        return welcome(visit, booking, arrived)
    player = visit.player(sent["player"])
    if player.arrived and player.is_playing:
        return welcome(visit, player.booking, [])
    services.check_in(visit.event, player, visit.role)
    return welcome(visit, player.booking, [player])


@visiting_from("door")
def arrival(visit: Visit, number: int) -> HttpResponse:
    """Correct one player's details, and check them in or undo their check-in."""
    event = visit.event
    player = visit.player(number)
    pressed = visit.read(ArrivalButtonsForm)
    if pressed["undo"]:
        services.undo_check_in(event, player, visit.role)
        return to_the_door(visit, player.booking, f"{player} is no longer checked in.")

    form = ArrivalForm(visit.posted, player)
    if form.is_valid():
        with refusals_on(form):
            return _save_arrival(visit, player, form, pressed["only_save"])
    # Reload the player, since a refused change may have altered this copy.
    player = visit.player(number)
    return visit.form_page("door/arrival.html", form=form, player=player)


@acting("door")
def show_notes(visit: Visit) -> None:
    update_event(visit.event, helpers_see_notes=visit.read(NotesForm)["show"])


def to_the_door(
    visit: Visit, booking: Booking, say: str = "", has_paid: bool = False
) -> HttpResponse:
    """Go to the door with this booking at the top, so its next tap needs no search.

    If it has just paid, the door offers to check in whoever is not here yet.
    """
    if say:
        messages.success(visit.request, say)
    paid = "&paid=1" if has_paid else ""
    return HttpResponseRedirect(f"{visit.url('door')}?booking={booking.pk}{paid}")


def _save_arrival(
    visit: Visit, player: Player, form: ArrivalForm, only_save: bool
) -> HttpResponse:
    event = visit.event
    before = TicketBefore.of(event, player)
    if only_save:
        services.correct_details(event, player, visit.role, **form.details())
        news = f"Saved {player.name}. {before.news(player)}"
        return visit.go_to("booking", player.booking_id, say=news)
    services.correct_and_check_in(event, player, visit.role, **form.details())
    if news := before.news(player):
        messages.success(visit.request, news)
    return welcome(visit, player.booking, [player])


def welcome(
    visit: Visit,
    booking: Booking,
    arrived: list[Player],
    payment: Payment | None = None,
) -> HttpResponse:
    """Go back to the door, saying who is checked in, where they sit and what to pay."""
    event = visit.event
    balance = balance_of(event, booking)
    players = arrived or balance.here
    where = whereabouts(event, players) or f"{listed(players)}."
    news = [f"Checked in {where}" if arrived else f"Already checked in: {where}"]
    if payment:
        news.append(f"Take {event.money(payment.amount)} {how_paid(payment.method)}.")
    if balance.owes:
        news.append(f"They owe {event.money(balance.owes)}.")
    messages.success(visit.request, " ".join(news))
    return to_the_door(visit, booking)
