"""The public booking page, and the picture that a chat shows with its link."""

from copy import copy
from hashlib import sha256
from typing import Any

from django.contrib import messages
from django.core.cache import cache
from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.utils.cache import patch_cache_control

from events.core.forms.refusals import refusals_on
from events.core.views.guard import visiting
from events.core.views.visit import Visit
from events.models import BookingPage, Event, Guest
from events.online.forms.party import CountsForm, PartyForm
from events.online.queries.calendar import when_and_where
from events.online.queries.guests import in_words
from events.online.queries.orders import total_for
from events.online.queries.room import is_taking_bookings, page_of, room_in
from events.online.services import guests
from events.online.services.forgetting import DAYS_KEPT
from events.printing.queries.advert import advert_job
from events.printing.views.pdfs import png_response
from scoring.language import gettext

_PICTURE_KEEPS = 3600  # seconds


@visiting
def book(visit: Visit) -> HttpResponse:
    event = visit.event
    page = page_of(event)
    if visit.wants_fragment and visit.posted is None:
        return total_so_far(visit, page)
    if not is_taking_bookings(page):
        return guests_page(visit, "online/closed.html", page)
    form = PartyForm(visit.posted, page)
    if form.is_valid():
        with refusals_on(form):
            address = visit.request.META["REMOTE_ADDR"]
            if guest := guests.book(
                event, form.party(), form.cleaned_data["total"], address
            ):
                return redirect(guest)
            news = gettext(
                "That name and email have booked already, so nothing more was booked. "
                "The link in your email lets you change the booking."
            )
            messages.info(visit.request, news)
            return visit.go_to("home")
    return guests_page(visit, "online/book.html", page, **priced_form(form))


@visiting
def picture(visit: Visit) -> HttpResponse:
    """Return the square poster. Anyone can ask, so each wording is drawn once."""
    if not visit.event.has_open_booking_page:
        raise Http404
    job = advert_job(_as_a_square(visit.event))
    key = sha256(repr(job).encode()).hexdigest()
    response: HttpResponse | None = cache.get(key)
    if response is None:
        response = png_response(visit.request, job, "poster", "poster", attach=False)
        if response.status_code == 200:
            patch_cache_control(response, public=True, max_age=_PICTURE_KEEPS)
            cache.set(key, response, _PICTURE_KEEPS)
    return response


def guests_page(
    visit: Visit, template: str, page: BookingPage, **context: Any
) -> HttpResponse:
    closes = page.closing_time if page.closes_at else None
    return visit.form_page(
        template,
        page=page,
        when_and_where=when_and_where(visit.event),
        closes=in_words(closes, visit.event) if closes else "",
        days_kept=DAYS_KEPT,
        **context,
    )


def total_so_far(visit: Visit, page: BookingPage) -> HttpResponse:
    """Redraw the button, with its total, for a form that is still being filled in."""
    form = CountsForm(visit.request.GET, page, visit.guest)
    return visit.page("online/_button.html", **priced_form(form))


def priced_form(form: CountsForm) -> dict[str, Any]:
    party: Guest | None = form.counted()
    return {
        "form": form,
        "party": party,
        "total": total_for(form.event, party, form.guest) if party else None,
        "left": room_in(form.event).left,
    }


def _as_a_square(event: Event) -> Event:
    square = copy(event)
    square.poster_shape, square.ink = Event.PosterShape.SQUARE, Event.Ink.COLOUR
    return square
