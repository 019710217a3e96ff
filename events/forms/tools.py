"""Forms for the pages that need no event."""

import json
from random import Random

from django import forms
from django.http import QueryDict

from events.importing.bookings import LONGEST_NAME, read_bookings
from events.importing.files import text_rows
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import load
from scoring.referee import State
from scoring.rules import MOST_PLAYERS
from scoring.table_game import play_out

MOST_MOVES = 5000


class NamesField(forms.CharField):
    widget = forms.Textarea({"rows": 6})

    def __init__(self, most: int, label: str) -> None:
        super().__init__(label=label, max_length=most * 200, help_text=f"From 2 to {most} names, one on each line.")
        self.most = most

    def clean(self, value: object) -> list[str]:
        try:
            reading = read_bookings(text_rows(super().clean(value)))
        except RuleError as error:
            raise forms.ValidationError(error.message) from None
        if not 2 <= len(reading.bookings) <= self.most or reading.skipped:
            raise forms.ValidationError(
                reading.refusal or " ".join(reading.skipped) or f"Type from 2 to {self.most} names."
            )
        return [booking.name for booking in reading.bookings]


class PlayersForm(forms.Form):
    names = NamesField(8, "Players or teams, clockwise round the table")


class ClassForm(forms.Form):
    names = NamesField(300, "The class list")
    seats = forms.IntegerField(label="Seats at a table", min_value=2, max_value=8, initial=4)


class RollerForm(forms.Form):
    dice = forms.TypedChoiceField(choices=[(n, n) for n in range(1, 7)], coerce=int, required=False, empty_value=None)
    roll = forms.IntegerField(min_value=1, max_value=10**6, required=False)


class RaceForm(forms.Form):
    players = forms.IntegerField(
        label="Players in the race", min_value=1, max_value=MOST_PLAYERS, initial=4, required=False
    )


class Match:
    """A game in progress. All of it travels in the page, so the server keeps nothing."""

    def __init__(self, game: Game, names: list[str], moves: list[str], tapped: list[str]) -> None:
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
        return json.dumps([self.game.key, self.game.options(), self.seating, self.moves, self.tapped])

    def after(self, pressed: QueryDict, rng: Random) -> "Match":
        """What a press of one of the page's buttons leads to."""
        moves, tapped = self.moves, list[str]()
        if "undo" in pressed:
            moves, tapped = (moves, self.tapped[:-1]) if self.tapped else (moves[:-1], [])
        elif "again" in pressed:
            moves = []
        elif "face" in pressed and len(self.tapped) + 1 < max(self.state.dice(), default=0):
            tapped = [*self.tapped, str(pressed["face"])]
        elif move := self._move(self.state, pressed, rng):
            moves = [*moves, move]
        else:
            return self
        if len(moves) > MOST_MOVES:
            raise RuleError(f"A game can have up to {MOST_MOVES:,} moves. Start a new one.")
        if not set(tapped) <= set("123456"):
            raise RuleError("A die shows a number from 1 to 6.")
        return Match(self.game, self.seating, moves, tapped)

    def _move(self, state: State, pressed: QueryDict, rng: Random) -> str:
        if "face" in pressed or "thrown" in pressed:
            return " ".join(["roll", *self.tapped, *pressed.getlist("face")])
        if "keep" in pressed:
            return " ".join(["keep", *pressed.getlist("kept")])
        if count := next((count for count in state.throws() if str(count) == pressed.get("throw")), None):
            return state.random_roll(rng, count)
        return pressed.get("move", "")
