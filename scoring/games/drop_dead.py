"""Drop Dead: five dice, and every 2 and 5 is out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game, all_level
from scoring.language import gettext, gettext_noop
from scoring.referee import Faces, State
from scoring.words import counted

_DICE = 5
_DEADLY = (2, 5)


@dataclass(frozen=True, kw_only=True)
class DropDead(Game):
    key = "drop-dead"
    title = gettext_noop("Drop Dead")
    blurb = gettext_noop(
        "Keep throwing five dice until the 2s and 5s have taken them all."
    )

    def how_to_play(self) -> list[str]:
        return [
            gettext(
                "Throw five dice. If there is no 2 and no 5, "
                "add them all to your score."
            ),
            gettext(
                "If there is any 2 or 5, the throw scores nothing, "
                "and those dice are out."
            ),
            gettext("Keep throwing the dice that are left, until there are none."),
            gettext("Everyone has one turn, and the highest score wins."),
        ]

    def how_to_score(self) -> str:
        return gettext("Score the total of your turn.")

    @property
    def totals(self) -> range:
        # Luck has no limit, but more than this is a slip of the finger.
        return range(1000)

    @property
    def likely(self) -> range:
        return range(101)  # about one turn in 1,500 scores more

    def doubt(self, scores: Sequence[int]) -> str:
        return all_level(scores)

    def start(self, players: int) -> "DropDeadTurn":
        return DropDeadTurn(scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class DropDeadTurn(State):
    alive: int = _DICE

    def dice(self) -> Sequence[int]:
        return (self.alive,)

    def status(self) -> str:
        if self.finished:
            return ""
        return f"{counted(self.alive, 'die', 'dice')} left."

    def after_roll(self, faces: Faces) -> Self:
        score = self.scores[self.turn]
        survivors = [face for face in faces if face not in _DEADLY]
        lost = self.alive - len(survivors)
        if not lost:
            points = sum(faces)
            news = f"{self.who} scores {points}."
            return replace(self, scores=self.scores_with(score + points), news=news)
        if survivors:
            news = f"{self.who} loses {counted(lost, 'die', 'dice')}."
            return replace(self, alive=len(survivors), news=news)
        news = f"{self.who} drops dead, with {score}."
        return replace(self.after_only_turn(score), alive=_DICE, news=news)
