"""Checking a restored event, whose file may have been damaged or edited."""

import re

from events.models import Event, Revision, Round, Score
from events.models.keys import CODE_LENGTH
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


def verify_event(event: Event) -> None:
    """Raises RuleError for what the rules refuse, and ValueError or the like for what makes no sense."""
    rules, players = (
        event.rules,
        {player.number: player for player in event.players.all()},
    )
    started = [round for round in event.rounds.all() if not round.is_planned]
    _require(
        len(players) <= MOST_PLAYERS
        and max(players, default=0) <= event.last_player_number
    )
    _require(
        [round.number for round in started] == list(range(1, len(started) + 1))
        and len(started) <= rules.rounds
    )
    _require(
        [round for round in started if round.is_open]
        == ([] if event.finished else started[-1:])
    )
    _require(
        all(
            int(step) > 0 and type(table) is int
            for p in players.values()
            for step, table in p.route.items()
        )
    )
    _require(
        all(
            re.fullmatch(
                rf"\w{{{CODE_LENGTH}}} [\w-]{{16,}}", f"{t.code} {t.key}", re.ASCII
            )
            for t in event.tables.all()
        )
    )
    _require(
        all(
            "entries" in each.payload
            for each in Revision.objects.filter(sheet__round__event=event)
        )
    )
    for revision in Revision.objects.filter(
        sheet__round__isnull=False, scores__event=event
    ).distinct():
        # Each save is judged as it was sent, since swaps may since have parted its players.
        sides, entries = revision.payload["sides"], revision.payload["entries"]
        names = {
            int(number): str(players.get(int(number), number)) for number in entries
        }
        judge(
            rules,
            list(map(tuple, sides)),
            {int(number): entry for number, entry in entries.items()},
            names,
        )
    for score in event.scores.select_related("player", "revision__sheet", "round"):
        _check_score(event, score)
    for round in started:
        find_movement(round.movement)
        _check_tables(event, round)
    prize_results(event, leaderboard(event))


def _check_score(event: Event, score: Score) -> None:
    name, payload = score.player.name, score.revision.payload
    if score.round is None:
        sent = (
            {} if payload["rounds"] or "total" in score.entry else {0: 0}
        )  # every round may have come from a table
        card = judge_card(
            event.rules,
            name,
            {int(n): points for n, points in payload["rounds"].items()},
            score.entry,
            sent,
        )
        _require(
            (card.total, card.wins, card.tallies)
            == (score.points, score.wins, score.tallies or {})
        )
        return
    outcome = event.rules.game.read(score.entry, has([name]))
    if "entries" in payload:
        _require(payload["entries"][str(score.player.number)] == outcome.entry)
    if (outcome.points, outcome.tallies) != (score.points, score.tallies or {}):
        raise RuleError(
            f"{name}'s points in round {score.round.number} are not what was entered."
        )


def _check_tables(event: Event, round: Round) -> None:
    for at in sittings(event, round):
        _require(len(at.seats) <= MOST_AT_A_TABLE)
        stored = [(score.place, score.wins) for score in at.scores.values()]
        if any(place is None for place, _ in stored):  # some came from cards
            continue
        _require(
            stored
            == [
                (score.place, score.wins)
                for score in place_scores(event.rules.game, at)
            ]
        )


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
