"""The kinds of ticket. A new price is for new bookings: agreed prices stand."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import QuerySet

from events.models import Event, Line, Player, Ticket
from events.queries.facts import field_facts
from events.queries.prices import PriceList
from events.services.bookings import price_in_words
from events.services.changes import Gone, changing, log
from events.services.edits import as_typed, save_edits
from events.services.events import update_event
from events.services.staleness import expect_as_shown
from scoring.errors import RuleError
from scoring.words import counted

MOST_TICKETS = 12
TICKET_FIELDS = ["name", "price", "is_for", "admits"]


def save_prices(
    event: Event,
    funds: Mapping[str, Any],
    changed: Sequence[Ticket],
    removed: Sequence[Ticket],
    reprice: bool = False,
) -> None:
    """`reprice` gives today's prices to every booking that has paid nothing."""
    with changing(event):
        update_event(event, **funds)
        save_tickets(event, changed, removed)
        if reprice:
            unpaid = _tickets_held(event).filter(booking__payments=None)
            _give_todays_prices(event, unpaid)


def save_tickets(
    event: Event, changed: Sequence[Ticket], removed: Sequence[Ticket]
) -> None:
    with changing(event):
        before = _prices(event)
        for ticket in event.tickets.filter(pk__in=[ticket.pk for ticket in removed]):
            expect_as_shown(field_facts(ticket, *TICKET_FIELDS))
            ticket.lines.update(name=ticket.name)
            ticket.delete()
        for ticket in changed:
            if ticket.pk:
                _update_ticket(event, ticket)
            else:
                _add_ticket(event, ticket)
        after = _prices(event)
        if after != before:
            log(event, "Changed the ticket prices", before, after)
            unpriced = _tickets_held(event).filter(price=None)
            _give_kinds(event, unpriced.filter(ticket=None, admits=1))
            _give_todays_prices(event, unpriced)


def _tickets_held(event: Event) -> QuerySet[Line]:
    return Line.objects.filter(
        booking__event=event, kind=Line.Kind.TICKETS, cancelled=False
    )


def _give_kinds(event: Event, lines: QuerySet[Line]) -> None:
    """To those who were added when there was no kind of ticket for them."""
    prices = PriceList(event)
    for age_group in "", *Player.AgeGroup.values:
        if usual := prices.usual(age_group):
            theirs = lines.filter(players__age_group=age_group)
            theirs.update(ticket=usual, name=usual.name)


def _give_todays_prices(event: Event, lines: QuerySet[Line]) -> None:
    for ticket in event.tickets.exclude(price=None):
        differing = lines.filter(ticket=ticket).exclude(price=ticket.price)
        if count := differing.update(price=ticket.price):
            price = as_typed(f"{ticket}, {price_in_words(event, ticket.price)}")
            log(event, f"Priced {counted(count, 'booked ticket')}", after=price)


def _add_ticket(event: Event, ticket: Ticket) -> None:
    if event.tickets.count() >= MOST_TICKETS:
        raise RuleError(f"An event can have up to {MOST_TICKETS} kinds of ticket.")
    ticket.event = event
    ticket.save()


def _update_ticket(event: Event, sent: Ticket) -> None:
    stored = event.tickets.filter(pk=sent.pk).first()
    if stored is None:
        raise Gone(Ticket)
    save_edits(event, stored, {field: getattr(sent, field) for field in TICKET_FIELDS})


def _prices(event: Event) -> str:
    prices = []
    for ticket in event.tickets.all():
        who = ticket.get_is_for_display().lower()
        if ticket.for_family:
            who = f"up to {ticket.admits}"
        prices.append(f"{ticket} for {who}, {price_in_words(event, ticket.price)}")
    return as_typed("; ".join(prices))
