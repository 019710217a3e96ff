"""The base class of every game, and the checks that games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from random import Random
from typing import Any, ClassVar, Self

from scoring.errors import RuleError
from scoring.formats import figure, listed
from scoring.language import gettext, gettext_noop, ngettext
from scoring.referee import State
from scoring.words import as_whole_number, number_between

MOST_AT_A_TABLE = 9  # eight seats, and one extra rather than leave someone alone
MOST_IN_A_GAME = 20  # players in a game at one table, outside a drive

Entry = Mapping[str, object]  # what was entered for one player in one round
Names = Sequence[str]  # of one player, or of partners

SOMEBODY = ("This side",)  # for a caller that has no names
# In an entry: 1 or 0 in place of a total, where a table says only who won.
WON = "won"
# In an entry: when the player last rolled the first tally, in seconds since 1970.
ROLLED_AT = "rolled_at"


@dataclass(frozen=True)
class Outcome:
    """An entry that the rules have accepted."""

    entry: dict[str, int]
    points: int
    tallies: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class SideOutcome:
    """The accepted entries of one player, or of partners, who share their points."""

    names: tuple[str, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def points(self) -> int:
        return self.outcomes[0].points


@dataclass(frozen=True)
class Tally:
    """Something that a game counts besides points, such as Buncos."""

    name: str
    prize: str  # the title of the prize for the most
    in_words: Callable[[int], str]


@dataclass(frozen=True)
class TableCell:
    """The cell of a score card's grid in which one round's table is written."""

    round: int
    row: int  # row 0 holds the headings
    column: int  # column 0 holds the row labels


@dataclass(frozen=True)
class Grid:
    """One face of a ruled score card."""

    columns: Sequence[str]  # the first heads the row labels
    widths: Sequence[float]  # in proportion to each other
    rows: Sequence[str]
    table_cells: Sequence[TableCell] = ()  # where a mixer's route is printed


def option(
    default: object, label: str, allowed: range | Mapping[str, str] | None = None
) -> Any:
    """Declare a rule on which groups differ, which becomes a field on the forms.

    Without `allowed` it is a yes or no.
    """
    return field(default=default, metadata={"label": label, "allowed": allowed})


@dataclass(frozen=True, kw_only=True)
class Game(ABC):
    key: ClassVar[str]
    title: ClassVar[str]
    blurb: ClassVar[str]
    unit: ClassVar[str] = gettext_noop("Points")
    tallies: ClassVar[Mapping[str, Tally]] = {}
    lowest_wins: ClassVar[bool] = False
    # Whether one table's finish can stop the room.
    races: ClassVar[bool] = False
    # Whether reaching the finish stops everyone else short of it.
    one_finisher: ClassVar[bool] = True
    # The counts that the sheet asks for besides the score, such as Buncos.
    asked_tallies: ClassVar[tuple[str, ...]] = ()
    # Those that rank players. An entry holds any other only if it is not 0.
    ranked_tallies: ClassVar[tuple[str, ...]] = ()
    # Whether a table or a card may say who won, and give no points.
    points_are_optional: ClassVar[bool] = False
    # The title of a prize for whoever rolled the first tally last, if there is one.
    travelling_prize: ClassVar[str] = ""
    # Whether a new event leaves ties for prizes to the host, and not to the standings.
    host_settles_ties: ClassVar[bool] = False
    drive_defaults: ClassVar[Mapping[str, object]] = {}
    rounds_in_a_set: ClassVar[int] = 1
    # Whether sides that tie all win the round. If not, they hold a roll-off.
    has_draws: ClassVar[bool] = True
    usual_prizes: ClassVar[tuple[str, ...]] = ("place", "booby")
    # Whether its nights usually have children, tickets and a cause.
    for_families: ClassVar[bool] = True

    def __post_init__(self) -> None:
        for name, spec in self.option_specs().items():
            value = _read_option(name, getattr(self, name), spec)
            object.__setattr__(self, name, value)

    @classmethod
    def option_specs(cls) -> dict[str, Mapping[str, Any]]:
        specs: dict[str, Mapping[str, Any]] = {}
        for each in fields(cls):
            if each.metadata:
                specs[each.name] = {**each.metadata, "default": each.default}
        return specs

    def options(self) -> dict[str, Any]:
        """Return what `load` needs, besides the key, to make this game again."""
        return {name: getattr(self, name) for name in self.option_specs()}

    # Its wording.

    @property
    def name(self) -> str:
        return gettext(self.title)

    @property
    def drive_title(self) -> str:
        return gettext("%(game)s Drive", game=self.name)

    @property
    def unit_name(self) -> str:
        return gettext(self.unit)

    def score_in_words(self, score: int) -> str:
        return ngettext(
            "%(count)s point", "%(count)s points", score, count=figure(score)
        )

    @abstractmethod
    def how_to_play(self) -> list[str]: ...

    @abstractmethod
    def how_to_score(self) -> str: ...

    def round_note(self, number: int) -> str:
        """Return what screens should say about this round, if the rounds differ."""
        return ""

    def round_face(self, number: int) -> int | None:
        """Return the face of the die that this round is about, if there is one."""
        return None

    def ghost_note(self) -> str:
        """Return anything more that a ghost's partner must know."""
        return ""

    def tally_names(self) -> dict[str, str]:
        return {key: gettext(tally.name) for key, tally in self.tallies.items()}

    def tally_worth(self, key: str) -> int:
        """Return the points that one of this tally, such as a Bunco, is worth."""
        return 0

    def equipment(self) -> tuple[int, str]:
        """Return how many dice each table needs, and any other equipment in words."""
        first_state = self.start(2)
        return max(first_state.dice()), ""

    def card_grids(self, rounds: int) -> list[Grid]:
        numbers = range(1, rounds + 1)
        grid = Grid(
            columns=[
                gettext("Round"),
                gettext("Table"),
                gettext("Working"),
                self.unit_name,
                gettext("Won?"),
            ],
            widths=[1, 1, 5, 1.5, 1],
            rows=[str(number) for number in numbers],
            table_cells=[TableCell(number, row=number, column=1) for number in numbers],
        )
        return [grid]

    # Its referee.

    @abstractmethod
    def start(self, players: int) -> State: ...

    def start_in_partners(self, players: int) -> State:
        raise RuleError(f"{self.title} is not played in partners at one table.")

    def replay(self, players: int, moves: Iterable[str]) -> State:
        players = number_between(
            players, 1, MOST_IN_A_GAME, "The number of players", "players"
        )
        state = self.start(players)
        for move in moves:
            state = state.play(move)
        return state

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        """Simulate one round, and return an entry for each player at each table.

        `tables` has the sizes of each table's sides.
        """
        room = []
        for sides in tables:
            *_, last_state = self.start(len(sides)).played_sensibly(rng)
            entries: list[Entry] = []
            for score, size in zip(last_state.drive_scores(), sides):
                entries += [{"total": score} for _ in range(size)]
            room.append(entries)
        return room

    def sample_length(self, sides: int, rng: Random) -> int:
        """Simulate one round at a table, and return how many moves it took."""
        states = list(self.start(sides).played_sensibly(rng))
        return len(states) - 1  # the first state took no move

    # Its sheet.

    @property
    @abstractmethod
    def totals(self) -> Collection[int]:
        """Every score that one side can get in one round."""

    @cached_property
    def worst(self) -> int:
        return max(self.totals) if self.lowest_wins else min(self.totals)

    def finishes(self, points: int) -> bool:
        """Whether this score ends the round."""
        return False

    def why_impossible(self, total: int) -> str:
        lowest, highest = figure(min(self.totals)), figure(max(self.totals))
        return gettext(
            "A score is from %(lowest)s to %(highest)s.", lowest=lowest, highest=highest
        )

    def score(self, entry: Entry) -> int:
        return self.read(entry).points

    def read(self, entry: Entry, names: Names = SOMEBODY) -> Outcome:
        """Check one player's entry, and return its outcome or raise RuleError."""
        total = self._read_total(entry.get("total"), names)
        return self._with_tallies({"total": total}, total, entry, names)

    def _with_tallies(
        self, result: dict[str, int], points: int, entry: Entry, names: Names
    ) -> Outcome:
        accepted = dict(result)
        tallies = {}
        for key in self.asked_tallies:
            count = read_count(entry.get(key) or 0, names, key)
            if count or key in self.ranked_tallies:
                accepted[key] = count
            if count:
                tallies[key] = count
        return Outcome(entry=accepted, points=points, tallies=tallies)

    def _read_total(self, value: object, names: Names) -> int:
        if value in ("", None):
            raise no_score_yet(names)
        total = as_whole_number(value)
        if total is None:
            refusal = ngettext(
                "%(names)s has a score that is not a whole number.",
                "%(names)s have a score that is not a whole number.",
                len(names),
                names=listed(names),
            )
            raise RuleError(refusal, "total")
        if total not in self.totals:
            raise impossible_score(names, total, self.why_impossible(total))
        return total

    def check_table(self, sides: Sequence[SideOutcome]) -> None:
        """Refuse results that are possible one by one but not together."""
        finishers = [side for side in sides if self.finishes(side.points)]
        if self.one_finisher and len(finishers) > 1:
            raise too_many_finishers(finishers)

    @property
    def likely(self) -> range:
        """The scores that a side can get in a round without being asked to confirm."""
        return range(min(self.totals), max(self.totals) + 1)

    def doubt_score(self, points: int, rounds: int = 1) -> str:
        """Say why one side's total for so many rounds is unlikely, if it is."""
        if points > self.likely[-1] * rounds:
            return ngettext(
                "%(score)s is a very high score for one round.",
                "%(score)s is a very high score for %(count)s rounds.",
                rounds,
                score=figure(points),
            )
        if points < self.likely[0] * rounds:
            return ngettext(
                "%(score)s is a very low score for one round.",
                "%(score)s is a very low score for %(count)s rounds.",
                rounds,
                score=figure(points),
            )
        return ""

    @abstractmethod
    def doubt(self, scores: Sequence[int]) -> str:
        """Say why these sides' scores are unlikely together, if they are."""

    def doubt_at_the_bell(self, sides: Sequence[SideOutcome]) -> str:
        """Say why these results are unlikely at the table that stops the room."""
        return ""

    def forgiving(self) -> Self:
        """Return a lenient copy, for stored scores that an earlier release accepted."""
        return self


def read_count(value: object, names: Names, key: str) -> int:
    count = as_whole_number(value)
    if count is None:
        refusal = ngettext(
            "%(names)s has a count that is not a whole number.",
            "%(names)s have a count that is not a whole number.",
            len(names),
            names=listed(names),
        )
        raise RuleError(refusal, key)
    return count


def no_score_yet(names: Names) -> RuleError:
    refusal = ngettext(
        "%(names)s has no score yet.",
        "%(names)s have no score yet.",
        len(names),
        names=listed(names),
    )
    return RuleError(refusal, "total")


def impossible_score(names: Names, score: int, reason: str) -> RuleError:
    """Return the refusal of a score. `reason` is a sentence of its own."""
    refusal = ngettext(
        "%(names)s cannot have %(score)s.",
        "%(names)s cannot have %(score)s.",
        len(names),
        names=listed(names),
        score=figure(score),
    )
    return RuleError(f"{refusal} {reason}", "total")


def too_many_finishers(finishers: Sequence[SideOutcome]) -> RuleError:
    names = listed(" & ".join(side.names) for side in finishers)
    if len(finishers) == 2:
        refusal = gettext("%(names)s cannot both have finished.", names=names)
    else:
        refusal = gettext("%(names)s cannot all have finished.", names=names)
    reason = gettext("The round stops as soon as the first one does.")
    return RuleError(f"{refusal} {reason}")


def short_of(target: int, scores: Sequence[int]) -> str:
    """Say that nobody reached the target, if so. That makes the scores doubtful."""
    if max(scores) >= target:
        return ""
    return gettext("Nobody reached %(target)s.", target=figure(target))


def all_level(scores: Sequence[int]) -> str:
    """Say that three or more sides all scored the same, if so. That is doubtful."""
    is_level = len(scores) > 2 and len(set(scores)) == 1
    return (
        gettext("Everyone scored %(score)s.", score=figure(scores[0]))
        if is_level
        else ""
    )


def can_score(games: Sequence[Game], total: int) -> bool:
    """Whether one round of each of these games can add up to the total."""
    return total >= 0 and _is_sum(total, [game.totals for game in games])


def _read_option(name: str, value: object, spec: Mapping[str, Any]) -> object:
    """Check an option's value and return it. A number may have come as typed text."""
    allowed = spec["allowed"]
    if isinstance(allowed, range):
        label = f"“{spec['label']}”"
        return number_between(value, allowed[0], allowed[-1], label, name)
    if allowed is None:
        allowed = [True, False]
        is_allowed = isinstance(value, bool)
    else:
        is_allowed = isinstance(value, str) and value in allowed
    if not is_allowed:
        raise RuleError(f"{name} must be {listed(allowed, 'or')}.", name)
    return value


def _is_sum(total: int, rounds: Sequence[Collection[int]]) -> bool:
    """Whether one of each round's scores can add up to the total."""
    first = next(iter(rounds), None)
    if isinstance(first, range) and all(scores == first for scores in rounds):
        lowest = first[0] * len(rounds)
        highest = first[-1] * len(rounds)
        return total in range(lowest, highest + 1, first.step)
    reachable = 1  # bit n is set when n can be reached
    for scores in rounds:
        after_round = 0
        for score in scores:
            after_round |= reachable << score
        reachable = after_round
    return bool((reachable >> total) & 1)
