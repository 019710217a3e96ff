"""Checking people in, and taking their money."""

from typing import Any

from django import forms
from django.http import QueryDict

from events.forms.fields import Number, Pressed
from events.forms.money import MoneyField
from events.importing.bookings import LONGEST_NAME
from events.models import Event, Payment, Player, Ticket

MOST_WALK_INS = 12
LONGEST_GROUP = 30


class CheckInForm(forms.Form):
    """The button holds the player's number, and its name says how they are paying."""

    cash = Number(required=False)
    card = Number(required=False)
    bank = Number(required=False)
    player = Number(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for method in Payment.Method.values:
            if data.get(method) is not None:
                return {"player": data[method], "method": method}
        if data.get("player") is None:
            raise forms.ValidationError("Choose who to check in.")
        return {"player": data["player"], "method": ""}


class MendArrivalForm(forms.Form):
    """The buttons under an arrival's form, which skip the rest of it."""

    undo = Pressed()
    remove = Number(required=False)  # a payment


class _TicketField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, ticket: Ticket) -> str:
        return f"{ticket}, {ticket.event.money(ticket.price)}"


class AtTheDoorForm(forms.Form):
    method = forms.ChoiceField(
        label="Paying now",
        choices=[("cash", "Cash"), ("card", "Card"), ("", "Not now")],
        required=False,
        widget=forms.RadioSelect,
    )
    no_ticket = "None"

    def __init__(self, data: QueryDict | None, event: Event, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.fields["ticket"] = _TicketField(
            event.tickets.all(), required=False, empty_label=self.no_ticket
        )
        self.order_fields(self.field_order)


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

    def clean(self) -> None:
        if self.cleaned_data.get("amount") and self.cleaned_data.get("method") == "":
            self.add_error("method", "Say whether that is cash or card.")

    def details(self) -> dict[str, Any]:
        """What it says of the player."""
        return {name: self.cleaned_data[name] for name in ("name", "ticket", "exempt")}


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
        adults = self._people("adults", Player.AgeGroup.ADULT)
        people = adults + self._people("children", Player.AgeGroup.CHILD)
        too_long = any(len(person.name) > LONGEST_NAME for person in people)
        if too_long or not 1 <= len(people) <= MOST_WALK_INS:
            raise forms.ValidationError(
                f"Type from 1 to {MOST_WALK_INS} names, "
                f"each of up to {LONGEST_NAME} letters."
            )
        if self.cleaned_data["together"] and len(people) > 1:
            for person in people:
                person.group = f"with {people[0].name}"[:LONGEST_GROUP]
        self.cleaned_data["people"] = people

    def _people(self, field: str, age_group: str) -> list[Player]:
        people = []
        for line in self.cleaned_data.get(field, "").splitlines():
            if name := " ".join(line.split()):
                people.append(Player(name=name, age_group=age_group))
        return people
