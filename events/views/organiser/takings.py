from copy import copy

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from events.forms.money import FundsForm, PaymentForm, TicketForms
from events.queries.takings import report
from events.services import takings as services
from events.services.changes import changing
from events.services.events import update_event
from events.views.access import Visit, acting, visiting


@visiting
def takings(visit: Visit) -> HttpResponse:
    event, form = visit.event, PaymentForm(visit.posted)
    if form.is_valid():
        services.record_payment(event, form.save(commit=False))
        return visit.go_to("takings", say="Recorded.")
    others = event.payments.filter(player=None).reverse()
    return visit.page(
        "organiser/takings.html",
        422 if form.errors else 200,
        form=form,
        report=report(event),
        others=others,
    )


@visiting
def prices(visit: Visit) -> HttpResponse:
    event = visit.event
    form, tickets = (
        FundsForm(visit.posted, instance=copy(event)),
        TicketForms(visit.posted, instance=event),
    )
    if form.is_valid() and tickets.is_valid():
        with changing(event):
            update_event(event, **form.cleaned_data)
            services.save_tickets(
                event, tickets.save(commit=False), tickets.deleted_objects
            )
        return visit.go_to("takings", say="Saved.")
    return visit.page(
        "organiser/prices.html",
        200 if visit.posted is None else 422,
        form=form,
        tickets=tickets,
    )


@acting("takings")
def remove_payment(visit: Visit) -> None:
    services.remove_payment(
        visit.event, get_object_or_404(visit.event.payments, pk=visit.number("payment"))
    )


@visiting
def treasurers_report(visit: Visit) -> HttpResponse:
    return visit.page("organiser/report.html", report=report(visit.event))
