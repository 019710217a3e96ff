"""Forms for adding, deciding and revealing prizes."""

from django import forms
from django.utils.translation import gettext_lazy

from events.core.forms.fields import Number, Numbers, Pressed
from events.models import Event, Prize

LONGEST_TITLE = 60


class NewPrizeForm(forms.Form):
    # Any text is accepted here, because `new_prize` checks the kind.
    kind = forms.Field(required=False)
    title = forms.Field(required=False)

    def clean_title(self) -> str:
        typed = self.cleaned_data["title"] or ""
        title = " ".join(typed.replace("\0", "").split())
        if len(title) > LONGEST_TITLE:
            raise forms.ValidationError(
                f"A prize's name can be up to {LONGEST_TITLE} letters long."
            )
        return title


class DescribePrizeForm(forms.ModelForm[Prize]):
    class Meta:
        model = Prize
        fields = ["gift", "donor", "title"]
        labels = {"title": "What it is won for"}
        help_texts = {
            "gift": gettext_lazy(
                "Such as “a fruit hamper”. The big screen announces it."
            )
        }


class RoundPrizeForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["round_prize"]


class PrizeForm(forms.Form):
    prize = Number()


class RemovePrizeForm(PrizeForm):
    sure = Pressed()


class DisputeForm(forms.Form):
    follow_scores = Pressed()  # if not pressed, the announced winners stand


class WinnersForm(PrizeForm):
    player = Numbers()


class SwitchForm(forms.Form):
    on = Pressed()


class RevealForm(forms.Form):
    """A button that shows or hides a prize, or shows all the results.

    With none of these, the screen goes back from the results to the prizes.
    """

    show = Number(required=False)
    hide = Number(required=False)
    results = Pressed()
