"""Reminding guests to pay, and to come."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from events.core.services.changes import changing, log
from events.core.services.limits import take_daily_turn
from events.models import BookingPage, Event, Guest, Letter
from events.online.queries.guests import everyone
from events.online.services.letters import write_to
from scoring.errors import RuleError
from scoring.words import counted

MORNING = 9  # o'clock, where the event is


def remind(event: Event, kind: str) -> int:
    """Email those who owe, or everyone who has booked. Return how many that is."""
    with changing(event):
        if not take_daily_turn({f"{kind} reminders of {event.pk}": 1}):
            raise RuleError(
                "That reminder has gone out in the last day, so it was not sent again."
            )
        sent = _write_reminders(event, kind)
        if not sent:
            raise RuleError("There is nobody to remind.")
        return sent


def remind_of_tomorrow() -> None:
    """Email everyone on the morning before their night, if the organiser wants that."""
    today = timezone.localdate()
    soon = BookingPage.objects.filter(
        reminds_day_before=True,
        event__finished=False,
        event__owner__is_active=True,
        event__date__range=[today, today + timedelta(days=2)],
    ).exclude(reminded_of=F("event__date"))
    for page in soon.select_related("event"):
        event = page.event
        now = timezone.localtime(timezone=event.zone)
        if event.date == now.date() + timedelta(days=1) and now.hour >= MORNING:
            with changing(event, page):
                if page.reminded_of != event.date:  # another process may have done it
                    page.reminded_of = event.date
                    page.save(update_fields=["reminded_of"])
                    _write_reminders(event, Letter.Kind.SOON)


def _write_reminders(event: Event, kind: str) -> int:
    booked = [each for each in everyone(event) if each.status == Guest.Status.BOOKED]
    if kind == Letter.Kind.OWING:
        booked = [each for each in booked if each.owes]
    sent = write_to([each.guest for each in booked], kind)
    if sent:
        log(event, f"Reminded {counted(sent, 'family', 'families')} by email")
    return sent
