"""Planning a whole night so that people meet as many others as they can."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from scoring.errors import RuleError
from scoring.rules import MOST_ROUNDS
from scoring.words import number_between

Plan = list[list[list[int]]]  # rounds -> tables -> players

MOST_STEPS = (
    44_000  # a count and not a clock, so that a seed always gives the same plan
)
STEPS_A_SEAT = 500  # a small room needs far fewer
BOLDNESS = 0.08  # the chance of taking a swap that adds one repeat, which gets the search out of dead ends
MOST_IN_A_GRID = (
    1200  # a byte for every pair is quickest, but grows with the square of the room
)
NEARBY = 16  # tables looked at in one step, which keeps a large room quick


def schedule(
    sizes: Sequence[int],
    rounds: int,
    seed: int = 0,
    *,
    fixed: Mapping[int, int] | None = None,
    played: Sequence[Sequence[Sequence[int]]] = (),
) -> Plan:
    """Plan the rounds that follow those already `played`. `fixed` keeps a player at a table, both by index."""
    number_between(rounds, 0, MOST_ROUNDS, "Rounds", "rounds")
    if not sizes or any(type(size) is not int or size < 1 for size in sizes):
        raise RuleError("Every table needs at least one player.", "sizes")
    fixed, players = fixed or {}, sum(sizes)
    for player, table in fixed.items():
        if not (0 <= player < players and 0 <= table < len(sizes)):
            raise RuleError(
                "A fixed player or their table is not in the room.", "fixed"
            )
    if any(count > sizes[table] for table, count in Counter(fixed.values()).items()):
        raise RuleError("A table has more fixed players than seats.", "fixed")
    return _Search(sizes, rounds, Random(seed), fixed, played).run()


class _Search:
    """Take a player who meets someone again, find their best swap in that round, and go on."""

    def __init__(
        self,
        sizes: Sequence[int],
        rounds: int,
        rng: Random,
        fixed: Mapping[int, int],
        played: Sequence[Sequence[Sequence[int]]],
    ) -> None:
        self.sizes, self.rng, self.fixed = sizes, rng, fixed
        self.players, largest = sum(sizes), max(sizes)
        self.is_short = [size < largest for size in sizes]
        self.short_turns = [0] * self.players
        self.met: list[bytearray | Counter[int]] = [
            bytearray(self.players) if self.players <= MOST_IN_A_GRID else Counter()
            for _ in range(self.players)
        ]
        self.repeated: dict[
            tuple[int, int], None
        ] = {}  # a set that keeps its order, and so the seed's meaning
        self.repeats = 0  # a third meeting counts double, so that unavoidable repeats are spread out
        for tables in played:
            self._record(tables)
        for one, other in self.repeated:  # no swap can undo these
            self.met[one][other] = self.met[other][one] = 1
        self.repeated.clear()
        self.plan = [self._deal() for _ in range(rounds)]
        self.where = [
            {player: at for at, table in enumerate(tables) for player in table}
            for tables in self.plan
        ]

    def run(self) -> Plan:
        fewest, since_best = self.repeats, list[tuple[int, int, int]]()
        for _ in range(min(MOST_STEPS, STEPS_A_SEAT * self.players * len(self.plan))):
            if not self.repeated:
                break
            if swap := self._choose():
                self._swap(*swap)
                since_best.append(swap)
            if self.repeats < fewest:
                fewest, since_best = self.repeats, []
        for swap in reversed(since_best):
            self._swap(*swap)
        return [[sorted(table) for table in tables] for tables in self.plan]

    def _deal(self) -> list[list[int]]:
        """A random round, but with the short tables going to those who have had fewest."""
        tables: list[list[int]] = [[] for _ in self.sizes]
        for player, table in self.fixed.items():
            tables[table].append(player)
        free = [player for player in range(self.players) if player not in self.fixed]
        self.rng.shuffle(free)
        queue = iter(sorted(free, key=self.short_turns.__getitem__))
        for at in sorted(range(len(tables)), key=self.sizes.__getitem__):
            tables[at] += islice(queue, self.sizes[at] - len(tables[at]))
        self._record(tables)
        return tables

    def _record(self, tables: Sequence[Sequence[int]]) -> None:
        full = max(map(len, tables), default=0)
        for table in tables:
            for seat, player in enumerate(table):
                self._meet(player, table[:seat], 1)
                self.short_turns[player] += len(table) < full

    def _meet(self, player: int, others: Sequence[int], change: int) -> None:
        for other in others:
            if player in self.fixed and other in self.fixed:
                continue
            before = self.met[player][other]
            after = self.met[player][other] = self.met[other][player] = before + change
            self.repeats += change * min(before, after)
            if after > 1:
                self.repeated[min(player, other), max(player, other)] = None
            elif before > 1:
                del self.repeated[min(player, other), max(player, other)]

    def _choose(self) -> tuple[int, int, int] | None:
        rng, met = self.rng, self.met
        pair = rng.choice(list(islice(self.repeated, 200)))
        player = rng.choice(pair)
        together = [
            number
            for number, where in enumerate(self.where)
            if where[pair[0]] == where[pair[1]]
        ]
        if player in self.fixed or not together:
            return None
        number = rng.choice(together)
        tables, home, mine = self.plan[number], self.where[number][player], met[player]
        company = [other for other in tables[home] if other != player]
        leaving = sum([mine[other] for other in company])
        least, best = 99, []
        for at in (
            rng.sample(range(len(tables)), NEARBY)
            if len(tables) > NEARBY
            else range(len(tables))
        ):
            if at == home:
                continue
            table = tables[at]
            joining = len(company) + len(table) - 1 - leaving
            for other in table:
                joining += mine[other]
            shift = self.is_short[at] - self.is_short[home]
            for rival in table:
                # A short table changes hands only when that leaves the shares as even as they were.
                if rival in self.fixed or (
                    shift
                    and self.short_turns[rival] - self.short_turns[player] != shift
                ):
                    continue
                theirs, change = met[rival], joining - mine[rival]
                for other in company:
                    change += theirs[other]
                for other in table:
                    change -= theirs[other]
                if change < least:
                    least, best = change, [rival]
                elif change == least:
                    best.append(rival)
        return (
            (number, player, rng.choice(best))
            if best and (least <= 0 or rng.random() < BOLDNESS**least)
            else None
        )

    def _swap(self, number: int, one: int, other: int) -> None:
        tables, where = self.plan[number], self.where[number]
        for player in one, other:
            tables[where[player]].remove(player)
            self._meet(player, tables[where[player]], -1)
            self.short_turns[player] -= self.is_short[where[player]]
        where[one], where[other] = where[other], where[one]
        for player in one, other:
            self._meet(player, tables[where[player]], 1)
            tables[where[player]].append(player)
            self.short_turns[player] += self.is_short[where[player]]
