"""Pictures of documents' first pages, for previews and group chats."""

from contextlib import closing
from io import BytesIO

import pypdfium2
from PIL import Image

from events.printing.drawing.job import Job
from events.printing.drawing.render import render
from events.printing.drawing.strip import Strip

PICTURE_WIDTH = 1200  # pixels


def picture(job: Job, document: str) -> bytes:
    """Return a document's first page as a PNG."""
    output = BytesIO()
    _first_page(job, document, PICTURE_WIDTH).save(output, "PNG")
    return output.getvalue()


def strip_picture(strip: Strip) -> bytes:
    """Return the strip's pages side by side, as one WebP picture."""
    whole = Image.new("RGB", (strip.width, strip.height), "white")
    for document, crop in strip.crops.items():
        # Drawn large and then reduced, or thin lines would thicken.
        page = _first_page(strip.jobs[document], document, crop.width * 3)
        whole.paste(page.reduce(3), (crop.x, 0))
    output = BytesIO()
    whole.save(output, "WebP", quality=50, method=6)
    return output.getvalue()


def _first_page(job: Job, document: str, width: int) -> Image.Image:
    pdf = render(job, document, most_pages=1)
    with closing(pypdfium2.PdfDocument(pdf)) as opened:
        page = opened[0]
        # The width is rounded up, so aim just short of it.
        scale = (width - 0.01) / page.get_width()
        image: Image.Image = page.render(scale=scale).to_pil()
        return image.convert("RGB")
