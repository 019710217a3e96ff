"""Ranking the players."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum

from scoring.language import gettext, pgettext
from scoring.rules import Rules


class Gap(Enum):
    """Why a player has no score for a round. Neither reason is a score of zero."""

    OWED = "?"
    MISSED = "–"

    def __str__(self) -> str:
        return self.value


class Mark(Enum):
    """A round for which only the result was sent, and no points."""

    WON = "W"
    LOST = "L"

    def __str__(self) -> str:
        if self is Mark.WON:
            return pgettext("short for won", "W")
        return pgettext("short for lost", "L")


@dataclass(frozen=True)
class Rolled:
    """When a player last rolled what the travelling prize goes with."""

    round: int
    at: int | None  # in seconds, if a phone was keeping the tally


@dataclass(frozen=True)
class PlayerRecord:
    """One player's scores for the night.

    None means not known, as when only a card's total was typed in.
    """

    player: int
    rounds: list[int | Gap | Mark]
    wins: int | None = 0
    tallies: Mapping[str, int] | None = field(default_factory=dict)
    card_total: int | None = None
    has_points: bool = True  # for every round that they played
    last_rolled: Rolled | None = None

    @property
    def rounds_played(self) -> int:
        """How many rounds have a score. A card's total counts for every round."""
        if self.card_total is not None:
            return len(self.rounds)
        return len([score for score in self.rounds if type(score) is not Gap])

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
    shown_counts: tuple[int, ...] = ()  # one for each of `count_headings`

    @property
    def counts(self) -> tuple[int, ...]:
        """The wins and tallies that rank before points."""
        return self.merit[:-1]

    @property
    def shown_total(self) -> str:
        return str(self.total) if self.total or self.record.has_points else "–"

    @property
    def label(self) -> str:
        return f"{self.place}=" if self.shared else str(self.place)


def rank(rules: Rules, records: Iterable[PlayerRecord]) -> list[Standing]:
    """Rank the players. Points part them only if everyone's were kept."""
    worst = rules.game.worst
    records = list(records)
    points_count = rules.ranking == "points" or all(each.has_points for each in records)
    by_merit = defaultdict(list)
    for record in records:
        total = _total(record, worst)
        merit = _merit(rules, record, total if points_count else 0)
        by_merit[merit].append((record, total))

    standings: list[Standing] = []
    for merit in sorted(by_merit, reverse=True):
        equals = by_merit[merit]
        place = len(standings) + 1
        shared = len(equals) > 1
        for record, total in equals:
            counts = _shown_counts(rules, record)
            standings.append(Standing(record, total, merit, place, shared, counts))
    return standings


def count_headings(rules: Rules) -> list[str]:
    """Return the headings of the columns before the total.

    Some rank nobody, such as losses, but are shown because they can win a prize.
    """
    if rules.ranking != "wins":
        return []
    names = rules.game.tally_names()
    tallies = [names[key] for key in rules.game.asked_tallies]
    return [gettext("Won"), gettext("Lost"), *tallies]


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
    tallies = [record.tally(key) or 0 for key in rules.game.ranked_tallies]
    return (wins, *tallies, points)


def _shown_counts(rules: Rules, record: PlayerRecord) -> tuple[int, ...]:
    if rules.ranking != "wins":
        return ()
    won = record.wins or 0
    tallies = [record.tally(key) or 0 for key in rules.game.asked_tallies]
    return (won, max(0, record.rounds_played - won), *tallies)
