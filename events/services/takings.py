"""Prices, and money in and out."""

from collections.abc import Mapping, Sequence
from typing import Any

from events.models import Event, Payment, Role, Ticket
from events.queries.facts import field_facts
from events.services.changes import Gone, changing, log
from events.services.edits import as_typed, save_edits
from events.services.events import update_event
from events.services.staleness import expect_as_shown
from scoring.errors import RuleError

MOST_PAYMENTS = 20_000
MOST_TICKETS = 12
TICKET_FIELDS = ["name", "price", "for_family"]


def save_prices(
    event: Event,
    funds: Mapping[str, Any],
    changed: Sequence[Ticket],
    removed: Sequence[Ticket],
) -> None:
    with changing(event):
        update_event(event, **funds)
        save_tickets(event, changed, removed)


def save_tickets(
    event: Event, changed: Sequence[Ticket], removed: Sequence[Ticket]
) -> None:
    with changing(event):
        before = _prices(event)
        for ticket in event.tickets.filter(pk__in=[ticket.pk for ticket in removed]):
            expect_as_shown(field_facts(ticket, *TICKET_FIELDS))
            ticket.delete()
        for ticket in changed:
            if ticket.pk:
                _update_ticket(event, ticket)
            else:
                _add_ticket(event, ticket)
        after = _prices(event)
        if after != before:
            log(event, "Changed the ticket prices", before, after)


def record_payment(event: Event, payment: Payment, by: str = Role.ORGANISER) -> None:
    """A call that is repeated with the same key and the same payment counts once."""
    with changing(event, payment.player):
        if payment.key and _is_recorded(event, payment):
            return
        if event.payments.count() >= MOST_PAYMENTS:
            raise RuleError(f"An event can record up to {MOST_PAYMENTS:,} payments.")
        payment.event = event
        payment.save()
        log(event, f"Recorded money{_from_whom(payment)}", after=payment, by=by)


def remove_payment(event: Event, payment: Payment, by: str = Role.ORGANISER) -> None:
    with changing(event):
        stored = event.payments.filter(pk=payment.pk).first()
        if stored:
            log(event, f"Removed money{_from_whom(stored)}", before=stored, by=by)
            stored.delete()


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


def _is_recorded(event: Event, payment: Payment) -> bool:
    same = event.payments.filter(
        key=payment.key,
        player=payment.player_id,
        kind=payment.kind,
        amount=payment.amount,
        method=payment.method,
        note=payment.note,
    )
    return same.exists()


def _from_whom(payment: Payment) -> str:
    return f" from {payment.player.token}" if payment.player else ""


def _prices(event: Event) -> str:
    prices = []
    for ticket in event.tickets.all():
        price = f"{ticket} {event.money(ticket.price)}"
        prices.append(f"{price} for a family" if ticket.for_family else price)
    return as_typed(", ".join(prices))
