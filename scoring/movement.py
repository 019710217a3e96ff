"""Who goes to which table between rounds."""

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import TypeVar

from scoring.errors import RuleError
from scoring.formats import listed
from scoring.language import gettext, gettext_noop

P = TypeVar("P", bound=Hashable)

# Tables form a ring, and up is the next higher number.
UP = 1
DOWN = -1


@dataclass(frozen=True)
class Lane:
    """One step of a movement, in which every table sends one player up or down."""

    best: bool  # whether a table sends its best placed player, or its worst
    step: int


@dataclass(frozen=True)
class Exit:
    """Where a lane leads from one table."""

    best: bool
    step: int
    to: int


@dataclass(frozen=True)
class Movement:
    title: str
    summary: str
    lanes: tuple[Lane, ...] = ()
    # Whether the first table sends its worst where the others send their best.
    head_table: bool = False
    planned: bool = False
    parts_pairs: bool = True  # whether two at a table end up apart

    def exits(self, table: int, free: Mapping[int, int]) -> list[Exit]:
        return self.all_exits(free, only=table)[table]

    def all_exits(
        self, free: Mapping[int, int], only: int | None = None
    ) -> dict[int, list[Exit]]:
        """Return where each table sends players, given how many at each may move.

        That depends on nobody's result, so a table can be told as soon as its own sheet
        is in.
        """
        wanted = list(free) if only is None else [only]
        exits: dict[int, list[Exit]] = {table: [] for table in wanted}
        head = None
        if self.head_table:
            head = min(free, default=None)

        tables = sorted(free)
        for already_sent, lane in enumerate(self.lanes):
            ring = [table for table in tables if free[table] > already_sent]
            if len(ring) < 2:
                continue
            for index, table in enumerate(ring):
                if table not in exits:
                    continue
                sends_best = lane.best and table != head
                neighbour = ring[(index + lane.step) % len(ring)]
                exits[table].append(Exit(sends_best, lane.step, neighbour))
        return exits


_BEST_UP = Lane(best=True, step=UP)
_BEST_DOWN = Lane(best=True, step=DOWN)
_WORST_UP = Lane(best=False, step=UP)
_WORST_DOWN = Lane(best=False, step=DOWN)

MOVEMENTS = {
    "whist": Movement(
        "Whist",
        gettext_noop("The top two move up a table."),
        lanes=(_BEST_UP, _BEST_UP),
        parts_pairs=False,
    ),
    "winner-up": Movement(
        "Winner up",
        gettext_noop("The top score moves up a table."),
        lanes=(_BEST_UP,),
    ),
    "up-and-down": Movement(
        "Up and down",
        gettext_noop("The top score moves up a table, and the lowest moves down."),
        lanes=(_BEST_UP, _WORST_DOWN),
    ),
    "split": Movement(
        "Split",
        gettext_noop("The top score moves up a table, and the second moves down."),
        lanes=(_BEST_UP, _BEST_DOWN),
    ),
    "losers-move": Movement(
        "Losers move",
        gettext_noop("Last place moves up a table, and the next to last moves down."),
        lanes=(_WORST_UP, _WORST_DOWN),
    ),
    "head-table": Movement(
        "Head table",
        gettext_noop(
            "The top two move one table nearer table 1. "
            "There the top two stay, and the bottom two go to the last table."
        ),
        lanes=(_BEST_DOWN, _BEST_DOWN),
        head_table=True,
        parts_pairs=False,
    ),
    "mixer": Movement(
        "Mixer",
        gettext_noop(
            "Everyone follows their own route, to meet as many others as they can."
        ),
        planned=True,
    ),
    "stay": Movement(
        "Stay put",
        gettext_noop("Everyone stays at their table."),
        parts_pairs=False,
    ),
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
    """Return who takes each exit in words, such as "First place"."""
    from_top = ["First place", "Second place"]
    from_bottom = ["Last place", "Next to last"]
    names = []
    for way in exits:
        places = from_top if way.best else from_bottom
        names.append(places.pop(0))
    return names


# What a table is told, by whether each of its exits takes the best or the worst.
_WHERE_THEY_GO = {
    (): gettext_noop("Everyone stays here."),
    (True,): gettext_noop("The winner goes to table %(table)s."),
    (False,): gettext_noop("Last place goes to table %(table)s."),
    (True, True): gettext_noop(
        "The winner goes to table %(table)s, and the runner-up to table %(other)s."
    ),
    (True, False): gettext_noop(
        "The winner goes to table %(table)s, and last place to table %(other)s."
    ),
    (False, False): gettext_noop(
        "Last place goes to table %(table)s, and next to last to table %(other)s."
    ),
}


def moves_in_words(exits: Sequence[Exit], partners: bool = False) -> str:
    """Return one sentence that tells a table who leaves it, and where they go."""
    if len(exits) == 2 and exits[0] == exits[1]:
        best, table = exits[0].best, exits[0].to
        if partners and best:
            return gettext("The winning pair go to table %(table)s.", table=table)
        if partners:
            return gettext("The losing pair go to table %(table)s.", table=table)
        if best:
            return gettext("The top two go to table %(table)s.", table=table)
        return gettext("The bottom two go to table %(table)s.", table=table)
    sentence = _WHERE_THEY_GO[tuple(way.best for way in exits)]
    return gettext(sentence, **dict(zip(["table", "other"], (way.to for way in exits))))


def send(
    ranked: Sequence[P], exits: Sequence[Exit], fixed: Collection[P]
) -> dict[P, int]:
    """Return who leaves one table, as player -> table. `ranked` is best first."""
    waiting = [player for player in ranked if player not in fixed]
    leaving = {}
    for way in exits:
        player = waiting.pop(0) if way.best else waiting.pop()
        leaving[player] = way.to
    return leaving


def move(
    movement: str, tables: Sequence[Sequence[P]], fixed: Collection[P] = ()
) -> list[list[P]]:
    """Return the next round's tables, from this round's tables ranked best first."""
    chosen = find_movement(movement)
    if chosen.planned:
        raise RuleError(
            "The mixer is planned beforehand, whatever the results: "
            "use mixer.schedule.",
            "movement",
        )
    everyone = list(chain.from_iterable(tables))
    if len(set(everyone)) != len(everyone):
        raise RuleError("A player cannot have two seats.", "tables")

    free = {}
    for table, players in enumerate(tables):
        free[table] = len([player for player in players if player not in fixed])
    exits = chosen.all_exits(free)

    after: list[list[P]] = [[] for _ in tables]
    for table, players in enumerate(tables):
        leaving = send(players, exits[table], fixed)
        for player in players:
            next_table = leaving.get(player, table)
            after[next_table].append(player)
    return after
