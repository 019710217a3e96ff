"""What each booking comes to, what it has paid and what it owes.

Python does the sums, because SQLite adds decimals as floats.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from events.bookings.queries.prices import charges_for_entry
from events.core.queries.snapshot import snapshot
from events.models import Booking, Event, Line, Payment, Player
from scoring.formats import listed
from scoring.language import gettext, gettext_noop

NOTHING = Decimal("0.00")

_HOW_PAID = {
    Payment.Method.CASH.value: "in cash",
    Payment.Method.CARD.value: "by card",
    Payment.Method.BANK.value: "online or by bank",
    Payment.Method.CHEQUE.value: gettext_noop("by cheque"),
}


@dataclass(frozen=True)
class Balance:
    """A booking with its players, lines and payments, and the sums made from them."""

    event: Event
    booking: Booking
    players: list[Player] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    payments: list[Payment] = field(default_factory=list)
    # Whether the event charges for entry. If it is not given, it is read when needed.
    charges: bool | None = None

    @property
    def name(self) -> str:
        return self.booking.name_from(self.players)

    @property
    def due(self) -> Decimal:
        """The total price of what is booked, whether or not it has been paid."""
        return price_of(self.lines)

    @property
    def paid(self) -> Decimal:
        """The money received, less any refunds."""
        return money_in(self.payments)

    @property
    def owes(self) -> Decimal:
        return max(NOTHING, self.due - self.paid)

    @property
    def surplus(self) -> Decimal:
        return max(NOTHING, self.paid - self.due)

    @property
    def overpaid(self) -> Decimal:
        """The surplus, unless it may be meant for a line that has no price yet."""
        return NOTHING if self.unpriced else self.surplus

    @property
    def unpriced(self) -> list[Line]:
        return [line for line in self.lines if line.price is None]

    @property
    def is_free_entry(self) -> bool:
        if self.charges is not None:
            return not self.charges
        has_a_price = any(line.is_ticket and line.price for line in self.lines)
        return not has_a_price and not charges_for_entry(self.event)

    @property
    def awaits_a_price(self) -> bool:
        """Whether a price is still to be set. At a free event none is expected."""
        is_waiting = any(not line.prepaid_by for line in self.unpriced)
        return is_waiting and not self.is_free_entry

    @property
    def is_unpaid(self) -> bool:
        """Whether it owes money, or awaits a price with nothing paid towards it."""
        return self.owes > 0 or (not self.surplus and self.awaits_a_price)

    @property
    def is_cancelled(self) -> bool:
        """Whether nobody is coming, and nothing is still booked."""
        return not self.players and all(line.cancelled for line in self.lines)

    @property
    def has_cash_outside_tin(self) -> bool:
        return any(payment.is_outside_tin for payment in self.payments)

    @property
    def how_paid(self) -> str:
        """The ways in which it has paid, such as "in cash and by card"."""
        received = [each for each in self.payments if each.money_in > 0]
        return listed(dict.fromkeys(how_paid(each.method) for each in received))

    @property
    def summary(self) -> str:
        """The state of its money in a few words, after "Cancelled" if it is."""
        if not self.is_cancelled:
            return self.in_words
        is_settled = self.due == self.paid
        return "Cancelled" if is_settled else f"Cancelled, {self.in_words}"

    @property
    def in_words(self) -> str:
        """The state of its money in a few words, such as "owes £5.00" or "paid"."""
        if self.owes:
            return gettext("owes %(amount)s", amount=self.event.money(self.owes))
        if self.is_unpaid:
            return gettext("no price yet")
        if self.overpaid:
            return gettext(
                "paid %(amount)s too much", amount=self.event.money(self.overpaid)
            )
        is_prepaid = any(line.prepaid_by for line in self.unpriced)
        return gettext("paid") if self.paid or is_prepaid else gettext("nothing to pay")

    @property
    def is_one_person(self) -> bool:
        """Whether its only player has the booking's name, and so need not be listed."""
        return [player.in_person for player in self.players] == [self.name]

    @property
    def here(self) -> list[Player]:
        return [player for player in self.players if player.arrived]

    @property
    def waiting(self) -> list[Player]:
        """The players who have not checked in."""
        return [player for player in self.players if not player.arrived]

    @property
    def extras(self) -> list[Line]:
        return [each for each in self.lines if not (each.is_ticket or each.cancelled)]

    @property
    def facts(self) -> dict[str, object]:
        """The figures that a form carries, so that it is refused if they change."""
        figures = [self.due, self.paid, len(self.unpriced)]
        return {f"balance{self.booking.pk}": figures}

    def paid_towards(self, lines: Collection[Line]) -> Decimal:
        """Return how much of what was paid would be left over without these lines."""
        due_without = self.due - price_of(lines)
        return max(NOTHING, self.paid - due_without)


@snapshot()
def balances(event: Event, only: Collection[int] | None = None) -> list[Balance]:
    """Return every booking's balance, or those whose primary keys are in `only`."""
    bookings = event.bookings.all()
    if only is not None:
        bookings = bookings.filter(pk__in=only)
    charges = charges_for_entry(event)
    found = {each.pk: Balance(event, each, charges=charges) for each in bookings}
    for player in event.players.filter(booking__in=bookings):
        found[player.booking_id].players.append(player)
    for line in Line.objects.filter(booking__in=bookings).select_related("ticket"):
        found[line.booking_id].lines.append(line)
    for payment in event.payments.filter(booking__in=bookings):
        assert payment.booking_id
        found[payment.booking_id].payments.append(payment)
    return list(found.values())


def balance_of(event: Event, booking: Booking) -> Balance:
    """Return the booking's balance, which is empty if the booking was deleted."""
    found = balances(event, [booking.pk])
    return found[0] if found else Balance(event, booking)


def price_of(lines: Iterable[Line]) -> Decimal:
    return sum((line.price or NOTHING for line in lines), NOTHING)


def money_in(payments: Iterable[Payment]) -> Decimal:
    return sum((payment.money_in for payment in payments), NOTHING)


def how_paid(method: str) -> str:
    """Return a payment method as a phrase, such as "by card"."""
    return gettext(_HOW_PAID[method])
