"""Checking people in, and adding to their bookings."""

from typing import Any

from django import forms
from django.http import QueryDict

from events.forms.fields import Number, Pressed
from events.forms.money import MoneyField
from events.importing.typed import LONGEST_NAME, names_on
from events.models import Booking, Event, Line, Payment, Player, Ticket
from events.queries.players import booked_already
from events.services.bookings import LINE_FIELDS, price_in_words

MOST_WALK_INS = 12
LONGEST_GROUP = 30
MOST_OF_AN_EXTRA = 500

_EXTRA_KINDS = [
    (Line.Kind.REFRESHMENTS, "Food or drink"),
    (Line.Kind.RAFFLE, "Raffle tickets"),
    (Line.Kind.DONATIONS, "A donation"),
    (Line.Kind.OTHER, "Something else"),
]


class CheckInForm(forms.Form):
    """A button holds a booking's key, or a player's number.

    A program can send that number under a method's name, to take their money too.
    """

    booking = Number(required=False)
    player = Number(required=False)
    cash = Number(required=False)
    card = Number(required=False)
    bank = Number(required=False)
    cheque = Number(required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for method in Payment.Method.values:
            if data.get(method) is not None:
                return {"player": data[method], "method": method}
        if data.get("player") is None and data.get("booking") is None:
            raise forms.ValidationError("Choose who to check in.")
        return {**data, "method": ""}


class MendArrivalForm(forms.Form):
    """The buttons under an arrival's form."""

    only_save = Pressed()
    undo = Pressed()
    remove = Number(required=False)  # a payment, for a program that need not be asked


class NotesForm(forms.Form):
    show = Pressed()


class _TicketField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, ticket: Ticket) -> str:
        return f"{ticket}, {price_in_words(ticket.event, ticket.price)}"


def _ticket_field(event: Event, without_one: str) -> _TicketField:
    return _TicketField(event.tickets.all(), required=False, empty_label=without_one)


def _method_field(**options: Any) -> forms.ChoiceField:
    return forms.ChoiceField(
        label="Paying now",
        choices=[
            ("cash", "Cash"),
            ("card", "Card"),
            ("cheque", "Cheque"),
            ("", "Not now"),
        ],
        required=False,
        **options,
    )


class ArrivalForm(forms.Form):
    """One player. Only a program sends money with it: pages take a booking's."""

    name = forms.CharField(max_length=LONGEST_NAME)
    age_group = forms.ChoiceField(
        label="Adult or child",
        choices=[("", "Not known"), *Player.AgeGroup.choices],
        required=False,
    )
    exempt = forms.BooleanField(label="Let them in free", required=False)
    method = _method_field(widget=forms.HiddenInput)
    amount = MoneyField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, player: Player) -> None:
        initial = {"name": player.name, "age_group": player.age_group}
        super().__init__(data, initial=initial)
        line = player.line
        price = price_in_words(player.event, line.price)
        self.fields["ticket"] = _ticket_field(
            player.event, f"As booked: {line}, {price}"
        )
        self.order_fields(["name", "age_group", "ticket"])

    def clean(self) -> None:
        if self.cleaned_data.get("amount") and self.cleaned_data.get("method") == "":
            raise forms.ValidationError("Say whether that is cash or card.")

    def details(self) -> dict[str, Any]:
        """What it says of the player."""
        names = ["name", "ticket", "exempt"]
        if "age_group" in self.data:
            names.append("age_group")
        return {name: self.cleaned_data[name] for name in names}


class PeopleForm(forms.Form):
    """New people. If any has the name of someone who is booked, it asks first."""

    adults = forms.CharField(
        required=False,
        widget=forms.Textarea({"rows": 2}),
        help_text="One name on each line, or with commas between.",
    )
    children = forms.CharField(required=False, widget=forms.Textarea({"rows": 2}))
    others = Pressed()  # they are not the people who are booked

    def __init__(self, data: QueryDict | None, event: Event, **initial: Any) -> None:
        super().__init__(data, initial=initial)
        self.event = event
        self.namesakes: list[Player] = []

    def clean(self) -> None:
        adults = self._people("adults", Player.AgeGroup.ADULT)
        people = adults + self._people("children", Player.AgeGroup.CHILD)
        too_long = any(len(person.name) > LONGEST_NAME for person in people)
        if too_long or not 1 <= len(people) <= MOST_WALK_INS:
            raise forms.ValidationError(
                f"Type from 1 to {MOST_WALK_INS} names, "
                f"each of up to {LONGEST_NAME} letters."
            )
        self.cleaned_data["people"] = people
        if not self.cleaned_data["others"]:
            names = [person.name for person in people]
            self.namesakes = booked_already(self.event, names)
        if self.namesakes:
            raise forms.ValidationError("Nobody has been added yet.")

    def _people(self, field: str, age_group: str) -> list[Player]:
        people = []
        for line in self.cleaned_data.get(field, "").splitlines():
            for name in names_on(line):
                people.append(Player(name=name, age_group=age_group))
        return people


class WalkInForm(PeopleForm):
    together = forms.BooleanField(
        label="They must stay at one table all night", required=False
    )
    method = _method_field(widget=forms.RadioSelect)

    def __init__(self, data: QueryDict | None, event: Event, **initial: Any) -> None:
        super().__init__(data, event, **initial)
        self.fields["ticket"] = _ticket_field(event, "An adult or child ticket each")
        self.order_fields(["adults", "children", "together", "ticket"])

    def clean(self) -> None:
        super().clean()
        people = self.cleaned_data["people"]
        if self.cleaned_data["together"] and len(people) > 1:
            for person in people:
                person.group = f"with {people[0].name}"[:LONGEST_GROUP]


class BookingForm(forms.ModelForm[Booking]):
    class Meta:
        model = Booking
        fields = ["booker", "notes"]
        help_texts = {"booker": "Leave it empty to go by the first player's name."}


class PriceForm(forms.ModelForm[Line]):
    """For a ticket."""

    class Meta:
        model = Line
        fields = ["price"]
        field_classes = {"price": MoneyField}
        labels = {"price": "The price that was agreed"}


class ExtraForm(forms.ModelForm[Line]):
    kind = forms.ChoiceField(choices=_EXTRA_KINDS, widget=forms.RadioSelect)
    quantity = forms.IntegerField(
        label="How many", min_value=1, max_value=MOST_OF_AN_EXTRA, initial=1
    )
    price = MoneyField(label="Price for them all")

    class Meta:
        model = Line
        fields = ["kind", *LINE_FIELDS]
        labels = {"name": "What it is"}
        help_texts = {"name": "Such as Fish supper. The kitchen adds them up by name."}
        widgets = {"name": forms.TextInput({"list": "extras"})}
