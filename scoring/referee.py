"""A game in progress at one table: a state that takes one move and gives the next state."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring.errors import RuleError
from scoring.words import counted, listed

Faces = tuple[int, ...]


@dataclass(frozen=True)
class Choice:
    move: str
    label: str
    worth: int | None = None


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    scores: tuple[int, ...]
    turn: int = 0
    winners: tuple[int, ...] = ()
    faces: Faces = ()  # the dice lying on the table
    news: str = ""  # what the last move did; {0} stands for player 0's name

    @property
    def finished(self) -> bool:
        return bool(self.winners)

    @abstractmethod
    def dice(self) -> Sequence[int]:
        """How many dice may be thrown now: usually one number, and none when a choice must come first."""

    def choices(self) -> list[Choice]:
        """Every legal move that is not a throw."""
        return []

    def status(self) -> str:
        """A line about the turn so far."""
        return ""

    @abstractmethod
    def after_roll(self, faces: Faces) -> Self: ...

    def after_choice(self, verb: str, words: list[str]) -> Self:
        raise NotImplementedError

    def sensible_choice(self) -> str | None:
        """A simple strategy for rehearsals. None means throw."""
        return None

    def play(self, move: str) -> Self:
        if self.finished:
            raise RuleError("The game is over.", "move")
        verb, *words = move.split() or [""]
        if verb == "roll":
            faces = self._read_throw(words)
            return replace(self, faces=faces).after_roll(faces)
        for choice in self.choices():
            legal_verb, *legal_words = choice.move.split()
            if (verb, sorted(words)) == (legal_verb, sorted(legal_words)):
                return self.after_choice(verb, legal_words)
        raise RuleError(f"“{move[:40]}” is not allowed now. {self._advice()}", "move")

    def random_roll(self, rng: Random) -> str:
        return roll_move(rng, max(self.dice()))

    def _read_throw(self, words: list[str]) -> Faces:
        if not set(words) <= set("123456"):
            raise RuleError("A die shows a number from 1 to 6.", "move")
        if len(words) not in self.dice():
            raise RuleError(f"You cannot throw {counted(len(words), 'die', 'dice')} now. {self._advice()}", "move")
        return tuple(sorted(map(int, words)))

    def _advice(self) -> str:
        ways = list(dict.fromkeys(choice.move.split()[0] for choice in self.choices()))
        if dice := self.dice():
            ways.append(f"throw {listed(dice, 'or')} {'die' if max(dice) == 1 else 'dice'}")
        return f"You may {listed(ways, 'or')}."

    # Helpers for the games.

    @property
    def who(self) -> str:
        return f"{{{self.turn}}}"

    @property
    def next_turn(self) -> int:
        return (self.turn + 1) % len(self.scores)

    def scores_with(self, score: int) -> tuple[int, ...]:
        return replaced(self.scores, self.turn, score)


def roll_move(rng: Random, dice: int) -> str:
    return " ".join(["roll", *(str(rng.randint(1, 6)) for _ in range(dice))])


def replaced(values: tuple[int, ...], index: int, value: int) -> tuple[int, ...]:
    return (*values[:index], value, *values[index + 1 :])


def holders(scores: Sequence[int], score: int) -> tuple[int, ...]:
    return tuple(player for player, held in enumerate(scores) if held == score)
