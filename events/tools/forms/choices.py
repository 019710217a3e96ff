"""Forms for the pages that need no event."""

import re
from collections import Counter

from django import forms

from events.core.typed_names import LONGEST_NAME
from events.tools.forms.match import MOST_NAMES
from scoring.rules import MOST_PLAYERS
from scoring.words import counted

_LONGEST_LINE = 200
_NUMBERING = re.compile(r"^(\d+[.)]|[-*•]) ")
_MOST_IN_A_CLASS = 300
_USUAL_RACE = 4  # players


class NamesField(forms.CharField):
    """A box of names, one on each line, cleaned to a list without any numbering."""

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
        names = []
        for number, line in enumerate(text.splitlines(), 1):
            name = _NUMBERING.sub("", " ".join(line.split()))
            if len(name) > LONGEST_NAME:
                raise forms.ValidationError(
                    f"Line {number} is too long. "
                    f"A name can have up to {LONGEST_NAME} letters."
                )
            if name:
                names.append(name)
        if not 2 <= len(names) <= self.most:
            raise forms.ValidationError(
                f"That is {counted(len(names), 'name')}. "
                f"Type from 2 to {self.most}, one on each line."
            )
        return _number_repeats(names)


def _number_repeats(names: list[str]) -> list[str]:
    """Number any repeated names: two called Sam become "Sam (1)" and "Sam (2)"."""
    in_all = Counter(name.casefold() for name in names)
    so_far: Counter[str] = Counter()
    labels = []
    for name in names:
        key = name.casefold()
        so_far[key] += 1
        labels.append(f"{name} ({so_far[key]})" if in_all[key] > 1 else name)
    return labels


class PlayersForm(forms.Form):
    names = NamesField(MOST_NAMES, "Players or teams, clockwise round the table")
    partners = forms.BooleanField(
        label="Play in partners, who change every round", required=False
    )


class ClassForm(forms.Form):
    names = NamesField(_MOST_IN_A_CLASS, "The class list")
    seats = forms.IntegerField(
        label="Seats at a table", min_value=2, max_value=8, initial=4
    )
    # The random seed. Sending it again gives the same tables.
    deal = forms.IntegerField(required=False, widget=forms.HiddenInput)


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
