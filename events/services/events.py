"""Making an event, and changing how it is set up."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.text import slugify

from events.models import Event, Role
from events.models.keys import new_key
from events.queries.rounds import current_round, seating_round
from events.services.changes import changing, log, wake_phones, writing
from events.services.prizes import add_prize
from scoring.errors import RuleError
from scoring.rules import Rules
from scoring.words import number_between

LONGEST_INTERVAL = 120
LOGGED_DETAILS = ("name", "date", "venue", "cause", "cash_float", "target")


def create_event(owner: User, name: str, rules: Rules, **details: Any) -> Event:
    with writing():
        event = Event.objects.create(
            owner=owner,
            name=name,
            slug=free_slug(name),
            rules_data=rules.to_data(),
            **details,
        )
        log(event, "Made the event")
        for kind in rules.game.usual_prizes:
            add_prize(event, kind)
        for ticket in "Adult", "Child", "Family":
            event.tickets.create(name=ticket, for_family=ticket == "Family")
        return event


def free_slug(name: str) -> str:
    stem = slugify(name)[:40].strip("-_") or "drive"
    taken = set(
        Event.objects.filter(slug__startswith=stem).values_list("slug", flat=True)
    )
    return next(
        slug
        for n in range(1, len(taken) + 2)
        if (slug := f"{stem}-{n}" if n > 1 else stem) not in taken
    )


def update_event(event: Event, **details: Any) -> None:
    """Change wording and preferences: nothing here touches a score."""
    with changing(event):
        for field, value in details.items():
            if field in LOGGED_DETAILS and value != getattr(event, field):
                log(
                    event,
                    f"Changed the {field.replace('_', ' ')}",
                    getattr(event, field) or "",
                    value or "",
                )
            setattr(event, field, value)
        event.save(update_fields=details)


def delete_event(event: Event) -> None:
    with writing():
        event.delete()


def replace_link(event: Event, role: Role) -> None:
    with changing(event):
        field = "helper_key" if role == Role.HELPER else "display_key"
        update_event(event, **{field: new_key()})
        log(event, f"Replaced the {role.label.lower()} link")


def call_interval(event: Event, minutes: object) -> None:
    length = number_between(minutes, 1, LONGEST_INTERVAL, "The interval's minutes")
    with changing(event):
        update_event(event, interval_ends=timezone.now() + timedelta(minutes=length))
        log(event, f"Called an interval of {length} minutes")


def end_interval(event: Event) -> None:
    update_event(event, interval_ends=None)


def switch_scoring(event: Event, on_paper: bool) -> None:
    with changing(event):
        if on_paper == event.on_paper:
            return
        if not on_paper and event.scores.filter(round=None).exists():
            raise RuleError(
                "Cards have been typed in, so the rest of the night stays on paper."
            )
        round = seating_round(event)
        if not on_paper and current_round(event) and round and not round.seats.exists():
            raise RuleError(
                "A round has been played without seats being tracked, so the night stays on paper."
            )
        update_event(event, on_paper=on_paper)
        log(
            event,
            "Switched to paper cards"
            if on_paper
            else "Switched to phones and the desk",
        )
        wake_phones(event)
