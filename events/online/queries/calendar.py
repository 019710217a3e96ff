"""When and where the night is, in a line and as a calendar file."""

from datetime import UTC, datetime, timedelta

import icalendar
from django.conf import settings
from django.utils import timezone

from beetledrive.hosting import host_of
from events.models import Event, Guest
from scoring.formats import clock_time, full_date

USUAL_LENGTH = timedelta(hours=2)  # of a night with no finishing time


def when_and_where(event: Event) -> str:
    parts = [
        full_date(event.date) if event.date else "",
        clock_time(event.starts_at) if event.starts_at else "",
        event.venue,
    ]
    return " · ".join(filter(None, parts))


def calendar_file(guest: Guest) -> bytes:
    """Return the night as iCalendar. With no starting time, it takes the whole day."""
    event = guest.event
    assert event.date
    night = icalendar.Event()
    night.add("uid", f"{event.booking_key}@{host_of(settings.SITE_URL)}")
    night.add("dtstamp", timezone.now())
    night.add("summary", event.name)
    night.add("description", guest.private_link)
    if event.venue:
        night.add("location", event.venue)
    if event.starts_at:
        start = datetime.combine(event.date, event.starts_at, event.zone)
        end = start + USUAL_LENGTH
        if event.ends_by and event.ends_by > event.starts_at:
            end = datetime.combine(event.date, event.ends_by, event.zone)
        night.add("dtstart", start.astimezone(UTC))
        night.add("dtend", end.astimezone(UTC))
    else:
        night.add("dtstart", event.date)

    calendar = icalendar.Calendar()
    calendar.add("prodid", "-//beetledrive//EN")
    calendar.add("version", "2.0")
    calendar.add_component(night)
    return bytes(calendar.to_ical())
