"""The pages for one booking: its people, tickets, extras and payments."""

from copy import copy

from django import forms
from django.contrib import messages
from django.http import Http404, HttpResponse, HttpResponseRedirect

from events.bookings.forms.booking import BookingForm, ExtraForm, PriceForm, SaleForm
from events.bookings.forms.money import (
    BookingPaymentForm,
    MethodForm,
    PaymentForm,
    RemoveForm,
)
from events.bookings.queries.balances import balance_of, how_paid, price_of
from events.bookings.services import lines, takings
from events.core.forms.refusals import refusals_on
from events.core.queries.facts import field_facts
from events.core.views.guard import acting, visiting_from
from events.core.views.visit import Visit, still_there
from events.door.forms.walk_ins import PeopleForm
from events.door.views.arrivals import to_the_door
from events.models import Booking, Line, Payment
from events.players.services import families
from events.seating.queries.plan import places
from scoring.formats import listed


@visiting_from("door")
def booking(visit: Visit, pk: int) -> HttpResponse:
    found = visit.booking(pk)
    return visit.page(
        "bookings/booking.html",
        balance=balance_of(visit.event, found),
        places=places(visit.event),
        orders=found.listings.exclude(reference=""),
        methods=Payment.Method.choices,
        just_paid=pk if visit.asked("paid") else None,
    )


@acting("door")
def take_balance(visit: Visit, pk: int) -> HttpResponse:
    """Record that a booking has paid all that it owes, with one tap at the door."""
    booking = visit.booking(pk)
    how = visit.read(MethodForm)
    try:
        payment = takings.take_money(
            visit.event, booking, amount=None, by=visit.role, **how
        )
    except takings.BalanceChanged as news:
        messages.error(visit.request, news.message)
        return to_the_door(visit, booking)
    return to_the_door(visit, booking, recorded(visit, payment), has_paid=True)


@visiting_from("door")
def pay(visit: Visit, pk: int) -> HttpResponse:
    """Record a payment whose amount is typed in."""
    event = visit.event
    booking = visit.booking(pk)
    owes = balance_of(event, booking).owes
    form = BookingPaymentForm(visit.posted, initial={"amount": owes or None})
    if form.is_valid():
        with refusals_on(form):
            payment = takings.take_money(
                event, booking, by=visit.role, **form.cleaned_data
            )
            messages.success(visit.request, recorded(visit, payment))
            return HttpResponseRedirect(f"{visit.url('booking', pk)}?paid=1")
    return _form_page(visit, "bookings/pay.html", booking, form)


@visiting_from("door")
def add_members(visit: Visit, pk: int) -> HttpResponse:
    booking = visit.booking(pk)
    form = PeopleForm(visit.posted, visit.event, host=_host_of(booking))
    if form.is_valid():
        people = form.people
        with refusals_on(form):
            families.add_members(visit.event, booking, people, visit.role)
            return to_the_door(visit, booking, f"Added {listed(people)}.")
    ticket = families.ticket_with_room(booking)
    return _form_page(visit, "bookings/add_members.html", booking, form, ticket=ticket)


@visiting_from("door")
def add_extra(visit: Visit, pk: int) -> HttpResponse:
    booking = visit.booking(pk)
    form = ExtraForm(visit.posted, initial={"kind": Line.Kind.REFRESHMENTS})
    if form.is_valid():
        extra = form.save(commit=False)
        with refusals_on(form):
            lines.add_extra(visit.event, booking, extra, visit.role)
            return visit.go_to("booking", pk, say=f"Added {extra}.")
    return _extras_page(visit, booking, form, SaleForm(None, visit.event))


@visiting_from("door")
def sell_extras(visit: Visit, pk: int) -> HttpResponse:
    """Add extras from the price list."""
    event = visit.event
    booking = visit.booking(pk)
    sale = SaleForm(visit.posted, event)
    if sale.is_valid():
        with refusals_on(sale):
            sold = lines.sell_extras(event, booking, sale.wanted(), visit.role)
            news = f"Added {listed(sold)}, for {event.money(price_of(sold))}."
            return visit.go_to("booking", pk, say=news)
    other = ExtraForm(initial={"kind": Line.Kind.REFRESHMENTS})
    return _extras_page(visit, booking, other, sale)


@visiting_from("door")
def line(visit: Visit, pk: int) -> HttpResponse:
    """Change or remove one of a booking's tickets or extras."""
    event = visit.event
    line = still_there(Line.objects.filter(booking__event=event), pk)
    if not lines.may_change_line(line, visit.role):
        raise Http404
    if visit.read(RemoveForm)["remove"]:
        lines.remove_line(event, line, visit.role)
        return visit.go_to("booking", line.booking_id, say=f"Took off {line}.")
    form_class = PriceForm if line.is_ticket else ExtraForm
    form = form_class(visit.posted, instance=copy(line))
    if form.is_valid():
        with refusals_on(form):
            lines.update_line(event, line, visit.role, **form.cleaned_data)
            return visit.go_to("booking", line.booking_id, say="Saved.")
    return _form_page(visit, "bookings/line.html", line.booking, form, line=line)


@visiting_from("door")
def payment(visit: Visit, pk: int) -> HttpResponse:
    """Correct or remove a payment, whether or not it is on a booking."""
    payment = still_there(visit.event.payments.all(), pk)
    if not takings.may_change_payment(payment, visit.role):
        raise Http404
    pressed = visit.read(RemoveForm)
    if pressed["remove"]:
        return _remove_payment(visit, payment, pressed["sure"])
    form_class = BookingPaymentForm if payment.booking else PaymentForm
    form = form_class(visit.posted, instance=copy(payment))
    if form.is_valid():
        with refusals_on(form):
            takings.correct_payment(
                visit.event, payment, visit.role, **form.cleaned_data
            )
            return _go_to_booking_or_takings(
                visit, payment, f"It now reads: {payment}."
            )
    return visit.form_page("bookings/payment.html", form=form, payment=payment)


@visiting_from("door")
def details(visit: Visit, pk: int) -> HttpResponse:
    booking = visit.booking(pk)
    form = BookingForm(visit.posted, instance=copy(booking))
    if form.is_valid():
        with refusals_on(form):
            lines.update_booking(visit.event, booking, **form.cleaned_data)
            return visit.go_to("booking", pk, say="Saved.")
    return _form_page(visit, "bookings/booking_details.html", booking, form)


@acting("door")
def refund(visit: Visit, pk: int) -> HttpResponse:
    how = visit.read(MethodForm)
    refund = takings.refund_surplus(visit.event, visit.booking(pk), **how)
    amount = visit.event.money(refund.amount)
    news = f"Refunded {amount} {how_paid(refund.method)}."
    return visit.go_to("booking", pk, say=news)


@acting("door")
def donate(visit: Visit, pk: int) -> HttpResponse:
    lines.keep_as_donation(visit.event, visit.booking(pk), visit.role)
    return visit.go_to("booking", pk, say="It is now a donation.")


def _form_page(
    visit: Visit, template: str, booking: Booking, form: forms.BaseForm, **more: object
) -> HttpResponse:
    balance = balance_of(visit.event, booking)
    return visit.form_page(template, form=form, balance=balance, **more)


def _extras_page(
    visit: Visit, booking: Booking, form: ExtraForm, sale: SaleForm
) -> HttpResponse:
    lines = Line.objects.filter(booking__event=visit.event)
    sold = lines.exclude(kind=Line.Kind.TICKETS)
    names = sold.order_by("name").values_list("name", flat=True).distinct()
    template = "bookings/add_extra.html"
    return _form_page(visit, template, booking, form, names=names, sale=sale)


def _host_of(booking: Booking) -> str:
    """Return the name of the person whose guests any unnamed newcomers will be."""
    first = booking.players.first()
    return booking.booker or (first.own_name or first.name if first else "")


def recorded(visit: Visit, payment: Payment) -> str:
    """Return the message which says that a booking's payment has been recorded."""
    amount = visit.event.money(payment.amount)
    news = f"Recorded {amount} {how_paid(payment.method)} from {payment.booking}."
    if payment.is_outside_tin:
        news += " It is not counted in the night's tin."
    return news


def _remove_payment(visit: Visit, payment: Payment, is_sure: bool) -> HttpResponse:
    if is_sure:
        takings.remove_payment(visit.event, payment, visit.role)
        return _go_to_booking_or_takings(visit, payment, f"Removed {payment}.")
    return visit.confirm(
        f"Remove {payment}?",
        "It will leave the takings, as if it had never happened. History keeps a note.",
        "Yes, remove it",
        back=visit.url("payment", payment.pk),
        fields={"remove": "", "sure": ""},
        shown=field_facts(payment, *takings.PAYMENT_FIELDS),
    )


def _go_to_booking_or_takings(visit: Visit, payment: Payment, say: str) -> HttpResponse:
    if payment.booking_id:
        return visit.go_to("booking", payment.booking_id, say=say)
    return visit.go_to("takings", say=say)
