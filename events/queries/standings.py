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
        return [
            (standing, self.players[standing.record.player])
            for standing in self.standings
        ]


@dataclass(frozen=True)
class Result:
    prize: Prize
    winners: list[Entrant]
    undecided: list[Entrant]
    how: str
    doubtful: bool


@snapshot()
def leaderboard(event: Event) -> Leaderboard:
    rules = event.rules
    rounds = list(event.rounds.all())
    count = (
        rules.rounds
        if event.on_paper
        else sum(not round.is_planned for round in rounds)
    )
    column = {round.pk: round.number - 1 for round in rounds if round.number <= count}
    fields = "pk", "number", "name", "namesake", "status", "age_group"
    players = {pk: Entrant(*about) for pk, *about in event.players.values_list(*fields)}
    blank = _blank_row(event, rounds, count)
    cells = {pk: blank.copy() for pk in players}
    wins: dict[int, int | None] = dict.fromkeys(players, 0)
    cards: dict[int, tuple[int | None, int | None]] = {}
    scored = set()
    for player, round_id, points, won in event.scores.values_list(
        "player", "round", "points", "wins"
    ):
        scored.add(player)
        if round_id is None:
            cards[player] = points, won
        else:
            cells[player][column[round_id]] = points or 0
            so_far = wins[player]
            wins[player] = None if won is None or so_far is None else so_far + won
    gaps = [
        pk
        for pk, index in column.items()
        if any(type(row[index]) is Gap for row in cells.values())
    ]
    for player, round_id in (
        unscored_seats(event).filter(round__in=gaps).values_list("player", "round")
    ):
        cells[player][column[round_id]] = Gap.OWED
    tallies = _tallies(event)
    records = []
    for pk, entrant in players.items():
        if pk in cards:
            total, won = cards[pk]
            row: list[int | Gap] = [
                Gap.MISSED if cell is Gap.OWED else cell for cell in cells[pk]
            ]
            counts = tallies.get(
                pk, {} if total is None or rules.game.asked_tallies else None
            )
            records.append(Record(entrant.number, row, won, counts, total))
        elif pk in scored or entrant.status != Player.Status.AWAY:
            records.append(
                Record(entrant.number, cells[pk], wins[pk], tallies.get(pk, {}))
            )
    by_number = {entrant.number: entrant for entrant in players.values()}
    return Leaderboard(
        range(1, count + 1), rank(rules, records), by_number, bool(scored)
    )


def prize_results(event: Event, board: Leaderboard) -> list[Result]:
    prizes = sorted(event.prizes.all(), key=lambda prize: prize.kind != "place")
    claims = [Claim(prize.kind, tuple(prize.chosen)) for prize in prizes]
    children = {
        number
        for number, player in board.players.items()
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
    for prize, each in zip(prizes, awards):
        winners, undecided = (
            [board.players[number] for number in group]
            for group in (each.winners, each.undecided)
        )
        if prize.kind == "judged":  # by name, so that the scores do not sway the choice
            undecided.sort(key=lambda player: folded(player.name))
        results.append(Result(prize, winners, undecided, each.how, each.doubtful))
    return results


def scored_since_reveal(event: Event) -> bool:
    first = event.prizes.aggregate(at=Min("revealed_at"))["at"]
    return bool(
        event.finished
        and first
        and event.scores.filter(revision__at__gt=first).exists()
    )


def shown_rounds(record: Record) -> list[str]:
    """Each round as it is listed: "?" is still to come in, and "–" was missed or is covered by the card's total."""
    return [
        str(score) if type(score) is int else "?" if score is Gap.OWED else "–"
        for score in record.rounds
    ]


def _blank_row(event: Event, rounds: list[Round], count: int) -> list[int | Gap]:
    """What no score means in each round. Without seats to say who played, it is owed until their card is in."""
    if not event.on_paper:
        return [Gap.MISSED] * count
    started = [round for round in rounds if not round.is_planned]
    seated = set(
        Seat.objects.filter(round__in=started)
        .values_list("round__number", flat=True)
        .distinct()
    )
    return [
        Gap.MISSED if number in seated else Gap.OWED for number in range(1, count + 1)
    ]


def _tallies(event: Event) -> dict[int, dict[str, int]]:
    """Each player's counts. Those on a card, for the whole night, stand in place of the rounds'."""
    by_round: dict[int, Counter[str]] = defaultdict(Counter)
    by_card: dict[int, dict[str, int]] = {}
    for player, round_id, tallies in event.scores.filter(
        tallies__isnull=False
    ).values_list("player", "round", "tallies"):
        if round_id is None:
            by_card[player] = tallies
        else:
            by_round[player].update(tallies)
    return {**by_round, **by_card}
