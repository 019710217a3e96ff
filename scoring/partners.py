"""Chairs and partners at one table."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from scoring.rolloffs import Side


@dataclass
class Pairings:
    """Who has played with whom. A side of one counts the times that someone played singly."""

    times: Counter[frozenset[int]] = field(default_factory=Counter)
    latest: set[frozenset[int]] = field(default_factory=set)

    @classmethod
    def keeping(cls, sides: Iterable[Side]) -> "Pairings":
        """For a change in the middle of a round, when these pairs should stay together."""
        return cls(Counter({frozenset(side): -1 for side in sides if len(side) == 2}))

    def add_round(self, sides: Iterable[Iterable[int]]) -> None:
        self.latest = set(map(frozenset, sides))
        self.times.update(self.latest)

    def staleness(self, sides: list[Side]) -> tuple[int, int, int]:
        pairs = [frozenset(side) for side in sides if len(side) == 2]
        alone = sum(self.times[frozenset(side)] for side in sides if len(side) == 1)
        return (
            sum(pair in self.latest for pair in pairs),
            alone,
            sum(self.times[pair] for pair in pairs),
        )


def side_chairs(players: int, partners: bool) -> list[tuple[int, ...]]:
    """Each side's chairs. Partners sit opposite each other, and two at a table play singly."""
    if not partners or players < 3:
        return [(chair,) for chair in range(players)]
    half = (players + 1) // 2
    return [tuple(range(chair, players, half)) for chair in range(half)]


def take_chairs(
    players: Sequence[int], chairs: Mapping[int, int], pairings: Pairings | None = None
) -> list[int]:
    """The players in chair order. Those in `chairs` keep theirs where they can. Give `pairings` for partners."""
    slots = side_chairs(len(players), pairings is not None)
    if pairings is None or len(players) < 3:
        return _arrange([(player,) for player in players], slots, chairs)
    options = list(_ways_to_pair(list(players)))
    freshest = min(map(pairings.staleness, options))
    orders = [
        _arrange(sides, slots, chairs)
        for sides in options
        if pairings.staleness(sides) == freshest
    ]
    return max(
        orders,
        key=lambda order: sum(
            chairs.get(player) == chair for chair, player in enumerate(order)
        ),
    )


def _ways_to_pair(players: list[int]) -> Iterator[list[Side]]:
    if not players:
        yield []
        return
    first, *rest = players
    for partner in rest:
        for others in _ways_to_pair([player for player in rest if player != partner]):
            yield [(first, partner), *others]
    if len(players) % 2:
        for others in _ways_to_pair(rest):
            yield [(first,), *others]


def _arrange(
    sides: list[Side], slots: list[tuple[int, ...]], chairs: Mapping[int, int]
) -> list[int]:
    def keeps(side: Side, slot: tuple[int, ...]) -> int:
        return sum(chairs.get(player) == chair for player, chair in zip(side, slot))

    fits = [
        (way, slot)
        for side in sides
        for way in (side, side[::-1])
        for slot in slots
        if len(slot) == len(side)
    ]
    seated: dict[int, int] = {}
    for side, slot in sorted(fits, key=lambda fit: -keeps(*fit)):
        if slot[0] not in seated and side[0] not in seated.values():
            seated.update(zip(slot, side))
    return [seated[chair] for chair in sorted(seated)]
