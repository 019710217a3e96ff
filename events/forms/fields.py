"""Fields that many forms share."""

from typing import Any

from django import forms


class _Presence(forms.Widget):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> bool:
        return name in data


class Pressed(forms.BooleanField):
    """Whether the button with this name sent the form. Its value does not matter."""

    widget = _Presence

    def __init__(self) -> None:
        super().__init__(required=False)
