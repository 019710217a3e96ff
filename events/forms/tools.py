"""Forms for the pages that need no event."""

from django import forms

from events.forms.match import MOST_NAMES
from events.importing.bookings import read_names
from events.importing.files import text_rows
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS

_LONGEST_LINE = 200
_MOST_IN_A_CLASS = 300
_USUAL_RACE = 4  # players


class NamesField(forms.CharField):
    widget = forms.Textarea({"rows": 6})

    def __init__(self, most: int, label: str) -> None:
        super().__init__(
            label=label,
            max_length=most * _LONGEST_LINE,
            help_text=f"From 2 to {most} names, one on each line.",
        )
        self.most = most

    def clean(self, value: object) -> list[str]:
        text = super().clean(value)
        try:
            names = read_names(text_rows(text))
        except RuleError as error:
            raise forms.ValidationError(error.message) from None
        if not 2 <= len(names) <= self.most:
            raise forms.ValidationError(f"Type from 2 to {self.most} names.")
        return names


class PlayersForm(forms.Form):
    names = NamesField(MOST_NAMES, "Players or teams, clockwise round the table")


class ClassForm(forms.Form):
    names = NamesField(_MOST_IN_A_CLASS, "The class list")
    seats = forms.IntegerField(
        label="Seats at a table", min_value=2, max_value=8, initial=4
    )


class RollerForm(forms.Form):
    dice = forms.TypedChoiceField(
        choices=[(count, count) for count in range(1, 7)],
        coerce=int,
        required=False,
        empty_value=None,
    )
    roll = forms.IntegerField(min_value=1, max_value=10**6, required=False)


class RaceForm(forms.Form):
    players = forms.IntegerField(
        label="Players in the race",
        min_value=1,
        max_value=MOST_PLAYERS,
        initial=_USUAL_RACE,
        required=False,
    )

    def players_or_usual(self) -> int:
        if not self.is_valid():
            return _USUAL_RACE
        return self.cleaned_data["players"] or _USUAL_RACE
