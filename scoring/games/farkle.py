"""Farkle, or 10,000."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.errors import RuleError
from scoring.game import Entry, Game, Outcome, option
from scoring.referee import Choice, Faces, State, handfuls, holders

SINGLES = {1: 100, 5: 50}


def worth(faces: Faces) -> int:
    """What these dice score together, or 0 if any of them does not score."""
    counts = Counter(faces)
    if len(counts) == 6 or list(counts.values()) == [2, 2, 2]:
        return 1500
    each = [
        (1000 if face == 1 else 100 * face) * 2 ** (count - 3)
        if count > 2
        else SINGLES.get(face, 0) * count
        for face, count in counts.items()
    ]
    return sum(each) if all(each) else 0


@dataclass(frozen=True, kw_only=True)
class Farkle(Game):
    key = "farkle"
    title = "Farkle"
    blurb = "Set aside scoring dice, and choose when to stop. First to 10,000."
    one_finisher = False
    drive_defaults = {"rounds": 3}

    target: int = option(10_000, "Points that start the last turns", range(500, 50_001))
    minimum: int = option(
        500, "A turn banks only if it is worth more than", range(2001)
    )

    def how_to_play(self) -> list[str]:
        return [
            "Throw six dice. Set aside at least one that scores, then throw the rest or bank your points.",
            "A 1 is 100 and a 5 is 50. Three alike are 100 times the number (1s: 1,000), doubled by each extra die. "
            "1 to 6, or three pairs, is 1,500. A set must come in one throw.",
            "A throw with no score loses the turn's points. When all six have scored, you may throw all six again.",
            f"You can bank only a turn worth more than {self.minimum:,}.",
            f"When someone has banked {self.target:,}, everyone else has one more turn to beat their score.",
        ]

    def how_to_score(self) -> str:
        return "Score what you have banked at the end."

    @property
    def totals(self) -> range:
        return range(0, 500_001, 50)

    def why_impossible(self, total: int) -> str:
        return (
            "every score is a multiple of 50"
            if total % 50
            else super().why_impossible(total)
        )

    def read(self, entry: Entry, has: str = "This side has") -> Outcome:
        outcome = super().read(entry, has)
        if 0 < outcome.points <= self.minimum:
            raise RuleError(
                f"{has} {outcome.points}, but only more than {self.minimum} can be banked.",
                "total",
            )
        return outcome

    def start(self, players: int) -> "Turn":
        return Turn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class Turn(State):
    game: Farkle
    points: int = 0
    in_hand: int = 6  # none while a throw waits for some of it to be kept
    closer: int | None = None  # who reached the target first

    def dice(self) -> Sequence[int]:
        return (self.in_hand,) if self.in_hand else ()

    def choices(self) -> list[Choice]:
        if self.in_hand:
            return (
                [Choice("bank", f"Bank {self.points:,}", self.points)]
                if self.points > self.game.minimum
                else []
            )
        scoring = {
            move: worth(faces)
            for move, faces in handfuls(self.faces).items()
            if worth(faces)
        }
        return [
            Choice(move, f"Keep these for {points:,}", points, "dice")
            for move, points in scoring.items()
        ]

    def status(self) -> str:
        if self.finished:
            return ""
        chase = "" if self.closer is None else f" Last turn: beat {max(self.scores):,}."
        short = f" You need more than {self.game.minimum:,} to bank." * (
            0 < self.points <= self.game.minimum
        )
        return f"{self.points:,} this turn.{short}{chase}"

    def after_roll(self, faces: Faces) -> Self:
        state = replace(
            self, in_hand=0, news=f"{self.who} must keep at least one scoring die."
        )
        return (
            state
            if state.choices()
            else self._pass_on(f"Farkle! {self.who} scores nothing this turn.")
        )

    def after_choice(self, verb: str, words: list[str]) -> Self:
        if verb == "keep":
            points, left = worth(tuple(map(int, words))), len(self.faces) - len(words)
            news = (
                f"{self.who} keeps {points:,}.{'' if left else ' All six have scored!'}"
            )
            return replace(
                self,
                points=self.points + points,
                in_hand=left or 6,
                faces=(),
                news=news,
            )
        total = self.scores[self.turn] + self.points
        closer = (
            self.turn
            if self.closer is None and total >= self.game.target
            else self.closer
        )
        return replace(self, scores=self.scores_with(total), closer=closer)._pass_on(
            f"{self.who} banks {self.points:,}."
        )

    def _pass_on(self, news: str) -> Self:
        state = replace(self, points=0, in_hand=6, turn=self.next_turn, news=news)
        if state.turn != self.closer:
            return state
        best = holders(self.scores, max(self.scores))
        return replace(state, winners=(state.turn,) if state.turn in best else best)

    def sensible_choice(self) -> str | None:
        return (
            max(self.choices(), key=lambda choice: choice.worth or 0).move
            if self.choices()
            else None
        )
