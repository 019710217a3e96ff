"""Cee-lo, or 4-5-6, played for counters."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE, Game, SideOutcome, option
from scoring.referee import Choice, Faces, State, holders
from scoring.table_game import ThrowOff

LOSE, WIN = (
    1,
    6,
)  # a pair with a 1 loses and a pair with a 6 wins, so the outright results share their values


def result(faces: Faces) -> int | None:
    """From LOSE to WIN, or None for a throw that is taken again."""
    low, middle, high = sorted(faces)
    if low == high or (low, middle, high) == (4, 5, 6):
        return WIN
    if (low, middle, high) == (1, 2, 3):
        return LOSE
    return high if low == middle else low if middle == high else None


@dataclass(frozen=True, kw_only=True)
class CeeLo(Game):
    key = "cee-lo"
    title = "Cee-lo"
    blurb = "Bet counters against the banker, and hope for 4-5-6."
    unit = "counters"
    drive_defaults = {"rounds": 6}

    counters: int = option(20, "Counters each to start", range(1, 51))
    rounds: int = option(
        0, "Bankers in a game (0 for as many as there are players)", range(51)
    )
    banker_pays: bool = option(False, "A banker who loses outright pays the bets too")

    def how_to_play(self) -> list[str]:
        loses = "pays them all" if self.banker_pays else "gives them back"
        return [
            f"Everyone starts with {self.counters} counters. All throw one die, and the highest is banker.",
            "The banker puts up a stake. The others bet in turn, no more than the stake between them.",
            "Throw three dice. 4-5-6, three alike, or a pair and a 6 wins. 1-2-3, or a pair and a 1, loses. "
            "A pair and 2 to 5 scores that die. Throw anything else again.",
            f"A banker who wins takes the bets, and one who loses {loses}. Otherwise each bettor throws: "
            "higher is paid evens, lower forfeits, and a draw leaves the bet for as long as that banker stays.",
            f"Throw for banker {f'{self.rounds} times' if self.rounds else 'once for each player'}. The richest wins.",
        ]

    def how_to_score(self) -> str:
        return "Score the counters that you end with."

    def equipment(self) -> tuple[int, str]:
        return 3, f"{self.counters} counters a player"

    @property
    def totals(self) -> range:
        return range(self.counters * MOST_AT_A_TABLE + 1)

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        held, dealt = sum(side.points for side in sides), self.counters * len(sides)
        if held != dealt:
            raise RuleError(
                f"These counters add up to {held}, but the table started with {dealt}. Count them again."
            )

    def start(self, players: int) -> "Hand":
        return Hand(
            game=self, scores=(self.counters,) * players, left=self.rounds or players
        ).next_hand()


@dataclass(frozen=True, kw_only=True)
class Hand(State):
    """A bet stays in its owner's `scores` until it is lost."""

    game: CeeLo
    left: int
    throw_off: State | None = None
    banker: int = 0
    stake: int = 0
    bets: Mapping[int, int] = field(default_factory=dict)
    to_bet: tuple[int, ...] = ()
    point: int = 0  # the banker's score, once they have one

    def dice(self) -> Sequence[int]:
        return (
            (1,) if self.throw_off else (3,) if self.stake and not self.to_bet else ()
        )

    def choices(self) -> list[Choice]:
        on_table, own = sum(self.bets.values()), self.scores[self.turn]
        if self.dice():
            return []
        if not self.stake:
            return [
                Choice(f"stake {n}", str(n), n)
                for n in range(max(1, on_table), own + 1)
            ]
        return [
            Choice(f"bet {n}", str(n) if n else "No bet", n)
            for n in range(min(own, self.stake - on_table) + 1)
        ]

    def status(self) -> str:
        if self.finished or self.throw_off:
            return (
                ""
                if self.finished
                else f"Throwing for banker, with {self.left + 1} to go."
            )
        bets = "".join(
            f" {{{player}}} bets {bet}." for player, bet in self.bets.items()
        )
        if not self.stake:
            return f"How many counters does the banker stake?{bets}"
        ask = (
            " How many do you bet?"
            if self.to_bet
            else f" The score to beat is {self.point}."
            if self.point
            else ""
        )
        return f"{{{self.banker}}} is banker, staking {self.stake}.{bets}{ask}"

    def next_hand(self) -> Self:
        solvent = [player for player, counters in enumerate(self.scores) if counters]
        if not self.left or len(solvent) < 2:
            return replace(
                self, bets={}, winners=holders(self.scores, max(self.scores))
            )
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
        if (thrown := result(faces)) is None:
            return replace(self, news=f"Nothing: {self.who} throws again.")
        if self.point:
            return self._after_bettor(thrown)
        if thrown not in (WIN, LOSE):
            return replace(
                self, point=thrown, news=f"{self.who} scores {thrown}."
            )._next_bettor()
        state, sign = self, -1 if thrown == WIN else int(self.game.banker_pays)
        for player in self.bets:
            state = state._settle(player, sign)
        return replace(
            state, news=f"{self.who} {'wins' if thrown == WIN else 'loses'} outright."
        ).next_hand()

    def after_choice(self, verb: str, words: list[str]) -> Self:
        amount, news = int(words[0]), f"{self.who} {verb}s {words[0]}."
        if verb == "stake":
            others = [
                player
                for player in self._clockwise()
                if self.scores[player] and player not in self.bets
            ]
            state = replace(self, stake=amount, to_bet=tuple(others), news=news)
        else:
            bets = {**self.bets, self.turn: amount} if amount else self.bets
            state = replace(self, bets=bets, to_bet=self.to_bet[1:], news=news)
        if state.to_bet and sum(state.bets.values()) < state.stake:
            return replace(state, turn=state.to_bet[0])
        state = replace(state, to_bet=(), turn=self.banker)
        return state if state.bets else state.next_hand()

    def sensible_choice(self) -> str | None:
        choices = self.choices()
        return (
            choices[min(len(choices) - 1, 2 if self.stake else 5)].move
            if choices
            else None
        )

    def _after_throw_off(self, throw_off: State) -> Self:
        if not throw_off.finished:
            return replace(
                self, throw_off=throw_off, turn=throw_off.turn, news=throw_off.news
            )
        banker = throw_off.winners[0]
        bets = self.bets if banker == self.banker else {}
        return replace(
            self,
            throw_off=None,
            banker=banker,
            turn=banker,
            bets=bets,
            news=f"{{{banker}}} is banker.",
        )

    def _after_bettor(self, thrown: int) -> Self:
        if thrown == self.point:
            return replace(
                self, news=f"{self.who} draws, and the bet stays on the table."
            )._next_bettor()
        news = f"{self.who} {'wins' if thrown > self.point else 'loses'} {self.bets[self.turn]}."
        return replace(
            self._settle(self.turn, 1 if thrown > self.point else -1), news=news
        )._next_bettor()

    def _next_bettor(self) -> Self:
        order = [self.banker, *self._clockwise()]
        waiting = [
            player
            for player in order[order.index(self.turn) + 1 :]
            if player in self.bets
        ]
        return replace(self, turn=waiting[0]) if waiting else self.next_hand()

    def _settle(self, player: int, sign: int) -> Self:
        scores, bets = list(self.scores), dict(self.bets)
        won = sign * bets.pop(player)
        scores[player] += won
        scores[self.banker] -= won
        return replace(self, scores=tuple(scores), bets=bets)

    def _clockwise(self) -> list[int]:
        return [
            (self.banker + step) % len(self.scores)
            for step in range(1, len(self.scores))
        ]
