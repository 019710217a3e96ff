"""The treasurer's sums. They are done in Python, since SQLite adds decimals as floating point."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from events.models import Event, Payment, Player
from events.queries.snapshot import snapshot

NOTHING = Decimal("0.00")


@dataclass(frozen=True)
class Account:
    player: Player
    paid: Decimal | None  # None if no payment is recorded, which is not the same as a free ticket

    @property
    def owes(self) -> Decimal:
        price = self.player.ticket.price if self.player.ticket and not self.player.on_family_ticket else NOTHING
        return max(NOTHING, price - (self.paid or 0))

    @property
    def is_unpaid(self) -> bool:
        return bool(self.owes) or (self.paid is None and not self.player.on_family_ticket)


@dataclass(frozen=True)
class Report:
    by_kind: dict[str, Decimal]
    by_method: dict[str, Decimal]
    expenses: list[Payment]
    income: Decimal
    spent: Decimal
    cash_in: Decimal
    cash_out: Decimal
    cash_float: Decimal
    unpaid: list[Account]

    @property
    def profit(self) -> Decimal:
        return self.income - self.spent

    @property
    def tin(self) -> Decimal:
        return self.cash_float + self.cash_in - self.cash_out


def accounts(event: Event, players: Iterable[Player] | None = None) -> list[Account]:
    paid: dict[int, Decimal] = {}
    for player, amount in event.payments.filter(player__isnull=False).values_list("player", "amount"):
        paid[player] = paid.get(player, NOTHING) + amount
    return [
        Account(p, paid.get(p.pk)) for p in (event.players.select_related("ticket") if players is None else players)
    ]


def raised(event: Event) -> Decimal:
    amounts = event.payments.values_list("kind", "amount")
    return sum((-amount if kind == Payment.Kind.EXPENSE else amount for kind, amount in amounts), NOTHING)


@snapshot()
def report(event: Event) -> Report:
    payments = list(event.payments.select_related("player__ticket"))
    expenses = [payment for payment in payments if payment.kind == Payment.Kind.EXPENSE]
    income = [payment for payment in payments if payment.kind != Payment.Kind.EXPENSE]
    by_kind: dict[str, Decimal] = defaultdict(Decimal)
    by_method: dict[str, Decimal] = defaultdict(Decimal)
    for payment in income:
        ticket = payment.player and payment.player.ticket
        by_kind[f"Tickets: {ticket}" if ticket else payment.get_kind_display()] += payment.amount
        by_method[payment.get_method_display()] += payment.amount
    return Report(
        by_kind=dict(sorted(by_kind.items(), key=lambda item: (not item[0].startswith("Tickets"), item[0]))),
        by_method=dict(sorted(by_method.items())),
        expenses=expenses,
        income=_total(income),
        spent=_total(expenses),
        cash_in=_total(payment for payment in income if payment.method == Payment.Method.CASH),
        cash_out=_total(payment for payment in expenses if payment.method == Payment.Method.CASH),
        cash_float=event.cash_float,
        unpaid=[account for account in accounts(event) if account.is_unpaid],
    )


def _total(payments: Iterable[Payment]) -> Decimal:
    return sum((payment.amount for payment in payments), NOTHING)
