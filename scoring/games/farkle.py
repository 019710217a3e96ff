"""Farkle, or 10,000."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Self

from scoring.formats import figure
from scoring.game import (
    SOMEBODY,
    Entry,
    Game,
    Names,
    Outcome,
    impossible_score,
    option,
    short_of,
)
from scoring.language import gettext, gettext_noop
from scoring.referee import Choice, Faces, State, handfuls, holders

SINGLES = {1: 100, 5: 50}
_DICE = 6
_A_GREAT_TURN = 10_000  # points


def worth(faces: Faces) -> int:
    """Return what these dice score together, or 0 if any of them does not score."""
    counts = Counter(faces)
    is_straight = len(counts) == 6
    is_three_pairs = list(counts.values()) == [2, 2, 2]
    if is_straight or is_three_pairs:
        return 1500
    total = 0
    for face, count in counts.items():
        points = _worth_of_alike(face, count)
        if not points:
            return 0
        total += points
    return total


@cache  # a game is replayed at every press, and there are under a thousand throws
def _ways_to_keep(faces: Faces) -> tuple[Choice, ...]:
    choices = []
    for move, kept in handfuls(faces).items():
        if points := worth(kept):
            label = f"Keep these for {points:,}"
            choices.append(Choice(move, label, points, shown_as="dice"))
    return tuple(choices)


def _worth_of_alike(face: int, count: int) -> int:
    if count < 3:
        return SINGLES.get(face, 0) * count
    points = 1000 if face == 1 else 100 * face
    for _extra_die in range(count - 3):
        points *= 2
    return points


@dataclass(frozen=True, kw_only=True)
class Farkle(Game):
    key = "farkle"
    title = gettext_noop("Farkle")
    blurb = gettext_noop(
        "Set aside scoring dice, and choose when to stop. First to 10,000."
    )
    one_finisher = False
    drive_defaults = {"rounds": 3}

    target: int = option(10_000, "Points that start the last turns", range(500, 50_001))
    minimum: int = option(
        500, "A turn banks only if it is worth more than", range(2001)
    )

    def how_to_play(self) -> list[str]:
        return [
            gettext(
                "Throw six dice. Set aside at least one that scores, "
                "then throw the rest "
                "or bank your points."
            ),
            gettext(
                "A 1 is 100 and a 5 is 50. Three alike are 100 times the number "
                "(1s: 1,000), doubled by each extra die. "
                "1 to 6, or three pairs, is 1,500. A set must come in one throw."
            ),
            gettext(
                "A throw with no score loses the turn's points. "
                "When all six have scored, you may throw all six again."
            ),
            self._what_banks(),
            gettext(
                "When someone has banked %(target)s, everyone else has one more "
                "turn to beat their score.",
                target=figure(self.target),
            ),
        ]

    def _what_banks(self) -> str:
        return gettext(
            "You can bank only a turn worth more than %(least)s.",
            least=figure(self.minimum),
        )

    def how_to_score(self) -> str:
        return gettext("Score what you have banked at the end.")

    @property
    def totals(self) -> range:
        return range(0, 500_001, 50)

    def why_impossible(self, total: int) -> str:
        if total % 50:
            return gettext("Every score is a multiple of 50.")
        return super().why_impossible(total)

    def read(self, entry: Entry, names: Names = SOMEBODY) -> Outcome:
        outcome = super().read(entry, names)
        if 0 < outcome.points <= self.minimum:
            raise impossible_score(names, outcome.points, self._what_banks())
        return outcome

    @property
    def likely(self) -> range:
        return range(self.target + _A_GREAT_TURN + 1)

    def doubt(self, scores: Sequence[int]) -> str:
        return short_of(self.target, scores)

    def start(self, players: int) -> "FarkleTurn":
        return FarkleTurn(game=self, scores=(0,) * players)


@dataclass(frozen=True, kw_only=True)
class FarkleTurn(State):
    game: Farkle
    points: int = 0  # of this turn, not yet banked
    in_hand: int = _DICE  # none while a throw waits for some of it to be kept
    closer: int | None = None  # who reached the target first

    def dice(self) -> Sequence[int]:
        return (self.in_hand,) if self.in_hand else ()

    def choices(self) -> list[Choice]:
        if not self.in_hand:
            return list(_ways_to_keep(self.faces))
        if self._may_bank():
            return [Choice("bank", f"Bank {self.points:,}", self.points)]
        return []

    def _may_bank(self) -> bool:
        return self.points > self.game.minimum

    def status(self) -> str:
        if self.finished:
            return ""
        sentences = [f"{self.points:,} this turn."]
        if self.points and not self._may_bank():
            sentences.append(f"You need more than {self.game.minimum:,} to bank.")
        if self.closer is not None:
            sentences.append(f"Last turn: beat {max(self.scores):,}.")
        return " ".join(sentences)

    def after_roll(self, faces: Faces) -> Self:
        if not _ways_to_keep(faces):
            return self._pass_on(f"Farkle! {self.who} scores nothing this turn.")
        news = f"{self.who} must keep at least one scoring die."
        return replace(self, in_hand=0, news=news)

    def after_choice(self, verb: str, words: list[str]) -> Self:
        if verb == "keep":
            return self._keep(tuple(map(int, words)))
        return self._bank()

    def _keep(self, kept: Faces) -> Self:
        points = worth(kept)
        news = f"{self.who} keeps {points:,}."
        in_hand = len(self.faces) - len(kept)
        if not in_hand:
            news += " All six have scored!"
            in_hand = _DICE
        return replace(
            self, points=self.points + points, in_hand=in_hand, faces=(), news=news
        )

    def _bank(self) -> Self:
        total = self.scores[self.turn] + self.points
        state = replace(self, scores=self.scores_with(total))
        if self.closer is None and total >= self.game.target:
            state = replace(state, closer=self.turn)
        return state._pass_on(f"{self.who} banks {self.points:,}.")

    def _pass_on(self, news: str) -> Self:
        state = replace(self, points=0, in_hand=_DICE, turn=self.next_turn, news=news)
        if state.turn != self.closer:
            return state
        leaders = holders(self.scores, max(self.scores))
        if state.turn in leaders:
            # The others had to beat the closer, and to draw level is not enough.
            return replace(state, winners=(state.turn,))
        return replace(state, winners=leaders)

    def sensible_choice(self) -> str | None:
        """Keep all that scores, and bank as soon as that is allowed."""
        choices = self.choices()
        if not choices:
            return None
        best = max(choices, key=lambda choice: choice.worth or 0)
        return best.move
