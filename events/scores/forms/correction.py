"""One player's score in one round, as the desk sets it."""

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Pressed, score_field
from events.models import Player, Score
from events.scores.forms.card import tally_labels
from scoring.game import WON
from scoring.rules import Rules


class ClearScoreForm(forms.Form):
    clear = Pressed()


class ScoreForm(forms.Form):
    """One player's score. If they had no seat, it offers `tables` to choose from."""

    confirmed = Pressed()

    def __init__(
        self,
        data: QueryDict | None,
        rules: Rules,
        score: Score | None,
        tables: list[int],
        partner: Player | None,
    ) -> None:
        initial = {**score.entry, "total": score.points} if score else {}
        self.won = initial.get(WON)  # which stands unless points are typed
        if self.won is not None:
            del initial["total"]
        super().__init__(data, initial=initial)
        self.labels = {"total": "Score", **tally_labels(rules)}
        for name, label in self.labels.items():
            self.fields[name] = score_field(label)
        if partner:
            self.fields["with_partner"] = forms.BooleanField(
                label=f"Give their partner, {partner}, the same score",
                initial=True,
                required=False,
            )
        if tables:
            self.fields["table"] = forms.TypedChoiceField(
                label="The table that they were at",
                help_text="It decides whether they won the round. Nobody moves for it.",
                choices=[("", "Not known"), *((n, f"Table {n}") for n in tables)],
                coerce=int,
                empty_value=None,
                required=False,
            )

    def entry(self) -> dict[str, str]:
        entry = {name: self.cleaned_data[name] for name in self.labels}
        if self.won is not None and not entry["total"]:
            entry[WON] = str(self.won)
        return entry
