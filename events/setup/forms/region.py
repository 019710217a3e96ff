"""The fields for a night's language, which an event and a kit share."""

from django import forms
from django.urls import reverse
from django.utils.html import format_html

from events.core import languages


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
