"""The fields for a night's language and time zone."""

from functools import cache
from zoneinfo import available_timezones

from django import forms
from django.urls import reverse
from django.utils.html import format_html

from events.core import languages

_PARTS_OF_THE_WORLD = (
    "Africa/",
    "America/",
    "Asia/",
    "Atlantic/",
    "Australia/",
    "Europe/",
    "Indian/",
    "Pacific/",
)


def language_field(current: str) -> forms.ChoiceField:
    """Return the choice of language, with `current` even if it is not installed."""
    codes = dict.fromkeys([*languages.installed(), current])
    return forms.ChoiceField(
        label="The players' language",
        choices=[(code, languages.name_of(code)) for code in codes],
        required=False,
        help_text=format_html(
            "The Welsh is model-translated, and no Welsh speaker has checked it. "
            '<a href="{}#send-a-correction" target="_blank">Send a correction</a>.',
            reverse("help-page", args=["languages"]),
        ),
    )


def bilingual_field() -> forms.BooleanField:
    return forms.BooleanField(
        label="With another language, add English to the chart, cards and poster",
        required=False,
    )


def time_zone_field(current: str) -> forms.ChoiceField:
    zones = sorted({*_usual_zones(), current})
    choices = [(zone, zone.replace("_", " ")) for zone in zones]
    return forms.ChoiceField(choices=choices, required=False)


class BrowsersZone(forms.CharField):
    """The time zone that site.js fills in. One that is not known here is ignored."""

    widget = forms.HiddenInput({"data-time-zone": ""})

    def clean(self, value: str | None) -> str:
        return value if value and value in _known_zones() else ""


@cache
def _known_zones() -> set[str]:
    return available_timezones() - {"localtime"}


def _usual_zones() -> set[str]:
    """Return UTC and each zone that is named after a city."""
    cities = {zone for zone in _known_zones() if zone.startswith(_PARTS_OF_THE_WORLD)}
    return {"UTC", *cities}
