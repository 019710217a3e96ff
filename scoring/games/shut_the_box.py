"""Shut the Box: turn down cards that add up to the throw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Self

from scoring.formats import listed
from scoring.game import Game, SideOutcome, all_level, impossible_score, option
from scoring.language import gettext, gettext_noop
from scoring.referee import Choice, Faces, State
from scoring.words import counted

CARDS = tuple(range(1, 10))
_NO_TURN = sum(CARDS)
_POOR_TURN = 35  # points
_WORST_TURN = _NO_TURN - 2  # a first throw can always be matched, and is at least 2
_MOST_AT_ONCE = 4  # any five cards add up to more than two dice can


@dataclass(frozen=True, kw_only=True)
class ShutTheBox(Game):
    key = "shut-the-box"
    title = gettext_noop("Shut the Box")
    blurb = gettext_noop(
        "Turn down the cards 1 to 9 to match two dice. The lowest score wins."
    )
    lowest_wins = True

    one_die: bool = option(True, "One die may be thrown once 7, 8 and 9 are down")
    stake: int = option(1, "Counters that each pays into the pot", range(1, 101))
    forgives: bool = False  # allow stored scores of 44, or 45 with no box shut

    def how_to_play(self) -> list[str]:
        steps = [
            gettext(
                "Start with the cards 1 to 9 face up. "
                "Throw two dice, and turn down cards that add up to the throw."
            )
        ]
        if self.one_die:
            steps.append(
                gettext("Once 7, 8 and 9 are down, you may throw one die instead.")
            )
        steps += [
            gettext(
                "When you cannot match a throw, your turn ends. "
                "Add up the cards that are still open."
            ),
            gettext(
                "Everyone has one turn. The lowest score takes the pot, "
                "and ties share it."
            ),
            gettext("Shut every card and you win at once, with twice the pot."),
        ]
        return steps

    def how_to_score(self) -> str:
        return gettext(
            "Score your open cards, or 45 if you had no turn. Lowest is best."
        )

    def equipment(self) -> tuple[int, str]:
        return 2, gettext("cards numbered 1 to 9")

    @property
    def totals(self) -> Sequence[int]:
        if self.forgives:
            return range(_NO_TURN + 1)
        return [*range(_WORST_TURN + 1), _NO_TURN]

    def why_impossible(self, total: int) -> str:
        if total < _NO_TURN:
            return gettext("A first throw always shuts at least 2.")
        return gettext("All nine cards add up to only 45.")

    def finishes(self, points: int) -> bool:
        return points == 0

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        super().check_table(sides)
        if self.forgives or any(self.finishes(side.points) for side in sides):
            return
        for side in sides:
            if side.points == _NO_TURN:
                reason = gettext(
                    "That is for having had no turn, but nobody shut the box."
                )
                raise impossible_score(side.names, side.points, reason)

    def doubt(self, scores: Sequence[int]) -> str:
        if min(scores) > _POOR_TURN:
            return gettext(
                "Nobody got below %(score)s. The score is the cards left open.",
                score=min(scores),
            )
        return all_level(scores)

    def forgiving(self) -> Self:
        return replace(self, forgives=True)

    def start(self, players: int) -> "ShutTheBoxTurn":
        return ShutTheBoxTurn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class ShutTheBoxTurn(State):
    game: ShutTheBox
    open_cards: tuple[int, ...] = CARDS
    to_match: int = 0  # the throw, while it waits for cards to be shut

    def dice(self) -> Sequence[int]:
        if self.to_match:
            return ()
        high_cards_are_down = all(card < 7 for card in self.open_cards)
        if self.game.one_die and high_cards_are_down:
            return (2, 1)
        return (2,)

    def choices(self) -> list[Choice]:
        choices = []
        for cards in self._matching_cards():
            words = [str(card) for card in cards]
            move = " ".join(["shut", *words])
            label = " + ".join(words)
            choices.append(Choice(move, label, self._left_after_match()))
        return choices

    def _matching_cards(self) -> Iterator[tuple[int, ...]]:
        for count in range(1, _MOST_AT_ONCE + 1):
            for cards in combinations(self.open_cards, count):
                if sum(cards) == self.to_match:
                    yield cards

    def _left_after_match(self) -> int:
        return sum(self.open_cards) - self.to_match

    def status(self) -> str:
        if self.to_match:
            return f"Which cards will you shut? That leaves {self._left_after_match()}."
        pot = self.game.stake * len(self.scores)
        if not self.open_cards:
            pot *= 2
        return f"The pot is {counted(pot, 'counter')}. The lowest score wins."

    def after_roll(self, faces: Faces) -> Self:
        throw = sum(faces)
        state = replace(self, to_match=throw, news=f"{self.who} throws {throw}.")
        if state.choices():
            return state
        score = sum(self.open_cards)
        news = f"{self.who} cannot match {throw}, and scores {score}."
        state = self.after_only_turn(score, best=min)
        return replace(state, open_cards=CARDS, news=news)

    def after_choice(self, verb: str, words: list[str]) -> Self:
        still_open = tuple(card for card in self.open_cards if str(card) not in words)
        state = replace(self, open_cards=still_open, to_match=0)
        if still_open:
            return replace(state, news=f"{self.who} shuts {listed(words)}.")
        return state._win_at_once()

    def _win_at_once(self) -> Self:
        scores = list(self.scores_with(0))
        # Those who have had no turn are left with every card open.
        for player in range(self.turn + 1, len(scores)):
            scores[player] = _NO_TURN
        news = f"{self.who} shuts the box!"
        return replace(self, scores=tuple(scores), winners=(self.turn,), news=news)

    def sensible_choice(self) -> str | None:
        return self.choices()[0].move if self.to_match else None
