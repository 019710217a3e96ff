"""What each prize takes from the pot."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict

from events.bookings.forms.money import MoneyField
from events.core.forms.fields import Pressed
from events.models import Prize
from scoring.errors import RuleError
from scoring.pot import WHOLE, Stake
from scoring.words import number_between


class StakeField(MoneyField):
    """An amount, such as 25, or a share, such as 40%."""

    widget = forms.TextInput({"class": "number"})

    def clean(self, value: str | None) -> Stake:
        typed = (value or "").strip()
        if not typed.endswith("%"):
            return Stake(amount=super().clean(typed) or None)
        try:
            return Stake(
                share=number_between(typed[:-1].strip(), 0, WHOLE, "A share") or None
            )
        except RuleError as error:
            raise forms.ValidationError(error.message) from None


class StakesForm(forms.Form):
    no_pot = Pressed()

    def __init__(self, data: QueryDict | None, prizes: Sequence[Prize]) -> None:
        super().__init__(data)
        self.prizes = {f"prize{prize.pk}": prize for prize in prizes}
        for name, prize in self.prizes.items():
            self.fields[name] = StakeField(label=str(prize), required=False)
            if prize.share or prize.amount:
                self.initial[name] = f"{prize.share}%" if prize.share else prize.amount

    def stakes(self) -> dict[Prize, Stake]:
        """Return the stakes of the prizes that were on the page."""
        shown = [name for name in self.prizes if name in self.data]
        return {self.prizes[name]: self.cleaned_data[name] for name in shown}
