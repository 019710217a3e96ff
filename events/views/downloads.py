import threading

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header

from events.printing.documents import check_printable
from events.printing.job import Job
from events.printing.worker import render_elsewhere
from events.views.errors import problem

_printers = threading.Semaphore(
    2
)  # of the server's four shared threads, so that two stay free for the desk


def download(
    content: bytes | str, name: str, kind: str, attach: bool = True
) -> HttpResponse:
    return HttpResponse(
        content,
        kind,
        headers={"Content-Disposition": content_disposition_header(attach, name) or ""},
    )


def pdf_response(
    request: HttpRequest, job: Job, document: str, stem: str
) -> HttpResponse:
    check_printable(job, document)
    if not _printers.acquire(blocking=False):
        response = problem(
            request,
            "Waiting for the last document",
            "This page will try again by itself.",
            429,
        )
        response["Refresh"] = "2"
        return response
    try:
        return download(
            render_elsewhere(job, document),
            f"{stem}-{document}.pdf",
            "application/pdf",
            attach=False,
        )
    finally:
        _printers.release()
