"""Rows for spreadsheets."""

from events.models import Event
from events.queries.standings import leaderboard


def standings_rows(event: Event) -> list[list[object]]:
    board = leaderboard(event)
    rows: list[list[object]] = [["place", "name", "total", *(f"round {number}" for number in board.rounds)]]
    for standing, player in board.rows:
        scores = [score if isinstance(score, int) else None for score in standing.record.rounds]
        rows.append([standing.label if standing.shared else standing.place, player.name, standing.total, *scores])
    return rows
