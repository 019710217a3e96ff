"""The standings, read from the scores and the cards."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from events.core.queries.snapshot import snapshot
from events.models import Card, Event, Player, Round, Seat
from events.players.queries.finding import missing_cards, no_shows
from events.rounds.queries.progress import started_rounds, unscored_seats
from events.scores.queries.cards import cards_in, has_only_best_cards
from scoring.game import ROLLED_AT, WON
from scoring.rules import Rules
from scoring.standings import Gap, Mark, PlayerRecord, Rolled, Standing, rank

_NO_CARD_IN_PLAY = {Player.Status.AWAY, Player.Status.SHARING}


class Entrant(NamedTuple):
    """The little that a long list needs to know of a player."""

    number: int
    name: str
    namesake: bool
    status: str
    age_group: str
    team: str
    booking: int

    @property
    def has_left(self) -> bool:
        return self.status == Player.Status.LEFT

    def public_name(self, names: Mapping[int, str]) -> str:
        """Return the name that the big screen may show, as Team.public_name does."""
        return names[self.number]

    def __str__(self) -> str:
        return Player.label(self.name, self.number, self.namesake)


@dataclass(frozen=True)
class Leaderboard:
    rounds: range
    standings: list[Standing]
    players: dict[int, Entrant]  # by number
    has_scores: bool
    has_only_best_cards: bool  # so its places are not places in the room

    @property
    def rows(self) -> list[tuple[Standing, Entrant]]:
        return [(each, self.players[each.record.player]) for each in self.standings]


@dataclass(slots=True)
class _Night:
    """One player's scores from the tables, as they are gathered."""

    entrant: Entrant
    rounds: list[int | Gap | Mark]
    wins: int = 0
    tallies: dict[str, int] = field(default_factory=dict)
    has_points: bool = True
    last_rolled: Rolled | None = None

    @property
    def has_scored(self) -> bool:
        return any(not isinstance(score, Gap) for score in self.rounds)

    def record(self) -> PlayerRecord:
        return PlayerRecord(
            self.entrant.number,
            self.rounds,
            self.wins,
            self.tallies,
            has_points=self.has_points,
            last_rolled=self.last_rolled,
        )

    def add_tallies(self, tallies: Mapping[str, int]) -> None:
        for key, count in tallies.items():
            self.tallies[key] = self.tallies.get(key, 0) + count


@snapshot()
def leaderboard(event: Event, before_round: int | None = None) -> Leaderboard:
    """Rank the players. On a night with no cards, it can stop `before_round`."""
    started = list(started_rounds(event))
    if before_round:
        started = started[: before_round - 1]
    count = event.rules_as_played.rounds if event.on_paper else len(started)
    columns = {round.pk: round.number - 1 for round in started}
    nights = _empty_nights(event, count)
    _add_scores(event, nights, columns)
    cards = {}
    not_expected = set()
    if event.on_paper:
        cards = {card.owner_id: card for card in cards_in(event)}
        not_expected = set(no_shows(event).values_list("pk", flat=True))
        not_expected.update(
            event.players.filter(no_card=True).values_list("pk", flat=True)
        )
        _mark_cards_owed(event, nights, started)
    else:
        _mark_sheets_owed(event, nights, columns)
    records = []
    for pk, night in nights.items():
        is_away = night.entrant.status in _NO_CARD_IN_PLAY or pk in not_expected
        if pk in cards:
            records.append(_with_card(event.rules, night, cards[pk]))
        elif not is_away or night.has_scored:
            records.append(night.record())
    return Leaderboard(
        rounds=range(1, count + 1),
        standings=rank(event.rules, records),
        players={night.entrant.number: night.entrant for night in nights.values()},
        has_scores=bool(cards) or any(night.has_scored for night in nights.values()),
        has_only_best_cards=has_only_best_cards(event),
    )


def shown_rounds(record: PlayerRecord) -> list[str]:
    """Return each round's score as it is listed.

    "?" is still to come in, and "–" was missed or is covered by the card's total.
    """
    return [f"{score}" for score in record.rounds]


def entrants(event: Event) -> dict[int, Entrant]:
    """Return all of the event's players, by primary key."""
    players = event.players.values_list(
        "pk", "number", "name", "namesake", "status", "age_group", "team", "booking"
    )
    return {row[0]: Entrant(*row[1:]) for row in players}


def _empty_nights(event: Event, rounds: int) -> dict[int, _Night]:
    """Return a night with no scores for each player, by primary key."""
    nights = {}
    for pk, entrant in entrants(event).items():
        nights[pk] = _Night(entrant, [Gap.MISSED] * rounds)
    return nights


def _add_scores(
    event: Event, nights: dict[int, _Night], columns: dict[int, int]
) -> None:
    scores = event.scores.filter(round__in=columns)
    figures = scores.values_list("player", "round", "points", "wins")
    for player, round_id, points, wins in figures:
        night = nights[player]
        night.rounds[columns[round_id]] = points
        if wins:
            night.wins += wins
    with_tallies = scores.filter(tallies__isnull=False)
    for player, tallies in with_tallies.values_list("player", "tallies"):
        nights[player].add_tallies(tallies or {})
    if event.rules.game.points_are_optional:
        entries = scores.order_by("round__number").values_list(
            "player", "round", "entry"
        )
        for player, round_id, entry in entries:
            _read_entry(nights[player], columns[round_id], entry)


def _read_entry(night: _Night, column: int, entry: Mapping[str, int]) -> None:
    """Note a round that has no points, or in which the player rolled a Bunco."""
    if WON in entry:
        night.rounds[column] = Mark.WON if entry[WON] else Mark.LOST
        night.has_points = False
    if entry.get("buncos"):
        night.last_rolled = Rolled(column + 1, entry.get(ROLLED_AT))


def _mark_sheets_owed(
    event: Event, nights: dict[int, _Night], columns: dict[int, int]
) -> None:
    # Most rounds have no gap, and their seats need not be searched.
    with_gaps = []
    by_round = zip(*(night.rounds for night in nights.values()))
    for round_id, scores in zip(columns, by_round):
        if Gap.MISSED in scores:
            with_gaps.append(round_id)
    seats = unscored_seats().filter(round__in=with_gaps)
    for player, round_id in seats.values_list("player", "round"):
        nights[player].rounds[columns[round_id]] = Gap.OWED


def _mark_cards_owed(
    event: Event, nights: dict[int, _Night], started: list[Round]
) -> None:
    """Mark as owed each round that a missing card's owner may have played."""
    seats = Seat.objects.filter(round__in=started)
    with_seats = set(seats.values_list("round__number", flat=True).distinct())
    unscored = unscored_seats().filter(round__in=started)
    sat_in = set(unscored.values_list("player", "round__number"))
    for player in missing_cards(event).values_list("pk", flat=True):
        rounds = nights[player].rounds
        for number, score in enumerate(rounds, 1):
            may_have_played = number not in with_seats or (player, number) in sat_in
            if score is Gap.MISSED and may_have_played:
                rounds[number - 1] = Gap.OWED


def _with_card(rules: Rules, night: _Night, card: Card) -> PlayerRecord:
    for number, points in card.points_by_round.items():
        if isinstance(night.rounds[number - 1], Gap):
            night.rounds[number - 1] = points
            game = rules.forgiving.in_round(number).game
            night.add_tallies(game.read({"total": points}).tallies)
    tallies: dict[str, int] | None = card.tallies or night.tallies
    if card.total is not None and not card.tallies:
        tallies = None  # a bare total hides the counts
    record = replace(
        night.record(), wins=card.wins, tallies=tallies, card_total=card.total
    )
    has_no_points = not any(isinstance(score, int) for score in night.rounds)
    if rules.points_are_optional and card.total is None and has_no_points:
        return replace(record, card_total=0, has_points=False)
    return record
