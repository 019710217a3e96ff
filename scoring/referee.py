"""A game in progress at one table: a state takes one move and gives the next."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random
from typing import ClassVar, Literal, Self, TypeVar

from scoring.errors import RuleError
from scoring.formats import listed
from scoring.words import counted

Faces = tuple[int, ...]
T = TypeVar("T")


@dataclass(frozen=True)
class Choice:
    move: str
    label: str
    worth: int | None = None
    # Dice are tapped, and a "board" choice is drawn by the game's own board.
    shown_as: Literal["button", "dice", "board"] = "button"


@dataclass(frozen=True, kw_only=True)
class State(ABC):
    """A game at one moment. Each move returns a new state."""

    tap_prompt: ClassVar[str] = "Or tap in what you threw"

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
        """Return the numbers of dice that may be thrown now.

        It is usually one number, and none when a choice must come first.
        """

    def choices(self) -> list[Choice]:
        """Return every legal move that is not a throw."""
        return []

    def status(self) -> str:
        """Return a line about the turn so far."""
        return ""

    @abstractmethod
    def after_roll(self, faces: Faces) -> Self: ...

    def after_choice(self, verb: str, words: list[str]) -> Self:
        raise NotImplementedError

    def sensible_choice(self) -> str | None:
        """Return the move that a rehearsal's player would make, or None to throw."""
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
            # Dice and cards may be named in any order.
            if verb == legal_verb and sorted(words) == sorted(legal_words):
                return self.after_choice(verb, legal_words)
        raise RuleError(f"“{move[:40]}” is not allowed now. {self._advice()}", "move")

    def played_on(self) -> Self | None:
        """Return a won game reopened for the others to finish, if this game can be."""
        return None

    def throws(self) -> Sequence[int]:
        """Return the numbers of dice that may be rolled on screen."""
        return self.dice()

    def random_roll(self, rng: Random, dice: int | None = None) -> str:
        count = max(self.dice()) if dice is None else dice
        faces = [str(rng.randint(1, 6)) for _ in range(count)]
        return " ".join(["roll", *faces])

    def played_sensibly(self, rng: Random) -> Iterator[Self]:
        """Play the game out, yielding this state and each that follows."""
        state = self
        yield state
        while not state.finished:
            move = state.sensible_choice() or state.random_roll(rng)
            state = state.play(move)
            yield state

    def drive_scores(self) -> tuple[int, ...]:
        """Return the scores for the sheet, when this game is one round of a drive."""
        return self.scores

    def _read_throw(self, words: list[str]) -> Faces:
        if not set(words) <= set("123456"):
            raise RuleError("A die shows a number from 1 to 6.", "move")
        if len(words) not in self.dice():
            dice = counted(len(words), "die", "dice")
            raise RuleError(f"You cannot throw {dice} now. {self._advice()}", "move")
        return tuple(sorted(map(int, words)))

    def _advice(self) -> str:
        verbs = [choice.move.split()[0] for choice in self.choices()]
        ways = list(dict.fromkeys(verbs))  # in order, without repeats
        if dice := self.dice():
            noun = "die" if max(dice) == 1 else "dice"
            ways.append(f"throw {listed(dice, 'or')} {noun}")
        return f"You may {listed(ways, 'or')}."

    # Helpers for the games.

    @property
    def who(self) -> str:
        """The placeholder for the name of the player whose turn it is."""
        return f"{{{self.turn}}}"

    @property
    def next_turn(self) -> int:
        return (self.turn + 1) % len(self.scores)

    def after_only_turn(
        self, score: int, best: Callable[[tuple[int, ...]], int] = max
    ) -> Self:
        """Bank a score in a game of one turn each, which ends with the last player."""
        scores = self.scores_with(score)
        state = replace(self, scores=scores, turn=self.next_turn)
        everyone_has_played = self.next_turn == 0
        if everyone_has_played:
            return replace(state, winners=holders(scores, best(scores)))
        return state

    def scores_with(self, score: int) -> tuple[int, ...]:
        """Return the scores, with this one for the player whose turn it is."""
        return replaced(self.scores, self.turn, score)


def handfuls(faces: Faces) -> dict[str, Faces]:
    """Return every different way to keep some of these dice, by its move."""
    by_move = {}
    for count in range(len(faces) + 1):
        for kept in combinations(faces, count):
            move = " ".join(["keep", *map(str, kept)])
            by_move[move] = kept
    return by_move


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*values[:index], value, *values[index + 1 :])


def holders(scores: Sequence[int], score: int) -> tuple[int, ...]:
    """Return the players who have this score."""
    return tuple(player for player, held in enumerate(scores) if held == score)
