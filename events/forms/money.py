"""Prices, the float, and money in and out."""

from decimal import Decimal
from typing import Any

from django import forms

from events.forms.fields import Number, Pressed
from events.importing.values import amount
from events.models import Event, Payment, Ticket
from events.models.money import WHOLE_FAMILY
from events.services.cancelling import Refund
from events.services.prices import MOST_TICKETS, TICKET_FIELDS
from events.services.takings import PAYMENT_FIELDS
from scoring.errors import RuleError

_ADMITS = [
    (1, "1 person"),
    *[(count, f"Up to {count} people") for count in range(2, WHOLE_FAMILY)],
    (WHOLE_FAMILY, "A whole family"),
]


class MoneyField(forms.DecimalField):
    """Takes £5, 2,50 and 50p as well as 5.00."""

    widget = forms.TextInput({"inputmode": "decimal", "class": "number"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 0, "max_digits": 9, **options})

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


class CountForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["cash_counted"]
        field_classes = {"cash_counted": MoneyField}
        help_texts = {"cash_counted": "All of it, with the float."}


class RepriceForm(forms.Form):
    reprice = forms.BooleanField(
        label="Charge these prices to bookings that have paid nothing yet, too",
        help_text="Otherwise every booking keeps the price that it already has.",
        required=False,
    )


class TicketForm(forms.ModelForm[Ticket]):
    admits = forms.TypedChoiceField(choices=_ADMITS, coerce=int, initial=1)

    class Meta:
        model = Ticket
        fields = TICKET_FIELDS
        field_classes = {"price": MoneyField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound and self.add_prefix("admits") not in self.data:
            self._read_for_family()

    def _read_for_family(self) -> None:
        """A program may send that one tick, in place of `is_for` and `admits`."""
        tick = forms.CheckboxInput()
        name = self.add_prefix("for_family")
        admits = 1
        if tick.value_from_datadict(self.data, self.files, name):
            admits = self.instance.admits if self.instance.for_family else WHOLE_FAMILY
        self.data = {
            self.add_prefix("is_for"): self.instance.is_for,
            self.add_prefix("admits"): admits,
            **dict(self.data.items()),
        }


TicketForms: Any = forms.inlineformset_factory(
    Event,
    Ticket,
    form=TicketForm,
    extra=1,
    max_num=MOST_TICKETS,
    absolute_max=MOST_TICKETS + 1,
    validate_max=True,
)


class PaymentForm(forms.ModelForm[Payment]):
    """For money that is on no booking."""

    kind = forms.ChoiceField(
        label="For",
        choices=[
            each for each in Payment.Kind.choices if each[0] != Payment.Kind.REFUND
        ],
    )

    class Meta:
        model = Payment
        fields = ["kind", *PAYMENT_FIELDS]
        field_classes = {"amount": MoneyField}


class BookingPaymentForm(forms.ModelForm[Payment]):
    class Meta:
        model = Payment
        fields = ["amount", "method"]
        field_classes = {"amount": MoneyField}
        widgets = {"method": forms.RadioSelect}

    def clean_amount(self) -> Decimal:
        amount: Decimal = self.cleaned_data["amount"]
        if not amount:
            raise forms.ValidationError("Type an amount that is more than nothing.")
        return amount


class RemoveForm(forms.Form):
    remove = Pressed()
    sure = Pressed()


class RemovePaymentForm(forms.Form):
    payment = Number()


class MethodForm(forms.Form):
    """The button says how the money changes hands."""

    method = forms.ChoiceField(choices=Payment.Method.choices)


class CancelForm(forms.Form):
    KEPT = "kept"
    REFUNDED = "refunded"

    money = forms.ChoiceField(
        label="What happened to their money?",
        choices=[(KEPT, "We are keeping it"), (REFUNDED, "It has been refunded")],
        error_messages={"required": "Say whether their money was kept or refunded."},
        widget=forms.RadioSelect,
    )
    amount = MoneyField(label="If refunded, how much?", required=False)
    method = forms.ChoiceField(
        label="If refunded, how?", choices=Payment.Method.choices, required=False
    )

    def clean(self) -> None:
        data = self.cleaned_data
        if data.get("money") != self.REFUNDED:
            return
        if not data.get("method"):
            self.add_error("method", "Say how it was refunded.")
        if "amount" in data and not data["amount"]:
            self.add_error("amount", "Type how much was refunded.")

    def refund(self) -> Refund | None:
        data = self.cleaned_data
        if data.get("money") != self.REFUNDED:
            return None
        return Refund(data["method"], data.get("amount"))
