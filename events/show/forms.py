"""The forms that the host's remote posts."""

from django import forms

from events.core.forms.fields import Number
from events.models import Event
from events.rounds.forms import RoundForm
from scoring.rules import MOST_PLAYERS


class ShoutForm(RoundForm):
    """Who shouted. With neither a player nor a table, the shout is anonymous."""

    player = Number(required=False)
    table = forms.IntegerField(required=False, min_value=1, max_value=MOST_PLAYERS)


class ShowForm(forms.Form):
    """What the host wants the big screen to show."""

    screen = forms.ChoiceField(choices=Event.Screen.choices)


class NoticeForm(forms.Form):
    notice = forms.CharField(
        label="What should the big screen say?",
        max_length=140,
        widget=forms.Textarea({"rows": 3}),
    )


class BellForm(forms.Form):
    player = Number(required=False)  # with none, the bell is taken back
