"""Offering freed places to the waiting list."""

from datetime import timedelta

from django.utils import timezone

from events.core.services.changes import OutOfDate, changing, log
from events.models import Event, Guest, Role
from events.online.queries.room import is_taking_bookings, page_of, room_in
from events.online.services.letters import write_to
from scoring.words import counted

Status = Guest.Status


def make_offers(event: Event) -> None:
    """Offer the free places to the first who fit. Call it inside `changing`."""
    page = page_of(event)
    closes = page.closing_time
    if not (closes and is_taking_bookings(page)):
        return
    now = timezone.now()
    event.guests.filter(status=Status.OFFERED, offer_ends__lte=now).update(
        status=Status.LAPSED
    )
    lucky = room_in(event).due_an_offer
    for guest in lucky:
        guest.status = Status.OFFERED
        guest.offer_ends = min(now + timedelta(hours=page.offer_hours), closes)
        guest.save(update_fields=["status", "offer_ends"])
        log(
            event,
            f"Offered {counted(guest.size, 'place')} to the waiting list",
            by=Role.BOOKING,
        )
    write_to(lucky)


def offer_freed_places() -> None:
    """Pass on the places that an organiser has freed, or whose offer has run out."""
    with_a_list = Event.objects.filter(
        guests__status=Status.WAITING,
        booking_page__is_open=True,
        owner__is_active=True,
        date__gte=timezone.localdate() - timedelta(days=1),
    )
    for event in with_a_list.distinct():
        if is_taking_bookings(page_of(event)) and room_in(event).due_an_offer:
            with changing(event):
                make_offers(event)


def remove_from_list(event: Event, guest: Guest) -> None:
    """Take a family off the waiting list, at the organiser's word."""
    with changing(event, guest):
        if guest.status not in (Status.WAITING, Status.OFFERED):
            raise OutOfDate
        guest.status = Status.CANCELLED
        guest.save(update_fields=["status"])
        log(event, "Took a family off the waiting list")
        make_offers(event)
