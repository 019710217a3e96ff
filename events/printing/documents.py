"""Each document's pages."""

from events.printing import cards, certificates, chart, host, lists, slips, tables
from events.printing.job import DOCUMENTS, Job
from events.printing.pen import Page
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
    return [
        page
        for key, make in _MAKERS.items()
        if not unwanted.get(key)
        for page in make(job)
    ]


def check_printable(job: Job, document: str) -> None:
    if not pages(job, document):
        first = "Add a prize" if document == "certificates" else "Seat the players"
        raise RuleError(
            f"There are no {DOCUMENTS[document][0].lower()} to print yet. {first} first."
        )
