"""Asking for a code, inviting someone, and deleting an account."""

from typing import Any

from allauth.account.forms import RequestLoginCodeForm
from django import forms

from events.accounts.services.accounts import prepare_to_sign_in
from events.core.forms.fields import Address, Pressed
from scoring.errors import RuleError


class CodeRequestForm(RequestLoginCodeForm):  # type: ignore[misc]
    email = Address(label="Your email address")

    def __init__(self, *args: Any, address: str, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.address = address

    def clean_email(self) -> str:
        try:
            prepare_to_sign_in(self.cleaned_data["email"], self.address)
        except RuleError as error:
            raise forms.ValidationError(error.message) from None
        return str(super().clean_email())


class InvitationForm(forms.Form):
    email = Address(label="Their email address")


class LeavingForm(forms.Form):
    sure = Pressed()
    events = forms.IntegerField(required=False)  # as many as the page said would go
