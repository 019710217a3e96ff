"""The treasurer's sums. Python does them, since SQLite adds decimals as floats."""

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
        if self.ticket is None or self.player.exempt:
            return NOTHING
        return max(NOTHING, self.ticket.price - (self.paid or 0))

    @property
    def is_unpaid(self) -> bool:
        nothing_recorded = self.paid is None and not self.player.exempt
        return nothing_recorded or self.owes > 0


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
    """Everyone's, or just these players'."""
    if players is None:
        payments = event.payments.exclude(player=None)
        players = list(event.players.select_related("ticket"))
    else:
        payments = event.payments.filter(player__in=players)
    paid: dict[int, Decimal] = {}
    for payer, amount in payments.values_list("player", "amount"):
        paid[payer] = paid.get(payer, NOTHING) + amount
    tickets = tickets_by_name(event)
    found = []
    for player in players:
        ticket = player.ticket
        if ticket is None and not paid.get(player.pk):
            # They owe the usual price for their age.
            ticket = tickets.get(player.age_group or Player.AgeGroup.ADULT)
        found.append(Account(player, paid.get(player.pk), ticket))
    return found


def tickets_by_name(event: Event) -> dict[str, Ticket]:
    return {ticket.name.casefold(): ticket for ticket in event.tickets.all()}


def raised(event: Event) -> Decimal:
    profit = NOTHING
    for kind, amount in event.payments.values_list("kind", "amount"):
        profit += -amount if kind == Payment.Kind.EXPENSE else amount
    return profit


@snapshot()
def report(event: Event) -> Report:
    payments = list(event.payments.select_related("player__ticket"))
    expenses = [each for each in payments if each.kind == Payment.Kind.EXPENSE]
    income = [each for each in payments if each.kind != Payment.Kind.EXPENSE]
    return Report(
        by_kind=_by_kind(income),
        by_method=_by_method(income),
        expenses=expenses,
        income=_total(income),
        spent=_total(expenses),
        cash_in=_cash(income),
        cash_out=_cash(expenses),
        cash_float=event.cash_float,
        unpaid=[account for account in accounts(event) if account.is_unpaid],
    )


def _by_kind(income: list[Payment]) -> dict[str, Decimal]:
    """Each kind of ticket, and then the other kinds."""
    tickets: dict[str, Decimal] = defaultdict(Decimal)
    others: dict[str, Decimal] = defaultdict(Decimal)
    for payment in income:
        if payment.kind == Payment.Kind.TICKETS:
            ticket = payment.player.ticket if payment.player else None
            tickets[f"Tickets: {ticket or 'kind not known'}"] += payment.amount
        else:
            others[payment.get_kind_display()] += payment.amount
    return dict(sorted(tickets.items()) + sorted(others.items()))


def _by_method(income: list[Payment]) -> dict[str, Decimal]:
    sums: dict[str, Decimal] = defaultdict(Decimal)
    for payment in income:
        sums[payment.get_method_display()] += payment.amount
    return dict(sorted(sums.items()))


def _cash(payments: list[Payment]) -> Decimal:
    return _total(each for each in payments if each.method == Payment.Method.CASH)


def _total(payments: Iterable[Payment]) -> Decimal:
    return sum((payment.amount for payment in payments), NOTHING)
