"""Turning a job into a PDF."""

from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from events.printing import cards, certificates, chart, host, lists, slips, tables
from events.printing.job import DOCUMENTS, Job
from events.printing.lettering import Lettering
from events.printing.pen import Page, Pen
from scoring.errors import RuleError

_MAKERS = {
    "host": host.pages,
    "door": lists.door_pages,
    "chart": chart.pages,
    "tables": tables.pages,
    "slips": slips.pages,
    "cards": cards.pages,
    "results": lists.results_pages,
    "certificates": certificates.pages,
}


def pages(job: Job, document: str) -> list[Page]:
    if document != "pack":
        return _MAKERS[document](job)
    unwanted = {"results": not job.placings, "slips": job.on_paper}
    return [page for key, make in _MAKERS.items() if not unwanted.get(key) for page in make(job)]


def check_printable(job: Job, document: str) -> None:
    if not pages(job, document):
        first = "Add a prize" if document == "certificates" else "Seat the players"
        raise RuleError(f"There are no {DOCUMENTS[document][0].lower()} to print yet. {first} first.")


def render(job: Job, document: str) -> bytes:
    check_printable(job, document)
    output = BytesIO()
    canvas = Canvas(output, lang="en-GB")
    canvas.setTitle(f"{job.title}: {DOCUMENTS[document][0]}")
    canvas.setAuthor("beetledrive")
    canvas.setViewerPreference("PrintScaling", "None")
    pen = Pen(canvas, Lettering(job.font))
    for page in pages(job, document):
        pen.add_page(page)
    canvas.save()
    return output.getvalue()
