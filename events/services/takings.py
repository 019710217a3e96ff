"""Prices, and money in and out."""

from collections.abc import Sequence

from events.models import Event, Payment, Role, Ticket
from events.services.changes import changing, log
from scoring.errors import RuleError

MOST_PAYMENTS = 20_000


def save_tickets(
    event: Event, changed: Sequence[Ticket], removed: Sequence[Ticket]
) -> None:
    with changing(event):
        before = _prices(event)
        for ticket in changed:
            ticket.event = event
            ticket.save()
        event.tickets.filter(pk__in=[ticket.pk for ticket in removed]).delete()
        if _prices(event) != before:
            log(event, "Changed the ticket prices", before, _prices(event))


def record_payment(event: Event, payment: Payment, by: str = Role.ORGANISER) -> None:
    with changing(event):
        if not (payment.key and event.payments.filter(key=payment.key).exists()):
            if event.payments.count() >= MOST_PAYMENTS:
                raise RuleError(
                    f"An event can record up to {MOST_PAYMENTS:,} payments."
                )
            payment.event = event
            payment.save()
            log(event, f"Recorded money{_whose(payment)}", after=payment, by=by)


def remove_payment(event: Event, payment: Payment, by: str = Role.ORGANISER) -> None:
    with changing(event):
        if event.payments.filter(pk=payment.pk).delete()[0]:
            log(event, f"Removed money{_whose(payment)}", before=payment, by=by)


def _whose(payment: Payment) -> str:
    return f" from {payment.player.token}" if payment.player else ""


def _prices(event: Event) -> str:
    return ", ".join(
        f"{ticket} {event.money(ticket.price)}" for ticket in event.tickets.all()
    )
