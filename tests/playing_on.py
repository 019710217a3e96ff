"""Playing a stored night to its end, and noting what people would see.

The fixtures in formats/1/nights were recorded by running this under release 1.0.0, so
it uses only that release's names, and its scores must never change.
"""

from random import Random

from events.door.services import check_in
from events.models import Role, Seat
from events.prizes.queries import prize_results
from events.rounds.queries.progress import current_round
from events.rounds.services import finish_event, next_round, start_event
from events.scores.queries.standings import leaderboard
from events.scores.queries.tables import sittings
from events.scores.services.sheets import Submission, save_sheet
from events.storage.queries import players_rows, report_rows, standings_rows

BEST_FIRST = 12, 10, 8, 6, 4, 3, 2, 1


def play_on(event):
    """How the night stands, and how it ends, as plain JSON."""
    as_stored = {**_results(event), **_balances(event)}
    if current_round(event) is None:
        start_event(event)
    if latecomer := event.players.filter(status="away").last():
        check_in(event, latecomer, Role.HELPER)
    while not event.finished:
        _play_round(event)
    return {"as_stored": as_stored, "at_the_end": _results(event)}


def as_released(played):
    """Without what the spreadsheets have gained since, or the order of the report."""
    stored = played["as_stored"]
    players = []
    for row in stored["players"]:
        number, name, age_group, _ticket, *rest = row.split(",")
        players.append([number, name, age_group, *rest[:3]])
    money = [row.split(",")[:3] for row in stored["money"]]
    money = [row for row in money if row[0] != "Event" and row[1] != "Owed in all"]
    # A free event no longer lists its players as not paid, with no amount.
    money = [row for row in money if row[0] != "Not paid" or row[2] not in ("", "None")]
    stored = {**stored, "players": players, "money": sorted(money)}
    # Those who share a place are now listed in the order of their prizes.
    return {
        moment: {**night, "standings": sorted(night["standings"])}
        for moment, night in {**played, "as_stored": stored}.items()
        if isinstance(night, dict)
    } | {key: value for key, value in played.items() if not isinstance(value, dict)}


def send_sheets(event, round, tables=None):
    """For the tables that are not in. No two sides tie, and every round differs."""
    for at in sittings(event, round, tables):
        if at.is_in:
            continue
        sides = sorted(at.sides, key=lambda side: min(side) * (round.number + 6) % 23)
        entries = {}
        for side, total in zip(sides, BEST_FIRST):
            entries.update({player: {"total": total} for player in side})
        sent = Submission(
            entries, at.revision, confirmed=True, dice=Random(1), moved_already=False
        )
        save_sheet(event, at.table, round.number, sent, Role.ORGANISER)


def _play_round(event):
    number = current_round(event).number
    if not event.on_paper:
        for round in event.rounds.filter(number__lte=number):
            send_sheets(event, round)
    if number < event.rules.rounds:
        next_round(event, number)
    else:
        finish_event(event, number)


def _results(event):
    board = leaderboard(event)
    counts = []
    for row in board.standings:
        # The releases did not count baby Buncos, so there is nothing to compare.
        keys = [key for key in event.rules.game.tally_names() if key != "babies"]
        tallies = [row.record.tally(key) for key in keys]
        counts.append([row.record.player, row.record.wins, *tallies])
    prizes = []
    for result in prize_results(event, board):
        prizes.append([result.prize.title, *(each.number for each in result.winners)])
    return {
        "standings": _lines(standings_rows(event)),
        "wins_and_tallies": _lines(counts),
        "prizes": _lines(prizes),
        "seats": _seats(event),
    }


def _balances(event):
    history = event.log.values_list("author", "action", "before", "after")
    return {
        "players": _lines(players_rows(event)),
        "money": _lines(report_rows(event)),
        "history": _lines(history),
    }


def _seats(event):
    """Each table's player numbers, in chair order."""
    seats = Seat.objects.filter(round__event=event)
    seats = seats.order_by("round__number", "table__number", "position")
    tables = {}
    fields = "round__number", "table__number", "player__number"
    for round, table, player in seats.values_list(*fields):
        tables.setdefault(f"round {round}, table {table}", []).append(player)
    return tables


def _lines(rows):
    return [",".join(map(str, row)) for row in rows]
