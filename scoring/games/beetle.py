"""Beetle, and every other creature that is drawn from a chart."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring.chart import Chart, Part
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.game import Entry, Game, Outcome, option
from scoring.referee import Faces, State, replaced
from scoring.words import counted, listed, whole_number, with_article

Drawing = Mapping[str, int]


@dataclass(frozen=True, kw_only=True)
class Beetle(Game):
    key = "beetle"
    title = "Beetle"
    blurb = "Race to draw a beetle, one roll at a time."
    races = True

    chart: Chart = CHARTS["beetle"]
    roll_again: bool = option(False, "A roll that adds a part earns another roll")
    any_order: bool = option(False, "Parts may be drawn in any order")
    points: str = option(
        "parts",
        "Points",
        {"parts": "One point a part", "faces": "Each part is worth its die face"},
    )
    bonus: int = option(0, "Extra points for finishing", range(101))

    def options(self) -> dict[str, Any]:
        return {**super().options(), "chart": self.chart.to_data()}

    @property
    def name(self) -> str:
        return self.chart.name

    def how_to_play(self) -> list[str]:
        first = [
            f"{part.face} for the {part.noun}"
            for part in self.chart.parts
            if not self.needs(part)
        ]
        return [
            "Everyone throws the die. The highest goes first, then play goes clockwise.",
            "Roll once, and draw one of the part that your number stands for, if you still need it.",
            "Draw the parts in any order."
            if self.any_order
            else f"You need a {listed(first, 'or a')} to start.",
            "If you drew a part, roll again. If not, pass the die on."
            if self.roll_again
            else "Then pass the die on.",
            f"The first to draw all {self.chart.size} parts shouts “{self.chart.shout}”",
        ]

    def how_to_score(self) -> str:
        each = (
            "1 point a part"
            if self.points == "parts"
            else "Each part scores its number on the die"
        )
        return (
            f"{each}, and {self.bonus} extra for finishing."
            if self.bonus
            else f"{each}."
        )

    def tally_names(self) -> dict[str, str]:
        return {"finished": "finished drawings"}

    def needs(self, part: Part) -> list[Part]:
        return [] if self.any_order else [self.chart.part(key) for key in part.needs]

    def when_allowed(self, part: Part) -> str:
        if needs := self.needs(part):
            return f"after {listed(need.noun for need in needs)}"
        return (
            "draw first"
            if sum(not self.needs(each) for each in self.chart.parts) == 1
            else "any time"
        )

    def lacking(self, part: Part, drawing: Drawing) -> Part | None:
        return next(
            (
                need
                for need in self.needs(part)
                if drawing.get(need.key, 0) < need.count
            ),
            None,
        )

    def worth(self, part: Part) -> int:
        return part.face if self.points == "faces" else 1

    def points_for(self, drawing: Drawing) -> int:
        points = sum(
            self.worth(part) * drawing.get(part.key, 0) for part in self.chart.parts
        )
        return (
            points + self.bonus if sum(drawing.values()) == self.chart.size else points
        )

    @cached_property
    def top(self) -> int:
        return self.points_for({part.key: part.count for part in self.chart.parts})

    @cached_property
    def totals(self) -> list[int]:
        # Only which parts are complete matters to later parts, so that is all that is carried.
        reached: set[tuple[frozenset[Part], int]] = {(frozenset(), 0)}
        for part in self.chart.parts:
            reached = {
                (
                    complete | {part} if count == part.count else complete,
                    points + count * self.worth(part),
                )
                for complete, points in reached
                for count in range(
                    part.count + 1 if complete.issuperset(self.needs(part)) else 1
                )
            }
        return sorted(
            {
                self.top if len(done) == len(self.chart.parts) else points
                for done, points in reached
            }
        )

    def finishes(self, points: int) -> bool:
        return points == self.top

    def why_impossible(self, total: int) -> str:
        return (
            f"a finished drawing is only {self.top}"
            if total > self.top
            else "no drawing adds up to that"
        )

    def read(self, entry: Entry, has: str = "The drawing has") -> Outcome:
        if "total" in entry:
            if len(entry) > 1:
                raise RuleError(
                    f"{has} both a total and parts. Give one or the other.", "total"
                )
            outcome = super().read(entry, has)
        else:
            drawing = self._read_drawing(entry, has)
            outcome = Outcome(drawing, self.points_for(drawing))
        return (
            replace(outcome, tallies={"finished": 1})
            if self.finishes(outcome.points)
            else outcome
        )

    def _read_drawing(self, entry: Entry, has: str) -> dict[str, int]:
        if unknown := entry.keys() - {part.key for part in self.chart.parts}:
            key = min(map(str, unknown))
            raise RuleError(f"{has} “{key}”, which is not on the chart.", key)
        drawing: dict[str, int] = {}
        for part in self.chart.parts:
            refusal = f"{has} a count of {part.plural} that is not a whole number."
            count = drawing[part.key] = whole_number(
                entry.get(part.key, 0), refusal, part.key
            )
            if count > part.count:
                creature = with_article(self.name.lower())
                raise RuleError(
                    f"{has} {count} {part.plural}, but {creature} has only {part.count}.",
                    part.key,
                )
            if count and (need := self.lacking(part, drawing)):
                drawn = part.some(1) if count == 1 else part.plural
                lacks = f"not {need.whole}" if drawing[need.key] else f"no {need.noun}"
                raise RuleError(f"{has} {drawn} but {lacks}.", part.key)
        return drawing

    def start(self, players: int) -> "Race":
        return Race(game=self, scores=(0,) * players, drawings=({},) * players)

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        races = [self.start(len(sides)) for sides in tables]
        while not (any if stop else all)(race.finished for race in races) and races:
            races = [
                race if race.finished else race.play(race.random_roll(rng))
                for race in races
            ]
        blank = dict.fromkeys((part.key for part in self.chart.parts), 0)
        return [
            [
                {**blank, **drawing}
                for drawing, size in zip(race.drawings, sides)
                for _ in range(size)
            ]
            for race, sides in zip(races, tables)
        ]


@dataclass(frozen=True, kw_only=True)
class Race(State):
    game: Beetle
    drawings: tuple[Drawing, ...]

    def dice(self) -> Sequence[int]:
        return (1,)

    def after_roll(self, faces: Faces) -> Self:
        game, drawing = self.game, self.drawings[self.turn]
        part = game.chart.on_face(faces[0])
        if part is None:
            return self._wasted(f"rolled a {faces[0]}, which draws nothing")
        if drawing.get(part.key, 0) == part.count:
            return self._wasted(f"already has {part.whole}")
        if need := game.lacking(part, drawing):
            return self._wasted(f"needs {need.whole} before {part.some(1)}")
        drawing = {**drawing, part.key: drawing.get(part.key, 0) + 1}
        left = game.chart.size - sum(drawing.values())
        return replace(
            self,
            drawings=replaced(self.drawings, self.turn, drawing),
            scores=self.scores_with(game.points_for(drawing)),
            turn=self.turn if game.roll_again or not left else self.next_turn,
            winners=() if left else (self.turn,),
            news=f"{self.who} draws {part.some(1)}. {counted(left, 'part') + ' to go.' if left else game.chart.shout}",
        )

    def _wasted(self, reason: str) -> Self:
        return replace(self, turn=self.next_turn, news=f"{self.who} {reason}.")
