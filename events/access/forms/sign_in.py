"""Signing in with a password, with a limit on wrong guesses."""

from typing import Any

from django.contrib.auth.forms import AuthenticationForm
from django.core.exceptions import ValidationError

from events.access.services.guesses import note_wrong_guess, password_limits
from events.access.services.organisers import user_named
from events.core.services.limits import is_used_up


class SignInForm(AuthenticationForm):
    error_messages = {
        **AuthenticationForm.error_messages,
        "invalid_login": "That name and password do not match.",
    }

    def clean_username(self) -> str:
        typed: str = self.cleaned_data["username"]
        user = user_named(typed)
        return user.username if user else typed

    def clean(self) -> dict[str, Any]:
        assert self.request
        address = self.request.META["REMOTE_ADDR"]
        username = self.cleaned_data.get("username", "")
        limits = password_limits(address, username)
        if is_used_up(limits):
            raise ValidationError(
                "There have been too many wrong passwords. "
                "Wait five minutes, then try again."
            )
        try:
            return super().clean()
        except ValidationError:
            note_wrong_guess(limits)
            raise
