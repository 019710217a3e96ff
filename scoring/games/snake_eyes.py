"""Snake Eyes: six dice thrown at a hoop."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring.game import Game, option, short_of
from scoring.language import gettext, gettext_noop
from scoring.referee import Faces, State

TARGET = 21
_DICE = 6
_BEST_THROW = 6 * _DICE
_CHANCE_OF_STAYING_IN = 0.5  # for each die that is rolled on screen


@dataclass(frozen=True, kw_only=True)
class SnakeEyes(Game):
    key = "snake-eyes"
    title = gettext_noop("Snake Eyes")
    blurb = gettext_noop("Throw six dice at a hoop, and race to 21.")

    one_throw: bool = option(False, "The 21 must come in one throw")

    def how_to_play(self) -> list[str]:
        if self.one_throw:
            adding_up = gettext("Add them up, and remember your best throw.")
            winning = gettext("The first to reach 21 in one throw wins.")
        else:
            adding_up = gettext("Add them to your total.")
            winning = gettext("The first to reach 21 wins.")
        return [
            gettext(
                "Take turns to throw six dice at the hoop. "
                "Only those that stay inside it count."
            ),
            adding_up,
            winning,
            gettext(
                "If two or more stay in and all are 1s, that is snake eyes, "
                "and you win at once."
            ),
        ]

    def how_to_score(self) -> str:
        if self.one_throw:
            return gettext("Score your best throw. Snake eyes scores 21.")
        return gettext("Score your total. Snake eyes scores 21.")

    def equipment(self) -> tuple[int, str]:
        return _DICE, gettext("a hoop")

    @property
    def totals(self) -> range:
        if self.one_throw:
            return range(_BEST_THROW + 1)
        # The best throw can come from one point short of the target.
        return range(TARGET + _BEST_THROW)

    def finishes(self, points: int) -> bool:
        return points >= TARGET

    def doubt(self, scores: Sequence[int]) -> str:
        return short_of(TARGET, scores)

    def start(self, players: int) -> "SnakeEyesTurn":
        return SnakeEyesTurn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class SnakeEyesTurn(State):
    tap_prompt = "Or tap in the dice that stayed in the hoop"

    game: SnakeEyes

    def dice(self) -> Sequence[int]:
        return range(_DICE + 1)  # any number may stay in the hoop, even none

    def throws(self) -> Sequence[int]:
        return (_DICE,)

    def random_roll(self, rng: Random, dice: int | None = None) -> str:
        in_hoop = 0
        for _ in range(_DICE):
            if rng.random() < _CHANCE_OF_STAYING_IN:
                in_hoop += 1
        return super().random_roll(rng, in_hoop)

    def after_roll(self, faces: Faces) -> Self:
        throw = sum(faces)
        before = self.scores[self.turn]
        total = max(before, throw) if self.game.one_throw else before + throw

        is_snake_eyes = len(faces) > 1 and set(faces) == {1}
        if is_snake_eyes:
            news = f"{self.who} throws snake eyes!"
        elif faces:
            news = f"{self.who} gets {throw} in the hoop."
        else:
            news = f"{self.who} misses the hoop."

        state = replace(self, scores=self.scores_with(total), news=news)
        if is_snake_eyes or total >= TARGET:
            return replace(state, winners=(self.turn,))
        return replace(state, turn=self.next_turn)

    def drive_scores(self) -> tuple[int, ...]:
        """Return the scores for the sheet, where a win by snake eyes counts as 21."""
        return self.scores_with(max(TARGET, self.scores[self.turn]))
