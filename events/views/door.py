"""The door, for a helper's phone."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from events.forms import show_refusal
from events.forms.door import ArrivalForm, WalkInForm
from events.models import Payment, Player
from events.queries.players import search
from events.queries.seating import whereabouts
from events.queries.takings import accounts
from events.services import door as services
from events.services.changes import changing
from events.services.players import update_player
from events.services.takings import remove_payment
from events.views.access import Visit, acting, visiting
from scoring.errors import RuleError
from scoring.words import listed

MOST_SHOWN = 40


@visiting
def door(visit: Visit) -> HttpResponse:
    event, wanted = visit.event, visit.request.GET.get("name", "").strip()[:60]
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
    method = next(
        (method for method in Payment.Method if method in visit.request.POST), None
    )
    player = get_object_or_404(
        visit.event.players, number=visit.number(method or "player")
    )
    with changing(visit.event):
        services.check_in(visit.event, player, visit.role)
        if method:
            services.take_payment(visit.event, player, method, None, "", visit.role)
    return _welcome(visit, [player])


@visiting
def arrival(visit: Visit, number: int) -> HttpResponse:
    event, posted = visit.event, visit.request.POST
    player = get_object_or_404(event.players, number=number)
    if "undo" in posted:
        services.undo_check_in(event, player, visit.role)
        return visit.go_to("door", say=f"{player} is no longer checked in.")
    if posted.get("remove", "").isdecimal():
        remove_payment(
            event,
            get_object_or_404(player.payments, pk=int(posted["remove"][:9])),
            visit.role,
        )
        return visit.go_to("arrival", number)
    details = {
        "name": player.name,
        "ticket": accounts(event, [player])[0].ticket,
        "exempt": player.exempt,
    }
    form = ArrivalForm(visit.posted, event, method="", **details)
    if (
        form.is_valid()
        and form.cleaned_data["amount"]
        and not form.cleaned_data["method"]
    ):
        form.add_error("method", "Say whether that is cash or card.")
    if not form.is_valid():
        return visit.page(
            "staff/arrival.html", 422 if form.errors else 200, form=form, player=player
        )
    data = form.cleaned_data
    with changing(event):
        update_player(
            event, player, visit.role, **{field: data[field] for field in details}
        )
        services.check_in(event, player, visit.role)
        if data["method"]:
            services.take_payment(
                event, player, data["method"], data["amount"], data["key"], visit.role
            )
    return _welcome(visit, [player])


@visiting
def walk_in(visit: Visit) -> HttpResponse:
    form = WalkInForm(
        visit.posted,
        visit.event,
        adults=visit.request.GET.get("name", "")[:60],
        method="cash",
    )
    if form.is_valid():
        data = form.cleaned_data
        try:
            added = services.add_walk_ins(
                visit.event,
                data["people"],
                data["ticket"],
                data["method"],
                data["key"],
                visit.role,
            )
            paid = sum(account.paid or 0 for account in accounts(visit.event, added))
            return _welcome(
                visit, added, f"Take {visit.event.money(paid)}." if paid else ""
            )
        except RuleError as error:
            show_refusal(form, error)
    return visit.page("staff/walk_in.html", 422 if form.errors else 200, form=form)


def _welcome(visit: Visit, players: list[Player], more: str = "") -> HttpResponse:
    where = whereabouts(visit.event, players) or f"{listed(players)}."
    return visit.go_to("door", say=f"Checked in {where} {more}")
