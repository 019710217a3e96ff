"""A game at one table. All of it travels in the page, so the server keeps nothing."""

import json
from dataclasses import dataclass
from random import Random

from django import forms

from events.core.forms.fields import Pressed
from events.core.typed_names import LONGEST_NAME
from scoring.errors import RuleError
from scoring.game import MOST_IN_A_GAME, Game
from scoring.games import load
from scoring.table_game import play_out

MOST_MOVES = 5000
MOST_NAMES = MOST_IN_A_GAME
_MOST_TAPPED = 5  # a sixth die completes any throw
_LOST = "That game could not be picked up again. Start a new one."


@dataclass(frozen=True)
class Press:
    """One press of a button on the game's page."""

    undo: bool
    again: bool
    faces: list[str]  # tapped in from real dice
    thrown: bool  # there are no more dice to tap in
    keep: bool
    kept: list[str]
    throw: str  # how many dice to roll on screen
    move: str


class Match:
    """A game at one table, rebuilt by replaying its moves.

    `tapped` holds the faces of a throw that is still being tapped in.
    """

    def __init__(
        self,
        game: Game,
        names: list[str],
        moves: list[str],
        tapped: list[str],
        partners: bool = False,
    ) -> None:
        if not set(tapped) <= set("123456"):
            raise RuleError("A die shows a number from 1 to 6.")
        self.game = game
        self.seating = names
        self.moves = moves
        self.tapped = tapped
        self.partners = partners
        self.names, self.state = play_out(game, names, moves, partners)

    @classmethod
    def unpack(cls, packed: str) -> "Match":
        """Rebuild a match from `pack`'s text. Raise RuleError if it is mangled."""
        try:
            key, options, names, moves, tapped, *ways = json.loads(packed)
            if not 2 <= len(names) <= MOST_NAMES:
                raise RuleError(_LOST)
            if len(moves) > MOST_MOVES or len(tapped) > _MOST_TAPPED:
                raise RuleError(_LOST)
            game = load(key, **options)
            names = [str(name)[:LONGEST_NAME] for name in names]
            tapped = [str(face) for face in tapped]
            return cls(game, names, list(moves), tapped, "partners" in ways)
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise RuleError(_LOST) from None

    def pack(self) -> str:
        game = [self.game.key, self.game.options()]
        ways = ["partners"] if self.partners else []
        return json.dumps([*game, self.seating, self.moves, self.tapped, *ways])

    def after_press(self, press: Press, rng: Random) -> "Match":
        """Return the match as it stands after a button is pressed."""
        if press.undo and self.tapped:
            return self._replayed(self.moves, tapped=self.tapped[:-1])
        if press.undo:
            return self._replayed(self.moves[:-1], tapped=[])
        if press.again:
            return self._replayed(moves=[], tapped=[])

        most_dice = max(self.state.dice(), default=0)
        more_to_tap = len(self.tapped) + 1 < most_dice
        if press.faces and more_to_tap:
            return self._replayed(self.moves, tapped=[*self.tapped, press.faces[-1]])

        move = self._move(press, rng)
        if not move:
            return self
        return self._replayed([*self.moves, move], tapped=[])

    def _move(self, press: Press, rng: Random) -> str:
        if press.faces or press.thrown:
            return " ".join(["roll", *self.tapped, *press.faces])
        if press.keep:
            return " ".join(["keep", *press.kept])
        for count in self.state.throws():
            if str(count) == press.throw:
                return self.state.random_roll(rng, count)
        return press.move

    def _replayed(self, moves: list[str], tapped: list[str]) -> "Match":
        if len(moves) > MOST_MOVES:
            raise RuleError(
                f"A game can have up to {MOST_MOVES:,} moves. Start a new one."
            )
        return Match(self.game, self.seating, moves, tapped, self.partners)


class MatchForm(forms.Form):
    """The game so far, and what was pressed.

    Plain fields carry their text untouched, since the rules judge every move.
    """

    match = forms.Field(required=False)
    undo = Pressed()
    again = Pressed()
    face = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    thrown = Pressed()
    keep = Pressed()
    kept = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    throw = forms.Field(required=False)
    move = forms.Field(required=False)

    def match_so_far(self) -> Match | None:
        """Return the posted match, if any. Raise RuleError if it is mangled."""
        self.full_clean()
        packed = self.cleaned_data["match"]
        if packed is None:
            return None
        return Match.unpack(packed)

    def press(self) -> Press:
        self.full_clean()
        sent = self.cleaned_data
        return Press(
            undo=sent["undo"],
            again=sent["again"],
            faces=sent["face"],
            thrown=sent["thrown"],
            keep=sent["keep"],
            kept=sent["kept"],
            throw=sent["throw"] or "",
            move=sent["move"] or "",
        )
