"""The print choices that an event remembers."""

from copy import copy
from typing import Any

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Pressed
from events.core.forms.folds import Fold
from events.models import Event
from events.models.print_choices import (
    HIGHEST_FIRST_TICKET,
    MOST_SPARE_SQUARES,
    MOST_SPARES,
    MOST_TICKETS,
)
from events.setup.queries import crowd
from scoring.artwork import strokes
from scoring.rules import Rules

LABELS = {
    "paper_size": "Paper",
    "card_layout": "Score cards",
    "card_order": "Names on cards",
    "outlines": "Pale outlines to trace",
    "spare_cards": "Numbered spare cards",
    "spare_squares": "Room for extra rounds",
    "a3_chart": "The chart as an A3 poster",
    "chart_for_each_table": "A chart for each table",
    "slips_in_pack": "Tally slips, for captains without a phone",
    "child_certificates": "A certificate for every child",
    "adult_certificates": "A certificate for every adult",
    "poster_shape": "Make it as",
    "ticket_count": "How many tickets",
    "first_ticket": "The first number",
}


def out_of_range(refusal: str) -> dict[str, str]:
    """Return error messages that give one refusal for any bad number."""
    return dict.fromkeys(["required", "invalid", "min_value", "max_value"], refusal)


def can_be_traced(rules: Rules) -> bool:
    return any(strokes(game.chart) for game in rules.drawing_games)


class ChoicesForm(forms.ModelForm[Event]):
    """Some of an event's choices. It changes a copy, which can be printed unsaved."""

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data, instance=copy(event))

    def chosen(self) -> dict[str, Any]:
        """Return the event's fields that this form has, and none of its buttons."""
        names = self.initial.keys() & self.fields.keys()
        return {name: getattr(self.instance, name) for name in sorted(names)}


class PrintForm(ChoicesForm):
    """The print room's choices, without any that this night has no use for."""

    spare_cards = forms.IntegerField(
        label=LABELS["spare_cards"],
        min_value=0,
        max_value=MOST_SPARES,
        required=False,
        error_messages=out_of_range(
            f"Give a whole number of spare cards, from 0 to {MOST_SPARES}."
        ),
    )
    spare_squares = forms.TypedChoiceField(
        label=LABELS["spare_squares"],
        choices=[(count, count or "None") for count in range(MOST_SPARE_SQUARES + 1)],
        coerce=int,
    )

    class Meta:
        model = Event
        fields = [
            "card_layout",
            "card_order",
            "spare_cards",
            "spare_squares",
            "outlines",
            "a3_chart",
            "chart_for_each_table",
            "slips_in_pack",
            "child_certificates",
            "adult_certificates",
        ]
        labels = LABELS

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data, event)
        if not can_be_traced(event.rules):
            del self.fields["outlines"]
        if event.on_paper:
            del self.fields["slips_in_pack"]

    @classmethod
    def overriding(cls, query: QueryDict, event: Event) -> "PrintForm":
        """Return a form of the event's choices, with any from an address on top."""
        return cls(forms.model_to_dict(event, cls.Meta.fields) | query.dict(), event)

    def clean_spare_cards(self) -> int:
        return self.cleaned_data["spare_cards"] or 0

    def rarer(self) -> Fold:
        _layout, *names = self.Meta.fields
        usual = Event()
        return Fold(self, {name: getattr(usual, name) for name in names})


class OneCardForm(forms.Form):
    player = forms.IntegerField(min_value=1, required=False)


class TicketsForm(ChoicesForm):
    make = Pressed()

    class Meta:
        model = Event
        fields = ["ticket_count", "first_ticket", "ink"]
        labels = LABELS
        widgets = {"ink": forms.RadioSelect}
        error_messages = {
            "ticket_count": out_of_range(
                "The number of tickets must be a whole number "
                f"from 1 to {MOST_TICKETS:,}."
            ),
            "first_ticket": out_of_range(
                "The first number must be a whole number "
                f"from 1 to {HIGHEST_FIRST_TICKET:,}."
            ),
        }

    def __init__(self, data: Any, event: Event) -> None:
        super().__init__(data, event)
        self.fields["ticket_count"].widget.attrs["placeholder"] = crowd(event)
