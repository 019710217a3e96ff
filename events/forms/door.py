"""Checking people in, and taking their money."""

from typing import Any

from django import forms
from django.http import QueryDict

from events.forms.money import MoneyField, key_field
from events.importing.bookings import LONGEST_NAME
from events.models import Event, Player, Ticket

MOST_WALK_INS = 12


class AtTheDoorForm(forms.Form):
    ticket: "forms.ModelChoiceField[Ticket]" = forms.ModelChoiceField(
        None, required=False
    )
    method = forms.ChoiceField(
        label="Paying now",
        choices=[("cash", "Cash"), ("card", "Card"), ("", "Not now")],
        required=False,
        widget=forms.RadioSelect,
    )
    key = key_field()
    no_ticket = "None"

    def __init__(self, data: QueryDict | None, event: Event, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        tickets = forms.ModelChoiceField(
            event.tickets.all(), required=False, empty_label=self.no_ticket
        )
        tickets.label_from_instance = lambda ticket: (  # type: ignore[method-assign]
            f"{ticket}, {event.money(ticket.price)}"
        )  # type: ignore[assignment]
        self.fields["ticket"] = tickets


class ArrivalForm(AtTheDoorForm):
    name = forms.CharField(max_length=LONGEST_NAME)
    exempt = forms.BooleanField(
        label="Nothing to pay: they come free, or on a family ticket", required=False
    )
    amount = MoneyField(
        label="Amount, if not the ticket's price",
        min_value=0,
        max_digits=9,
        required=False,
    )
    field_order = ["name", "ticket", "exempt", "method", "amount"]


class WalkInForm(AtTheDoorForm):
    adults = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="One name on each line.",
    )
    children = forms.CharField(required=False, widget=forms.Textarea({"rows": 2}))
    together = forms.BooleanField(
        label="They must stay together, at one table", required=False
    )
    field_order = ["adults", "children", "together", "ticket", "method"]
    no_ticket = "An adult or child ticket each"

    def clean(self) -> None:
        data = self.cleaned_data
        lines = [
            (line, age)
            for field, age in (("adults", "adult"), ("children", "child"))
            for line in data.get(field, "").splitlines()
        ]
        names = [(" ".join(line.split()), age) for line, age in lines if line.strip()]
        if not 1 <= len(names) <= MOST_WALK_INS or any(
            len(name) > LONGEST_NAME for name, _ in names
        ):
            raise forms.ValidationError(
                f"Type from 1 to {MOST_WALK_INS} names, each of up to {LONGEST_NAME} letters."
            )
        group = (
            f"with {names[0][0]}"[:30] if data["together"] and len(names) > 1 else ""
        )
        data["people"] = [
            Player(name=name, age_group=age, group=group) for name, age in names
        ]
