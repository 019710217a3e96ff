"""Who has paid and who has not, with reminders for those who have not."""

from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING, Balance, balances
from events.core.queries.snapshot import snapshot
from events.models import Event, Payment
from events.players.queries.finding import search_bookings
from events.rounds.queries.progress import current_round
from scoring.formats import day_and_month
from scoring.words import folded

MOST_SHOWN = 100  # in each list


@dataclass(frozen=True)
class Debt:
    """A booking that owes money, with a reminder to send to it."""

    balance: Balance

    @property
    def reminder(self) -> str:
        balance = self.balance
        event = balance.event
        name = balance.booking.booker
        if not name and balance.players:
            name = balance.players[0].own_name or balance.players[0].name
        greeting = f"Hello {name}." if name else "Hello."
        thanks = "Thank you!"
        if balance.paid > 0:
            thanks = f"Thank you for the {event.money(balance.paid)} so far!"
        owes = event.money(balance.owes)
        return (
            f"{greeting} A reminder that {owes} is still to pay for "
            f"{_name_and_date(event)}. {thanks}"
        )


@dataclass(frozen=True)
class Received:
    """A payment that came in, with the balance of its booking."""

    balance: Balance
    payment: Payment

    @property
    def can_be_undone(self) -> bool:
        """Whether the organiser recorded it, on a booking that still stands."""
        is_own = self.payment.source == Payment.Source.DESK
        return is_own and not self.balance.is_cancelled


@dataclass(frozen=True)
class WhoHasPaid:
    debts: list[Debt]
    received: list[Received]  # the latest first
    others: list[Balance]  # found by a search, with nothing owed or received
    is_cut_short: bool
    # The rest describe the whole event, whatever was searched for.
    owing: int  # how many bookings owe money
    owed: Decimal
    unpriced: int  # how many others have no price yet
    has_references: bool
    is_tin_in_use: bool  # whether anyone has arrived, or play has begun
    reminder: str  # for a group's chat, so it names nobody


@snapshot()
def who_has_paid(event: Event, wanted: str = "") -> WhoHasPaid:
    """List the debts and the payments, of every booking or those that match a name."""
    everyone = sorted(balances(event), key=lambda balance: folded(balance.name))
    found = everyone
    if wanted:
        matches = search_bookings(event, wanted)
        found = [each for each in everyone if each.booking.pk in matches]
    debts = [Debt(balance) for balance in found if balance.owes]
    received = []
    for balance in found:
        received += [Received(balance, p) for p in balance.payments if p.money_in > 0]
    received.sort(key=lambda each: each.payment.pk, reverse=True)
    others = [each for each in found if not (each.owes or each.payments)]
    has_anyone_come = any(balance.here for balance in everyone)
    return WhoHasPaid(
        debts=debts[:MOST_SHOWN],
        received=received[:MOST_SHOWN],
        others=others[:MOST_SHOWN] if wanted else [],
        is_cut_short=max(len(debts), len(received)) > MOST_SHOWN,
        owing=len([each for each in everyone if each.owes]),
        owed=sum((each.owes for each in everyone), NOTHING),
        unpriced=len([each for each in everyone if each.is_unpaid and not each.owes]),
        has_references=any(each.booking.reference for each in everyone),
        is_tin_in_use=has_anyone_come or current_round(event) is not None,
        reminder=(
            f"A reminder for {_name_and_date(event)}: if you have booked and not paid "
            "yet, please do when you can. Thank you to everyone who has!"
        ),
    )


def _name_and_date(event: Event) -> str:
    if event.date is None:
        return event.name
    return f"{event.name} on {day_and_month(event.date)}"
