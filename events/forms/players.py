"""A player's own page."""

from django import forms

from events.forms.fields import Pressed
from events.models import Player


class PlayerForm(forms.ModelForm[Player]):
    class Meta:
        model = Player
        fields = ["name", "age_group", "fixed", "group", "notes"]
        labels = {"group": "Group that stays together"}
        help_texts = {
            "fixed": "For a wheelchair user, say, or a captain who stays put.",
            "group": (
                "Give a parent and child the same word here, such as their surname. "
                "They stay at one table."
            ),
        }


class BringBackForm(forms.Form):
    next_round = Pressed()
