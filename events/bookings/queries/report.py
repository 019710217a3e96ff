"""The treasurer's report, line by line, for both its page and its CSV."""

from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING, Balance
from events.bookings.queries.takings import Report, report
from events.core.queries.snapshot import snapshot
from events.models import Event, Payment, Player

TOTALS = "Totals"


@dataclass(frozen=True)
class Figure:
    """One row of the report."""

    label: str
    amount: Decimal | None
    note: str = ""
    is_total: bool = False
    booking: int | None = None  # the primary key of the booking that it is about
    in_csv: str = ""  # its label in the CSV, if that differs
    apart: bool = False  # in the CSV it goes under Totals, so its section adds up


@dataclass(frozen=True)
class Section:
    caption: str
    figures: list[Figure]
    in_csv: str = ""  # its caption in the CSV, if that differs


@snapshot()
def sections(event: Event) -> list[Section]:
    """Return the report's sections in order, leaving out any that are empty."""
    sums = report(event)
    every_section = [
        _result(sums),
        Section("Income by kind", _figures(sums.by_kind)),
        Section("Income by method", _figures(sums.by_method)),
        Section("Refunds, already taken off the income", _refunds(sums), "Refunds"),
        Section("Expenses", [_expense(each) for each in sums.expenses]),
        Section("The cash tin", _tin(sums), "Cash"),
        Section("Cash that is not in the tin", _outside_tin(sums)),
        Section("Not paid", _debts(sums)),
        Section("Paid too much", [_overpayment(balance) for balance in sums.overpaid]),
    ]
    return [section for section in every_section if section.figures]


def _result(sums: Report) -> Section:
    figures = [
        Figure("Income", sums.income),
        Figure("Less expenses", sums.spent, in_csv="Expenses"),
        Figure("Profit", sums.profit, is_total=True),
    ]
    if sums.pot:
        figures.insert(2, Figure("Less the pot, for prizes", sums.pot, in_csv="Pot"))
    return Section("The result", figures, TOTALS)


def _figures(sums: dict[str, Decimal]) -> list[Figure]:
    return [Figure(label, amount) for label, amount in sums.items()]


def _refunds(sums: Report) -> list[Figure]:
    figures = []
    for refund in sums.refunds:
        who = str(refund.booking or "Refund")
        method = _method(refund)
        figures.append(Figure(who, refund.amount, method, booking=refund.booking_id))
    return figures


def _expense(expense: Payment) -> Figure:
    return Figure(expense.note or "Expense", expense.amount, _method(expense))


def _method(payment: Payment) -> str:
    return payment.get_method_display().lower()


def _tin(sums: Report) -> list[Figure]:
    figures = [
        Figure("Float", sums.cash_float),
        Figure("Cash taken", sums.cash_in, in_csv="Taken"),
    ]
    if sums.cash_refunded:
        refunded = Figure("Less cash refunded", sums.cash_refunded, in_csv="Refunded")
        figures.append(refunded)
    figures += [
        Figure("Less cash paid out", sums.cash_out, in_csv="Paid out"),
        Figure(
            "Should be in the tin",
            sums.tin,
            "with the pot" if sums.pot else "",
            is_total=True,
        ),
    ]
    if sums.difference is not None:
        verdict = _difference_in_words(sums.difference)
        figures += [
            Figure("Counted", sums.cash_counted),
            Figure("Difference", sums.difference, verdict, is_total=True),
        ]
    return figures


def _outside_tin(sums: Report) -> list[Figure]:
    figures = [
        Figure("Taken at another time", sums.cash_in_elsewhere),
        Figure("Paid out at another time", sums.cash_out_elsewhere),
    ]
    return [figure for figure in figures if figure.amount]


def _difference_in_words(difference: Decimal) -> str:
    if difference == NOTHING:
        return "the tin is right"
    return "the tin is over" if difference > 0 else "the tin is short"


def _debts(sums: Report) -> list[Figure]:
    figures = [_debt(balance) for balance in sums.unpaid]
    if figures:
        figures.append(Figure("Owed in all", sums.owed, is_total=True, apart=True))
    return figures


def _debt(balance: Balance) -> Figure:
    notes = []
    if balance.awaits_a_price:
        notes.append("no price yet")
    if {player.status for player in balance.players} == {Player.Status.AWAY}:
        notes.append("did not come")
    owes = balance.owes or None
    return Figure(balance.name, owes, ", ".join(notes), booking=balance.booking.pk)


def _overpayment(balance: Balance) -> Figure:
    return Figure(balance.name, balance.overpaid, booking=balance.booking.pk)
