"""Ranking the players."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from itertools import groupby

from scoring.rules import Rules


class Gap(Enum):
    """Why a round has no score. Neither is a zero."""

    OWED = "owed"
    MISSED = "missed"


@dataclass(frozen=True)
class Record:
    """One player's night. None means not known, as when only a card's total was typed in."""

    player: int
    rounds: list[int | Gap]
    wins: int | None = 0
    tallies: Mapping[str, int] | None = field(default_factory=dict)
    card_total: int | None = None

    @property
    def played_every_round(self) -> bool:
        return self.card_total is not None or not any(
            isinstance(score, Gap) for score in self.rounds
        )

    @property
    def losses(self) -> int | None:
        played = (
            len(self.rounds)
            if self.card_total is not None
            else sum(type(s) is int for s in self.rounds)
        )
        return None if self.wins is None else played - self.wins

    def tally(self, key: str) -> int | None:
        return None if self.tallies is None else self.tallies.get(key, 0)


@dataclass(frozen=True)
class Standing:
    record: Record
    total: int
    merit: tuple[int, ...]  # higher is better
    place: int
    shared: bool

    @property
    def counts(self) -> tuple[int, ...]:
        """One for each of Rules.ranked_by."""
        return self.merit[:-1]

    @property
    def label(self) -> str:
        return f"{self.place}=" if self.shared else str(self.place)


def rank(rules: Rules, records: Iterable[Record]) -> list[Standing]:
    totalled = [(record, _total(record, rules.game.worst)) for record in records]
    rated = [
        (_merit(rules, record, total), record, total) for record, total in totalled
    ]
    rated.sort(key=lambda row: row[0], reverse=True)
    standings: list[Standing] = []
    for merit, rows in groupby(rated, key=lambda row: row[0]):
        equal, place = list(rows), len(standings) + 1
        standings += [
            Standing(record, total, merit, place, len(equal) > 1)
            for _, record, total in equal
        ]
    return standings


def _total(record: Record, worst: int) -> int:
    if record.card_total is not None:
        return record.card_total
    scored = sum([score for score in record.rounds if type(score) is int])
    return scored + worst * record.rounds.count(Gap.MISSED)


def _merit(rules: Rules, record: Record, total: int) -> tuple[int, ...]:
    points = -total if rules.game.lowest_wins else total
    if rules.ranking == "points":
        return (points,)
    return (
        record.wins or 0,
        *(record.tally(key) or 0 for key in rules.game.asked_tallies),
        points,
    )
