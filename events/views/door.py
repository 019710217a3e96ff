"""The door, for a helper's phone."""

from django.http import HttpResponse

from events.forms import refusals_on
from events.forms.door import ArrivalForm, CheckInForm, MendArrivalForm, WalkInForm
from events.models import Player
from events.queries.plan import whereabouts
from events.queries.players import search
from events.queries.takings import accounts
from events.services import door as services
from events.services.takings import remove_payment
from events.views.access import acting, visiting, visiting_from
from events.views.visit import Visit, still_there
from scoring.words import listed

MOST_SHOWN = 40


@visiting
def door(visit: Visit) -> HttpResponse:
    event = visit.event
    wanted = visit.asked("name")
    found = sorted(search(event, wanted), key=lambda player: player.arrived)
    return visit.page(
        "staff/_arrivals.html" if visit.wants_fragment else "staff/door.html",
        wanted=wanted,
        accounts=accounts(event, found[:MOST_SHOWN]),
        more=len(found[MOST_SHOWN:]),
        arrived=event.players.filter(arrived=True).count(),
        booked=event.players.count(),
    )


@acting("door")
def check_in(visit: Visit) -> HttpResponse:
    sent = visit.read(CheckInForm)
    player = visit.player(sent["player"])
    services.admit(visit.event, player, visit.role, sent["method"])
    return _welcome(visit, [player])


@visiting_from("door")
def arrival(visit: Visit, number: int) -> HttpResponse:
    event = visit.event
    player = visit.player(number)
    pressed = visit.read(MendArrivalForm)
    if pressed["undo"]:
        services.undo_check_in(event, player, visit.role)
        return visit.go_to("door", say=f"{player} is no longer checked in.")
    if pressed["remove"] is not None:
        payment = still_there(player.payments.all(), pressed["remove"])
        remove_payment(event, payment, visit.role)
        return visit.go_to("arrival", number)

    (account,) = accounts(event, [player])
    form = ArrivalForm(
        visit.posted,
        event,
        name=player.name,
        ticket=account.ticket,
        exempt=player.exempt,
        method="",
    )
    if form.is_valid():
        method = form.cleaned_data["method"]
        amount = form.cleaned_data["amount"]
        with refusals_on(form):
            services.admit(event, player, visit.role, method, amount, form.details())
            return _welcome(visit, [player])
    # A refusal undid whatever had been changed on this copy.
    player = visit.player(number)
    return visit.form_page("staff/arrival.html", form=form, player=player)


@visiting_from("door")
def walk_in(visit: Visit) -> HttpResponse:
    event = visit.event
    form = WalkInForm(visit.posted, event, adults=visit.asked("name"), method="cash")
    if form.is_valid():
        data = form.cleaned_data
        with refusals_on(form):
            added = services.add_walk_ins(
                event, data["people"], data["ticket"], data["method"], "", visit.role
            )
            paid = sum(account.paid or 0 for account in accounts(event, added))
            return _welcome(visit, added, f"Take {event.money(paid)}." if paid else "")
    return visit.form_page("staff/walk_in.html", form=form)


def _welcome(visit: Visit, players: list[Player], more: str = "") -> HttpResponse:
    where = whereabouts(visit.event, players) or f"{listed(players)}."
    return visit.go_to("door", say=f"Checked in {where} {more}")
