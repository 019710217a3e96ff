"""Ranking the players."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from scoring.language import gettext
from scoring.rules import Rules


class Gap(Enum):
    """Why a player has no score for a round. Neither reason is a score of zero."""

    OWED = "?"
    MISSED = "–"

    def __str__(self) -> str:
        return self.value


@dataclass(frozen=True)
class PlayerRecord:
    """One player's scores for the night.

    None means not known, as when only a card's total was typed in.
    """

    player: int
    rounds: list[int | Gap]
    wins: int | None = 0
    tallies: Mapping[str, int] | None = field(default_factory=dict)
    card_total: int | None = None

    @property
    def rounds_played(self) -> int:
        """How many rounds have a score. A card's total counts for every round."""
        if self.card_total is not None:
            return len(self.rounds)
        return len([score for score in self.rounds if type(score) is int])

    @property
    def played_every_round(self) -> bool:
        return self.rounds_played == len(self.rounds)

    @property
    def losses(self) -> int | None:
        if self.wins is None:
            return None
        return max(0, self.rounds_played - self.wins)

    def tally(self, key: str) -> int | None:
        if self.tallies is None:
            return None
        return self.tallies.get(key, 0)


@dataclass(frozen=True)
class Standing:
    """One player's total and place in the standings."""

    record: PlayerRecord
    total: int
    merit: tuple[int, ...]  # higher is better
    place: int
    shared: bool

    @property
    def counts(self) -> tuple[int, ...]:
        """The wins and tallies that rank before points, as in `Rules.ranked_by`."""
        return self.merit[:-1]

    @property
    def shown_counts(self) -> tuple[int, ...]:
        """The wins, losses and tallies to show under `count_headings`."""
        if not self.counts:
            return ()
        won, *tallies = self.counts
        return (won, max(0, self.record.rounds_played - won), *tallies)

    @property
    def label(self) -> str:
        return f"{self.place}=" if self.shared else str(self.place)


def rank(rules: Rules, records: Iterable[PlayerRecord]) -> list[Standing]:
    worst = rules.game.worst
    by_merit = defaultdict(list)
    for record in records:
        total = _total(record, worst)
        merit = _merit(rules, record, total)
        by_merit[merit].append((record, total))

    standings: list[Standing] = []
    for merit in sorted(by_merit, reverse=True):
        equals = by_merit[merit]
        place = len(standings) + 1
        shared = len(equals) > 1
        for record, total in equals:
            standings.append(Standing(record, total, merit, place, shared))
    return standings


def count_headings(rules: Rules) -> list[str]:
    """Return the headings of the columns before the total.

    Losses rank nobody, but are shown because they can win a prize.
    """
    if not rules.ranked_by:
        return []
    won, *tallies = rules.ranked_by
    return [won, gettext("Lost"), *tallies]


def places_gained(
    before: Iterable[Standing], after: Iterable[Standing]
) -> dict[int, int]:
    """Return how many places each player has climbed, for those who have."""
    was = {standing.record.player: standing.place for standing in before}
    gained = {}
    for standing in after:
        player = standing.record.player
        if was.get(player, 0) > standing.place:
            gained[player] = was[player] - standing.place
    return gained


def _total(record: PlayerRecord, worst: int) -> int:
    if record.card_total is not None:
        return record.card_total
    # A score still to come counts as the worst too, so it cannot flatter anyone.
    return sum([score if type(score) is int else worst for score in record.rounds])


def _merit(rules: Rules, record: PlayerRecord, total: int) -> tuple[int, ...]:
    points = -total if rules.game.lowest_wins else total
    if rules.ranking == "points":
        return (points,)
    wins = record.wins or 0
    tallies = [record.tally(key) or 0 for key in rules.game.asked_tallies]
    return (wins, *tallies, points)
