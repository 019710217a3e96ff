"""The choices for printing, and an organiser's own font."""

from typing import Any

from django import forms

from events.models import Event
from events.queries.printing import PrintOptions
from events.services.cards import MOST_SPARES

LARGEST_FONT = 40 * 1024 * 1024
LAYOUTS = [
    ("full", "One on each page"),
    ("half", "Two on each page, to cut"),
    ("large", "Large print"),
]


class PrintForm(forms.Form):
    paper = forms.ChoiceField(choices=Event.PaperSize.choices, required=False)
    layout = forms.ChoiceField(label="Cards", choices=LAYOUTS, required=False)
    order = forms.ChoiceField(
        label="Names on cards",
        choices=[
            ("table", "In table order"),
            ("name", "In name order"),
            ("blank", "No names"),
        ],
        required=False,
    )
    spares = forms.IntegerField(
        label="Numbered spare cards", min_value=0, max_value=MOST_SPARES, required=False
    )
    poster = forms.BooleanField(label="The chart as an A3 poster", required=False)
    children = forms.BooleanField(label="A certificate for every child", required=False)
    player = forms.IntegerField(min_value=1, required=False, widget=forms.HiddenInput)

    def chosen(self) -> dict[str, Any]:
        return {name: value for name, value in self.cleaned_data.items() if value}

    def options(self) -> PrintOptions:
        return PrintOptions(**self.chosen())


class BlankForm(forms.Form):
    title = forms.CharField(label="Name of the event", max_length=80, required=False)
    cause = forms.CharField(label="In aid of", max_length=80, required=False)
    paper = PrintForm.base_fields["paper"]
    layout = PrintForm.base_fields["layout"]
    document = forms.ChoiceField(
        choices=[(key, key) for key in ("cards", "chart", "poster")]
    )


class FontForm(forms.Form):
    font = forms.FileField(
        label="A TrueType font that has these letters",
        help_text=(
            "A .ttf or .ttc file. On Windows, copy one such as msyh.ttc or malgun.ttf "
            "out of C:\\Windows\\Fonts."
        ),
    )

    def clean_font(self) -> bytes:
        if self.cleaned_data["font"].size > LARGEST_FONT:
            raise forms.ValidationError(
                "That file is over 40 MB. Choose a font with a single weight."
            )
        return bytes(self.cleaned_data["font"].read())
