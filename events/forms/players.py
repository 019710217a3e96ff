from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from events.models import Player


class PlayerForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = ["name", "age_group", "fixed", "group", "notes"]
        labels = {"group": "Group that stays together"}
        help_texts = {
            "fixed": "For a wheelchair user, say, or a captain who stays put.",
            "group": "Give a parent and child the same word here, such as their surname. They stay at one table.",
        }


class WhoForm(forms.Form):
    def __init__(
        self,
        data: QueryDict | None,
        listed: QuerySet[Player],
        others: QuerySet[Player] | None,
    ) -> None:
        super().__init__(data)
        shared: dict[str, Any] = {"required": False, "to_field_name": "number"}
        shared["error_messages"] = {
            "invalid_choice": "Things have just changed. Choose again."
        }
        self.fields["missing"] = forms.ModelChoiceField(
            listed,
            label="Who is not at the table?",
            empty_label="Everyone on the list is here",
            widget=forms.RadioSelect,
            blank=True,
            **shared,
        )
        if others is not None:
            self.fields["extra"] = forms.ModelChoiceField(
                others,
                label="Who is here instead, or as well?",
                empty_label="Nobody",
                help_text="If their name is not listed, ask the desk.",
                **shared,
            )
