"""The rows of the spreadsheet exports: standings, teams, players and money."""

from collections.abc import Sequence

from events.bookings.queries.balances import balances
from events.bookings.queries.report import TOTALS, sections
from events.core.notes import joined_notes
from events.models import Event
from events.prizes.queries import standings_to_show
from events.scores.queries.standings import leaderboard
from events.scores.queries.teams import team_table
from scoring.standings import Gap, Mark, Standing
from scoring.teams import TeamStanding


def standings_rows(event: Event, with_teams: bool = False) -> list[list[object]]:
    """Return the standings. Team columns come last, so the others never move."""
    board = standings_to_show(event)
    teams = team_table(event, board) if with_teams else []
    team_cells = {}
    for each in teams:
        for member in each.team.members:
            cells = [each.team.name, _place(each.standing), each.average]
            team_cells[member.number] = cells
    round_headings = [f"round {number}" for number in board.rounds]
    rows: list[list[object]] = [["place", "name", "total", *round_headings]]
    if teams:
        rows[0] += ["team", "team place", "team average"]
    for standing, player in board.rows:
        row: list[object] = [_place(standing), player.name, standing.total]
        for score in standing.record.rounds:
            row.append(_cell(score))
        if teams:
            row += team_cells.get(player.number, [None] * 3)
        rows.append(row)
    return rows


def teams_rows(event: Event) -> list[list[object]]:
    rows: list[list[object]] = [["place", "team", "players", "average total"]]
    for row in team_table(event, leaderboard(event)):
        standing = row.standing
        rows.append([_place(standing), row.team.name, standing.players, row.average])
    return rows


def players_rows(event: Event) -> list[list[object]]:
    """Return a row for each player.

    A booking's money and notes are on its first player's row only, so sums add up.
    """
    headings = "number name age_group ticket paid checked_in notes booking owes team"
    rows: list[list[object]] = [list(headings.split())]
    by_booking = {balance.booking.pk: balance for balance in balances(event)}
    for player in event.players.select_related("line__ticket"):
        balance = by_booking[player.booking_id]
        is_first = player == balance.players[0]
        booking_notes = balance.booking.notes if is_first else ""
        row: list[object] = [
            player.number,
            player.name,
            player.age_group,
            player.line.ticket_name,
            balance.paid if is_first and balance.payments else None,
            "yes" if player.arrived else "no",
            joined_notes(booking_notes, player.notes),
            balance.name,
            balance.owes if is_first and balance.owes else None,
            player.team,
        ]
        rows.append(row)
    return rows


def report_rows(event: Event) -> Sequence[Sequence[object]]:
    """Return the treasurer's report, followed by the event's details."""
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


def _place(standing: Standing | TeamStanding) -> object:
    """Return a place as a number or, if it is shared, as its label."""
    return standing.label if standing.shared else standing.place


def _cell(score: int | Gap | Mark) -> object:
    if isinstance(score, Mark):
        return score.value
    return None if isinstance(score, Gap) else score
