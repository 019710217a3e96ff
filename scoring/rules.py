"""Everything that one drive is played by: the game, and how the room runs."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any

from scoring import turns
from scoring.chart import Chart
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import Beetle, load
from scoring.language import gettext
from scoring.movement import MOVEMENTS, Lane, find_movement
from scoring.seating import ghost_note
from scoring.versions import NewerVersion, Steps, UnknownVersion, upgraded
from scoring.words import number_between

VERSION = 2
# When the stored form changes, raise VERSION and add a step from the one before.
_UPGRADES: Steps = {1: lambda data: {**data, "later_charts": []}}

MOST_PLAYERS = 5000
MOST_ROUNDS = 24
_ANY_ROUND = range(1, MOST_ROUNDS + 1)
STOPS = {
    "room": "The first shout stops the whole room",
    "table": "Each table plays to a finish",
}
RANKINGS = {"points": "Total points", "wins": "Rounds won, then points"}


@dataclass(frozen=True)
class Rules:
    game: Game = field(default_factory=Beetle)
    partners: bool = False
    stop: str = "room"
    seats: int = 4
    rounds: int = 9
    movement: str = "whist"
    ranking: str = "points"
    # These take turns after the game's own chart, one to a round.
    later_charts: tuple[Chart, ...] = ()

    def __post_init__(self) -> None:
        seats = number_between(self.seats, 2, 8, "Seats at a table", "seats")
        rounds = number_between(self.rounds, 1, MOST_ROUNDS, "Rounds", "rounds")
        # Either may have come as typed text, and the dataclass is frozen.
        object.__setattr__(self, "seats", seats)
        object.__setattr__(self, "rounds", rounds)

        if (
            self.stop not in STOPS
            or self.ranking not in RANKINGS
            or not isinstance(self.partners, bool)
        ):
            raise RuleError("These rules are not ones that a drive can be played by.")
        if self.later_charts and not self.drawing_game:
            raise RuleError("Only creatures can take turns.", "game")
        if len(self.later_charts) >= MOST_ROUNDS:
            raise RuleError(f"Up to {MOST_ROUNDS} creatures can take turns.", "game")
        if self.partners and self.seats != 4:
            raise RuleError("Partners play at tables of four.", "seats")
        movement = find_movement(self.movement)
        if self.seats == 2 and not movement.parts_pairs:
            raise RuleError(
                "At tables of two, that would keep the same two together all night.",
                "movement",
            )

    @classmethod
    def usual(cls, game: Game, **changes: Any) -> "Rules":
        """Return the rules that this game is usually played by, with these changes."""
        drive: dict[str, Any] = {"stop": "room" if game.races else "table"}
        drive.update(game.drive_defaults)
        drive.update(changes)
        return cls(game, **drive)

    @property
    def drawing_game(self) -> Beetle | None:
        """The game if it is one of drawing from a chart, and otherwise None."""
        if isinstance(self.game, Beetle):
            return self.game
        return None

    def in_round(self, number: int) -> "Rules":
        """Return the rules for one round, with only that round's chart."""
        if not self.later_charts:
            return self
        return self._turns[(number - 1) % len(self._turns)]

    @cached_property
    def _turns(self) -> list["Rules"]:
        return [self.with_turns([chart]) for chart in self._cycle]

    @property
    def _cycle(self) -> list[Chart]:
        game = self.drawing_game
        return [game.chart, *self.later_charts] if game else []

    @property
    def games(self) -> list[Game]:
        """The game of each round."""
        return [self.in_round(number).game for number in range(1, self.rounds + 1)]

    @property
    def charts(self) -> list[Chart]:
        """The chart of each round, or [] for a game with nothing to draw."""
        return [game.chart for game in self.games if isinstance(game, Beetle)]

    @cached_property
    def drawing_games(self) -> list[Beetle]:
        """A game for each different creature, in the order that they first come."""
        game = self.drawing_game
        if game is None:
            return []
        return [replace(game, chart=chart) for chart in turns.distinct(self.charts)]

    def rounds_with(self, chart: Chart) -> list[int]:
        """Return the numbers of the rounds that have exactly this chart."""
        numbered = enumerate(self.charts, 1)
        return [number for number, each in numbered if each.is_same(chart)]

    def with_turns(self, charts: Sequence[Chart]) -> "Rules":
        """Return the rules with these charts taking turns, from round 1."""
        game = self.drawing_game
        if game is None:
            raise RuleError("Only creatures can take turns.", "game")
        first, *later = charts
        return replace(self, game=replace(game, chart=first), later_charts=tuple(later))

    def with_chart_replaced(self, old: Chart, new: Chart) -> "Rules":
        """Return the rules with the new chart in every round that had the old one."""
        return self.with_turns(
            [new if chart.is_same(old) else chart for chart in self._cycle]
        )

    def round_note(self, number: int) -> str:
        """Return what screens should say about this round, if the rounds differ."""
        game = self.in_round(number).game
        if len(self.drawing_games) > 1:
            return game.name
        return game.round_note(number)

    @property
    def stops_room(self) -> bool:
        return self.game.races and self.stop == "room"

    @cached_property
    def forgiving(self) -> "Rules":
        """A lenient copy of the rules, for checking scores that are already stored."""
        return replace(self, game=self.game.forgiving())

    @property
    def has_bell(self) -> bool:
        """Whether the first table alone stops the room."""
        return self.stops_room and not self.game.one_finisher

    @property
    def who_moves(self) -> str:
        return gettext(MOVEMENTS[self.movement].summary)

    @property
    def how_partners_change(self) -> str:
        if not self.partners:
            return ""
        return gettext(
            "Change partners every round: sit beside your last partner, "
            "and play with whoever is opposite."
        )

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return MOVEMENTS[self.movement].lanes

    @property
    def points_are_optional(self) -> bool:
        return self.game.points_are_optional and self.ranking == "wins"

    def ghost_note(self, players: int, largest_table: int) -> str:
        if not self.game.races:
            return ""
        # A table that plays to a finish gains nothing by being short.
        full_table = players
        if self.stops_room:
            full_table = min(largest_table, self.seats)
        note = ghost_note(players, full_table, self.partners)
        if note and self.partners and players % 2:
            return f"{note} {self.game.ghost_note()}".strip()
        return note

    def scores_like(self, other: "Rules", rounds: Iterable[int] = _ANY_ROUND) -> bool:
        """Whether scores entered under the other rules mean the same under these."""
        return (
            all(self.in_round(n).game == other.in_round(n).game for n in rounds)
            and self.partners == other.partners
            and self.stop == other.stop
            and self.ranking == other.ranking
        )

    def to_data(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data["version"] = VERSION
        data["game"] = self.game.key
        data["options"] = self.game.options()
        data["later_charts"] = turns.later_to_data(self._cycle)
        return data

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Rules":
        try:
            data = upgraded(data, VERSION, _UPGRADES)
        except NewerVersion:
            raise RuleError(
                "These rules come from a newer version of beetledrive. "
                "Update it, then try again."
            ) from None
        except UnknownVersion:
            raise RuleError("These rules are damaged.") from None
        stored = {each.name: data[each.name] for each in fields(cls)}
        game = stored["game"] = load(data["game"], **data["options"])
        later = data["later_charts"]
        if isinstance(game, Beetle):
            later = turns.later_from_data(game.chart, later)
        stored["later_charts"] = tuple(later)
        return cls(**stored)
