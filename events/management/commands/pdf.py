"""The `pdf` command: one of an event's documents to a file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from beetledrive.files import write_atomically
from events.management.base import DriveCommand, find_event
from events.printing.drawing.coverage import unprintable
from events.printing.drawing.job import DOCUMENTS
from events.printing.drawing.render import render
from events.printing.queries.documents import job_for
from events.printing.services import note_printed, reserve_table_codes
from scoring.errors import RuleError
from scoring.formats import listed


class Command(DriveCommand):
    help = "Write one of an event's documents to a PDF file."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="EVENT")
        parser.add_argument(
            "document", metavar="DOCUMENT", help=listed(DOCUMENTS, "or")
        )
        parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)

    def handle(self, *, slug: str, document: str, output: Path, **options: Any) -> None:
        if document not in DOCUMENTS:
            raise RuleError(
                f"There is no document “{document}”. Choose {listed(DOCUMENTS, 'or')}."
            )
        event = find_event(slug)
        reserve_table_codes(event, document)
        job = job_for(event, document)
        if lacking := unprintable(job):
            self.stderr.write(
                "These have characters that will not print, "
                f"without a font for them: {listed(lacking)}"
            )
        write_atomically(Path(output), render(job, document))
        note_printed(event, job, document)
