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

from events.services.database import advice_for


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    return render(
        request, "problem.html", {"title": title, "advice": advice}, status=status
    )


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was changed. Go back, reload the page and try again. Cookies must be allowed."
    return problem(request, "That page had expired", advice, 403)


class FriendlyFaults(MiddlewareMixin):
    def process_exception(
        self, request: HttpRequest, exception: Exception
    ) -> HttpResponse | None:
        """A full disk or a damaged database gets a page that says what to do. A phone keeps its sheet, and retries."""
        if (advice := advice_for(exception)) is None:
            return None
        logging.getLogger(__name__).error(advice)
        response = problem(
            request,
            "That could not be saved",
            f"{advice} What was saved before is kept.",
            503,
        )
        return trigger_client_event(response, "storage-fault", {"advice": advice})

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        """Django leaves this page blank, and a bookmark or a restored tab can lead to it."""
        if not isinstance(response, HttpResponseNotAllowed):
            return response
        page = problem(
            request,
            "There is nothing to see here",
            "Nothing was changed.",
            response.status_code,
        )
        page["Allow"] = response["Allow"]
        return page
