"""How allauth fits in: its one email goes by the outbox, and its messages are ours."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib import messages

from events.core.services.locks import one_writer
from events.mail.services import queue
from events.models import Letter


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    error_messages = {
        **DefaultAccountAdapter.error_messages,
        "incorrect_code": "That is not the code. Check it against the latest email.",
        "too_many_login_attempts": "That was three wrong codes. Ask for a new one.",
    }

    def send_mail(
        self, template_prefix: str, email: str, context: dict[str, Any]
    ) -> None:
        """Queue a code, which is the only mail that these settings have it send."""
        with one_writer():
            queue(Letter(kind=Letter.Kind.CODE, to=email, code=context["code"]))

    def add_message(self, request: Any, level: int, *args: Any, **kwargs: Any) -> None:
        """Drop allauth's news. It would say that a code was sent to any address."""
        if level == messages.ERROR:
            super().add_message(request, level, *args, **kwargs)
