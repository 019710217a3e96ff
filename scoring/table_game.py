"""Replaying a game at one table from its moves, starting with who goes first."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.game import Game
from scoring.referee import Faces, State, holders

PLAY_ON = "play on"


@dataclass(frozen=True, kw_only=True)
class ThrowOff(State):
    """A throw of one die each, in seat order, to choose a player.

    The highest wins, and those who tie throw again.
    """

    rivals: tuple[int, ...]

    @classmethod
    def between(cls, rivals: Sequence[int], players: int) -> Self:
        return cls(scores=(0,) * players, turn=rivals[0], rivals=tuple(rivals))

    def dice(self) -> Sequence[int]:
        return (1,)

    def status(self) -> str:
        return "Throwing for who goes first."

    def after_roll(self, faces: Faces) -> Self:
        scores = self.scores_with(faces[0])
        news = f"{self.who} throws {faces[0]}."
        if self.turn != self.rivals[-1]:
            next_rival = self.rivals[self.rivals.index(self.turn) + 1]
            return replace(self, scores=scores, turn=next_rival, news=news)
        highest = max(scores)
        leaders = holders(scores, highest)
        if len(leaders) == 1:
            return replace(self, scores=scores, winners=leaders, news=news)
        again = self.between(leaders, len(scores))
        news += f" A tie: those with {highest} throw again."
        return replace(again, faces=faces, news=news)


def play_out(
    game: Game, names: Sequence[str], moves: Sequence[str], partners: bool = False
) -> tuple[list[str], State]:
    """Replay the moves, and return the names in playing order and the game's state."""
    players = len(names)
    state = game.start_in_partners(players) if partners else game.replay(players, [])
    throw_off = ThrowOff.between(range(players), players)
    moves_left = iter(moves)
    for move in moves_left:
        throw_off = throw_off.play(move)
        if throw_off.finished:
            break
    if not throw_off.finished:
        return list(names), throw_off

    first = throw_off.winners[0]
    playing_order = [*names[first:], *names[:first]]
    for move in moves_left:
        played_on = state.played_on() if move == PLAY_ON else None
        state = played_on or state.play(move)
    news = state.news or "{0} threw highest, and goes first."
    return playing_order, replace(state, news=news)
