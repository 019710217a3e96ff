"""Forms for new people at the door, who are counted, and named if there is time."""

import re
from typing import Any

from django import forms
from django.http import QueryDict

from events.bookings.forms.money import MoneyField
from events.bookings.queries.prices import PriceList, charges_for_entry
from events.bookings.services.lines import price_in_words
from events.core.forms.fields import Count, Pressed
from events.core.typed_names import LONGEST_NAME, names_on
from events.door.queries.walk_ins import Quote, quote
from events.models import Event, Payment, Player, Ticket
from events.players.queries.finding import booked_already
from events.scores.queries.teams import team_names
from scoring.formats import listed
from scoring.names import GUEST_OF
from scoring.words import counted

MOST_WALK_INS = 12
LONGEST_GROUP = 30
NAMELESS = "Walk-in"

_NUMBER = r"(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten)"
_PEOPLE = (
    r"(?:adults?|grown[- ]?ups?|child(?:ren|s)?|kids?|kiddies|boys?|girls?|bab(?:y|ies)"
    r"|toddlers?|teens?|twins|sons?|daughters?|grand(?:children|kids)|guests?|friends?"
    r"|others?|more|people|persons?)"
)
_BETWEEN_NAMES = re.compile(r"[,;&+]|\b(?:and|plus|with)\b", re.I)
_A_COUNT = re.compile(
    rf"^\W*x? ?\d+(?![\d.)])"  # "2 little ones", but not "1. Ada"
    rf"|\b{_NUMBER} ?x? ?{_PEOPLE}\b"
    rf"|^(?:(?:an?|the|my|his|her|their) )?(?:{_PEOPLE}|{_NUMBER})(?: ?[x×]? ?\d+)?$",
    re.I,
)


class PeopleForm(forms.Form):
    """New people to add, as many as were counted or named, whichever is more.

    If one has the name of someone who is booked, it asks before adding anybody.
    """

    adult_count = Count("Adults", MOST_WALK_INS)
    child_count = Count("Children", MOST_WALK_INS)
    adults = forms.CharField(
        label="Adults' names",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
        help_text="With commas between. Anyone not named is added as a guest.",
    )
    children = forms.CharField(
        label="Children's names",
        required=False,
        max_length=2000,
        widget=forms.Textarea({"rows": 2}),
    )
    others = Pressed()  # confirms that they are not their booked namesakes

    def __init__(
        self, data: QueryDict | None, event: Event, host: str = "", **initial: Any
    ) -> None:
        """Unnamed people become guests of `host`, or else of the first one named."""
        super().__init__(data, initial=initial)
        self.event = event
        self.host = host
        self.people: list[Player] = []
        self.namesakes: list[Player] = []

    def clean_adults(self) -> list[str]:
        return _names_in(self.cleaned_data["adults"])

    def clean_children(self) -> list[str]:
        return _names_in(self.cleaned_data["children"])

    def clean(self) -> None:
        if self.errors:
            return
        data = self.cleaned_data
        named = data["adults"] + data["children"]
        host = (self.host or next(iter(named), "")).removeprefix(GUEST_OF)
        guest = f"{GUEST_OF}{host}"[:LONGEST_NAME] if host else NAMELESS
        people = []
        for names, count, age_group in (
            (data["adults"], data["adult_count"], Player.AgeGroup.ADULT),
            (data["children"], data["child_count"], Player.AgeGroup.CHILD),
        ):
            guests = [guest] * (count - len(names))
            people += [
                Player(name=each, age_group=age_group) for each in names + guests
            ]
        if not 1 <= len(people) <= MOST_WALK_INS:
            raise forms.ValidationError(f"Count from 1 to {MOST_WALK_INS} people.")
        self.people = people
        if not data["others"]:
            self.namesakes = booked_already(self.event, named)
        if self.namesakes:
            raise forms.ValidationError("Nobody has been added yet.")

    @property
    def party(self) -> str:
        """The people counted in words, such as "2 adults and 1 child"."""
        ages = [person.age_group for person in self.people]
        counts = []
        if adults := ages.count(Player.AgeGroup.ADULT):
            counts.append(counted(adults, "adult"))
        if children := ages.count(Player.AgeGroup.CHILD):
            counts.append(counted(children, "child", "children"))
        return listed(counts)


class WalkInForm(PeopleForm):
    """A new booking made at the door. The button pressed says how it is paid."""

    CHEAPEST = ""
    ONE_EACH = "each"

    team = forms.CharField(
        max_length=40, required=False, widget=forms.TextInput({"list": "teams"})
    )
    together = forms.BooleanField(
        label="They must stay at one table all night", required=False
    )
    method = forms.ChoiceField(choices=Payment.Method.choices, required=False)
    total = MoneyField(required=False)  # as the page showed it

    def __init__(self, data: QueryDict | None, event: Event, **initial: Any) -> None:
        super().__init__(data, event, **initial)
        self.prices = PriceList(event)
        self.charges = charges_for_entry(event)
        self.teams = team_names(event)
        choices = [
            (self.CHEAPEST, "The cheapest that fit"),
            (self.ONE_EACH, "An adult or child ticket each"),
        ]
        for ticket in self.prices.tickets:
            price = price_in_words(event, ticket.price)
            choices.append((str(ticket.pk), f"{ticket}, {price}"))
        self.fields["ticket"] = forms.ChoiceField(
            label="Tickets", choices=choices, required=False
        )

    def clean(self) -> None:
        super().clean()
        for person in self.people:
            person.team = self.cleaned_data["team"]
            if self.cleaned_data["together"] and len(self.people) > 1:
                person.group = self._group_name()

    @property
    def chosen_ticket(self) -> Ticket | None:
        by_value = {str(ticket.pk): ticket for ticket in self.prices.tickets}
        return by_value.get(self.cleaned_data["ticket"])

    @property
    def wants_cheapest(self) -> bool:
        return bool(self.cleaned_data["ticket"] == self.CHEAPEST)

    def quote(self) -> Quote | None:
        """Price the people on a validated form, or return None if it has none."""
        if not self.people:
            return None
        return quote(self.prices, self.people, self.chosen_ticket, self.wants_cheapest)

    def _group_name(self) -> str:
        """Return a name for their group. Unnamed parties are numbered to differ."""
        first = self.people[0].name
        if first == NAMELESS:
            first = f"{NAMELESS} {self.event.last_player_number + 1}"
        return f"with {first}"[:LONGEST_GROUP]


def _names_in(text: str) -> list[str]:
    """Read the names in a box, and refuse a count such as "2 kids"."""
    names = []
    for line in map(str.strip, text.splitlines()):
        found = names_on(line)
        pieces = [piece.strip() for piece in _BETWEEN_NAMES.split(line)]
        has_guests = any(name.startswith(GUEST_OF) for name in found)
        if any(map(_A_COUNT.search, pieces)) or (has_guests and GUEST_OF not in line):
            raise forms.ValidationError(
                f"“{line}” counts people. Count them with + and −, and type only names."
            )
        names += found
    if any(len(name) > LONGEST_NAME for name in names):
        raise forms.ValidationError(f"A name can have up to {LONGEST_NAME} letters.")
    return names
