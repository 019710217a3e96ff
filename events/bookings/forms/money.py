"""Forms for the price list, the float, payments and cancellations."""

from decimal import Decimal
from typing import Any

from django import forms

from events.bookings.services.cancelling import Refund
from events.bookings.services.prices import (
    EXTRA_FIELDS,
    MOST_LISTED_EXTRAS,
    MOST_TICKETS,
    TICKET_FIELDS,
)
from events.bookings.services.takings import PAYMENT_FIELDS
from events.core.amounts import read_amount
from events.core.forms.fields import Pressed
from events.models import Event, Extra, Line, Payment, Ticket
from events.models.money import WHOLE_FAMILY
from scoring.errors import RuleError

CASH_OUTSIDE_TIN = "cash-outside-tin"  # a button's value, beside the methods

_ADMITS = [
    (1, "1 person"),
    *[(count, f"Up to {count} people") for count in range(2, WHOLE_FAMILY)],
    (WHOLE_FAMILY, "A whole family"),
]


class MoneyField(forms.DecimalField):
    """An amount of money, which may be typed as £5, 2,50 or 50p as well as 5.00."""

    widget = forms.TextInput({"inputmode": "decimal", "class": "number"})

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"min_value": 0, "max_digits": 9, **options})

    def to_python(self, value: Any) -> Any:
        if value is None or not str(value).strip():
            return None
        try:
            return read_amount(str(value))
        except RuleError as error:
            raise forms.ValidationError(error.message) from None


class FundsForm(forms.ModelForm[Event]):
    class Meta:
        model = Event
        fields = ["cash_float", "target", "show_raised"]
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
        help_text=(
            "Otherwise every booking keeps the price that it already has. "
            "Free places and prices that were specially agreed always stand."
        ),
        required=False,
    )


class TicketForm(forms.ModelForm[Ticket]):
    admits = forms.TypedChoiceField(choices=_ADMITS, coerce=int, initial=1)

    class Meta:
        model = Ticket
        fields = TICKET_FIELDS
        field_classes = {"price": MoneyField}


TicketForms: Any = forms.inlineformset_factory(
    Event,
    Ticket,
    form=TicketForm,
    extra=1,
    max_num=MOST_TICKETS,
    absolute_max=MOST_TICKETS + 1,
    validate_max=True,
)


class ListedExtraForm(forms.ModelForm[Extra]):
    """An extra on the price list."""

    class Meta:
        model = Extra
        fields = EXTRA_FIELDS
        field_classes = {"price": MoneyField}
        labels = {"name": "What it is"}


ExtraForms: Any = forms.inlineformset_factory(
    Event,
    Extra,
    form=ListedExtraForm,
    extra=1,
    max_num=MOST_LISTED_EXTRAS,
    absolute_max=MOST_LISTED_EXTRAS + 1,
    validate_max=True,
)


class _TinForm(forms.ModelForm[Payment]):
    """A payment's form, which asks whether its cash belongs to the night's tin."""

    outside_tin = forms.BooleanField(
        label="It is cash that does not go through the night's tin", required=False
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["outside_tin"] = self.instance.is_outside_tin

    def clean_outside_tin(self) -> bool | None:
        """Keep the stored value, which may be None, unless the tick was changed."""
        is_ticked: bool = self.cleaned_data["outside_tin"]
        if is_ticked == self.initial["outside_tin"]:
            return self.instance.outside_tin
        return is_ticked


class PaymentForm(_TinForm):
    """Money in or out that belongs to no booking, such as an expense."""

    kind = forms.ChoiceField(
        label="For",
        choices=[
            each for each in Payment.Kind.choices if each[0] != Payment.Kind.REFUND
        ],
    )

    class Meta:
        model = Payment
        fields = ["kind", *PAYMENT_FIELDS, "outside_tin"]
        field_classes = {"amount": MoneyField}


class BookingPaymentForm(_TinForm):
    class Meta:
        model = Payment
        fields = ["amount", "method", "outside_tin"]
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


class MethodForm(forms.Form):
    """A button that says how money changed hands: its method, and `outside_tin`."""

    method = forms.ChoiceField(
        choices=[*Payment.Method.choices, (CASH_OUTSIDE_TIN, "Cash, not in the tin")]
    )

    def clean(self) -> dict[str, Any]:
        method = self.cleaned_data.get("method")
        if method == CASH_OUTSIDE_TIN:
            return {"method": Payment.Method.CASH, "outside_tin": True}
        return {"method": method, "outside_tin": None}


class CancelForm(forms.Form):
    """What happened to the money of people who are not coming."""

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
    outside_tin = forms.BooleanField(
        label="If it was cash, it did not come out of the night's tin", required=False
    )

    def ask_for_prices(self, event: Event, lines: list[Line]) -> None:
        """Add a field for the new price of each ticket that others go on sharing.

        A family ticket seldom gets cheaper, so its field starts at the old price. One
        total for several people has no likely answer, so its field starts empty.
        """
        questions = {}
        for line in lines:
            assert line.price is not None
            price = event.money(line.price)
            questions[f"price{line.pk}"] = MoneyField(
                label=f"What is the price for the rest of {line.booking}'s booking?",
                help_text=f"It is now {price}, for {line.players.count()} people.",
                initial=None if line.is_one_total else line.price,
                max_value=line.price,
                error_messages={
                    "required": "Type the new price, or the same one if it stands.",
                    "max_value": f"Removing someone cannot raise it above {price}.",
                },
            )
        self.fields = {**questions, **self.fields}

    def prices(self, lines: list[Line]) -> dict[int, Decimal]:
        return {line.pk: self.cleaned_data[f"price{line.pk}"] for line in lines}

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
        return Refund(
            data["method"], data.get("amount"), outside_tin=data["outside_tin"] or None
        )
