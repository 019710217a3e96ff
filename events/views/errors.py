"""Pages that say what went wrong, and what to do."""

import logging

from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseNotAllowed,
)
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django_htmx.http import trigger_client_event

from events.services.faults import advice_for
from scoring.errors import RuleError

logger = logging.getLogger(__name__)


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    context = {"title": title, "advice": advice}
    return render(request, "problem.html", context, status=status)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = (
        "Nothing was changed. Go back, reload the page and try again. "
        "Cookies must be allowed."
    )
    return problem(request, "That page had expired", advice, 403)


class FriendlyFaults(MiddlewareMixin):
    def process_exception(
        self, request: HttpRequest, exception: Exception
    ) -> HttpResponse | None:
        """After a full disk or damaged data, a phone keeps its sheet and retries."""
        if isinstance(exception, RuleError):  # one that the page has no place for
            return problem(request, "That cannot be done", exception.message, 422)
        advice = advice_for(exception)
        if advice is None:
            return None
        logger.error(advice)
        explanation = f"{advice} What was saved before is kept."
        response = problem(request, "That could not be saved", explanation, 503)
        return trigger_client_event(response, "storage-fault", {"advice": advice})

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Django leaves a 405 blank, and a bookmark or restored tab can lead to one."""
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        title = "There is nothing to see here"
        page = problem(request, title, "Nothing was changed.", response.status_code)
        page["Allow"] = response["Allow"]
        return page
