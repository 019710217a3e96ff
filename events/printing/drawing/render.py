"""Turning a job into a PDF."""

from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from events.printing.drawing.documents import check_printable, pages
from events.printing.drawing.job import DOCUMENTS, Job
from events.printing.drawing.lettering import Lettering
from events.printing.drawing.pen import Pen
from scoring.language import (
    current,
    gettext,
    speaking,
)

# Turn off ASCII85, an encoding for 7-bit mail that is slow and makes the file bigger.
rl_config.useA85 = False


def render(job: Job, document: str, most_pages: int | None = None) -> bytes:
    check_printable(job, document)
    title, _purpose = DOCUMENTS[document]
    output = BytesIO()
    with speaking(job.language):
        canvas = new_canvas(output, f"{job.title}: {gettext(title)}")
        pen = Pen(canvas, Lettering(job.font))
        for page in pages(job, document)[:most_pages]:
            pen.add_page(page)
    canvas.save()
    return output.getvalue()


def new_canvas(output: BytesIO, title: str) -> Canvas:
    """Return a blank PDF. It has no date, so the same pages give the same bytes."""
    canvas = Canvas(output, lang=current().code, invariant=True, pdfVersion=(1, 7))
    canvas.setTitle(title)
    canvas.setAuthor("beetledrive")
    # Cards are handed out and table numbers are folded, so nothing can share a sheet.
    canvas.setViewerPreference("Duplex", "Simplex")
    canvas.setViewerPreference("PrintScaling", "None")
    return canvas
