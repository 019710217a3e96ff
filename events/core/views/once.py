"""Making every form count once, however many times it is sent.

A form needs only {% form_key %}. Its fingerprint is stored as a receipt, in the
transaction of whichever service it calls. Sent again, it is answered as it was the
first time. With other contents it has another fingerprint, and so counts as new.
"""

import hashlib
import json
from collections.abc import Callable
from typing import Any, TypeVar

from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme

from events.core.forms.key import KeyForm
from events.core.services import receipts
from events.core.services.receipts import AlreadySent, CurrentRequest

View = TypeVar("View", bound=Callable[..., Any])


def counts_itself(view: View) -> View:
    """Exempt a view from receipts. A sheet's numbered revisions do the same job."""
    view.counts_itself = True  # type: ignore[attr-defined]
    return view


class OnlyOnce:
    """Middleware that answers a repeated form without acting on it again."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        current = CurrentRequest(is_only_looking=request.method != "POST")
        with receipts.working_for(current):
            response = self.get_response(request)
        if current.fingerprint and current.has_written:
            location = response.get("Location") or _page_it_came_from(request)
            receipts.keep_answer(current, location, _said(request))
        return response

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], *_: Any
    ) -> HttpResponse | None:
        current = receipts.current_request()
        assert current
        current.counts_itself = hasattr(view, "counts_itself")
        if current.is_only_looking or current.counts_itself:
            return None
        form = KeyForm(request.POST)
        if not form.is_valid():
            return None  # any service that the view calls will refuse it
        current.seen = form.cleaned_data["seen"]
        current.fingerprint = _fingerprint(request)
        # Before the view, since what it looks up may be what the first post removed.
        return (
            _answer_again(request, current) if receipts.has_receipt(current) else None
        )

    def process_exception(
        self, request: HttpRequest, exception: Exception
    ) -> HttpResponse | None:
        """Answer a repeat that arrived before the first had committed."""
        current = receipts.current_request()
        if current and isinstance(exception, AlreadySent):
            return _answer_again(request, current)
        return None


def _fingerprint(request: HttpRequest) -> str:
    fields = dict(request.POST.lists())
    fields.pop("csrfmiddlewaretoken", None)
    files = {}
    for name, uploads in request.FILES.lists():
        files[name] = [_file_digest(upload) for upload in uploads]
    everything = [request.get_full_path(), request.user.pk, fields, files]
    return hashlib.sha256(json.dumps(everything, sort_keys=True).encode()).hexdigest()


def _file_digest(upload: UploadedFile) -> str:
    digest = hashlib.sha256()
    for chunk in upload.chunks():
        digest.update(chunk)
    upload.seek(0)
    return digest.hexdigest()


def _answer_again(request: HttpRequest, current: CurrentRequest) -> HttpResponse:
    receipt = receipts.earlier_answer(current)
    news = "That had been sent already, so it was not done again."
    if receipt and receipt.said:
        news += f" The answer was: “{receipt.said}”"
    messages.warning(request, news)
    location = receipt.location if receipt else _page_it_came_from(request)
    return HttpResponseRedirect(location)


def _said(request: HttpRequest) -> str:
    storage: Any = messages.get_messages(request)
    said = " ".join(str(message).strip() for message in storage)
    storage.used = False  # they are still to be shown
    return said


def _page_it_came_from(request: HttpRequest) -> str:
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else "/"
