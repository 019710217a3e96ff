"""Refereeing a set of Bunco at one table, singly or in partners."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from scoring.referee import Faces, State, holders, replaced

BUNCO = 21
BABY_BUNCO = 5
_ROUNDS_IN_A_SET = 6
_WIPEOUT = (1, 1, 1)
# The players in each chair, round by round, so that each partners all the others.
_SEATINGS = ((0, 1, 2, 3), (0, 2, 1, 3), (0, 1, 3, 2))


def target(number: int) -> int:
    """Return the face that scores in this round."""
    return (number - 1) % 6 + 1


def worth(faces: Faces, number: int) -> int:
    """Return what a throw scores in this round."""
    wanted = target(number)
    all_alike = len(set(faces)) == 1
    if all_alike:
        return BUNCO if faces[0] == wanted else BABY_BUNCO
    return faces.count(wanted)


@dataclass(frozen=True, kw_only=True)
class Set(State):
    """A game of six rounds at one table. `scores` counts the rounds won."""

    points: tuple[int, ...]
    number: int = 1
    goal: int = BUNCO
    wipeouts: bool = False
    in_partners: bool = False
    chair: int = 0  # whose turn it is, among partners

    @property
    def side(self) -> set[int]:
        """The player whose turn it is, and any partner."""
        if not self.in_partners:
            return {self.turn}
        return {self.turn, self._seated(self.number)[self.chair - 2]}

    def dice(self) -> Sequence[int]:
        return (3,)

    def status(self) -> str:
        if self.finished:
            return ""
        status = (
            f"Round {self.number} of {_ROUNDS_IN_A_SET}: roll {target(self.number)}s."
        )
        if not self.in_partners:
            return status
        for partner in self.side - {self.turn}:
            return f"{status} Your partner is {{{partner}}}."
        return f"{status} Your partner is the ghost, so you roll for both."

    def is_a_wipeout(self, faces: Faces) -> bool:
        return self.wipeouts and faces == _WIPEOUT and target(self.number) != 1

    def after_roll(self, faces: Faces) -> Self:
        if self.is_a_wipeout(faces):
            news = f"Wipeout! {self.who} goes back to 0, and passes the dice."
            return self._with_points(0)._passed_on(news)
        points = worth(faces, self.number)
        if not points:
            return self._passed_on(f"{self.who} scores nothing, and passes the dice.")
        cheer = {BUNCO: "Bunco! ", BABY_BUNCO: "Baby Bunco! "}.get(points, "")
        total = self.points[self.turn] + points
        if total >= self.goal:
            news = f"{cheer}{self.who} scores {points}, and wins round {self.number}."
            return self._win_round(news)
        return replace(
            self._with_points(total), news=f"{cheer}{self.who} scores {points}."
        )

    def _seated(self, number: int) -> list[int]:
        """Return who rolls from each chair in a round. A ghost's partner has two."""
        seating = _SEATINGS[(number - 1) % len(_SEATINGS)]
        return [
            player if player < len(self.scores) else seating[chair - 2]
            for chair, player in enumerate(seating)
        ]

    def _with_points(self, total: int) -> Self:
        points = self.points
        for player in self.side:
            points = replaced(points, player, total)
        return replace(self, points=points)

    def _passed_on(self, news: str) -> Self:
        if not self.in_partners:
            return replace(self, turn=self.next_turn, news=news)
        chair = (self.chair + 1) % 4
        return replace(
            self, chair=chair, turn=self._seated(self.number)[chair], news=news
        )

    def _win_round(self, news: str) -> Self:
        rounds_won = tuple(
            won + (player in self.side) for player, won in enumerate(self.scores)
        )
        state = replace(
            self,
            scores=rounds_won,
            points=(0,) * len(rounds_won),
            number=self.number + 1,
        )
        state = state._passed_on(news)
        if self.number == _ROUNDS_IN_A_SET:
            return replace(state, winners=holders(rounds_won, max(rounds_won)))
        return state
