"""The questions that make a kit."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Stepper
from events.core.forms.folds import Fold
from events.core.regions import Region
from events.models import Event
from events.printing.drawing.coverage import Coverage
from events.printing.forms.choices import LABELS, can_be_traced, out_of_range
from events.printing.queries.kit import MOST_IN_A_KIT
from events.setup.forms.event import DetailsForm
from events.setup.forms.region import bilingual_field, language_field
from events.setup.forms.rules import RulesForm
from events.setup.queries import USUAL_CROWD
from scoring.game import Game
from scoring.movement import MOVEMENTS
from scoring.rules import Rules
from scoring.timetable import rounds_on_paper

LENGTHS = {60: "An hour", 90: "1½ hours", 120: "2 hours"}  # by minutes

_USUAL = {
    "players": USUAL_CROWD,
    "minutes": 90,
    "name": "",
    "cause": "",
    "bilingual": False,
    "card_layout": Event.CardLayout.FULL,
    "outlines": False,
}
_CARRIED_OVER = [
    "language",
    "bilingual",
    "paper_size",
    "name",
    "cause",
    "card_layout",
    "outlines",
]


def needs_a_font(text: str) -> str:
    return (
        f"“{text}” has characters that need a font of your own. "
        "You can add one on an event's Print page."
    )


class Wording(forms.CharField):
    """Words to print with the built-in fonts. Emoji are dropped."""

    def __init__(self, label: str) -> None:
        super().__init__(label=label, max_length=80, required=False)

    def clean(self, value: Any) -> str:
        text = super().clean(value)
        if text.isascii():  # which spares loading the fonts
            return str(text)
        coverage = Coverage()
        if coverage.loses_letters(text):
            raise forms.ValidationError(needs_a_font(text))
        return coverage.printable(text)


class KitForm(RulesForm):
    """A kit's choices, from an address. Any that it leaves out are the usual ones."""

    players = Stepper(
        label="How many people?",
        min_value=2,
        max_value=MOST_IN_A_KIT,
        error_messages=out_of_range(
            f"A kit is for 2 to {MOST_IN_A_KIT} people. For more, make an event."
        ),
    )
    minutes = forms.TypedChoiceField(
        label="How long have you got?",
        choices=LENGTHS,
        coerce=int,
        widget=forms.RadioSelect,
    )
    bilingual = bilingual_field()
    name = Wording("A title")
    cause = Wording("In aid of")
    paper_size = forms.ChoiceField(label=LABELS["paper_size"], choices=Event.PaperSize)
    card_layout = forms.ChoiceField(
        label=LABELS["card_layout"], choices=Event.CardLayout
    )
    outlines = forms.BooleanField(label=LABELS["outlines"], required=False)
    # Routes are planned for players by name, so a kit cannot have the mixer.
    movement = forms.ChoiceField(
        label="Who moves",
        choices=[
            (key, way.summary) for key, way in MOVEMENTS.items() if not way.planned
        ],
    )

    def __init__(self, query: QueryDict, game: Game, region: Region) -> None:
        rules = Rules.usual(game)
        self.region = region
        super().__init__(_with_the_usual(query, rules, region), rules)
        self.fields["language"] = language_field(region.language)
        # The drive's other rules stay as they usually are.
        for name in "partners", "seats", "stop", "ranking":
            self.fields.pop(name, None)
        if not can_be_traced(rules):
            del self.fields["outlines"]
        self.fields["rounds"].label = "Exactly this many rounds"

    def accept(self, game: Game) -> None:
        super().accept(game)
        rules = self.cleaned_data["rules"]
        if not self.errors and not self.cleaned_data["rounds"]:
            players = self.cleaned_data["players"]
            minutes = self.cleaned_data["minutes"]
            rounds = rounds_on_paper(rules, players, minutes)
            self.cleaned_data["rules"] = replace(rules, rounds=rounds)

    def kit(self) -> dict[str, Any]:
        """Return the arguments for `kit_job` or `kit_details`."""
        return asdict(self.region) | self.given(["rules", "players", *_CARRIED_OVER])

    def rarer(self) -> Fold:
        values = _USUAL | asdict(self.region)
        usual = {name: values[name] for name in _CARRIED_OVER}
        usual |= {"rounds": "", "movement": self.initial["movement"]}
        return Fold(self, usual | {name: self.initial[name] for name in self.options})


def _with_the_usual(query: QueryDict, rules: Rules, region: Region) -> dict[str, Any]:
    """Return an address's choices, and the usual ones for any that it leaves out."""
    usual = {**_USUAL, **asdict(region), **RulesForm(None, rules).initial, "rounds": ""}
    if "minutes" in query:  # so it is from the form, which leaves out an unticked box
        usual = {name: value for name, value in usual.items() if value is not True}
    return usual | query.dict()


class KeepForm(forms.ModelForm[Event]):
    """What an event needs that a kit does not have."""

    class Meta:
        model = Event
        fields = ["name", "date"]
        labels = DetailsForm.Meta.labels
        widgets = DetailsForm.Meta.widgets
        error_messages = DetailsForm.Meta.error_messages
