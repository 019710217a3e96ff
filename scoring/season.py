"""Adding up a club's nights, and the dates on which it meets."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import count

from scoring.rules import Rules
from scoring.standings import PlayerRecord, Standing, rank

# The days between nights. A monthly one keeps its weekday, as in "the second Friday".
GAPS = {"weekly": 7, "fortnightly": 14, "monthly": 28}


@dataclass(frozen=True)
class NightResults:
    rounds: int
    standings: Mapping[int, Standing]  # by member


@dataclass(frozen=True)
class SeasonRow:
    standing: Standing  # its record's `player` is the member
    nights: list[Standing | None]  # None for a night that they missed
    counted: set[int]  # the positions of the nights that are in their total

    @property
    def played(self) -> int:
        return len([night for night in self.nights if night])


def season_table(
    rules: Rules, nights: Sequence[NightResults], best: int | None = None
) -> list[SeasonRow]:
    """Rank the members on all their nights, or their `best` few, as one night would.

    A missed night counts as the worst possible, as a missed round does.
    """
    members = sorted({member for night in nights for member in night.standings})
    counted = {}
    records = []
    for member in members:
        own = [
            _record(rules, night, member, position)
            for position, night in enumerate(nights)
        ]
        kept = [row.record for row in rank(rules, own)][:best]
        counted[member] = {record.player for record in kept}
        records.append(_added_up(member, kept))

    rows = []
    for standing in rank(rules, records):
        member = standing.record.player
        played = [night.standings.get(member) for night in nights]
        rows.append(SeasonRow(standing, played, counted[member]))
    return rows


def next_date(usual: date, repeats: str, last: date | None, today: date) -> date:
    """Return the next date in step with `usual`, which is not before today.

    The `last` night may have been moved a little, so the next is well clear of it.
    """
    gap = GAPS[repeats]
    earliest = max(today, last + timedelta(gap // 2 + 1)) if last else today
    days = (earliest + timedelta(ahead) for ahead in count())
    if repeats == "monthly":
        return next(day for day in days if _is_the_same_in_its_month(day, usual))
    return next(day for day in days if (day - usual).days % gap == 0)


def _is_the_same_in_its_month(day: date, usual: date) -> bool:
    if day.weekday() != usual.weekday():
        return False
    if usual.day > 28:  # not every month has a fifth, so it means the last
        return (day + timedelta(7)).month != day.month
    return (day.day - 1) // 7 == (usual.day - 1) // 7


def _record(
    rules: Rules, night: NightResults, member: int, position: int
) -> PlayerRecord:
    """Return a member's night as one total, numbered by its position in the season."""
    standing = night.standings.get(member)
    if standing is None:
        return PlayerRecord(position, [], card_total=rules.game.worst * night.rounds)
    played = [0] * standing.record.rounds_played
    return replace(
        standing.record, player=position, rounds=[*played], card_total=standing.total
    )


def _added_up(member: int, nights: Sequence[PlayerRecord]) -> PlayerRecord:
    tallies: Counter[str] = Counter()
    for night in nights:
        tallies.update(night.tallies or {})
    return PlayerRecord(
        member,
        rounds=[score for night in nights for score in night.rounds],
        wins=sum(night.wins or 0 for night in nights),
        tallies=tallies,
        card_total=sum(night.card_total or 0 for night in nights),
        has_points=all(night.has_points for night in nights),
    )
