"""The standings and the prizes, as they are printed."""

from dataclasses import replace

from events.models import Event
from events.printing.drawing.job import Honour, Placing, PrintedPerson, TeamPlacing
from events.prizes.queries import Contender, known_results
from events.scores.queries.standings import Leaderboard, shown_rounds
from events.scores.queries.teams import team_table
from events.show.queries.shouts import round_prizes
from scoring.formats import figure
from scoring.language import gettext


def placings_on(board: Leaderboard) -> list[Placing]:
    if not board.has_scores:
        return []
    placings = []
    for row, player in board.rows:
        placing = Placing(
            place="" if board.has_only_best_cards else row.label,
            person=_person(player),
            rounds=shown_rounds(row.record),
            total=row.total,
            note=gettext("left") if player.has_left else "",
            counts=row.shown_counts,
        )
        placings.append(placing)
    return placings


def team_placings(event: Event, board: Leaderboard) -> list[TeamPlacing]:
    placings = []
    for row in team_table(event, board):
        standing = row.standing
        average = figure(row.average)
        if standing.is_waiting:
            average = gettext("%(average)s, more to come", average=average)
        team = _person(row.team)
        placings.append(TeamPlacing(standing.label, team, standing.players, average))
    return placings


def prize_honours(event: Event, board: Leaderboard) -> list[Honour]:
    """Return the prizes that someone may take, unnamed until they are known."""
    names = {number: player.name for number, player in board.players.items()}
    honours = []
    for result in known_results(event, board):
        if result.is_on_offer:
            winners = [
                replace(_person(winner), own_name=winner.public_name(names))
                for winner in result.winners
            ]
            honours.append(Honour(str(result.prize), winners))
    return honours


def shout_honours(event: Event, board: Leaderboard) -> list[Honour]:
    """Return the prize for each round's shout, with its winners."""
    names = {number: str(player) for number, player in board.players.items()}
    honours = []
    for shout in round_prizes(event):
        winners = [PrintedPerson(0, name) for name in shout.winners(names)]
        honours.append(Honour(f"{shout.title}: {event.round_prize}", winners))
    return honours


def _person(player: Contender) -> PrintedPerson:
    return PrintedPerson(player.number, str(player))
