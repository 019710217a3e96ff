"""The organiser's side of the booking page: its link, its guests and their mail."""

from copy import copy

from django.http import HttpResponse
from django.utils import timezone

from events.bookings.queries.places import places_taken
from events.bookings.queries.prices import PriceList, charges_for_entry
from events.core.forms.refusals import refusals_on
from events.core.spreadsheets import as_csv
from events.core.views.downloads import download
from events.core.views.guard import acting, visiting
from events.core.views.visit import Visit, still_there
from events.mail.services import forget_unsent, try_again
from events.models import Event, Guest, Player
from events.online.forms.page import NightForm, PageForm, ReminderForm, UnsentForm
from events.online.queries.guests import everyone, guests_rows, in_words
from events.online.queries.room import is_taking_bookings, page_of
from events.online.services import reminders
from events.online.services.page import close_page, open_page
from events.online.services.waiting import remove_from_list
from scoring.words import counted


@visiting
def booking_page(visit: Visit) -> HttpResponse:
    event = visit.event
    page = page_of(event)
    unsent = event.letters.exclude(fault="").select_related("guest")
    if page.pk is None and not unsent:
        return visit.go_to("booking-settings")
    guests = everyone(event)
    booked = [each for each in guests if each.status == Guest.Status.BOOKED]
    closes = page.closing_time
    return visit.page(
        "online/organise.html",
        page=page,
        is_taking_bookings=is_taking_bookings(page),
        closes=in_words(closes, event) if closes else "",
        taken=places_taken(event),
        lacks_a_price=_lacks_a_price(event),
        booked=booked,
        owing=[each for each in booked if each.owes],
        queue=[each for each in guests if each.is_in_the_queue],
        to_refund=[each for each in guests if each.balance and each.balance.overpaid],
        unsent=unsent,
    )


@visiting
def settings(visit: Visit) -> HttpResponse:
    event = visit.event
    page = page_of(event)
    if page.pk is None:
        page.asks_class = event.rules.game.for_families
    with timezone.override(event.zone):
        night = NightForm(visit.posted, instance=copy(event))
        form = PageForm(visit.posted, instance=copy(page))
        if night.is_valid() and form.is_valid():
            with refusals_on(form):
                open_page(event, night.cleaned_data, form.cleaned_data)
                return visit.go_to("booking-page", say="Saved.")
        return visit.form_page(
            "online/settings.html", night=night, form=form, page=page
        )


@acting("booking-page")
def close(visit: Visit) -> None:
    close_page(visit.event)


@acting("booking-page")
def remind(visit: Visit) -> HttpResponse:
    sent = reminders.remind(visit.event, visit.read(ReminderForm)["kind"])
    return visit.go_to("booking-page", say=f"{counted(sent, 'reminder')} will be sent.")


@acting("booking-page")
def unsent(visit: Visit) -> HttpResponse:
    if visit.read(UnsentForm)["forget"]:
        forget_unsent(visit.event)
        return visit.go_to("booking-page", say="They will not be sent.")
    try_again(visit.event)
    return visit.go_to(
        "booking-page", say="Trying again. Any that fail will be listed here."
    )


@acting("booking-page")
def remove_guest(visit: Visit, pk: int) -> HttpResponse:
    guest = still_there(visit.event.guests.all(), pk)
    remove_from_list(visit.event, guest)
    return visit.go_to("booking-page", say="They are off the waiting list.")


@visiting
def guests(visit: Visit) -> HttpResponse:
    content = as_csv(guests_rows(visit.event)).encode("utf-8-sig")  # as Excel needs
    return download(
        content, f"{visit.event.slug}-guests.csv", "text/csv; charset=utf-8"
    )


def _lacks_a_price(event: Event) -> bool:
    """Whether the event charges, but some families could not be shown a total."""
    usual = [PriceList(event).usual(age_group) for age_group in Player.AgeGroup]
    is_priced = all(ticket and ticket.price is not None for ticket in usual)
    return charges_for_entry(event) and not is_priced
