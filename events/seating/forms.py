"""Forms for seating the room, moving people, and saying who is really at a table."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy

from events.core.forms.fields import Number, Numbers, Pressed
from events.models import Event, Player
from events.rounds.forms import RoundForm
from events.scores.queries.tables import Sitting
from events.seating.services.room import Played
from scoring.language import gettext

_JUST_CHANGED = gettext_lazy("Things have just changed. Choose again.")


class FamiliesForm(forms.Form):
    families = forms.ChoiceField(choices=Event.Families.choices)


class SeatForm(forms.Form):
    families = forms.ChoiceField(choices=Event.Families.choices, required=False)
    tables = Number(required=False)
    in_order = Pressed()


class MoveForm(RoundForm):
    """Moves each `player` to the matching `table`, or swaps one with `swap`."""

    player = Numbers()
    table = Numbers()
    swap = Number(required=False)
    chair = forms.CharField(required=False)
    played = forms.TypedChoiceField(
        choices=Played.choices, coerce=Played, empty_value=None, required=False
    )

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("swap") is not None and not data.get("player"):
            raise forms.ValidationError("Choose who is to swap.")


class PastSeatForm(forms.Form):
    """Who was at the wrong table in a closed round, and where they really were."""

    player = forms.TypedChoiceField(label="Who was it?", coerce=int)
    table = forms.TypedChoiceField(
        label="They played at", coerce=int, empty_value=None, required=False
    )
    other = forms.TypedChoiceField(
        label="Or they changed places with",
        coerce=int,
        empty_value=None,
        required=False,
    )
    with_scores = forms.BooleanField(
        label="Each of the two was given the other's score", required=False
    )

    def __init__(
        self, data: QueryDict | None, tables: list[Sitting], player: str
    ) -> None:
        super().__init__(data, initial={"player": player})
        blank = ("", "Choose…")
        people = []
        for at in tables:
            names = []
            for number, name in at.names.items():
                names.append((number, f"{name}: {at.points.get(number, 'no score')}"))
            people.append((str(at.table), names))
        numbers = [(at.table.number, str(at.table)) for at in tables]
        for name, choices in ("player", people), ("other", people), ("table", numbers):
            self.fields[name].choices = [blank, *choices]  # type: ignore[attr-defined]

    def clean(self) -> None:
        data = self.cleaned_data
        if bool(data.get("table")) == bool(data.get("other")):
            raise forms.ValidationError(
                "Choose either their table, or someone whom they changed places with."
            )
        if data["with_scores"] and not data.get("other"):
            self.add_error("other", "Choose whose score they were given.")


class NobodyForm(forms.Form):
    nobody = Pressed()


class WhoForm(forms.Form):
    """Who is missing from a table, and who is there instead or as well.

    `others` is None once the round has closed, when nobody can be added.
    """

    def __init__(
        self,
        data: QueryDict | None,
        listed: QuerySet[Player],
        others: QuerySet[Player] | None,
    ) -> None:
        super().__init__(data)
        self.fields["missing"] = _player_field(
            listed,
            label=gettext("Who is not at the table?"),
            empty_label=gettext("Everyone on the list is here"),
            widget=forms.RadioSelect,
            blank=True,
        )
        if others is not None:
            self.fields["extra"] = _player_field(
                others,
                label=gettext("Who is here instead, or as well?"),
                empty_label=gettext("Nobody"),
                help_text=gettext("If their name is not listed, ask the desk."),
            )

    def clean(self) -> None:
        if "extra" not in self.fields and self.data.get("extra"):
            raise forms.ValidationError(_JUST_CHANGED)


def _player_field(players: QuerySet[Player], **options: Any) -> forms.Field:
    return forms.ModelChoiceField(
        players,
        required=False,
        to_field_name="number",
        error_messages={"invalid_choice": _JUST_CHANGED},
        **options,
    )
