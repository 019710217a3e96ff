"""Signing in with a code that is sent by email. allauth makes and checks it."""

from typing import Any

from allauth.account.views import ConfirmLoginCodeView, RequestLoginCodeView
from django.conf import settings
from django.http import HttpRequest

from events.accounts.forms import CodeRequestForm


class AskForCode(RequestLoginCodeView):  # type: ignore[misc]
    form_class = CodeRequestForm
    template_name = "accounts/sign_in.html"

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        if request.method == "POST" and not request.user.is_authenticated:
            request.session.clear()  # or allauth would go back to an earlier code
        return super().dispatch(request, *args, **kwargs)

    def get_form_kwargs(self) -> dict[str, Any]:
        return {
            **super().get_form_kwargs(),
            "address": self.request.META["REMOTE_ADDR"],
        }

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        context: dict[str, Any] = super().get_context_data(**kwargs)
        context["asking"] = context.pop("form")
        context["next"] = context["redirect_field_value"]
        context["is_open"] = settings.SIGN_UP_IS_OPEN
        return context


class TypeCode(ConfirmLoginCodeView):  # type: ignore[misc]
    template_name = "accounts/code.html"

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(is_open=settings.SIGN_UP_IS_OPEN, **kwargs)  # type: ignore[no-any-return]


ask_for_code = AskForCode.as_view()
type_code = TypeCode.as_view()
