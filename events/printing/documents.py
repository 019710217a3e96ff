"""Each document's pages."""

from events.printing import (
    cards,
    certificates,
    chart,
    door,
    host,
    poster,
    results,
    slips,
    summary,
    tables,
    tickets,
)
from events.printing.job import DOCUMENTS, Job
from events.printing.pen import Page
from scoring.errors import RuleError

# In the order of the pack.
_MAKERS = {
    "host": host.pages,
    "door": door.pages,
    "chart": chart.pages,
    "tables": tables.pages,
    "slips": slips.pages,
    "cards": cards.pages,
    "results": results.pages,
    "certificates": certificates.pages,
}
_STANDALONE_MAKERS = {
    "poster": poster.pages,
    "tickets": tickets.pages,
    "summary": summary.pages,
}


def pages(job: Job, document: str) -> list[Page]:
    if document in _STANDALONE_MAKERS:
        return _STANDALONE_MAKERS[document](job)
    if document != "pack":
        return _MAKERS[document](job)
    pack = []
    for key, make in _MAKERS.items():
        if _belongs_in_pack(job, key):
            pack += make(job)
    return pack


def check_printable(job: Job, document: str) -> None:
    if pages(job, document):
        return
    title, _ = DOCUMENTS[document]
    step = "Add a prize" if document == "certificates" else "Seat the players"
    raise RuleError(f"There are no {title.lower()} to print yet. {step} first.")


def _belongs_in_pack(job: Job, document: str) -> bool:
    if document == "results":
        return bool(job.placings)
    if document == "slips":
        return not job.on_paper
    return True
