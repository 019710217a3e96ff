"""Whether an event is taking bookings, and who its free places are for."""

from dataclasses import dataclass

from django.utils import timezone

from events.bookings.queries.places import places_on_offer, places_taken
from events.models import BookingPage, Event, Guest
from events.rounds.queries.progress import current_round
from scoring.rules import MOST_PLAYERS


@dataclass(frozen=True)
class Room:
    due_an_offer: list[Guest]
    left: int  # for anyone else, once those have theirs


def page_of(event: Event) -> BookingPage:
    """Return the event's booking page, which is unsaved and shut if it has none."""
    page = BookingPage.objects.filter(event=event).first() or BookingPage()
    page.event = event
    return page


def has_begun(event: Event) -> bool:
    return event.finished or current_round(event) is not None


def is_taking_bookings(page: BookingPage) -> bool:
    closes = page.closing_time
    is_in_time = closes is not None and timezone.now() < closes
    return page.is_open and is_in_time and not has_begun(page.event)


def free_places(event: Event) -> int:
    """Count the places that nobody has, though some may be on offer."""
    return (event.places or MOST_PLAYERS) - places_taken(event)


def room_in(event: Event) -> Room:
    """Share the free places down the waiting list, skipping those who do not fit."""
    left = max(0, free_places(event) - places_on_offer(event))
    due = []
    if left:
        for guest in event.guests.filter(status=Guest.Status.WAITING):
            if guest.size <= left:
                due.append(guest)
                left -= guest.size
    return Room(due, left)
