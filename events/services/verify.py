"""Checking a restored event, whose file may have been damaged or edited."""

import re
from typing import Any

from events.importing.listings import read_listing
from events.models import (
    Card,
    Event,
    Line,
    Listing,
    Payment,
    Player,
    Prize,
    Revision,
    Round,
    Score,
    Table,
)
from events.models.keys import CODE_LENGTH
from events.queries.prizes import prize_results
from events.queries.rounds import started_rounds
from events.queries.standings import leaderboard
from events.queries.tables import sittings
from events.services.cards import judge_again
from events.services.chairs import place_scores
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.movement import find_movement
from scoring.rules import MOST_PLAYERS, MOST_ROUNDS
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
    _check_bookings(event)
    _check_rounds(event, started)
    for table in event.tables.all():
        _check_code(table)
    _check_saves(event, players)
    for score in event.scores.select_related("player", "revision", "round"):
        _check_score(event, score)
    for card in event.cards.select_related("owner").prefetch_related("revisions"):
        _check_card_saves(card)
        _check_card(event, card)
    for prize in event.prizes.all():
        _check_prize(prize)
    _check_plan(event)
    for round in started:
        find_movement(round.movement)
        _check_places(event, round)
    prize_results(event, leaderboard(event))


def _check_players(event: Event, players: dict[int, Player]) -> None:
    _require(len(players) <= MOST_PLAYERS)
    for player in players.values():
        _require(player.number <= event.last_player_number)
        is_sharing = player.status == Player.Status.SHARING
        _require(is_sharing == (player.shares_with is not None))
    holders = [each.number for each in players.values() if each.own_name]
    shared = [each.shares_with for each in players.values() if each.shares_with]
    _require(sorted(holders) == sorted(shared))
    _require(not any(players[number].shares_with for number in holders))


def _check_bookings(event: Event) -> None:
    _require(not event.tickets.filter(admits=0).exists())
    _require(not event.players.exclude(line__kind=Line.Kind.TICKETS).exists())
    on_bookings = event.payments.exclude(booking=None)
    kinds = set(on_bookings.values_list("kind", flat=True))
    _require(kinds <= {Payment.Kind.TICKETS, Payment.Kind.REFUND})
    for listing in Listing.objects.filter(booking__event=event):
        for person in read_listing(listing.contents).people:
            _require((person.player or 0) <= event.last_player_number)


def _check_rounds(event: Event, started: list[Round]) -> None:
    _require(len(started) <= event.rules.rounds)
    if event.finished_after is not None:
        _require(event.finished)
        _require(len(started) <= event.finished_after <= MOST_ROUNDS)
    for number, round in enumerate(started, 1):
        _require(round.number == number)
        should_be_open = number == len(started) and not event.finished
        _require(round.is_open == should_be_open)


def _check_plan(event: Event) -> None:
    seats = event.planned_seats.values_list("round_number", "table_number", "was_told")
    for round_number, table, was_told in seats:
        _require(1 <= round_number <= MOST_ROUNDS + 1)
        _require(1 <= table <= MOST_PLAYERS and was_told != 0)


def _check_prize(prize: Prize) -> None:
    for numbers in prize.chosen, prize.among, prize.announced:
        _require(_is_list_of_numbers(numbers))
    _require(len(set(prize.announced)) == len(prize.announced))
    _require(prize.kept_against is None or _is_list_of_numbers(prize.kept_against))


def _check_code(table: Table) -> None:
    _require(_CODE.fullmatch(table.code) is not None)
    _require(_KEY.fullmatch(table.key) is not None)


def _check_saves(event: Event, players: dict[int, Player]) -> None:
    saves = Revision.objects.filter(sheet__round__event=event)
    for save in saves:
        _require(isinstance(save.payload["entries"], dict))
    # Each is judged as it was sent, since swaps may since have parted its players.
    scored = saves.filter(scores__isnull=False).distinct()
    for save in scored.select_related("sheet__round"):
        sides = [tuple(side) for side in save.payload["sides"]]
        sent = save.payload["entries"]
        entries = {int(number): entry for number, entry in sent.items()}
        names = {number: str(players.get(number, number)) for number in entries}
        judge(event.rules.in_round(save.sheet.round.number), sides, entries, names)


def _check_card_saves(card: Card) -> None:
    saves = sorted(card.revisions.all(), key=lambda save: save.number)
    for number, save in enumerate(saves, 1):
        _require(save.number == number)
        _check_figures(save.payload)
    _check_figures(card.payload)
    _require(saves[-1].payload == card.payload)


def _check_figures(payload: Any) -> None:
    for figures in payload["rounds"], payload["whole"]:
        _require(_is_list_of_numbers(list(figures.values())))
    for number in payload["rounds"]:
        _require(number == str(int(number)))


def _check_card(event: Event, card: Card) -> None:
    if not card.is_in:
        _require(not card.rounds and not card.whole)
        return
    _require(event.on_paper and card.owner is not None)
    judged = judge_again(event.rules_as_played, card)
    _require(judged.total == card.total and judged.wins == card.wins)
    _require(judged.tallies == card.tallies)
    for number, outcome in judged.rounds.items():
        _require(outcome.points == card.points_by_round[number])


def _check_score(event: Event, score: Score) -> None:
    name = score.player.name
    game = event.rules.in_round(score.round.number).game
    outcome = game.read(score.entry, has([name]))
    _require(not score.round.is_planned)
    if score.revision:
        sent = score.revision.payload["entries"]
        _require(sent[str(score.player.number)] == outcome.entry)
    if outcome.points != score.points or outcome.tallies != (score.tallies or {}):
        raise RuleError(
            f"{name}'s points in round {score.round.number} are not what was entered."
        )


def _check_places(event: Event, round: Round) -> None:
    for at in sittings(event, round):
        _require(len(at.seats) <= MOST_AT_A_TABLE)
        if at.is_in:
            stored = [(score.place, score.wins) for score in at.scores.values()]
            placed = place_scores(event.rules.game, at)
            _require(stored == [(score.place, score.wins) for score in placed])


def _is_list_of_numbers(value: object) -> bool:
    return isinstance(value, list) and all(type(each) is int for each in value)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError
