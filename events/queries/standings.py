"""The standings and the prizes, read from the scores."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from django.db.models import Min

from events.models import Event, Player, Prize, Round, Seat
from events.queries.rounds import unscored_seats
from events.queries.snapshot import snapshot
from scoring.prizes import Claim, award
from scoring.standings import Gap, Record, Standing, rank
from scoring.words import folded

_GAP_SIGNS = {Gap.OWED: "?", Gap.MISSED: "–"}


@dataclass(frozen=True)
class Entrant:
    """The little that a long list needs to know of a player."""

    number: int
    name: str
    namesake: bool
    status: str
    age_group: str

    @property
    def has_left(self) -> bool:
        return self.status == Player.Status.LEFT

    def __str__(self) -> str:
        return Player.label(self.name, self.number, self.namesake)


@dataclass(frozen=True)
class Leaderboard:
    rounds: range
    standings: list[Standing]
    players: dict[int, Entrant]  # by number
    has_scores: bool

    @property
    def rows(self) -> list[tuple[Standing, Entrant]]:
        return [(each, self.players[each.record.player]) for each in self.standings]


@dataclass(frozen=True)
class Result:
    prize: Prize
    winners: list[Entrant]
    undecided: list[Entrant]
    how: str
    doubtful: bool
    tied: bool


@dataclass(slots=True)
class _Night:
    """One player's scores, as they are gathered."""

    entrant: Entrant
    rounds: list[int | Gap]
    has_scored: bool = False
    wins: int | None = 0  # None once any round's is not known
    has_card: bool = False
    card_total: int | None = None
    card_wins: int | None = None


@snapshot()
def leaderboard(event: Event) -> Leaderboard:
    rounds = list(event.rounds.all())
    started = [round for round in rounds if not round.is_planned]
    blank_row = _blank_row(event, started)
    shown = [round for round in rounds if round.number <= len(blank_row)]
    columns = {round.pk: round.number - 1 for round in shown}
    nights = _empty_nights(event, blank_row)
    _add_scores(event, nights, columns)
    _mark_owed(event, nights, columns)
    tallies = _tallies(event)
    records = []
    for pk, night in nights.items():
        if night.has_scored or night.entrant.status != Player.Status.AWAY:
            records.append(_record(event, night, tallies.get(pk)))
    return Leaderboard(
        rounds=range(1, len(blank_row) + 1),
        standings=rank(event.rules, records),
        players={night.entrant.number: night.entrant for night in nights.values()},
        has_scores=any(night.has_scored for night in nights.values()),
    )


def prize_results(event: Event, board: Leaderboard) -> list[Result]:
    """The places first, and then the other prizes in the order they were added."""
    prizes = sorted(event.prizes.all(), key=lambda prize: prize.kind != "place")
    claims = [Claim(prize.kind, tuple(prize.chosen)) for prize in prizes]
    children = {
        player.number
        for player in board.players.values()
        if player.age_group == Player.AgeGroup.CHILD
    }
    awards = award(
        event.rules,
        board.standings,
        claims,
        children,
        event.one_prize_each,
        event.on_paper,
    )
    results = []
    for prize, given in zip(prizes, awards):
        winners = [board.players[number] for number in given.winners]
        undecided = [board.players[number] for number in given.undecided]
        if prize.kind == "judged":  # by name, so that the scores do not sway the choice
            undecided.sort(key=lambda player: folded(player.name))
        results.append(
            Result(prize, winners, undecided, given.how, given.doubtful, given.tied)
        )
    return results


def scored_since_reveal(event: Event) -> bool:
    first_reveal = event.prizes.aggregate(at=Min("revealed_at"))["at"]
    if not event.finished or first_reveal is None:
        return False
    return event.scores.filter(revision__at__gt=first_reveal).exists()


def shown_rounds(record: Record) -> list[str]:
    """Each round as it is listed.

    "?" is still to come in, and "–" was missed or is covered by the card's total.
    """
    return [
        str(score) if isinstance(score, int) else _GAP_SIGNS[score]
        for score in record.rounds
    ]


def _blank_row(event: Event, started: list[Round]) -> list[int | Gap]:
    """What no score means in each round.

    On paper, without seats to say who played, it is owed until their card is in.
    """
    if not event.on_paper:
        return [Gap.MISSED] * len(started)
    seats = Seat.objects.filter(round__in=started)
    seated = set(seats.values_list("round__number", flat=True).distinct())
    numbers = range(1, event.rules.rounds + 1)
    return [Gap.MISSED if number in seated else Gap.OWED for number in numbers]


def _empty_nights(event: Event, blank_row: list[int | Gap]) -> dict[int, _Night]:
    """By player id."""
    players = event.players.values_list(
        "pk", "number", "name", "namesake", "status", "age_group"
    )
    nights = {}
    for pk, number, name, namesake, status, age_group in players:
        entrant = Entrant(number, name, namesake, status, age_group)
        nights[pk] = _Night(entrant, blank_row.copy())
    return nights


def _add_scores(
    event: Event, nights: dict[int, _Night], columns: dict[int, int]
) -> None:
    scores = event.scores.values_list("player", "round", "points", "wins")
    for player, round_id, points, wins in scores:
        night = nights[player]
        night.has_scored = True
        if round_id is None:
            night.has_card = True
            night.card_total = points
            night.card_wins = wins
            continue
        night.rounds[columns[round_id]] = points or 0
        if wins is None or night.wins is None:
            night.wins = None
        else:
            night.wins += wins


def _mark_owed(
    event: Event, nights: dict[int, _Night], columns: dict[int, int]
) -> None:
    # Most rounds have no gap, and their seats need not be searched.
    with_gaps = []
    for round_id, column in columns.items():
        if any(isinstance(night.rounds[column], Gap) for night in nights.values()):
            with_gaps.append(round_id)
    seats = unscored_seats(event).filter(round__in=with_gaps)
    for player, round_id in seats.values_list("player", "round"):
        nights[player].rounds[columns[round_id]] = Gap.OWED


def _record(event: Event, night: _Night, tallies: dict[str, int] | None) -> Record:
    number = night.entrant.number
    if not night.has_card:
        return Record(number, night.rounds, night.wins, tallies or {})
    # With the card in, nothing more is coming.
    rounds: list[int | Gap] = [
        Gap.MISSED if score is Gap.OWED else score for score in night.rounds
    ]
    # A bare total hides the counts, unless the card asks for them.
    counts_are_known = night.card_total is None or event.rules.game.asked_tallies
    if tallies is None and counts_are_known:
        tallies = {}
    return Record(number, rounds, night.card_wins, tallies, night.card_total)


def _tallies(event: Event) -> dict[int, dict[str, int]]:
    """Each player's counts. A card's, for the whole night, replace the rounds'."""
    by_round: dict[int, Counter[str]] = defaultdict(Counter)
    by_card: dict[int, dict[str, int]] = {}
    scores = event.scores.filter(tallies__isnull=False)
    for player, round_id, tallies in scores.values_list("player", "round", "tallies"):
        if round_id is None:
            by_card[player] = tallies
        else:
            by_round[player].update(tallies)
    return {**by_round, **by_card}
