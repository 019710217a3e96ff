"""The treasurer's sums."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING, Balance, balances, money_in
from events.core.queries.snapshot import snapshot
from events.models import Event, Line, Payment

_UNKNOWN_TICKET = "kind not known"


@dataclass(frozen=True)
class Report:
    """An event's money, added up. Every figure for income is net of refunds."""

    by_kind: dict[str, Decimal]
    by_method: dict[str, Decimal]
    expenses: list[Payment]
    refunds: list[Payment]
    income: Decimal
    spent: Decimal
    pot: Decimal  # the entry money, if it is for prizes
    cash_in: Decimal
    cash_refunded: Decimal
    cash_out: Decimal
    # Cash that did not pass through the night's tin, and is in none of those three.
    cash_in_elsewhere: Decimal
    cash_out_elsewhere: Decimal
    cash_float: Decimal
    cash_counted: Decimal | None
    unpaid: list[Balance]
    overpaid: list[Balance]

    @property
    def profit(self) -> Decimal:
        return self.income - self.spent - self.pot

    @property
    def owed(self) -> Decimal:
        return sum((balance.owes for balance in self.unpaid), NOTHING)

    @property
    def expected(self) -> Decimal:
        """The income there will be once every booking has paid."""
        return self.income + self.owed

    @property
    def tin(self) -> Decimal:
        """The cash that should be in the tin."""
        return self.cash_float + self.cash_in - self.cash_refunded - self.cash_out

    @property
    def difference(self) -> Decimal | None:
        """The cash counted less the cash expected, or None if it is not counted yet."""
        if self.cash_counted is None:
            return None
        return self.cash_counted - self.tin


@dataclass(frozen=True, order=True)
class _Heading:
    """A label for one kind of income. Tickets sort before the other kinds."""

    is_not_a_ticket: bool
    words: str


def raised(event: Event) -> Decimal:
    """Return the profit so far: the money in, less refunds, expenses and any pot."""
    if event.has_pot:
        return report(event).profit
    return money_in(event.payments.only("event", "kind", "amount"))


@snapshot()
def report(event: Event) -> Report:
    expenses = []
    refunds = []
    received = []
    for payment in event.payments.all():
        if payment.kind == Payment.Kind.EXPENSE:
            expenses.append(payment)
        elif payment.kind == Payment.Kind.REFUND:
            refunds.append(payment)
        else:
            received.append(payment)
    every_balance = balances(event)
    sums = _by_heading(every_balance, received + refunds)
    entry_money = [
        amount for heading, amount in sums.items() if not heading.is_not_a_ticket
    ]
    return Report(
        by_kind={
            heading.words: sums[heading] for heading in sorted(sums) if sums[heading]
        },
        pot=sum(entry_money if event.has_pot else [], NOTHING),
        by_method=_by_method(received + refunds),
        expenses=expenses,
        refunds=refunds,
        income=money_in(received + refunds),
        spent=abs(money_in(expenses)),
        cash_in=_through_tin(received),
        cash_refunded=_through_tin(refunds),
        cash_out=_through_tin(expenses),
        cash_in_elsewhere=_outside_tin(received),
        cash_out_elsewhere=_outside_tin(refunds + expenses),
        cash_float=event.cash_float,
        cash_counted=event.cash_counted,
        unpaid=[balance for balance in every_balance if balance.is_unpaid],
        overpaid=[balance for balance in every_balance if balance.overpaid],
    )


def _by_heading(
    every_balance: list[Balance], income: list[Payment]
) -> dict[_Heading, Decimal]:
    """Add up the income by what it paid for."""
    sums: dict[_Heading, Decimal] = defaultdict(Decimal)
    for balance in every_balance:
        for heading, amount in _split_among_lines(balance):
            sums[heading] += amount
    for payment in income:
        if payment.booking_id is None:
            heading = _heading(payment.kind, payment.get_kind_display())
            sums[heading] += payment.money_in
    return sums


def _split_among_lines(balance: Balance) -> Iterator[tuple[_Heading, Decimal]]:
    """Split what a booking has paid among its lines, and yield any remainder last."""
    left = balance.paid
    for line in sorted(balance.lines, key=_order_of_payment):
        if left <= 0:
            break
        share = left if line.price is None else min(left, line.price)
        yield _heading(line.kind, line.get_kind_display(), line.ticket_name), share
        left -= share
    yield _Heading(True, "Paid too much" if left > 0 else "Refunds"), left


def _order_of_payment(line: Line) -> tuple[bool, bool, bool, bool]:
    """Rank a line for payment: cancelled ones, tickets, extras, donations, unpriced."""
    is_a_donation = line.kind == Line.Kind.DONATIONS
    return line.price is None, not line.cancelled, not line.is_ticket, is_a_donation


def _heading(kind: str, label: str, ticket_name: str = "") -> _Heading:
    if kind == Line.Kind.TICKETS:
        return _Heading(False, f"{label}: {ticket_name or _UNKNOWN_TICKET}")
    return _Heading(True, label)


def _by_method(income: list[Payment]) -> dict[str, Decimal]:
    sums: dict[str, Decimal] = defaultdict(Decimal)
    for payment in income:
        sums[payment.get_method_display()] += payment.money_in
    return dict(sorted(sums.items()))


def _through_tin(payments: list[Payment]) -> Decimal:
    in_cash = [each for each in payments if each.method == Payment.Method.CASH]
    return abs(money_in(each for each in in_cash if not each.is_outside_tin))


def _outside_tin(payments: list[Payment]) -> Decimal:
    return abs(money_in(each for each in payments if each.is_outside_tin))
