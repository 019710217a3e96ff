"""Pig: one die, thrown as often as the player dares."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game, option, short_of
from scoring.language import gettext, gettext_noop
from scoring.referee import Choice, Faces, State


@dataclass(frozen=True, kw_only=True)
class Pig(Game):
    key = "pig"
    title = gettext_noop("Pig")
    blurb = gettext_noop("Throw one die as often as you dare, but a 1 loses the lot.")
    drive_defaults = {"rounds": 6}

    target: int = option(100, "Points to win", range(10, 501))

    def how_to_play(self) -> list[str]:
        return [
            gettext("Throw one die as often as you dare, adding up the throws."),
            gettext(
                "Bank whenever you like: you keep those points, and pass the die on."
            ),
            gettext(
                "Throw a 1, and you lose the points of this turn and pass the die on."
            ),
            gettext(
                "The first whose banked points and turn together reach "
                "%(target)s wins.",
                target=self.target,
            ),
        ]

    def how_to_score(self) -> str:
        return gettext("Score what you have banked when somebody wins.")

    @property
    def totals(self) -> list[int]:
        # The winning throw can be a 6, from one point short of the target.
        return [0, *range(2, self.target + 6)]

    def why_impossible(self, total: int) -> str:
        if total == 1:
            return gettext("A 1 scores nothing.")
        return gettext(
            "The game stops as soon as someone reaches %(target)s.", target=self.target
        )

    def finishes(self, points: int) -> bool:
        return points >= self.target

    def doubt(self, scores: Sequence[int]) -> str:
        return short_of(self.target, scores)

    def start(self, players: int) -> "PigTurn":
        return PigTurn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class PigTurn(State):
    game: Pig
    points: int = 0  # of this turn, not yet banked

    def dice(self) -> Sequence[int]:
        return (1,)

    def choices(self) -> list[Choice]:
        if not self.points:
            return []
        return [Choice("bank", f"Bank {self.points}", self.points)]

    def status(self) -> str:
        if self.finished:
            return ""
        return f"{self.points} this turn. The first to {self.game.target} wins."

    def after_roll(self, faces: Faces) -> Self:
        face = faces[0]
        if face == 1:
            news = f"{self.who} throws a 1, and scores nothing."
            return replace(self, points=0, turn=self.next_turn, news=news)
        points = self.points + face
        total = self.scores[self.turn] + points
        if total >= self.game.target:
            scores = self.scores_with(total)
            news = f"{self.who} has {total}."
            return replace(self, scores=scores, winners=(self.turn,), news=news)
        return replace(self, points=points, news=f"{self.who} throws a {face}.")

    def after_choice(self, verb: str, words: list[str]) -> Self:
        scores = self.scores_with(self.scores[self.turn] + self.points)
        news = f"{self.who} banks {self.points}."
        return replace(self, scores=scores, points=0, turn=self.next_turn, news=news)

    def sensible_choice(self) -> str | None:
        return "bank" if self.points >= 20 else None
