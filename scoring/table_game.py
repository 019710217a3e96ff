"""A game at one table, from the throw for who goes first. It is nothing but its list of moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game
from scoring.referee import Faces, State, holders


@dataclass(frozen=True, kw_only=True)
class ThrowOff(State):
    """Each throws one die, in seat order. The highest wins, and those who tie throw again."""

    rivals: tuple[int, ...]

    @classmethod
    def between(cls, rivals: Sequence[int], players: int) -> Self:
        return cls(scores=(0,) * players, turn=rivals[0], rivals=tuple(rivals))

    def dice(self) -> Sequence[int]:
        return (1,)

    def status(self) -> str:
        return "Throwing for who goes first."

    def after_roll(self, faces: Faces) -> Self:
        scores, news = self.scores_with(faces[0]), f"{self.who} throws {faces[0]}."
        if self.turn != self.rivals[-1]:
            return replace(
                self,
                scores=scores,
                turn=self.rivals[self.rivals.index(self.turn) + 1],
                news=news,
            )
        highest = holders(scores, max(scores))
        if len(highest) == 1:
            return replace(self, scores=scores, winners=highest, news=news)
        again = self.between(highest, len(scores))
        return replace(
            again,
            faces=faces,
            news=f"{news} A tie: those with {max(scores)} throw again.",
        )


def play_out(
    game: Game, names: Sequence[str], moves: Sequence[str]
) -> tuple[list[str], State]:
    """The players in the order that the state numbers them, and the state."""
    throw_off: State = ThrowOff.between(range(len(names)), len(names))
    for used, move in enumerate(moves, 1):
        throw_off = throw_off.play(move)
        if throw_off.finished:
            first, state = throw_off.winners[0], game.replay(len(names), moves[used:])
            news = state.news or "{0} threw highest, and goes first."
            return [*names[first:], *names[:first]], replace(state, news=news)
    return list(names), throw_off
