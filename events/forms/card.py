from collections.abc import Mapping
from typing import Any

from django import forms
from django.http import QueryDict

from events.importing.bookings import LONGEST_NAME
from events.models import Player, Revision
from events.models.keys import new_key
from scoring.rules import Rules
from scoring.words import capitalised


def _number(label: str, **options: Any) -> forms.CharField:
    """Text, so that the rules core is the one to say what is wrong with it."""
    widget = forms.TextInput(
        {"inputmode": "numeric", "autocomplete": "off", "class": "number"}
    )
    return forms.CharField(
        label=label, required=False, max_length=9, widget=widget, **options
    )


class CardForm(forms.Form):
    """A player's paper card. Without a player it is a walk-in's, and asks their name."""

    base = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
    key = forms.CharField(max_length=40, widget=forms.HiddenInput)
    name = forms.CharField(max_length=LONGEST_NAME)
    age_group = forms.ChoiceField(
        choices=[("", "Not known"), *Player.AgeGroup.choices], required=False
    )

    def __init__(
        self,
        data: QueryDict | None,
        rules: Rules,
        player: Player,
        saved: Revision | None,
        sent: Mapping[int, int],
    ) -> None:
        payload = saved.payload if saved else {"rounds": {}, "whole": {}}
        rounds = {
            f"round-{number}": points
            for number, points in {**payload["rounds"], **sent}.items()
        }
        initial = {
            "base": saved.number if saved else 0,
            "key": new_key(),
            "name": player.name,
        }
        super().__init__(data, initial={**initial, **rounds, **payload["whole"]})
        self.rounds = range(1, rules.rounds + 1)
        if player.pk:
            del self.fields["name"], self.fields["age_group"]
        for number in self.rounds:
            self.fields[f"round-{number}"] = _number(
                f"Round {number}", disabled=number in sent
            )
        whole = {
            "total": "The card's total",
            **({"wins": "Rounds won"} if rules.ranking == "wins" else {}),
        }
        whole.update(
            {
                key: capitalised(rules.game.tally_names()[key])
                for key in rules.game.asked_tallies
            }
        )
        self.whole = list(whole)
        self.fields.update({name: _number(label) for name, label in whole.items()})
        self.fields["total" if player.name else "name"].widget.attrs["autofocus"] = True

    def round_fields(self) -> list[forms.BoundField]:
        return [self[f"round-{number}"] for number in self.rounds]

    def whole_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.whole]

    def round_scores(self) -> dict[int, str]:
        return {number: self.cleaned_data[f"round-{number}"] for number in self.rounds}

    def whole_card(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.whole}
