import logging

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from events.services.database import advice_for


def problem(request: HttpRequest, title: str, advice: str, status: int) -> HttpResponse:
    return render(request, "problem.html", {"title": title, "advice": advice}, status=status)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = "Nothing was changed. Go back, reload the page and try again. Cookies must be allowed."
    return problem(request, "That page had expired", advice, 403)


class StorageFaults(MiddlewareMixin):
    """A full disk or a damaged database gets a page that says what to do. A phone keeps its sheet, and retries."""

    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if advice := advice_for(exception):
            logging.getLogger(__name__).error(advice)
            return problem(request, "That could not be saved", f"{advice} What was saved before is kept.", 503)
        return None
