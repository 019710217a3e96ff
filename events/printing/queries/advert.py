"""Gathering what the poster and the tickets say."""

from collections.abc import Iterable
from dataclasses import replace

from django.utils import translation

from events.models import Event, Ticket
from events.models.money import WHOLE_FAMILY
from events.models.print_choices import MOST_TICKETS
from events.printing.drawing.fundraiser import MOST_PRICES, Advert, Price
from events.printing.drawing.job import Job
from events.printing.queries.job import plain_job
from events.setup.queries import crowd
from scoring.formats import clock_time, full_date
from scoring.language import ENGLISH, gettext


def advert_job(event: Event) -> Job:
    """Return the print job for the event's poster or tickets. It need not be saved."""
    with translation.override(event.language):
        job = replace(plain_job(event), advert=_advert(event))
    if not job.bilingual:
        return job
    with translation.override(ENGLISH.code):
        return replace(job, english_advert=_advert(event))


def _advert(event: Event) -> Advert:
    count = ticket_count(event)
    return Advert(
        date=full_date(event.date) if event.date else "",
        time=_times(event),
        place=event.venue,
        prices=prices(event)[:MOST_PRICES],
        how_to_book=event.how_to_book,
        link=event.booking_url if event.has_open_booking_page else event.booking_link,
        shape=str(event.poster_shape),
        colour=event.ink == Event.Ink.COLOUR,
        ticket_numbers=range(event.first_ticket, event.first_ticket + count),
    )


def ticket_count(event: Event) -> int:
    return event.ticket_count or min(crowd(event), MOST_TICKETS)


def prices(event: Event) -> list[Price]:
    return priced(event, event.tickets.all() if event.pk else [])


def priced(event: Event, tickets: Iterable[Ticket]) -> list[Price]:
    """Return the name and price of each of these tickets that has a price."""
    found = []
    for ticket in tickets:
        if ticket.price is not None:
            amount = (
                event.short_money(ticket.price) if ticket.price else gettext("Free")
            )
            found.append(Price(_ticket_name(ticket), amount))
    return found


def _ticket_name(ticket: Ticket) -> str:
    says_how_many = any(letter.isdigit() for letter in ticket.name)
    if 1 < ticket.admits < WHOLE_FAMILY and not says_how_many:
        return gettext(
            "%(ticket)s (up to %(people)s)",
            ticket=ticket.shown_name,
            people=ticket.admits,
        )
    return ticket.shown_name


def _times(event: Event) -> str:
    if event.starts_at is None:
        return ""
    if event.ends_by is None:
        return clock_time(event.starts_at)
    start, end = clock_time(event.starts_at), clock_time(event.ends_by)
    return gettext("%(start)s to %(end)s", start=start, end=end)
