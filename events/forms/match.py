"""A game at one table. All of it travels in the page, so the server keeps nothing."""

import json
from random import Random

from django.http import QueryDict

from events.importing.bookings import LONGEST_NAME
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import load
from scoring.referee import State
from scoring.table_game import play_out

MOST_MOVES = 5000


class Match:
    def __init__(
        self, game: Game, names: list[str], moves: list[str], tapped: list[str]
    ) -> None:
        self.game, self.seating, self.moves, self.tapped = game, names, moves, tapped
        self.names, self.state = play_out(game, names, moves)

    @classmethod
    def unpack(cls, packed: str) -> "Match":
        try:
            key, options, names, moves, tapped = json.loads(packed)
            if 2 <= len(names) <= 8 and len(moves) <= MOST_MOVES and len(tapped) < 6:
                return cls(
                    load(key, **options),
                    [str(name)[:LONGEST_NAME] for name in names],
                    list(moves),
                    list(map(str, tapped)),
                )
        except (ValueError, TypeError, AttributeError, RecursionError):
            pass
        raise RuleError("That game could not be picked up again. Start a new one.")

    def pack(self) -> str:
        return json.dumps(
            [self.game.key, self.game.options(), self.seating, self.moves, self.tapped]
        )

    def after(self, pressed: QueryDict, rng: Random) -> "Match":
        """What a press of one of the page's buttons leads to."""
        moves, tapped = self.moves, list[str]()
        if "undo" in pressed:
            moves, tapped = (
                (moves, self.tapped[:-1]) if self.tapped else (moves[:-1], [])
            )
        elif "again" in pressed:
            moves = []
        elif "face" in pressed and len(self.tapped) + 1 < max(
            self.state.dice(), default=0
        ):
            tapped = [*self.tapped, str(pressed["face"])]
        elif move := self._move(self.state, pressed, rng):
            moves = [*moves, move]
        else:
            return self
        if len(moves) > MOST_MOVES:
            raise RuleError(
                f"A game can have up to {MOST_MOVES:,} moves. Start a new one."
            )
        if not set(tapped) <= set("123456"):
            raise RuleError("A die shows a number from 1 to 6.")
        return Match(self.game, self.seating, moves, tapped)

    def _move(self, state: State, pressed: QueryDict, rng: Random) -> str:
        if "face" in pressed or "thrown" in pressed:
            return " ".join(["roll", *self.tapped, *pressed.getlist("face")])
        if "keep" in pressed:
            return " ".join(["keep", *pressed.getlist("kept")])
        if count := next(
            (count for count in state.throws() if str(count) == pressed.get("throw")),
            None,
        ):
            return state.random_roll(rng, count)
        return pressed.get("move", "")
