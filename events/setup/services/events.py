"""Creating an event, changing its details, links and scoring, and calling intervals."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.utils import timezone
from django.utils.text import slugify

from events.core.queries.facts import field_facts
from events.core.services.changes import changing, log, writing
from events.core.services.edits import escape_for_history, save_edits
from events.core.services.staleness import expect_as_shown
from events.models import Club, Event, Role, Round, Ticket
from events.models.keys import new_key
from events.models.money import WHOLE_FAMILY
from events.prizes.services import new_prize
from events.rounds.queries.progress import current_round
from events.scores.queries.cards import cards_in
from events.seating.services.replanning import rearranging
from scoring.errors import RuleError
from scoring.prize_kinds import usual_kinds
from scoring.rules import Rules
from scoring.words import number_between

LONGEST_INTERVAL = 120
MOST_EVENTS = 500  # for each organiser
_PERSONAL = {"how_to_book", "booking_link"}  # fields erased with the names


def create_event(owner: User, name: str, rules: Rules, **details: Any) -> Event:
    details.setdefault("host_settles_ties", rules.game.host_settles_ties)
    with writing():
        expect_room_for_an_event(owner)
        event = Event.objects.create(
            owner=owner,
            name=name,
            slug=free_slug(name),
            rules_data=rules.to_data(),
            **details,
        )
        with changing(event):
            log(event, "Made the event")
            for kind in usual_kinds(rules, event.on_paper):
                new_prize(event, kind).save()
            event.tickets.create(name="Adult", is_for=Ticket.For.ADULT)
            event.tickets.create(name="Child", is_for=Ticket.For.CHILD)
            event.tickets.create(name="Family", admits=WHOLE_FAMILY)
        return event


def expect_room_for_an_event(owner: User) -> None:
    if Event.objects.filter(owner=owner).count() >= MOST_EVENTS:
        raise RuleError(
            f"You can keep up to {MOST_EVENTS} events. "
            "Export an old one and delete it, then try again."
        )


def free_slug(name: str) -> str:
    """Return a slug for this name that no event or club has yet."""
    stem = slugify(name)[:40].strip("-_") or "drive"
    taken: set[str] = set()
    for rows in Event.objects, Club.objects:
        taken.update(rows.filter(slug__startswith=stem).values_list("slug", flat=True))
    slug = stem
    number = 1
    while slug in taken:
        number += 1
        slug = f"{stem}-{number}"
    return slug


def update_event(event: Event, **details: Any) -> None:
    """Save and log changes to an event's details. None of them may affect a score."""
    with changing(event):
        for edit in save_edits(event, event, details):
            before = escape_for_history(edit.before)
            after = escape_for_history(edit.after)
            personal = edit.field in _PERSONAL
            log(event, f"Changed the {edit.noun}", before, after, personal=personal)


def set_state(event: Event, **fields: Any) -> None:
    """Save these fields on the event without logging, which is left to the caller."""
    for field, value in fields.items():
        setattr(event, field, value)
    event.save(update_fields=fields)


def replace_link(event: Event, role: Role) -> None:
    field = f"{role}_key"
    with changing(event):
        expect_as_shown(field_facts(event, field))
        set_state(event, **{field: new_key()})
        log(event, f"Replaced the {role.label.lower()} link")


def call_interval(event: Event, minutes: object) -> None:
    length = number_between(minutes, 1, LONGEST_INTERVAL, "The interval's minutes")
    with changing(event):
        if event.interval_ends:
            expect_as_shown(field_facts(event, "interval_ends"))
        ends = timezone.now() + timedelta(minutes=length)
        set_state(event, interval_ends=ends, screen=Event.Screen.FOLLOW)
        event.rounds.filter(status=Round.Status.OPEN).update(had_interval=True)
        log(event, f"Called an interval of {length} minutes")


def end_interval(event: Event) -> None:
    with changing(event):
        if event.interval_ends:
            expect_as_shown(field_facts(event, "interval_ends"))
            # Whatever is on the screen was put up during the interval.
            set_state(event, interval_ends=None, screen=Event.Screen.FOLLOW)
            log(event, "Ended the interval")


def switch_scoring(event: Event, on_paper: bool) -> None:
    with rearranging(event):
        if on_paper == event.on_paper:
            return
        if on_paper:
            log(event, "Switched to paper cards")
        else:
            _check_tables_can_score(event)
            log(event, "Switched to phones and the desk")
        set_state(event, on_paper=on_paper)


def _check_tables_can_score(event: Event) -> None:
    """Refuse to leave paper once cards are in, or a round has had no seats."""
    if cards_in(event).exists():
        raise RuleError(
            "Cards have been typed in, so the rest of the night stays on paper."
        )
    round = current_round(event)
    if round and not round.seats.exists():
        raise RuleError(
            "A round has been played without seats being tracked, "
            "so the night stays on paper."
        )
