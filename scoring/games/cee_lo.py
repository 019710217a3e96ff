"""Cee-lo, or 4-5-6, played for counters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE, Game, SideOutcome, option
from scoring.language import gettext, gettext_noop, ngettext
from scoring.referee import Choice, Faces, State, holders
from scoring.table_game import ThrowOff

# A pair with a 1 loses and a pair with a 6 wins, so the outright results share their
# values.
LOSE = 1
WIN = 6

# What a bettor gains, for each counter of the bet.
_PAID = 1
_RETURNED = 0
_FORFEITED = -1


def result(faces: Faces) -> int | None:
    """Return a throw's value from LOSE to WIN, or None if it must be thrown again."""
    low, middle, high = sorted(faces)
    if low == high or (low, middle, high) == (4, 5, 6):
        return WIN
    if (low, middle, high) == (1, 2, 3):
        return LOSE
    # A pair scores the odd die.
    if low == middle:
        return high
    if middle == high:
        return low
    return None


@dataclass(frozen=True, kw_only=True)
class CeeLo(Game):
    key = "cee-lo"
    title = gettext_noop("Cee-lo")
    blurb = gettext_noop("Bet counters against the banker, and hope for 4-5-6.")
    unit = gettext_noop("Counters")
    drive_defaults = {"rounds": 6}

    counters: int = option(20, "Counters each to start", range(1, 51))
    rounds: int = option(
        0, "Bankers in a game (0 for as many as there are players)", range(51)
    )
    banker_pays: bool = option(False, "A banker who loses outright pays the bets too")

    def how_to_play(self) -> list[str]:
        if self.banker_pays:
            banker = gettext(
                "A banker who wins takes the bets, and one who loses pays them all."
            )
        else:
            banker = gettext(
                "A banker who wins takes the bets, and one who loses gives them back."
            )
        if self.rounds:
            ending = ngettext(
                "Throw for banker %(count)s time. The richest wins.",
                "Throw for banker %(count)s times. The richest wins.",
                self.rounds,
            )
        else:
            ending = gettext("Throw for banker once for each player. The richest wins.")
        bettors = gettext(
            "Otherwise each bettor throws: higher is paid evens, lower forfeits, "
            "and a draw leaves the bet for as long as that banker stays."
        )
        return [
            ngettext(
                "Everyone starts with %(count)s counter. "
                "All throw one die, and the highest is banker.",
                "Everyone starts with %(count)s counters. "
                "All throw one die, and the highest is banker.",
                self.counters,
            ),
            gettext(
                "The banker puts up a stake. "
                "The others bet in turn, no more than the stake between them."
            ),
            gettext(
                "Throw three dice. 4-5-6, three alike, or a pair and a 6 wins. "
                "1-2-3, or a pair and a 1, loses. "
                "A pair and 2 to 5 scores that die. Throw anything else again."
            ),
            f"{banker} {bettors}",
            ending,
        ]

    def how_to_score(self) -> str:
        return gettext("Score the counters that you end with.")

    def equipment(self) -> tuple[int, str]:
        return 3, ngettext(
            "%(count)s counter a player", "%(count)s counters a player", self.counters
        )

    def score_in_words(self, score: int) -> str:
        return ngettext("%(count)s counter", "%(count)s counters", score)

    @property
    def totals(self) -> range:
        return range(self.counters * MOST_AT_A_TABLE + 1)

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        held = sum(side.points for side in sides)
        dealt = self.counters * len(sides)
        if held != dealt:
            raise RuleError(
                gettext(
                    "These counters add up to %(held)s, "
                    "but the table started with %(dealt)s. "
                    "Count them again.",
                    held=held,
                    dealt=dealt,
                )
            )

    def doubt(self, scores: Sequence[int]) -> str:
        if len(scores) > 2 and max(scores) == sum(scores):
            return gettext("One side has every counter.")
        return ""

    def start(self, players: int) -> "Hand":
        hands = self.rounds or players
        dealt = Hand(game=self, scores=(self.counters,) * players, left=hands)
        return dealt.next_hand()


@dataclass(frozen=True, kw_only=True)
class Hand(State):
    """A game of Cee-lo in progress.

    Each hand is a throw for banker, a stake, the bets, the banker's throw, and then
    each bettor's. A bet stays in its owner's `scores` until it is lost.
    """

    game: CeeLo
    left: int  # hands to come after this one
    throw_off: State | None = None  # while the banker is being chosen
    banker: int = 0
    stake: int = 0
    bets: Mapping[int, int] = field(default_factory=dict)  # player -> counters
    to_bet: tuple[int, ...] = ()  # the players still to be asked
    point: int = 0  # the banker's score, once they have one

    def dice(self) -> Sequence[int]:
        if self.throw_off:
            return (1,)
        if self.stake and not self.to_bet:
            return (3,)
        return ()

    def choices(self) -> list[Choice]:
        if self.dice():
            return []
        own = self.scores[self.turn]
        if not self.stake:
            # The stake must cover any bets that a draw left on the table.
            stakes = range(max(1, self._total_bet()), own + 1)
            return [Choice(f"stake {stake}", str(stake), stake) for stake in stakes]
        most = min(own, self.stake - self._total_bet())
        choices = []
        for bet in range(most + 1):
            label = str(bet) if bet else "No bet"
            choices.append(Choice(f"bet {bet}", label, bet))
        return choices

    def status(self) -> str:
        if self.finished:
            return ""
        if self.throw_off:
            return f"Throwing for banker, with {self.left + 1} to go."
        bets = [f"{_name(player)} bets {bet}." for player, bet in self.bets.items()]
        if not self.stake:
            return " ".join(["How many counters does the banker stake?", *bets])
        sentences = [f"{_name(self.banker)} is banker, staking {self.stake}.", *bets]
        if self.to_bet:
            sentences.append("How many do you bet?")
        elif self.point:
            sentences.append(f"The score to beat is {self.point}.")
        return " ".join(sentences)

    def next_hand(self) -> Self:
        solvent = [player for player, counters in enumerate(self.scores) if counters]
        if not self.left or len(solvent) < 2:
            richest = holders(self.scores, max(self.scores))
            return replace(self, bets={}, winners=richest)
        throw_off = ThrowOff.between(solvent, len(self.scores))
        return replace(
            self,
            left=self.left - 1,
            throw_off=throw_off,
            turn=throw_off.turn,
            stake=0,
            point=0,
        )

    def after_roll(self, faces: Faces) -> Self:
        if self.throw_off:
            return self._after_throw_off(self.throw_off.after_roll(faces))
        thrown = result(faces)
        if thrown is None:
            return replace(self, news=f"Nothing: {self.who} throws again.")
        if self.point:
            return self._after_bettor(thrown)
        return self._after_banker(thrown)

    def after_choice(self, verb: str, words: list[str]) -> Self:
        amount = int(words[0])
        if verb == "stake":
            return self._after_stake(amount)
        return self._after_bet(amount)

    def sensible_choice(self) -> str | None:
        """Choose a modest amount: the sixth smallest stake, or a bet of two."""
        choices = self.choices()
        if not choices:
            return None
        wanted = 2 if self.stake else 5
        return choices[min(wanted, len(choices) - 1)].move

    # The steps of a hand, in order.

    def _after_throw_off(self, throw_off: State) -> Self:
        if not throw_off.finished:
            return replace(
                self, throw_off=throw_off, turn=throw_off.turn, news=throw_off.news
            )
        banker = throw_off.winners[0]
        # A drawn bet stands only for as long as its banker stays.
        bets = self.bets if banker == self.banker else {}
        return replace(
            self,
            throw_off=None,
            banker=banker,
            turn=banker,
            bets=bets,
            news=f"{_name(banker)} is banker.",
        )

    def _after_stake(self, amount: int) -> Self:
        to_bet = []
        for player in self._clockwise():
            if self.scores[player] and player not in self.bets:
                to_bet.append(player)
        news = f"{self.who} stakes {amount}."
        state = replace(self, stake=amount, to_bet=tuple(to_bet), news=news)
        return state._ask_for_next_bet()

    def _after_bet(self, amount: int) -> Self:
        bets = dict(self.bets)
        if amount:
            bets[self.turn] = amount
        news = f"{self.who} bets {amount}."
        state = replace(self, bets=bets, to_bet=self.to_bet[1:], news=news)
        return state._ask_for_next_bet()

    def _ask_for_next_bet(self) -> Self:
        if self.to_bet and self._total_bet() < self.stake:
            return replace(self, turn=self.to_bet[0])
        state = replace(self, to_bet=(), turn=self.banker)
        if not state.bets:
            return state.next_hand()
        return state

    def _after_banker(self, thrown: int) -> Self:
        if thrown == WIN:
            return self._settle_all(_FORFEITED, f"{self.who} wins outright.")
        if thrown == LOSE:
            gain = _PAID if self.game.banker_pays else _RETURNED
            return self._settle_all(gain, f"{self.who} loses outright.")
        state = replace(self, point=thrown, news=f"{self.who} scores {thrown}.")
        return state._pass_the_dice()

    def _after_bettor(self, thrown: int) -> Self:
        bet = self.bets[self.turn]
        if thrown > self.point:
            state = self._settle(self.turn, _PAID)
            news = f"{self.who} wins {bet}."
        elif thrown < self.point:
            state = self._settle(self.turn, _FORFEITED)
            news = f"{self.who} loses {bet}."
        else:
            state = self
            news = f"{self.who} draws, and the bet stays on the table."
        return replace(state, news=news)._pass_the_dice()

    def _pass_the_dice(self) -> Self:
        order = [self.banker, *self._clockwise()]
        still_to_throw = order[order.index(self.turn) + 1 :]
        for player in still_to_throw:
            if player in self.bets:
                return replace(self, turn=player)
        return self.next_hand()

    def _settle_all(self, gain: int, news: str) -> Self:
        state = replace(self, news=news)
        for player in self.bets:
            state = state._settle(player, gain)
        return state.next_hand()

    def _settle(self, player: int, gain: int) -> Self:
        bets = dict(self.bets)
        won = gain * bets.pop(player)
        scores = list(self.scores)
        scores[player] += won
        scores[self.banker] -= won
        return replace(self, scores=tuple(scores), bets=bets)

    def _total_bet(self) -> int:
        return sum(self.bets.values())

    def _clockwise(self) -> list[int]:
        """Return everyone but the banker, from the banker's left."""
        players = len(self.scores)
        return [(self.banker + step) % players for step in range(1, players)]


def _name(player: int) -> str:
    """Return the placeholder for a player's name in the news and the status."""
    return f"{{{player}}}"
