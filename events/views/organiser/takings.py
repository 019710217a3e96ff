"""Money in and out, the prices, and the treasurer's report."""

from copy import copy

from django.http import HttpResponse

from events.forms import refusals_on
from events.forms.money import (
    CountForm,
    FundsForm,
    PaymentForm,
    RemovePaymentForm,
    RepriceForm,
    TicketForms,
)
from events.models import Ticket
from events.queries import door
from events.queries.report import sections
from events.queries.takings import report
from events.services import takings as services
from events.services.changes import Gone
from events.services.events import update_event
from events.services.prices import save_prices
from events.views.access import acting, visiting, visiting_from
from events.views.visit import Visit, still_there


@visiting
def takings(visit: Visit) -> HttpResponse:
    event = visit.event
    form = PaymentForm(visit.posted)
    if form.is_valid():
        with refusals_on(form):
            services.record_payment(event, form.save(commit=False))
            return visit.go_to("takings", say="Recorded.")
    return visit.form_page(
        "organiser/takings.html",
        form=form,
        report=report(event),
        others=event.payments.filter(booking=None).reverse(),
    )


@visiting_from("prices")
def prices(visit: Visit) -> HttpResponse:
    event = visit.event
    funds = FundsForm(visit.posted, instance=copy(event))
    tickets = TicketForms(visit.posted, instance=event)
    scope = RepriceForm(visit.posted)
    if any(form.has_error("id") for form in tickets):
        raise Gone(Ticket)
    if funds.is_valid() and tickets.is_valid() and scope.is_valid():
        changed = tickets.save(commit=False)
        removed = tickets.deleted_objects
        reprice = scope.cleaned_data["reprice"]
        with refusals_on(funds):
            save_prices(event, funds.cleaned_data, changed, removed, reprice)
            return visit.go_to("takings", say="Saved.")
    return visit.form_page(
        "organiser/prices.html", form=funds, tickets=tickets, scope=scope
    )


@acting("takings")
def remove_payment(visit: Visit) -> None:
    """For a program. The pages ask first, from the payment's own."""
    chosen = visit.read(RemovePaymentForm)["payment"]
    payment = still_there(visit.event.payments.all(), chosen)
    services.remove_payment(visit.event, payment)


@visiting
def treasurers_report(visit: Visit) -> HttpResponse:
    event = visit.event
    form = CountForm(visit.posted, instance=copy(event))
    if form.is_valid():
        with refusals_on(form):
            update_event(event, **form.cleaned_data)
            return visit.go_to("report", say="Saved the count.")
    return visit.form_page("organiser/report.html", form=form, sections=sections(event))


@visiting
def kitchen(visit: Visit) -> HttpResponse:
    return visit.page("organiser/kitchen.html", kitchen=door.kitchen(visit.event))
