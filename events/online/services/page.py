"""Setting up the booking page, and opening or closing it."""

from typing import Any

from events.core.services.changes import changing, log
from events.core.services.edits import save_edits
from events.models import BookingPage, Event
from events.online.services.waiting import make_offers
from events.setup.services.events import update_event


def open_page(event: Event, details: dict[str, Any], choices: dict[str, Any]) -> None:
    """Save the event's `details` and the page's `choices`, and take bookings."""
    with changing(event):
        update_event(event, **details)
        page = BookingPage.objects.filter(event=event).first()
        if page is None:
            page = BookingPage.objects.create(event=event, **choices)
        elif save_edits(event, page, choices):
            log(event, "Changed the booking page")
        if not page.is_open:
            page.is_open = True
            page.save(update_fields=["is_open"])
            log(event, "Opened the booking page")
        make_offers(event)


def close_page(event: Event) -> None:
    with changing(event):
        if BookingPage.objects.filter(event=event, is_open=True).update(is_open=False):
            log(event, "Closed the booking page")
