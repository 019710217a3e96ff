"""A guest's private pages: their booking, changing it and cancelling it."""

from django.contrib import messages
from django.http import Http404, HttpResponse

from events.core.forms.refusals import refusals_on
from events.core.views.downloads import download
from events.core.views.guard import acting, visiting
from events.core.views.visit import Visit
from events.models import Guest, Player
from events.online.forms.party import PartyForm, TotalForm
from events.online.queries.calendar import calendar_file
from events.online.queries.guests import Situation, situation_of
from events.online.queries.orders import people_in, total_for
from events.online.queries.room import is_taking_bookings
from events.online.services import guests
from events.online.views.book import guests_page, priced_form, total_so_far
from scoring.language import gettext


@visiting
def booking(visit: Visit) -> HttpResponse:
    guest = _guest(visit)
    now = situation_of(guest)
    return guests_page(
        visit,
        "online/booking.html",
        now.page,
        now=now,
        counts=_counts(now),
        names=[name for name in [*guest.adults, *guest.children] if name],
        total=total_for(visit.event, guest, guest),
        can_book_again=now.is_over and is_taking_bookings(now.page),
        has_unsent_mail=guest.letters.exclude(fault="").exists(),
    )


@visiting
def change(visit: Visit) -> HttpResponse:
    guest = _guest(visit)
    now = situation_of(guest)
    if visit.wants_fragment and visit.posted is None:
        return total_so_far(visit, now.page)
    if not now.can_change:
        messages.error(
            visit.request,
            gettext("This can no longer be changed here. Ask the organiser."),
        )
        return visit.go_to("home")
    form = PartyForm(visit.posted, now.page, guest)
    if form.is_valid():
        with refusals_on(form):
            guests.change_booking(
                visit.event, guest, form.party(), form.cleaned_data["total"]
            )
            return visit.go_to("home", say=gettext("Saved."))
    return guests_page(visit, "online/book.html", now.page, **priced_form(form))


@acting("home")
def accept(visit: Visit) -> None:
    guests.accept_offer(visit.event, _guest(visit), visit.read(TotalForm)["total"])


@acting("home")
def cancel(visit: Visit) -> None:
    guests.cancel_booking(visit.event, _guest(visit))


@visiting
def calendar(visit: Visit) -> HttpResponse:
    if visit.event.date is None:
        raise Http404
    return download(
        calendar_file(_guest(visit)), "night.ics", "text/calendar; charset=utf-8"
    )


def _guest(visit: Visit) -> Guest:
    assert visit.guest
    return visit.guest


def _counts(now: Situation) -> list[tuple[str, int]]:
    """Count the adults and the children, as booked or else as asked for."""
    people = now.players or people_in(now.guest)
    children = sum(each.age_group == Player.AgeGroup.CHILD for each in people)
    counts = {gettext("Adults"): len(people) - children, gettext("Children"): children}
    return [(label, count) for label, count in counts.items() if count]
