from typing import Any

from django import forms

from events.importing.values import amount
from events.models import Event, Payment, Ticket
from events.models.keys import new_key
from scoring.errors import RuleError

MOST_TICKETS = 12


class MoneyField(forms.DecimalField):
    """Takes £5, 2,50 and 50p as well as 5.00."""

    widget = forms.TextInput({"inputmode": "decimal", "class": "number"})

    def to_python(self, value: Any) -> Any:
        try:
            return amount(str(value)) if str(value or "").strip() else None
        except RuleError as error:
            raise forms.ValidationError(error.message) from None


def key_field() -> forms.CharField:
    return forms.CharField(max_length=40, initial=new_key, widget=forms.HiddenInput)


class FundsForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["currency", "cash_float", "target", "show_raised"]
        field_classes = {"cash_float": MoneyField, "target": MoneyField}


TicketForms: Any = forms.inlineformset_factory(
    Event,
    Ticket,
    fields=["name", "price", "for_family"],
    field_classes={"price": MoneyField},
    extra=1,
    max_num=MOST_TICKETS,
    absolute_max=MOST_TICKETS + 1,
    validate_max=True,
)


class PaymentForm(forms.ModelForm[Payment]):
    key = key_field()

    class Meta:
        model = Payment
        fields = ["kind", "amount", "method", "note", "key"]
        field_classes = {"amount": MoneyField}
