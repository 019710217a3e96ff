"""Bunco: three dice, and the round's number to throw."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from scoring.bunco_set import BABY_BUNCO, BUNCO, Set, target, worth
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import (
    ROLLED_AT,
    SOMEBODY,
    WON,
    Entry,
    Game,
    Grid,
    Names,
    Outcome,
    SideOutcome,
    TableCell,
    Tally,
    all_level,
    option,
    read_count,
)
from scoring.language import gettext, gettext_noop, ngettext

_LIKELIEST_MOST = 100
_SECONDS = re.compile(r"[0-9]{1,11}")
_MOST_IN_A_ROUND = 20  # Buncos, or baby ones, where there are no points to limit them
_OUT_OF_REACH = 10**6  # a goal for a table that plays on past 21


def _buncos_in_words(count: int) -> str:
    return ngettext("%(count)s Bunco", "%(count)s Buncos", count)


def _babies_in_words(count: int) -> str:
    return ngettext("%(count)s baby Bunco", "%(count)s baby Buncos", count)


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
        ),
        "babies": Tally(
            gettext_noop("Baby Buncos"),
            gettext_noop("Most baby Buncos"),
            _babies_in_words,
        ),
    }
    asked_tallies = ("buncos", "babies")
    ranked_tallies = ("buncos",)
    points_are_optional = True
    travelling_prize = gettext_noop("Travelling prize")
    host_settles_ties = True
    rounds_in_a_set = 6
    drive_defaults = {
        "partners": True,
        "movement": "head-table",
        "ranking": "wins",
        "rounds": 12,
    }
    usual_prizes = ("wins", "most-buncos", "losses", "travelling")
    for_families = False

    wipeouts: bool = option(False, "Wipeouts: three 1s lose the side's points")

    @property
    def drive_title(self) -> str:
        return gettext("Bunco Drive")

    def how_to_play(self) -> list[str]:
        wipeouts = gettext(
            "Three 1s, unless you want 1s, "
            "wipe out your side's points and end your turn."
        )
        return [
            gettext(
                "Throw three dice. In round 1 you want 1s, in round 2 you want 2s, "
                "and so "
                "on up to 6 and round again."
            ),
            gettext(
                "Each die on target is 1 point. Three on target is a Bunco, and 21. "
                "Any other three alike is a baby Bunco, and 5."
            ),
            *([wipeouts] if self.wipeouts else []),
            gettext(
                "Keep throwing until a throw scores nothing, then pass the dice on."
            ),
            gettext(
                "With one table, the first to 21 wins the round. With several, play on "
                "until table 1 reaches 21 and rings the bell."
            ),
        ]

    def how_to_score(self) -> str:
        return gettext("The higher score wins the round. Count your own Buncos.")

    def round_note(self, number: int) -> str:
        return gettext("Roll %(face)ss", face=target(number))

    def round_face(self, number: int) -> int:
        return target(number)

    def tally_worth(self, key: str) -> int:
        if self.wipeouts:  # which can take the points away again
            return 0
        return BUNCO if key == "buncos" else BABY_BUNCO

    def ghost_note(self) -> str:
        return gettext("The ghost's Buncos go to its partner.")

    def card_grids(self, rounds: int) -> list[Grid]:
        numbers = range(1, rounds + 1)
        grid = Grid(
            columns=[
                gettext("Round"),
                gettext("Table"),
                gettext("W or L"),
                gettext("Buncos"),
                gettext("Baby Buncos"),
            ],
            widths=[2, 1, 1, 1.5, 1.5],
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
        if WON in entry:
            outcome = self._read_win_or_loss(entry, names)
        else:
            outcome = super().read(entry, names)
            self._check_points([outcome], names)
        # Nobody can see or mend this time, so a bad one must not hold up the score.
        rolled_at = str(entry.get(ROLLED_AT))
        if _SECONDS.fullmatch(rolled_at) and "buncos" in outcome.tallies:
            outcome.entry[ROLLED_AT] = int(rolled_at)
        return outcome

    def _read_win_or_loss(self, entry: Entry, names: Names) -> Outcome:
        """Read an entry with no total. Its points place it, but are not added up."""
        won = int(bool(read_count(entry[WON], names, "total")))
        outcome = self._with_tallies({WON: won}, BUNCO * won, entry, names)
        for key, count in outcome.tallies.items():
            if count > _MOST_IN_A_ROUND:
                tally = self.tallies[key].in_words(count)
                raise RuleError(
                    gettext("Nobody rolls %(tally)s in one round.", tally=tally), key
                )
        return outcome

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        results = [side.outcomes[0].entry.get(WON) for side in sides]
        if results == [None] * len(sides):
            for side in sides:
                self._check_points(side.outcomes, side.names)
        elif len(sides) > 1 and (None in results or results.count(1) != 1):
            raise RuleError(gettext("Choose who won the round."))

    def _check_points(self, outcomes: Sequence[Outcome], names: Names) -> None:
        """Refuse more Buncos, and baby ones, than a side's points could include."""
        counts: Counter[str] = Counter()
        for outcome in outcomes:
            counts.update(outcome.tallies)
        least = sum(count * self.tally_worth(key) for key, count in counts.items())
        if least > outcomes[0].points:
            refusal = ngettext(
                "%(names)s has %(buncos)s but a score of only %(score)s. "
                "That needs at least %(least)s.",
                "%(names)s have %(buncos)s but a score of only %(score)s. "
                "That needs at least %(least)s.",
                len(names),
                names=listed(names),
                buncos=listed(
                    self.tallies[key].in_words(n) for key, n in counts.items()
                ),
                score=outcomes[0].points,
                least=least,
            )
            raise RuleError(refusal, next(iter(counts)))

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
        if best.points > BUNCO - 1 + BABY_BUNCO and not has_a_bunco:
            return gettext(
                "This table stops at 21, so %(score)s takes a Bunco.", score=best.points
            )
        return ""

    def start(self, players: int) -> Set:
        return Set(scores=(0,) * players, points=(0,) * players, wipeouts=self.wipeouts)

    def start_in_partners(self, players: int) -> Set:
        if players not in (3, 4):
            raise RuleError("Partners need four players, or three and a ghost.")
        return replace(self.start(players), in_partners=True)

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
        tallies = [[Counter[str]() for _ in range(size)] for size in sides]
        throws = 0
        laps = 0
        while not _round_is_over(state, throws, bell):
            side = state.turn
            partner = laps % sides[side]  # partners take the dice in turn
            state = state.play(state.random_roll(rng))
            throws += 1
            if len(set(state.faces)) == 1 and not state.is_a_wipeout(state.faces):
                is_bunco = worth(state.faces, number) == BUNCO
                tallies[side][partner]["buncos" if is_bunco else "babies"] += 1
            if state.turn < side:
                laps += 1

        entries: list[Entry] = []
        for points, side_tallies in zip(state.points, tallies):
            entries += [{"total": points, **own} for own in side_tallies]
        return throws, entries


def _round_is_over(state: Set, throws: int, bell: int | None) -> bool:
    if bell is None:
        return max(state.points) >= BUNCO
    return throws >= bell
