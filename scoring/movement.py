"""Who goes to which table between rounds. Tables form a ring, and up is the next higher number."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from scoring.errors import RuleError
from scoring.words import listed

P = TypeVar("P", bound=Hashable)
UP, DOWN = 1, -1


@dataclass(frozen=True)
class Lane:
    best: bool  # whether a table sends its best placed player, or its worst
    step: int


@dataclass(frozen=True)
class Exit:
    """One table's end of a lane."""

    best: bool
    step: int
    to: int


@dataclass(frozen=True)
class Movement:
    title: str
    summary: str
    lanes: tuple[Lane, ...] = ()
    head_table: bool = (
        False  # the first table sends its worst where the others send their best
    )
    planned: bool = False
    parts_pairs: bool = True  # whether two at a table end up apart

    def exits(self, table: int, free: Mapping[int, int]) -> list[Exit]:
        return self.all_exits(free, only=table)[table]

    def all_exits(
        self, free: Mapping[int, int], only: int | None = None
    ) -> dict[int, list[Exit]]:
        """Where each table sends players, given how many at each are free to move.

        The rings do not depend on anyone's result, so a table can be told as soon as its own sheet is in.
        """
        exits: dict[int, list[Exit]] = {
            table: [] for table in (free if only is None else [only])
        }
        head = min(free) if free and self.head_table else None
        for already_sent, lane in enumerate(self.lanes):
            ring = sorted(
                table for table, count in free.items() if count > already_sent
            )
            for index, table in enumerate(ring if len(ring) > 1 else []):
                if table in exits:
                    to = ring[(index + lane.step) % len(ring)]
                    exits[table].append(
                        Exit(lane.best and table != head, lane.step, to)
                    )
        return exits


MOVEMENTS = {
    "whist": Movement(
        "Whist",
        "The top two move up a table.",
        (Lane(True, UP), Lane(True, UP)),
        parts_pairs=False,
    ),
    "winner-up": Movement(
        "Winner up", "The top score moves up a table.", (Lane(True, UP),)
    ),
    "up-and-down": Movement(
        "Up and down",
        "The top score moves up a table, and the lowest moves down.",
        (Lane(True, UP), Lane(False, DOWN)),
    ),
    "split": Movement(
        "Split",
        "The top score moves up a table, and the second moves down.",
        (Lane(True, UP), Lane(True, DOWN)),
    ),
    "losers-move": Movement(
        "Losers move",
        "Last place moves up a table, and the next to last moves down.",
        (Lane(False, UP), Lane(False, DOWN)),
    ),
    "head-table": Movement(
        "Head table",
        "The top two move one table nearer table 1. There the top two stay, and the bottom two go to the last table.",
        (Lane(True, DOWN), Lane(True, DOWN)),
        head_table=True,
        parts_pairs=False,
    ),
    "mixer": Movement(
        "Mixer",
        "Everyone follows their own route, to meet as many others as they can.",
        planned=True,
    ),
    "stay": Movement("Stay put", "Everyone stays at their table.", parts_pairs=False),
}
MOST_LANES = max(len(movement.lanes) for movement in MOVEMENTS.values())


def find_movement(key: str) -> Movement:
    if key not in MOVEMENTS:
        raise RuleError(
            f"There is no movement called “{key}”. Choose {listed(MOVEMENTS, 'or')}.",
            "movement",
        )
    return MOVEMENTS[key]


def name_exits(exits: Sequence[Exit]) -> list[str]:
    """Who takes each exit, in words."""
    names = {
        True: ["First place", "Second place"],
        False: ["Last place", "Next to last"],
    }
    return [names[way.best].pop(0) for way in exits]


def send(
    ranked: Sequence[P], exits: Sequence[Exit], fixed: Collection[P]
) -> dict[P, int]:
    """Which of one table's players, ranked best first, leave for which table."""
    waiting = [player for player in ranked if player not in fixed]
    return {waiting.pop(0 if way.best else -1): way.to for way in exits}


def move(
    movement: str, tables: Sequence[Sequence[P]], fixed: Collection[P] = ()
) -> list[list[P]]:
    """The next round's tables, from this round's tables ranked best first."""
    chosen = find_movement(movement)
    if chosen.planned:
        raise RuleError(
            "The mixer is planned beforehand, whatever the results: use mixer.schedule.",
            "movement",
        )
    everyone = [player for table in tables for player in table]
    if len(set(everyone)) != len(everyone):
        raise RuleError("A player cannot have two seats.", "tables")
    free = {
        index: sum(player not in fixed for player in table)
        for index, table in enumerate(tables)
    }
    after: list[list[P]] = [[] for _ in tables]
    for table, (index, exits) in zip(tables, chosen.all_exits(free).items()):
        leaving = send(table, exits, fixed)
        for player in table:
            after[leaving.get(player, index)].append(player)
    return after
