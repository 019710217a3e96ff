"""The one interface behind which every game sits."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from scoring.errors import RuleError
from scoring.referee import State
from scoring.words import counted, listed, number_between, whole_number

MOST_AT_A_TABLE = 9  # eight seats, and one extra rather than leave someone alone

Entry = Mapping[str, object]  # what was entered for one player in one round


@dataclass(frozen=True)
class Outcome:
    """An entry that the rules have accepted."""

    entry: dict[str, int]
    points: int
    tallies: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class SideOutcome:
    names: tuple[str, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def points(self) -> int:
        return self.outcomes[0].points


@dataclass(frozen=True)
class Grid:
    """One face of a ruled score card."""

    columns: Sequence[str]  # the first heads the row labels
    widths: Sequence[float]  # in proportion to each other
    rows: Sequence[str]


def option(
    default: object, label: str, allowed: range | Mapping[str, str] | None = None
) -> Any:
    """A rule on which groups differ. Forms are built from these. Without `allowed` it is a yes or no."""
    return field(default=default, metadata={"label": label, "allowed": allowed})


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    key: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    unit: ClassVar[str] = "points"
    lowest_wins: ClassVar[bool] = False
    races: ClassVar[bool] = False  # whether one table's finish can stop the room
    one_finisher: ClassVar[bool] = (
        True  # whether reaching the finish stops everyone else short of it
    )
    asked_tallies: ClassVar[
        tuple[str, ...]
    ] = ()  # counted for each player, on the sheet
    drive_defaults: ClassVar[Mapping[str, object]] = {}
    usual_prizes: ClassVar[tuple[str, ...]] = ("place", "booby")

    def __post_init__(self) -> None:
        for name, about in self.option_specs().items():
            value, allowed = getattr(self, name), about["allowed"]
            if isinstance(allowed, range):
                number = number_between(
                    value, allowed[0], allowed[-1], f"“{about['label']}”", name
                )
                object.__setattr__(self, name, number)
            elif not (
                isinstance(value, bool)
                if allowed is None
                else isinstance(value, str) and value in allowed
            ):
                raise RuleError(
                    f"{name} must be {listed(allowed or [True, False], 'or')}.", name
                )

    @classmethod
    def option_specs(cls) -> dict[str, Mapping[str, Any]]:
        return {
            each.name: {**each.metadata, "default": each.default}
            for each in fields(cls)
            if each.metadata
        }

    def options(self) -> dict[str, Any]:
        """What `load` needs, beside the key, to make this game again."""
        return {name: getattr(self, name) for name in self.option_specs()}

    # Its wording.

    @property
    def name(self) -> str:
        return self.title

    @abstractmethod
    def how_to_play(self) -> list[str]: ...

    @abstractmethod
    def how_to_score(self) -> str: ...

    def round_note(self, number: int) -> str:
        """What every screen should say about this round, if the rounds differ."""
        return ""

    def tally_names(self) -> dict[str, str]:
        return {}

    def equipment(self) -> tuple[int, str]:
        """The dice that each table needs, and anything else."""
        return max(self.start(2).dice()), ""

    def card_grids(self, rounds: int) -> list[Grid]:
        rows = [str(number) for number in range(1, rounds + 1)]
        return [
            Grid(
                ["Round", "Table", "Working", self.unit.capitalize(), "Won?"],
                [1, 1, 5, 1.5, 1],
                rows,
            )
        ]

    # Its referee.

    @abstractmethod
    def start(self, players: int) -> State: ...

    def replay(self, players: int, moves: Iterable[str]) -> State:
        state = self.start(
            number_between(
                players, 1, MOST_AT_A_TABLE, "The number of players", "players"
            )
        )
        for move in moves:
            state = state.play(move)
        return state

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        """Play round `number` of a drive. Takes each table's side sizes; gives an entry for each player."""
        entries: list[list[Entry]] = []
        for sides in tables:
            *_, state = self.start(len(sides)).played_sensibly(rng)
            entries.append(
                [
                    {"total": score}
                    for score, size in zip(state.drive_scores(), sides)
                    for _ in range(size)
                ]
            )
        return entries

    def sample_length(self, sides: int, rng: Random) -> int:
        """How many rolls and choices one round of a drive might take at a table."""
        return sum(1 for _ in self.start(sides).played_sensibly(rng)) - 1

    # Its sheet.

    @property
    @abstractmethod
    def totals(self) -> Collection[int]:
        """Every score that one side can get in one round."""

    @cached_property
    def worst(self) -> int:
        return max(self.totals) if self.lowest_wins else min(self.totals)

    def finishes(self, points: int) -> bool:
        """Whether this score ends the round."""
        return False

    def why_impossible(self, total: int) -> str:
        return f"a score is from {min(self.totals):,} to {max(self.totals):,}"

    def score(self, entry: Entry) -> int:
        return self.read(entry).points

    def read(self, entry: Entry, has: str = "This side has") -> Outcome:
        """Accept one player's entry or refuse it. `has` starts the refusal: "Tom has"."""
        if entry.get("total", "") in ("", None):
            raise RuleError(f"{has} no score yet.", "total")
        total = whole_number(
            entry["total"], f"{has} a score that is not a whole number.", "total"
        )
        if total not in self.totals:
            raise RuleError(
                f"{has} {total:,}, but {self.why_impossible(total)}.", "total"
            )
        tallies = {
            key: whole_number(
                entry.get(key) or 0, f"{has} a count that is not a whole number.", key
            )
            for key in self.asked_tallies
        }
        return Outcome(
            {"total": total, **tallies},
            total,
            {key: count for key, count in tallies.items() if count},
        )

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        """Refuse results that are possible one by one but not together."""
        finishers = [
            " & ".join(side.names) for side in sides if self.finishes(side.points)
        ]
        if self.one_finisher and len(finishers) > 1:
            raise RuleError(
                f"{listed(finishers)} cannot {'both' if len(finishers) == 2 else 'all'} have finished: "
                "the round stops as soon as the first one does."
            )

    def read_card_total(self, value: object, rounds: int, has: str) -> int:
        total = whole_number(
            value, f"{has} a total that is not a whole number.", "total"
        )
        if not _is_sum(total, self.totals, rounds):
            raise RuleError(
                f"{has} {total:,}, which nobody can score in {counted(rounds, 'round')}.",
                "total",
            )
        return total


def _is_sum(total: int, scores: Collection[int], rounds: int) -> bool:
    if isinstance(scores, range):
        return total in range(scores[0] * rounds, scores[-1] * rounds + 1, scores.step)
    reachable = 1  # bit n is set when n can be reached
    for _ in range(rounds):
        before, reachable = reachable, 0
        for score in scores:
            reachable |= before << score
    return bool(reachable >> total & 1)
