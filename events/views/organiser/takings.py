"""Money in and out, the prices, and the treasurer's report."""

from copy import copy

from django.http import HttpResponse

from events.forms import refusals_on
from events.forms.money import FundsForm, PaymentForm, RemovePaymentForm, TicketForms
from events.models import Ticket
from events.queries.takings import report
from events.services import takings as services
from events.services.changes import Gone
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
        others=event.payments.filter(player=None).reverse(),
    )


@visiting_from("prices")
def prices(visit: Visit) -> HttpResponse:
    event = visit.event
    funds = FundsForm(visit.posted, instance=copy(event))
    tickets = TicketForms(visit.posted, instance=event)
    if any(form.has_error("id") for form in tickets):
        raise Gone(Ticket)
    if funds.is_valid() and tickets.is_valid():
        changed = tickets.save(commit=False)
        removed = tickets.deleted_objects
        with refusals_on(funds):
            services.save_prices(event, funds.cleaned_data, changed, removed)
            return visit.go_to("takings", say="Saved.")
    return visit.form_page("organiser/prices.html", form=funds, tickets=tickets)


@acting("takings")
def remove_payment(visit: Visit) -> None:
    chosen = visit.read(RemovePaymentForm)["payment"]
    payment = still_there(visit.event.payments.all(), chosen)
    services.remove_payment(visit.event, payment)


@visiting
def treasurers_report(visit: Visit) -> HttpResponse:
    return visit.page("organiser/report.html", report=report(visit.event))
