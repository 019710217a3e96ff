"""Snake Eyes: six dice thrown at a hoop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring.game import Game, option
from scoring.referee import Faces, State

TARGET = 21


@dataclass(frozen=True, kw_only=True)
class SnakeEyes(Game):
    key = "snake-eyes"
    title = "Snake Eyes"
    blurb = "Throw six dice at a hoop, and race to 21."

    one_throw: bool = option(False, "The 21 must come in one throw")

    def how_to_play(self) -> list[str]:
        return [
            "Take turns to throw six dice at the hoop. Only those that stay inside it count.",
            "Add them up, and remember your best throw."
            if self.one_throw
            else "Add them to your total.",
            f"The first to reach 21{' in one throw' if self.one_throw else ''} wins.",
            "If two or more stay in and all are 1s, that is snake eyes, and you win at once.",
        ]

    def how_to_score(self) -> str:
        return f"Score your {'best throw' if self.one_throw else 'total'}. Snake eyes scores 21."

    def equipment(self) -> tuple[int, str]:
        return 6, "a hoop"

    @property
    def totals(self) -> range:
        return range(37 if self.one_throw else TARGET + 36)

    def finishes(self, points: int) -> bool:
        return points >= TARGET

    def start(self, players: int) -> "Turn":
        return Turn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class Turn(State):
    tap_prompt = "Or tap in the dice that stayed in the hoop"

    game: SnakeEyes

    def dice(self) -> Sequence[int]:
        return range(7)

    def throws(self) -> Sequence[int]:
        return (6,)

    def random_roll(self, rng: Random, dice: int | None = None) -> str:
        return super().random_roll(rng, sum(rng.random() < 0.5 for _ in range(6)))

    def after_roll(self, faces: Faces) -> Self:
        before, snake_eyes = (
            self.scores[self.turn],
            len(faces) > 1 and set(faces) == {1},
        )
        total = max(before, sum(faces)) if self.game.one_throw else before + sum(faces)
        news = (
            "throws snake eyes!"
            if snake_eyes
            else f"gets {sum(faces)} in the hoop."
            if faces
            else "misses the hoop."
        )
        state = replace(self, scores=self.scores_with(total), news=f"{self.who} {news}")
        if snake_eyes or total >= TARGET:
            return replace(state, winners=(self.turn,))
        return replace(state, turn=self.next_turn)

    def drive_scores(self) -> tuple[int, ...]:
        return self.scores_with(max(TARGET, self.scores[self.turn]))
