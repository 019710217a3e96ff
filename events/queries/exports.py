"""Rows for spreadsheets."""

from collections.abc import Sequence

from events.models import Event
from events.queries.accounts import accounts
from events.queries.report import TOTALS, sections
from events.queries.standings import leaderboard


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
    """A booking's money is on its first player's row, so that the columns add up."""
    headings = "number name age_group ticket paid checked_in notes booking owes team"
    rows: list[list[object]] = [list(headings.split())]
    by_booking = {account.booking.pk: account for account in accounts(event)}
    for player in event.players.select_related("line__ticket"):
        account = by_booking[player.booking_id]
        is_first = player == account.players[0]
        row: list[object] = [
            player.number,
            player.name,
            player.age_group,
            player.line.ticket_name,
            account.paid if is_first and account.payments else None,
            "yes" if player.arrived else "no",
            player.notes,
            account.name,
            account.owes if is_first and account.owes else None,
            player.team,
        ]
        rows.append(row)
    return rows


def report_rows(event: Event) -> Sequence[Sequence[object]]:
    rows: list[list[object]] = [
        ["section", "item", f"amount ({event.currency})", "note"]
    ]
    for section in sections(event):
        for figure in section.figures:
            caption = TOTALS if figure.apart else section.in_csv or section.caption
            label = figure.in_csv or figure.label
            rows.append([caption, label, figure.amount, figure.note])
    about = {"Name": event.name, "Date": event.date, "In aid of": event.cause}
    for label, value in about.items():
        if value:
            rows.append(["Event", label, None, str(value)])
    return rows
