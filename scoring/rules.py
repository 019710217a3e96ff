"""Everything that one drive is played by: the game, and how the room runs."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any

from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import Beetle, load
from scoring.movement import MOVEMENTS, Lane, find_movement
from scoring.seating import ghost_note
from scoring.versions import NewerVersion, Steps, UnknownVersion, upgraded
from scoring.words import number_between

VERSION = 1
# When the stored form changes, raise VERSION and add a step from the one before.
_UPGRADES: Steps = {}

MOST_PLAYERS = 5000
MOST_ROUNDS = 24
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
        """The night that this game usually gets."""
        drive: dict[str, Any] = {"stop": "room" if game.races else "table"}
        drive.update(game.drive_defaults)
        drive.update(changes)
        return cls(game, **drive)

    @property
    def drawing_game(self) -> Beetle | None:
        """The game, if it has a chart, and so parts to tap and a picture to print."""
        if isinstance(self.game, Beetle):
            return self.game
        return None

    @property
    def stops_room(self) -> bool:
        return self.game.races and self.stop == "room"

    @property
    def has_bell(self) -> bool:
        """Whether the first table alone stops the room."""
        return self.stops_room and not self.game.one_finisher

    @property
    def who_moves(self) -> str:
        return MOVEMENTS[self.movement].summary

    @property
    def lanes(self) -> tuple[Lane, ...]:
        return MOVEMENTS[self.movement].lanes

    @property
    def ranked_by(self) -> list[str]:
        """Headings for the counts that come before points in the standings."""
        if self.ranking != "wins":
            return []
        names = self.game.tally_names()
        tallies = [names[key] for key in self.game.asked_tallies]
        return ["Won", *tallies]

    def ghost_note(self, players: int, largest_table: int) -> str:
        if not self.game.races:
            return ""
        # A table that plays to a finish gains nothing by being short.
        full_table = players
        if self.stops_room:
            full_table = min(largest_table, self.seats)
        return ghost_note(players, full_table, self.partners)

    def scores_like(self, other: "Rules") -> bool:
        """Whether scores entered under the other rules mean the same under these."""
        return (
            self.game == other.game
            and self.partners == other.partners
            and self.stop == other.stop
            and self.ranking == other.ranking
        )

    def to_data(self) -> dict[str, Any]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        data["version"] = VERSION
        data["game"] = self.game.key
        data["options"] = self.game.options()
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
        stored["game"] = load(data["game"], **data["options"])
        return cls(**stored)
