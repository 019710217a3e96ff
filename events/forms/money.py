"""Prices, the float, and money in and out."""

from typing import Any

from django import forms

from events.forms.fields import Number
from events.importing.values import amount
from events.models import Event, Payment, Ticket
from events.services.takings import MOST_TICKETS, TICKET_FIELDS
from scoring.errors import RuleError


class MoneyField(forms.DecimalField):
    """Takes £5, 2,50 and 50p as well as 5.00."""

    widget = forms.TextInput({"inputmode": "decimal", "class": "number"})

    def to_python(self, value: Any) -> Any:
        if value is None or not str(value).strip():
            return None
        try:
            return amount(str(value))
        except RuleError as error:
            raise forms.ValidationError(error.message) from None


class FundsForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["currency", "cash_float", "target", "show_raised"]
        field_classes = {"cash_float": MoneyField, "target": MoneyField}


TicketForms: Any = forms.inlineformset_factory(
    Event,
    Ticket,
    fields=TICKET_FIELDS,
    field_classes={"price": MoneyField},
    extra=1,
    max_num=MOST_TICKETS,
    absolute_max=MOST_TICKETS + 1,
    validate_max=True,
)


class PaymentForm(forms.ModelForm[Payment]):
    class Meta:
        model = Payment
        fields = ["kind", "amount", "method", "note"]
        field_classes = {"amount": MoneyField}


class RemovePaymentForm(forms.Form):
    payment = Number()
