"""Pages that say what went wrong, and what to do."""

import logging
import sys

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotAllowed,
)
from django.shortcuts import render
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults
from django_htmx.http import trigger_client_event

from events.core.services.faults import advice_for, advice_for_visitors
from events.core.views.strangers import guests_language
from events.models import Role
from scoring.errors import RuleError
from scoring.language import gettext

_TRY_AGAIN_AFTER = 5  # seconds

logger = logging.getLogger(__name__)


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    context = {"title": title, "advice": advice}
    return render(request, "core/problem.html", context, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    _speak_to_a_guest(request)
    return defaults.page_not_found(request, exception)


def _speak_to_a_guest(request: HttpRequest) -> None:
    if not request.user.is_authenticated:
        translation.activate(guests_language(request))


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    _speak_to_a_guest(request)
    advice = gettext(
        "Nothing was changed. Go back, reload the page and try again. "
        "Cookies must be allowed."
    )
    return problem(request, gettext("That page had expired"), advice, 403)


def server_error(request: HttpRequest) -> HttpResponse:
    """Answer a fault from outside any view, such as from checking a receipt."""
    error = sys.exception()
    response = _storage_fault(request, error) if error else None
    return response or defaults.server_error(request)


def _storage_fault(request: HttpRequest, error: BaseException) -> HttpResponse | None:
    advice = advice_for_visitors(error)
    if advice is None:
        return None
    logger.error(advice_for(error))
    match = request.resolver_match
    if match and match.namespace in (Role.DISPLAY, Role.STANDINGS):
        title, words = (
            gettext("Back in a moment"),
            gettext("This page will try again by itself."),
        )
    elif request.method == "POST":
        title, words = (
            gettext("That could not be saved"),
            " ".join([advice, gettext("What was saved before is kept.")]),
        )
    else:
        title, words = gettext("That cannot be shown just now"), advice
    # Without the request, whose session and messages may be in the database too.
    page = render_to_string("core/problem.html", {"title": title, "advice": words})
    response = HttpResponse(page, status=503)
    if request.method == "GET":
        response["Refresh"] = str(_TRY_AGAIN_AFTER)
    return trigger_client_event(response, "storage-fault", {"advice": advice})


class FriendlyFaults(MiddlewareMixin):
    """Middleware that turns refusals and storage faults into helpful pages."""

    def process_exception(
        self, request: HttpRequest, exception: Exception
    ) -> HttpResponse | None:
        """Explain the fault. A 503 makes a phone keep its sheet and try again."""
        if isinstance(exception, RuleError):  # one that the page has no place for
            return problem(
                request, gettext("That cannot be done"), exception.message, 422
            )
        return _storage_fault(request, exception)

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Give a 405 a page. Django's is blank, and a bookmark can lead to one."""
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        title = gettext("There is nothing to see here")
        page = problem(
            request, title, gettext("Nothing was changed."), response.status_code
        )
        page["Allow"] = response["Allow"]
        return page
