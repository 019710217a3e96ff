"""Fields that many forms share."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from scoring.errors import RuleError
from scoring.words import whole_number


class _Presence(forms.HiddenInput):
    def render(self, *args: Any, **kwargs: Any) -> SafeString:
        return SafeString()  # the page has the button

    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return name in data


class Pressed(forms.BooleanField):
    """Whether the button with this name sent the form. Its value does not matter."""

    widget = _Presence

    def __init__(self) -> None:
        super().__init__(required=False)


class Number(forms.Field):
    """A whole number that the page put in a button or a hidden field."""

    def to_python(self, value: Any) -> int | None:
        if value in self.empty_values and not self.required:
            return None
        return _whole(value, "That needs a whole number, so nothing was changed.")


class Numbers(forms.Field):
    """Any number of whole numbers, under one name."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> list[int]:
        return [_whole(each, "Choose from the list.") for each in value or []]


class Stepper(forms.IntegerField):
    """A number between buttons for one fewer and one more."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.template_name = "core/forms/_stepper.html"


class Count(Stepper):
    """A count from 0, which is what an empty one means."""

    def __init__(self, label: str, most: int) -> None:
        super().__init__(
            label=label,
            min_value=0,
            max_value=most,
            initial=0,
            required=False,
        )

    def clean(self, value: Any) -> int:
        return super().clean(value) or 0


class Address(forms.EmailField):
    """An email address, in lower case. A quoted one could hold words, so is refused."""

    def __init__(self, **options: Any) -> None:
        widget = forms.EmailInput({"autocomplete": "email"})
        super().__init__(max_length=150, widget=widget, **options)
        self.error_messages["invalid"] = gettext_lazy("Check the email address.")

    def clean(self, value: Any) -> str:
        address: str = super().clean(value).lower()
        if '"' in address or address.endswith(("]", "@localhost")):
            raise forms.ValidationError(self.error_messages["invalid"], "invalid")
        return address


def score_field(label: str, disabled: bool = False) -> forms.CharField:
    """Return a text field for a score, so that the rules say what is wrong with it."""
    attributes = {"inputmode": "numeric", "autocomplete": "off", "class": "number"}
    return forms.CharField(
        label=label,
        required=False,
        max_length=9,
        disabled=disabled,
        widget=forms.TextInput(attributes),
    )


def check_year(day: date) -> None:
    """Refuse a mistyped year, such as 0026, from which no other date can be worked."""
    if not 1900 <= day.year <= 2200:
        raise forms.ValidationError("Check the year.")


def with_the_models_limits(
    field: "models.Field[Any, Any]", **options: Any
) -> forms.Field | None:
    """Make a model's form field, with the range that its validators allow.

    Django would offer 0 upwards, and refuse the rest only afterwards.
    """
    for validator in field.validators:
        if isinstance(validator, MinValueValidator):
            options.setdefault("min_value", validator.limit_value)
        elif isinstance(validator, MaxValueValidator):
            options.setdefault("max_value", validator.limit_value)
    return field.formfield(**options)


def _whole(value: object, refusal: str) -> int:
    try:
        return whole_number(value, refusal)
    except RuleError:
        raise forms.ValidationError(refusal) from None
