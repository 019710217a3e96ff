"""A player's paper card as a form."""

from collections.abc import Mapping

from django import forms
from django.http import QueryDict

from events.importing.bookings import LONGEST_NAME
from events.models import Player, Revision
from events.services.cards import card_in_words
from scoring.rules import Rules
from scoring.words import capitalised


class CardForm(forms.Form):
    """For an unsaved player it is a walk-in's, and asks their name."""

    base = forms.IntegerField(min_value=0, widget=forms.HiddenInput)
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
        from_tables: Mapping[int, int],
    ) -> None:
        super().__init__(data, initial=_initial(player, saved, from_tables))
        if player.pk:
            del self.fields["name"]
            del self.fields["age_group"]
        self.rounds = range(1, rules.rounds + 1)
        for number in self.rounds:
            field = _number_field(f"Round {number}", disabled=number in from_tables)
            self.fields[f"round-{number}"] = field
        self.whole = _whole_night_labels(rules)
        for name, label in self.whole.items():
            self.fields[name] = _number_field(label)
        first_to_type = "total" if player.name else "name"
        self.fields[first_to_type].widget.attrs["autofocus"] = True

    def round_fields(self) -> list[forms.BoundField]:
        return [self[f"round-{number}"] for number in self.rounds]

    def whole_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in self.whole]

    def round_scores(self) -> dict[int, str]:
        return {number: self.cleaned_data[f"round-{number}"] for number in self.rounds}

    def whole_card(self) -> dict[str, str]:
        return {name: self.cleaned_data[name] for name in self.whole}

    def walk_in(self) -> Player:
        data = self.cleaned_data
        return Player(name=data["name"], age_group=data["age_group"])

    def rebase(self, saved: Revision) -> None:
        """Show the card that was saved first. The next save may then replace it."""
        typed = {name: self.data[name] for name in self.data}
        self.data = typed | {"base": saved.number}
        self.add_error(
            None,
            f"Someone has just saved this card as {card_in_words(saved.payload)}. "
            "Save again to replace that.",
        )


def _initial(
    player: Player, saved: Revision | None, from_tables: Mapping[int, int]
) -> dict[str, object]:
    initial: dict[str, object] = {"base": 0, "name": player.name}
    if saved:
        initial["base"] = saved.number
        initial.update(saved.payload["whole"])
        for number, points in saved.payload["rounds"].items():
            initial[f"round-{number}"] = points
    for number, points in from_tables.items():
        initial[f"round-{number}"] = points
    return initial


def _whole_night_labels(rules: Rules) -> dict[str, str]:
    labels = {"total": "The card's total"}
    if rules.ranking == "wins":
        labels["wins"] = "Rounds won"
    names = rules.game.tally_names()
    for key in rules.game.asked_tallies:
        labels[key] = capitalised(names[key])
    return labels


def _number_field(label: str, disabled: bool = False) -> forms.CharField:
    """Text, so that the rules core is the one to say what is wrong with it."""
    attributes = {"inputmode": "numeric", "autocomplete": "off", "class": "number"}
    return forms.CharField(
        label=label,
        required=False,
        max_length=9,
        disabled=disabled,
        widget=forms.TextInput(attributes),
    )
