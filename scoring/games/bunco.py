"""Bunco: three dice, and the round's number to throw."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Self

from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import (
    SOMEBODY,
    Entry,
    Game,
    Grid,
    Names,
    Outcome,
    SideOutcome,
    TableCell,
    Tally,
    all_level,
)
from scoring.language import gettext, gettext_noop, ngettext
from scoring.referee import Faces, State, holders, replaced

BUNCO = 21
_THREE_ALIKE = 5
_ROUNDS_IN_A_SET = 6
_LIKELIEST_MOST = 100
_OUT_OF_REACH = 10**6  # a goal for a table that plays on past 21


def target(number: int) -> int:
    """Return the face that scores in this round."""
    return (number - 1) % 6 + 1


def worth(faces: Faces, number: int) -> int:
    """Return what a throw scores in this round."""
    wanted = target(number)
    all_alike = len(set(faces)) == 1
    if all_alike:
        return BUNCO if faces[0] == wanted else _THREE_ALIKE
    return faces.count(wanted)


def _buncos_in_words(count: int) -> str:
    return ngettext("%(count)s Bunco", "%(count)s Buncos", count)


@dataclass(frozen=True, kw_only=True)
class Bunco(Game):
    key = "bunco"
    title = gettext_noop("Bunco")
    blurb = gettext_noop(
        "Partners race to 21 with three dice, and the head table rings the bell."
    )
    races = True
    one_finisher = False  # away from the head table, play goes on past 21
    has_draws = False
    tallies = {
        "buncos": Tally(
            gettext_noop("Buncos"), gettext_noop("Most Buncos"), _buncos_in_words
        )
    }
    asked_tallies = ("buncos",)
    rounds_in_a_set = 6
    drive_defaults = {
        "partners": True,
        "movement": "head-table",
        "ranking": "wins",
        "rounds": 12,
    }
    usual_prizes = ("wins", "most-buncos", "losses")
    for_families = False

    @property
    def drive_title(self) -> str:
        return gettext("Bunco Drive")

    def how_to_play(self) -> list[str]:
        return [
            gettext(
                "Throw three dice. In round 1 you want 1s, in round 2 you want 2s, "
                "and so "
                "on up to 6 and round again."
            ),
            gettext(
                "Each die on target is 1 point. Three on target is a Bunco, and 21. "
                "Any other three alike is 5."
            ),
            gettext(
                "Keep throwing until a throw scores nothing, then pass the dice on."
            ),
            gettext(
                "With one table, the first to 21 wins the round. With several, play on "
                "until table 1 reaches 21 and rings the bell."
            ),
        ]

    def how_to_score(self) -> str:
        return gettext(
            "The higher score wins the round. Roll off a tie. Count your own Buncos."
        )

    def round_note(self, number: int) -> str:
        return gettext("Roll %(face)ss", face=target(number))

    def round_face(self, number: int) -> int:
        return target(number)

    def tally_worth(self, key: str) -> int:
        return BUNCO

    def card_grids(self, rounds: int) -> list[Grid]:
        numbers = range(1, rounds + 1)
        grid = Grid(
            columns=[
                gettext("Round"),
                gettext("Table"),
                gettext("Tally"),
                gettext("Points"),
                gettext("W or L"),
                gettext("Buncos"),
            ],
            widths=[2, 1, 3, 1.2, 1.2, 1.3],
            rows=[f"{number} · {self.round_note(number)}" for number in numbers],
            table_cells=[TableCell(number, row=number, column=1) for number in numbers],
        )
        return [grid]

    @property
    def totals(self) -> range:
        return range(500)

    def finishes(self, points: int) -> bool:
        return points >= BUNCO

    def read(self, entry: Entry, names: Names = SOMEBODY) -> Outcome:
        outcome = super().read(entry, names)
        _check_buncos([outcome], names)
        return outcome

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        for side in sides:
            _check_buncos(side.outcomes, side.names)

    @property
    def likely(self) -> range:
        return range(_LIKELIEST_MOST + 1)

    def doubt(self, scores: Sequence[int]) -> str:
        return all_level(scores)

    def doubt_at_the_bell(self, sides: Sequence[SideOutcome]) -> str:
        best = max(sides, key=lambda side: side.points)
        if best.points < BUNCO:
            return gettext("Nobody reached 21, though this table rings the bell.")
        # The bell rings on the throw that reaches 21, which starts from 20 at most.
        has_a_bunco = any(each.tallies.get("buncos") for each in best.outcomes)
        if best.points > BUNCO - 1 + BUNCO:
            return gettext(
                "This table stops at 21, and %(score)s is far past it.",
                score=best.points,
            )
        if best.points > BUNCO - 1 + _THREE_ALIKE and not has_a_bunco:
            return gettext(
                "This table stops at 21, so %(score)s takes a Bunco.", score=best.points
            )
        return ""

    def start(self, players: int) -> "Set":
        return Set(scores=(0,) * players, points=(0,) * players)

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        room = []
        bell = None
        for sides in tables:
            throws, entries = self._play_round(sides, number, rng, bell)
            room.append(entries)
            if stop and bell is None:
                bell = throws  # the head table has rung it
        return room

    def sample_length(self, sides: int, rng: Random) -> int:
        throws, _ = self._play_round([1] * sides, number=1, rng=rng, bell=None)
        return throws

    def _play_round(
        self, sides: Sequence[int], number: int, rng: Random, bell: int | None
    ) -> tuple[int, list[Entry]]:
        """Simulate a round at one table, and return its number of throws and entries.

        Play stops after `bell` throws or, with no bell, when somebody has 21.
        """
        state = replace(self.start(len(sides)), number=number, goal=_OUT_OF_REACH)
        buncos = [[0] * size for size in sides]
        throws = 0
        laps = 0
        while not _round_is_over(state, throws, bell):
            side = state.turn
            partner = laps % sides[side]  # partners take the dice in turn
            state = state.play(state.random_roll(rng))
            throws += 1
            if worth(state.faces, number) == BUNCO:
                buncos[side][partner] += 1
            if state.turn < side:
                laps += 1

        entries: list[Entry] = []
        for points, side_buncos in zip(state.points, buncos):
            for own_buncos in side_buncos:
                entries.append({"total": points, "buncos": own_buncos})
        return throws, entries


def _round_is_over(state: "Set", throws: int, bell: int | None) -> bool:
    if bell is None:
        return max(state.points) >= BUNCO
    return throws >= bell


def _check_buncos(outcomes: Sequence[Outcome], names: Names) -> None:
    buncos = sum(outcome.tallies.get("buncos", 0) for outcome in outcomes)
    points = outcomes[0].points
    if buncos * BUNCO > points:
        refusal = ngettext(
            "%(names)s has %(buncos)s but a score of only %(score)s, "
            "and each is worth 21.",
            "%(names)s have %(buncos)s but a score of only %(score)s, "
            "and each is worth 21.",
            len(names),
            names=listed(names),
            buncos=_buncos_in_words(buncos),
            score=points,
        )
        raise RuleError(refusal, "buncos")


@dataclass(frozen=True, kw_only=True)
class Set(State):
    """A game of six rounds at one table. `scores` counts the rounds won."""

    points: tuple[int, ...]
    number: int = 1
    goal: int = BUNCO

    def dice(self) -> Sequence[int]:
        return (3,)

    def status(self) -> str:
        if self.finished:
            return ""
        wanted = target(self.number)
        return f"Round {self.number} of {_ROUNDS_IN_A_SET}: roll {wanted}s."

    def after_roll(self, faces: Faces) -> Self:
        points = worth(faces, self.number)
        if not points:
            news = f"{self.who} scores nothing, and passes the dice."
            return replace(self, turn=self.next_turn, news=news)
        cheer = "Bunco! " if points == BUNCO else ""
        total = self.points[self.turn] + points
        if total >= self.goal:
            news = f"{cheer}{self.who} scores {points}, and wins round {self.number}."
            return self._win_round(news)
        news = f"{cheer}{self.who} scores {points}."
        return replace(self, points=replaced(self.points, self.turn, total), news=news)

    def _win_round(self, news: str) -> Self:
        rounds_won = self.scores_with(self.scores[self.turn] + 1)
        state = replace(
            self,
            scores=rounds_won,
            points=(0,) * len(rounds_won),
            number=self.number + 1,
            turn=self.next_turn,
            news=news,
        )
        if self.number == _ROUNDS_IN_A_SET:
            return replace(state, winners=holders(rounds_won, max(rounds_won)))
        return state
