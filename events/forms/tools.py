"""Forms for the pages that need no event."""

from django import forms

from events.importing.bookings import read_bookings
from events.importing.files import text_rows
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS


class NamesField(forms.CharField):
    widget = forms.Textarea({"rows": 6})

    def __init__(self, most: int, label: str) -> None:
        super().__init__(
            label=label,
            max_length=most * 200,
            help_text=f"From 2 to {most} names, one on each line.",
        )
        self.most = most

    def clean(self, value: object) -> list[str]:
        try:
            reading = read_bookings(text_rows(super().clean(value)))
        except RuleError as error:
            raise forms.ValidationError(error.message) from None
        if not 2 <= len(reading.bookings) <= self.most or reading.skipped:
            raise forms.ValidationError(
                reading.refusal
                or " ".join(reading.skipped)
                or f"Type from 2 to {self.most} names."
            )
        return [booking.name for booking in reading.bookings]


class PlayersForm(forms.Form):
    names = NamesField(8, "Players or teams, clockwise round the table")


class ClassForm(forms.Form):
    names = NamesField(300, "The class list")
    seats = forms.IntegerField(
        label="Seats at a table", min_value=2, max_value=8, initial=4
    )


class RollerForm(forms.Form):
    dice = forms.TypedChoiceField(
        choices=[(n, n) for n in range(1, 7)],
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
        initial=4,
        required=False,
    )
