"""Forms for an event's details, its timing and its big screen."""

from typing import Any

from django import forms
from django.conf import settings

from events.core.forms.fields import check_year, with_the_models_limits
from events.core.forms.folds import Fold
from events.models import Event
from events.setup.forms.region import (
    BrowsersZone,
    bilingual_field,
    language_field,
    time_zone_field,
)

PACE = ["seconds_a_roll", "minutes_between", "interval_minutes"]
REGION = ["language", "currency", "paper_size"]


class PlanForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["expected_players", "starts_at", "ends_by", *PACE]
        labels = {"expected_players": "How many people?"}
        formfield_callback = with_the_models_limits
        widgets: dict[str, forms.Widget] = {
            "starts_at": forms.TimeInput({"type": "time"}, "%H:%M"),
            "ends_by": forms.TimeInput({"type": "time"}, "%H:%M"),
        }

    def clean(self) -> None:
        """Keep the stored value of any pace field that was left blank."""
        for name in PACE:
            if self.cleaned_data.get(name) is None:
                self.cleaned_data[name] = getattr(self.instance, name)

    def times(self) -> Fold:
        return Fold(self, {"starts_at": "", "ends_by": ""})

    def pace(self) -> Fold:
        """Return the pace fields, folded away unless one has been changed."""
        usual = Event()
        return Fold(self, {name: getattr(usual, name) for name in PACE})


class DetailsForm(PlanForm):
    bilingual = bilingual_field()

    class Meta(PlanForm.Meta):
        fields = [
            "name",
            "date",
            "venue",
            "cause",
            *REGION,
            "bilingual",
            *PlanForm.Meta.fields,
        ]
        labels = {
            **PlanForm.Meta.labels,
            "name": "Name of the event",
            "paper_size": "Paper",
        }
        help_texts = {"seconds_a_roll": "Young children are slower."}
        error_messages = {"name": {"required": "Give the event a name."}}
        widgets = {
            **PlanForm.Meta.widgets,
            "date": forms.DateInput({"type": "date"}, "%Y-%m-%d"),
            "cause": forms.TextInput({"placeholder": "the school fund"}),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["language"] = language_field(self.instance.language)
        self.fields["date"].validators.append(check_year)
        for name in REGION:
            self.fields[name].required = False

    def clean(self) -> None:
        """Keep the language, money, paper and time zone, if they were left blank."""
        super().clean()
        for name in *REGION, "time_zone":
            if self.cleaned_data.get(name) == "":
                self.cleaned_data[name] = getattr(self.instance, name)

    def region(self) -> Fold:
        usual = {name: self.initial[name] for name in [*REGION, "bilingual"]}
        return Fold(self, usual)

    def fundraising(self) -> Fold:
        return Fold(self, {"cause": ""})


class SettingsForm(DetailsForm):
    class Meta(DetailsForm.Meta):
        fields = [*DetailsForm.Meta.fields, "time_zone", "places"]
        help_texts = {
            **DetailsForm.Meta.help_texts,
            "places": "You are warned when more than this are on the list.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if settings.SITE_URL:
            self.fields["time_zone"] = time_zone_field(self.instance.time_zone)
        else:
            del self.fields["time_zone"]
        # A site sets them on its booking page. A laptop has them only from a site.
        if settings.SITE_URL or not self.instance.places:
            del self.fields["places"]


class NewEventForm(DetailsForm):
    time_zone = BrowsersZone(required=False)
    on_paper = forms.TypedChoiceField(
        label="On paper or on phones?",
        choices={"yes": "On paper", "no": "On phones"},
        coerce=lambda answer: answer == "yes",
        widget=forms.RadioSelect,
        error_messages={"required": "Choose paper or phones. You can change it later."},
    )

    class Meta(DetailsForm.Meta):
        fields = ["name", "date", *REGION, "bilingual", *PlanForm.Meta.fields]
        widgets = {
            **DetailsForm.Meta.widgets,
            "name": forms.TextInput({"autofocus": ""}),
        }


class WhereNextForm(forms.Form):
    """The ways from an event's form to the creatures' pages, which save it first."""

    then = forms.ChoiceField(
        choices={"chart": "chart", "creatures": "creatures"}, required=False
    )


class ScreenForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["screen", "full_names", "hidden_rounds"]
        widgets = {"screen": forms.RadioSelect}
        help_texts = {
            "screen": (
                "The screen goes back to following the night "
                "when the next round starts."
            ),
            "full_names": "Otherwise it shows first names and an initial.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        choices = dict(Event.Screen.choices)
        if not self.instance.notice:  # only the host's remote can write one
            del choices[Event.Screen.NOTICE]
        if not self.instance.has_joining_slide:
            del choices[Event.Screen.JOIN]
        if not self.instance.is_a_club_night:
            del choices[Event.Screen.SEASON]
        self.fields["screen"].widget.choices = list(choices.items())
