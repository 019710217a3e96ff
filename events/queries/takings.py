"""The treasurer's sums. They are done in Python, since SQLite adds decimals as floating point."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from decimal import Decimal

from events.models import Event, Payment, Player, Ticket
from events.queries.snapshot import snapshot

NOTHING = Decimal("0.00")


@dataclass(frozen=True)
class Account:
    player: Player
    paid: Decimal | None  # None if no payment is recorded
    ticket: Ticket | None

    @property
    def owes(self) -> Decimal:
        price = self.ticket.price if self.ticket and not self.player.exempt else NOTHING
        return max(NOTHING, price - (self.paid or 0))

    @property
    def is_unpaid(self) -> bool:
        return bool(self.owes) or (self.paid is None and not self.player.exempt)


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
    def owed(self) -> Decimal:
        return sum((account.owes for account in self.unpaid), NOTHING)

    @property
    def tin(self) -> Decimal:
        return self.cash_float + self.cash_in - self.cash_out


def accounts(event: Event, players: Collection[Player] | None = None) -> list[Account]:
    payments = (
        event.payments.exclude(player=None)
        if players is None
        else event.payments.filter(player__in=players)
    )
    paid: dict[int, Decimal] = {}
    for payer, amount in payments.values_list("player", "amount"):
        paid[payer] = paid.get(payer, NOTHING) + amount
    usual = {ticket.name.casefold(): ticket for ticket in event.tickets.all()}
    found = []
    for player in (
        event.players.select_related("ticket") if players is None else players
    ):
        # Someone with no ticket who has paid nothing owes the usual price for their age.
        assumed = (
            None
            if paid.get(player.pk)
            else usual.get(player.age_group or Player.AgeGroup.ADULT)
        )
        found.append(Account(player, paid.get(player.pk), player.ticket or assumed))
    return found


def raised(event: Event) -> Decimal:
    amounts = event.payments.values_list("kind", "amount")
    return sum(
        (
            -amount if kind == Payment.Kind.EXPENSE else amount
            for kind, amount in amounts
        ),
        NOTHING,
    )


@snapshot()
def report(event: Event) -> Report:
    payments = list(event.payments.select_related("player__ticket"))
    expenses = [payment for payment in payments if payment.kind == Payment.Kind.EXPENSE]
    income = [payment for payment in payments if payment.kind != Payment.Kind.EXPENSE]
    by_kind: dict[str, Decimal] = defaultdict(Decimal)
    by_method: dict[str, Decimal] = defaultdict(Decimal)
    for payment in income:
        ticket = (payment.player and payment.player.ticket) or "kind not known"
        by_kind[
            f"Tickets: {ticket}"
            if payment.kind == Payment.Kind.TICKETS
            else payment.get_kind_display()
        ] += payment.amount
        by_method[payment.get_method_display()] += payment.amount
    return Report(
        by_kind=dict(
            sorted(
                by_kind.items(),
                key=lambda item: (not item[0].startswith("Tickets"), item[0]),
            )
        ),
        by_method=dict(sorted(by_method.items())),
        expenses=expenses,
        income=_total(income),
        spent=_total(expenses),
        cash_in=_total(
            payment for payment in income if payment.method == Payment.Method.CASH
        ),
        cash_out=_total(
            payment for payment in expenses if payment.method == Payment.Method.CASH
        ),
        cash_float=event.cash_float,
        unpaid=[account for account in accounts(event) if account.is_unpaid],
    )


def _total(payments: Iterable[Payment]) -> Decimal:
    return sum((payment.amount for payment in payments), NOTHING)
