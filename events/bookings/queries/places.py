"""How many of an event's places are taken, however they were booked."""

from django.utils import timezone

from events.models import Event, Guest, Player
from scoring.words import counted


def places_taken(event: Event) -> int:
    """Count the people on the list, apart from any who have dropped out."""
    return event.players.exclude(status=Player.Status.LEFT).count()


def places_on_offer(event: Event) -> int:
    """Count the places that are being held for families on the waiting list."""
    offered = event.guests.filter(
        status=Guest.Status.OFFERED, offer_ends__gt=timezone.now()
    )
    return sum(guest.size for guest in offered)


def places_warning(event: Event, adding: int = 0) -> str:
    """Return a warning if the event is over its limit, or would be with `adding`."""
    if event.places is None:
        return ""
    held = places_on_offer(event)
    over = places_taken(event) + held + adding - event.places
    if over <= 0:
        return ""
    limit = f"{over} over the limit of {counted(event.places, 'place')}"
    if held:
        limit += f", counting {held} on offer to the waiting list"
    if adding:
        return f"With {adding} more, the event would be {limit}."
    return f"The event is {limit}."
