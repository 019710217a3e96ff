"""Rows for spreadsheets."""

from collections.abc import Sequence

from events.models import Event
from events.queries.standings import leaderboard
from events.queries.takings import accounts, report


def standings_rows(event: Event) -> list[list[object]]:
    board = leaderboard(event)
    round_headings = [f"round {number}" for number in board.rounds]
    rows: list[list[object]] = [["place", "name", "total", *round_headings]]
    for standing, player in board.rows:
        place = standing.label if standing.shared else standing.place
        row: list[object] = [place, player.name, standing.total]
        for score in standing.record.rounds:
            row.append(score if isinstance(score, int) else None)
        rows.append(row)
    return rows


def players_rows(event: Event) -> list[list[object]]:
    rows: list[list[object]] = [
        ["number", "name", "age_group", "ticket", "paid", "checked_in", "notes"]
    ]
    for account in accounts(event):
        player = account.player
        rows.append(
            [
                player.number,
                player.name,
                player.age_group,
                str(player.ticket or ""),
                account.paid,
                "yes" if player.arrived else "no",
                player.notes,
            ]
        )
    return rows


def report_rows(event: Event) -> Sequence[Sequence[object]]:
    sums = report(event)
    rows: list[list[object]] = [["section", "item", f"amount ({event.currency})"]]
    for kind, amount in sums.by_kind.items():
        rows.append(["Income by kind", kind, amount])
    for method, amount in sums.by_method.items():
        rows.append(["Income by method", method, amount])
    for expense in sums.expenses:
        rows.append(["Expenses", expense.note or "Expense", expense.amount])
    rows += [
        ["Cash", "Float", sums.cash_float],
        ["Cash", "Taken", sums.cash_in],
        ["Cash", "Paid out", sums.cash_out],
        ["Cash", "Should be in the tin", sums.tin],
        ["Totals", "Income", sums.income],
        ["Totals", "Expenses", sums.spent],
        ["Totals", "Profit", sums.profit],
    ]
    for account in sums.unpaid:
        rows.append(["Not paid", str(account.player), account.owes or None])
    return rows
