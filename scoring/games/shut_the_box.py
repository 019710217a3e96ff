"""Shut the Box: turn down cards that add up to the throw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from scoring.game import Game, option
from scoring.referee import Choice, Faces, State
from scoring.words import counted, listed

CARDS = tuple(range(1, 10))


@dataclass(frozen=True, kw_only=True)
class ShutTheBox(Game):
    key = "shut-the-box"
    title = "Shut the Box"
    blurb = "Turn down the cards 1 to 9 to match two dice. The lowest score wins."
    lowest_wins = True

    one_die: bool = option(True, "One die may be thrown once 7, 8 and 9 are down")
    stake: int = option(1, "Counters that each pays into the pot", range(1, 101))

    def how_to_play(self) -> list[str]:
        return [
            "Start with the cards 1 to 9 face up. Throw two dice, and turn down cards that add up to the throw.",
            *(
                ["Once 7, 8 and 9 are down, you may throw one die instead."]
                if self.one_die
                else []
            ),
            "When you cannot match a throw, your turn ends. Add up the cards that are still open.",
            "Everyone has one turn. The lowest score takes the pot, and ties share it.",
            "Shut every card and you win at once, with twice the pot.",
        ]

    def how_to_score(self) -> str:
        return "Score your open cards, or 45 if you had no turn. Lowest is best."

    def equipment(self) -> tuple[int, str]:
        return 2, "cards numbered 1 to 9"

    @property
    def totals(self) -> range:
        return range(sum(CARDS) + 1)

    def why_impossible(self, total: int) -> str:
        return "all nine cards add up to only 45"

    def finishes(self, points: int) -> bool:
        return points == 0

    def start(self, players: int) -> "Turn":
        return Turn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class Turn(State):
    game: ShutTheBox
    open_cards: tuple[int, ...] = CARDS
    to_match: int = 0

    def dice(self) -> Sequence[int]:
        if self.to_match:
            return ()
        return (
            (2, 1)
            if self.game.one_die and max(self.open_cards, default=0) < 7
            else (2,)
        )

    def choices(self) -> list[Choice]:
        left = sum(self.open_cards) - self.to_match
        return [
            Choice(
                f"shut {' '.join(map(str, cards))}", " + ".join(map(str, cards)), left
            )
            for count in range(1, 5)
            for cards in combinations(self.open_cards, count)
            if sum(cards) == self.to_match
        ]

    def status(self) -> str:
        if self.to_match:
            return f"Which cards will you shut? That leaves {sum(self.open_cards) - self.to_match}."
        pot = self.game.stake * len(self.scores) * (1 if self.open_cards else 2)
        return f"The pot is {counted(pot, 'counter')}. The lowest score wins."

    def after_roll(self, faces: Faces) -> Self:
        state, score = (
            replace(self, to_match=sum(faces), news=f"{self.who} throws {sum(faces)}."),
            sum(self.open_cards),
        )
        if state.choices():
            return state
        news = f"{self.who} cannot match {sum(faces)}, and scores {score}."
        return replace(
            self.after_only_turn(score, best=min), open_cards=CARDS, news=news
        )

    def after_choice(self, verb: str, words: list[str]) -> Self:
        left = tuple(card for card in self.open_cards if str(card) not in words)
        state = replace(
            self, open_cards=left, to_match=0, news=f"{self.who} shuts {listed(words)}."
        )
        if left:
            return state
        scores = (
            *self.scores[: self.turn],
            0,
            *[sum(CARDS)] * len(self.scores[self.turn + 1 :]),
        )
        return replace(
            state,
            scores=scores,
            winners=(self.turn,),
            news=f"{self.who} shuts the box!",
        )

    def sensible_choice(self) -> str | None:
        return self.choices()[0].move if self.to_match else None
