"""Rows for spreadsheets."""

from collections.abc import Sequence

from events.models import Event
from events.queries.standings import leaderboard
from events.queries.takings import accounts, report


def standings_rows(event: Event) -> list[list[object]]:
    board = leaderboard(event)
    rows: list[list[object]] = [
        ["place", "name", "total", *(f"round {number}" for number in board.rounds)]
    ]
    for standing, player in board.rows:
        scores = [
            score if isinstance(score, int) else None
            for score in standing.record.rounds
        ]
        rows.append(
            [
                standing.label if standing.shared else standing.place,
                player.name,
                standing.total,
                *scores,
            ]
        )
    return rows


def players_rows(event: Event) -> list[list[object]]:
    rows: list[list[object]] = [
        ["number", "name", "age_group", "ticket", "paid", "checked_in", "notes"]
    ]
    for account in accounts(event):
        player = account.player
        arrived = "yes" if player.arrived else "no"
        rows.append(
            [
                player.number,
                player.name,
                player.age_group,
                str(player.ticket or ""),
                account.paid,
                arrived,
                player.notes,
            ]
        )
    return rows


def report_rows(event: Event) -> Sequence[Sequence[object]]:
    sums = report(event)
    return [
        ["section", "item", f"amount ({event.currency})"],
        *(["Income by kind", kind, amount] for kind, amount in sums.by_kind.items()),
        *(
            ["Income by method", method, amount]
            for method, amount in sums.by_method.items()
        ),
        *(
            ["Expenses", expense.note or "Expense", expense.amount]
            for expense in sums.expenses
        ),
        ["Cash", "Float", sums.cash_float],
        ["Cash", "Taken", sums.cash_in],
        ["Cash", "Paid out", sums.cash_out],
        ["Cash", "Should be in the tin", sums.tin],
        ["Totals", "Income", sums.income],
        ["Totals", "Expenses", sums.spent],
        ["Totals", "Profit", sums.profit],
        *(
            ["Not paid", str(account.player), account.owes or None]
            for account in sums.unpaid
        ),
    ]
