"""Answering with a PDF or a picture. A separate process does the drawing."""

import threading
from collections import defaultdict

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.cache import patch_cache_control

from events.core.views.downloads import download
from events.core.views.errors import problem
from events.printing.drawing.documents import check_printable
from events.printing.drawing.job import Job
from events.printing.drawing.strip import Strip
from events.printing.drawing.worker import Output, render_elsewhere

# Printing may take two of the server's four shared threads, leaving two for the desk.
_printing_slots = threading.Semaphore(2)
# On a site it has other threads, and each organiser takes one. Strangers share theirs.
_own_slots = defaultdict[object, threading.Semaphore](threading.Semaphore)
# In seconds. A picture waits a little for its turn, as it cannot try again by itself.
_PICTURES_WAIT = 3
_STRIPS_KEEP = 600


def pdf_response(
    request: HttpRequest, job: Job, document: str, name: str
) -> HttpResponse:
    """Return a document as a PDF, or a page that retries if printing is busy."""
    check_printable(job, document)
    if pdf := _draw(request, 0, "pdf", job, document):
        return download(pdf, f"{name}.pdf", "application/pdf", attach=False)
    return _try_again_soon(request)


def png_response(
    request: HttpRequest, job: Job, document: str, name: str, attach: bool
) -> HttpResponse:
    """Return a document's first page as a PNG."""
    if png := _draw(request, _PICTURES_WAIT, "picture", job, document):
        return download(png, f"{name}.png", "image/png", attach)
    return _try_again_soon(request)


def strip_response(request: HttpRequest, strip: Strip) -> HttpResponse:
    """Return a strip's picture, for an address that changes whenever it does."""
    if picture := _draw(request, _PICTURES_WAIT, "strip", strip):
        response = HttpResponse(picture, "image/webp")
        patch_cache_control(response, private=True, max_age=_STRIPS_KEEP)
        return response
    return _try_again_soon(request)


def _draw(
    request: HttpRequest, patience: float, output: Output, *arguments: object
) -> bytes | None:
    """Return what the worker draws, or None if no turn comes within `patience`."""
    slots = _own_slots[request.user.pk] if settings.SITE_URL else _printing_slots
    if not slots.acquire(timeout=patience):
        return None
    try:
        return render_elsewhere(output, *arguments)
    finally:
        slots.release()


def _try_again_soon(request: HttpRequest) -> HttpResponse:
    advice = "This page will try again by itself."
    response = problem(request, "Waiting for the last document", advice, 429)
    response["Refresh"] = "2"
    return response
