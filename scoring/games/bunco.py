"""Bunco: three dice, and the round's number to throw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring.errors import RuleError
from scoring.game import Entry, Game, Grid, Outcome, SideOutcome
from scoring.referee import Faces, State, holders, replaced
from scoring.words import counted, has

BUNCO = 21


def target(number: int) -> int:
    return (number - 1) % 6 + 1


def worth(faces: Faces, number: int) -> int:
    if len(set(faces)) == 1:
        return BUNCO if faces[0] == target(number) else 5
    return faces.count(target(number))


@dataclass(frozen=True, kw_only=True)
class Bunco(Game):
    key = "bunco"
    title = "Bunco"
    blurb = "Partners race to 21 with three dice, and the head table rings the bell."
    races = True
    one_finisher = False  # away from the head table, play goes on past 21
    asked_tallies = ("buncos",)
    drive_defaults = {
        "partners": True,
        "movement": "head-table",
        "ranking": "wins",
        "rounds": 12,
    }
    usual_prizes = ("wins", "most-buncos", "losses")

    def how_to_play(self) -> list[str]:
        return [
            "Throw three dice. In round 1 you want 1s, in round 2 you want 2s, and so on up to 6 and round again.",
            "Each die on target is 1 point. Three on target is a Bunco, and 21. Any other three alike is 5.",
            "Keep throwing until a throw scores nothing, then pass the dice on.",
            "The first to 21 wins the round. At a drive, play on until table 1 reaches 21 and rings the bell.",
        ]

    def how_to_score(self) -> str:
        return "The higher score wins the round. Count your own Buncos."

    def round_note(self, number: int) -> str:
        return f"Roll {target(number)}s"

    def tally_names(self) -> dict[str, str]:
        return {"buncos": "Buncos"}

    def card_grids(self, rounds: int) -> list[Grid]:
        rows = [
            f"{number} · {self.round_note(number)}" for number in range(1, rounds + 1)
        ]
        return [
            Grid(
                ["Round", "Table", "Tally", "Points", "W or L", "Buncos"],
                [2, 1, 3, 1.2, 1.2, 1.3],
                rows,
            )
        ]

    @property
    def totals(self) -> range:
        return range(500)

    def finishes(self, points: int) -> bool:
        return points >= BUNCO

    def read(self, entry: Entry, has: str = "This side has") -> Outcome:
        outcome = super().read(entry, has)
        _check_buncos([outcome], has)
        return outcome

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        for side in sides:
            _check_buncos(side.outcomes, has(side.names))

    def start(self, players: int) -> "Set":
        return Set(scores=(0,) * players, points=(0,) * players)

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        entries, bell = [], None
        for sides in tables:
            throws, table = self._play_round(sides, number, rng, bell)
            entries.append(table)
            bell = bell or (throws if stop else None)
        return entries

    def sample_length(self, sides: int, rng: Random) -> int:
        return self._play_round([1] * sides, 1, rng, None)[0]

    def _play_round(
        self, sides: Sequence[int], number: int, rng: Random, bell: int | None
    ) -> tuple[int, list[Entry]]:
        """Until somebody has 21 or, if it is given, until the bell has had that many throws to wait for."""
        state, throws = replace(self.start(len(sides)), number=number, goal=10**6), 0
        buncos, lap = [[0] * size for size in sides], 0
        while throws < bell if bell else max(state.points) < BUNCO:
            side, state, throws = (
                state.turn,
                state.play(state.random_roll(rng)),
                throws + 1,
            )
            buncos[side][lap % sides[side]] += worth(state.faces, number) == BUNCO
            lap += state.turn < side
        return throws, [
            {"total": points, "buncos": own}
            for points, side in zip(state.points, buncos)
            for own in side
        ]


def _check_buncos(outcomes: Sequence[Outcome], has: str) -> None:
    buncos, points = (
        sum(outcome.tallies.get("buncos", 0) for outcome in outcomes),
        outcomes[0].points,
    )
    if buncos * BUNCO > points:
        raise RuleError(
            f"{has} {counted(buncos, 'Bunco')} but only {points} points, and each is worth 21.",
            "buncos",
        )


@dataclass(frozen=True, kw_only=True)
class Set(State):
    """Six rounds. `scores` counts the rounds won."""

    points: tuple[int, ...]
    number: int = 1
    goal: int = BUNCO

    def dice(self) -> Sequence[int]:
        return (3,)

    def status(self) -> str:
        return (
            ""
            if self.finished
            else f"Round {self.number} of 6: roll {target(self.number)}s."
        )

    def after_roll(self, faces: Faces) -> Self:
        points = worth(faces, self.number)
        if not points:
            return replace(
                self,
                turn=self.next_turn,
                news=f"{self.who} scores nothing, and passes the dice.",
            )
        total, news = (
            self.points[self.turn] + points,
            f"{'Bunco! ' * (points == BUNCO)}{self.who} scores {points}",
        )
        if total < self.goal:
            return replace(
                self, points=replaced(self.points, self.turn, total), news=f"{news}."
            )
        won = self.scores_with(self.scores[self.turn] + 1)
        return replace(
            self,
            scores=won,
            points=(0,) * len(won),
            number=self.number + 1,
            turn=self.next_turn,
            winners=holders(won, max(won)) if self.number == 6 else (),
            news=f"{news}, and wins round {self.number}.",
        )
