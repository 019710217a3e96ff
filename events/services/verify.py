"""Checking a restored event, whose file may have been damaged or edited."""

import re

from events.models import Event, Player, Revision, Round, Score, Table
from events.models.keys import CODE_LENGTH
from events.queries.rounds import started_rounds
from events.queries.standings import leaderboard, prize_results
from events.queries.tables import sittings
from events.services.chairs import place_scores
from scoring.cards import judge_card
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.movement import find_movement
from scoring.rules import MOST_PLAYERS
from scoring.sheets import judge
from scoring.words import has

_CODE = re.compile(rf"\w{{{CODE_LENGTH}}}", re.ASCII)
_KEY = re.compile(r"[\w-]{16,}", re.ASCII)


def verify_event(event: Event) -> None:
    """Raises RuleError for what the rules refuse.

    What makes no sense at all raises ValueError, or the like.
    """
    players = {player.number: player for player in event.players.all()}
    started = list(started_rounds(event))
    _check_players(event, players)
    _check_rounds(event, started)
    for table in event.tables.all():
        _check_code(table)
    _check_saves(event, players)
    for score in event.scores.select_related("player", "revision__sheet", "round"):
        if score.round is None:
            _check_card(event, score)
        else:
            _check_score(event, score, score.round)
    for round in started:
        find_movement(round.movement)
        _check_places(event, round)
    prize_results(event, leaderboard(event))


def _check_players(event: Event, players: dict[int, Player]) -> None:
    _require(len(players) <= MOST_PLAYERS)
    for player in players.values():
        _require(player.number <= event.last_player_number)
        for round_number, table in player.route.items():
            _require(int(round_number) > 0 and type(table) is int)


def _check_rounds(event: Event, started: list[Round]) -> None:
    _require(len(started) <= event.rules.rounds)
    for number, round in enumerate(started, 1):
        _require(round.number == number)
        should_be_open = number == len(started) and not event.finished
        _require(round.is_open == should_be_open)


def _check_code(table: Table) -> None:
    _require(_CODE.fullmatch(table.code) is not None)
    _require(_KEY.fullmatch(table.key) is not None)


def _check_saves(event: Event, players: dict[int, Player]) -> None:
    saves = Revision.objects.filter(sheet__round__event=event)
    for save in saves:
        _require("entries" in save.payload)
    # Each is judged as it was sent, since swaps may since have parted its players.
    for save in saves.filter(scores__isnull=False).distinct():
        sides = [tuple(side) for side in save.payload["sides"]]
        sent = save.payload["entries"]
        entries = {int(number): entry for number, entry in sent.items()}
        names = {number: str(players.get(number, number)) for number in entries}
        judge(event.rules, sides, entries, names)


def _check_card(event: Event, score: Score) -> None:
    typed = score.revision.payload["rounds"]
    rounds = {int(number): points for number, points in typed.items()}
    # A card may be blank if every round came in from a table.
    is_blank = not rounds and "total" not in score.entry
    from_tables = {0: 0} if is_blank else {}
    card = judge_card(event.rules, score.player.name, rounds, score.entry, from_tables)
    _require(card.total == score.points)
    _require(card.wins == score.wins)
    _require(card.tallies == (score.tallies or {}))


def _check_score(event: Event, score: Score, round: Round) -> None:
    name = score.player.name
    payload = score.revision.payload
    outcome = event.rules.game.read(score.entry, has([name]))
    if "entries" in payload:
        _require(payload["entries"][str(score.player.number)] == outcome.entry)
    if outcome.points != score.points or outcome.tallies != (score.tallies or {}):
        raise RuleError(
            f"{name}'s points in round {round.number} are not what was entered."
        )


def _check_places(event: Event, round: Round) -> None:
    for at in sittings(event, round):
        _require(len(at.seats) <= MOST_AT_A_TABLE)
        scores = at.scores.values()
        if any(score.place is None for score in scores):  # some came from cards
            continue
        stored = [(score.place, score.wins) for score in scores]
        placed = place_scores(event.rules.game, at)
        _require(stored == [(score.place, score.wins) for score in placed])


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
