"""The health check, a check on every request's host name, and headers."""

from collections.abc import Callable
from ipaddress import ip_address

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db import connection
from django.http import (
    HttpRequest,
    HttpResponse,
    HttpResponseBadRequest,
    HttpResponseBase,
)
from django.http.request import split_domain_port, validate_host
from django.middleware.gzip import GZipMiddleware
from django.utils import translation

Handler = Callable[[HttpRequest], HttpResponse]

CONTENT_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


def answer_health_checks(get_response: Handler) -> Handler:
    """Answer /healthz before all else, since a monitor asks by any name, over HTTP."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path != "/healthz":
            return get_response(request)
        try:
            with connection.cursor() as cursor:
                cursor.execute("SELECT 1 FROM events_event LIMIT 1")
        except DatabaseFault:
            words, status = "The database cannot be read.", 503
        else:
            words, status = "ok", 200
        headers = {"Cache-Control": "no-store"}
        return HttpResponse(words, "text/plain", status, headers=headers)

    return middleware


def check_host(get_response: Handler) -> Handler:
    """Refuse unknown host names, which a web page elsewhere could aim at this laptop.

    IP addresses carry no such risk, and are allowed.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        host = request.META.get("HTTP_HOST") or request.META["SERVER_NAME"]
        name, _port = split_domain_port(host)
        if _is_ip_address(name) or validate_host(name, settings.HOST_NAMES):
            return get_response(request)
        return HttpResponseBadRequest(
            "beetledrive does not answer to this name. "
            "Use the address that it printed, or add the name to BEETLEDRIVE_HOSTS.",
            content_type="text/plain",
        )

    return middleware


def protect_pages(get_response: Handler) -> Handler:
    """Add the no-store and content security policy headers to each response."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Back must not show a round that has gone.
        response.headers.setdefault("Cache-Control", "no-store")
        # The policy stops some browsers' PDF viewers.
        if response.get("Content-Type") != "application/pdf":
            response.headers.setdefault("Content-Security-Policy", CONTENT_POLICY)
        return response

    return middleware


def start_in_english(get_response: Handler) -> Handler:
    """Keep the language that a view activates from reaching the next request."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(settings.LANGUAGE_CODE):
            return get_response(request)

    return middleware


class CompressText(GZipMiddleware):
    """Compresses text, for weak Wi-Fi. PDFs and pictures are compressed already."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = response.get("Content-Type", "").startswith(("text/", "image/svg"))
        if not is_text or response.status_code == 206:
            return response
        if request.path.startswith(settings.STATIC_URL):
            return _Unpadded(self.get_response).process_response(request, response)
        return super().process_response(request, response)


class _Unpadded(GZipMiddleware):
    """Leaves out the random padding that guards a page's secrets. Files have none."""

    max_random_bytes = 0


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True
