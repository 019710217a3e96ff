"""The form that a family books with. Every word of it is in the event's language."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Any
from unicodedata import category

from django import forms
from django.http import QueryDict
from django.utils.html import escape

from events.bookings.queries.prices import PriceList
from events.core.forms.fields import Address, Count
from events.core.typed_names import LONGEST_NAME
from events.models import BookingPage, Guest, Player
from events.models.money import WHOLE_FAMILY
from events.printing.drawing.fundraiser import Price
from events.printing.queries.advert import priced
from scoring.language import gettext

MOST_OF_AN_EXTRA = 50
_FAULTS = [
    *("required", "invalid", "invalid_choice", "null_characters_not_allowed"),
    *("min_value", "max_value", "max_length"),
]


class Text(forms.CharField):
    """Words on one line, with nothing unprintable among them."""

    def to_python(self, value: Any) -> str:
        text = " ".join((super().to_python(value) or "").split())
        return "".join(each for each in text if category(each) not in ("Cc", "Cs"))


@dataclass(frozen=True)
class NameBox:
    field: forms.BoundField
    group: str  # the name of the field that counts these people
    number: int
    is_needed: bool


class TotalForm(forms.Form):
    total = forms.DecimalField(required=False, max_digits=12)  # as the page showed it


class CountsForm(forms.Form):
    """How many people and extras, which is all that the total depends on."""

    def __init__(
        self, data: QueryDict | None, page: BookingPage, guest: Guest | None = None
    ) -> None:
        super().__init__(data, initial=_as_stored(guest) if guest else {"adults": 1})
        self.page, self.event, self.guest = page, page.event, guest
        self.extras = list(self.event.extras.all())
        self.prices = PriceList(self.event)
        self._add_people("adults", gettext("Adults"), Player.AgeGroup.ADULT)
        self._add_people("children", gettext("Children"), Player.AgeGroup.CHILD)
        for extra in self.extras:
            count = Count(extra.name, MOST_OF_AN_EXTRA)
            count.help_text = self._price_each(extra.price)
            self.add(f"extra{extra.pk}", count, _count_from(0, MOST_OF_AN_EXTRA))

    def add(self, name: str, field: forms.Field, fault: str) -> None:
        """Add a field that has one message for anything that is wrong with it."""
        field.error_messages |= dict.fromkeys(_FAULTS, fault)
        self.fields[name] = field

    def clean(self) -> None:
        counts = [self.cleaned_data.get(name) for name in ("adults", "children")]
        if None not in counts and not 1 <= sum(filter(None, counts)) <= WHOLE_FAMILY:
            raise forms.ValidationError(
                gettext("Book for 1 to %(most)s people.", most=WHOLE_FAMILY)
            )

    def extra_fields(self) -> list[forms.BoundField]:
        return [self[f"extra{extra.pk}"] for extra in self.extras]

    def family_prices(self) -> list[Price]:
        tickets = [each for each in self.prices.tickets if each.for_family]
        return priced(self.event, tickets)

    def counted(self) -> Guest | None:
        """Return a nameless party of the size that is shown, if that can be read."""
        values = self.initial
        if self.is_bound:
            self.is_valid()
            values = self.cleaned_data
        extras = {}
        for extra in self.extras:
            if quantity := values.get(f"extra{extra.pk}"):
                extras[str(extra.pk)] = quantity
        party = Guest(
            adults=[""] * values.get("adults", 0),
            children=[""] * values.get("children", 0),
            extras=extras,
        )
        return party if 1 <= party.size <= WHOLE_FAMILY else None

    def _add_people(self, name: str, label: str, age_group: str) -> None:
        count = Count(label, WHOLE_FAMILY)
        ticket = self.prices.usual(age_group)
        if ticket and ticket.price is not None:
            count.help_text = self._price_each(ticket.price)
        self.add(name, count, _count_from(0, WHOLE_FAMILY))

    def _price_each(self, price: Decimal) -> str:
        each = gettext("%(amount)s each", amount=self.event.short_money(price))
        return escape(each) if price else gettext("Free")


class PartyForm(CountsForm, TotalForm):
    def __init__(
        self, data: QueryDict | None, page: BookingPage, guest: Guest | None = None
    ) -> None:
        super().__init__(data, page, guest)
        own_name = forms.TextInput({"autocomplete": "name"})
        self.add(
            "name",
            Text(label=gettext("Your name"), max_length=LONGEST_NAME, widget=own_name),
            gettext("Give your name, in up to %(most)s letters.", most=LONGEST_NAME),
        )
        if guest is None:
            email = Address(label=gettext("Email"))
            self.add("email", email, gettext("Check the email address."))
        for number in range(1, WHOLE_FAMILY + 1):
            adult = gettext("Adult %(number)s", number=number)
            child = gettext("Child %(number)s", number=number)
            self._add_optional(f"adults{number}", adult, LONGEST_NAME)
            self._add_optional(f"children{number}", child, LONGEST_NAME)
        if page.asks_class:
            self._add_class()
        self._add_optional(
            "notes", gettext("Allergies, or anything else that we should know"), 200
        )

    def name_boxes(self) -> list[NameBox]:
        """Return a box for every name. booking.js shows as many as are counted."""
        party = self.counted() or Guest()
        boxes = []
        for group in "adults", "children":
            for number in range(1, WHOLE_FAMILY + 1):
                is_needed = number <= len(getattr(party, group))
                boxes.append(
                    NameBox(self[f"{group}{number}"], group, number, is_needed)
                )
        return boxes

    def has_more_to_show(self) -> bool:
        """Whether anything under the fold has been filled in."""
        asked_first = {"adults", "children", "name", "email", "total"}
        folded = [field for field in self if field.name not in asked_first]
        return any(field.value() not in (None, "", 0, "0") for field in folded)

    def party(self) -> Guest:
        """Return what a valid form asks for, as an unsaved guest."""
        data = self.cleaned_data
        party = self.counted()
        assert party
        for group in "adults", "children":
            numbers = range(1, data[group] + 1)
            setattr(party, group, [data[f"{group}{number}"] for number in numbers])
        party.name, party.notes = data["name"], data["notes"]
        party.email = data.get("email", "")
        party.team = data.get("team", self.initial.get("team", ""))
        return party

    def _add_optional(self, name: str, label: str, longest: int) -> None:
        field = Text(label=label, max_length=longest, required=False)
        self.add(name, field, gettext("Use up to %(most)s letters.", most=longest))

    def _add_class(self) -> None:
        label = gettext("Class or house")
        if not self.page.classes:
            self._add_optional("team", label, 40)
            return
        classes = dict.fromkeys(
            ["", *self.page.classes.splitlines(), self.initial.get("team", "")]
        )
        field = forms.ChoiceField(
            label=label,
            choices=[(each, each or "—") for each in classes],
            required=False,
        )
        self.add("team", field, gettext("Choose from the list."))


def _count_from(least: int, most: int) -> str:
    return gettext("Give a number from %(least)s to %(most)s.", least=least, most=most)


def _as_stored(guest: Guest) -> dict[str, Any]:
    initial: dict[str, Any] = {
        "name": guest.name,
        "team": guest.team,
        "notes": guest.notes,
    }
    for group in "adults", "children":
        names = getattr(guest, group)
        initial |= {group: len(names)}
        initial |= {f"{group}{number}": name for number, name in enumerate(names, 1)}
    return initial | {f"extra{pk}": count for pk, count in guest.extras.items()}
