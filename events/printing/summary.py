"""The summary."""

from functools import partial

from events.printing.frame import Frame
from events.printing.job import Job
from events.printing.layout import heading
from events.printing.pen import Page, Pen


def pages(job: Job) -> list[Page]:
    return [Page(job.portrait, partial(_draw, job))]


def _draw(job: Job, pen: Pen, frame: Frame) -> None:
    heading(pen, frame, job, job.title)
