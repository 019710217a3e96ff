"""Finding the pages of a document, or of the whole pack."""

from events.printing.drawing import (
    bunco_tables,
    cards,
    certificates,
    chart,
    door,
    host,
    plan,
    poster,
    results,
    slips,
    summary,
    tables,
    tickets,
    winners,
)
from events.printing.drawing.job import IN_THE_PACK, Job
from events.printing.drawing.pen import PrintedPage
from scoring.errors import RuleError

_PAGES = {
    "cards": cards.pages,
    "chart": chart.pages,
    "tables": tables.pages,
    "sign": bunco_tables.sign_pages,
    "tallies": bunco_tables.tally_pages,
    "slips": slips.pages,
    "door": door.pages,
    "plan": plan.pages,
    "host": host.pages,
    "winners": winners.pages,
    "results": results.pages,
    "certificates": certificates.pages,
    "poster": poster.pages,
    "tickets": tickets.pages,
    "summary": summary.pages,
}


def pages(job: Job, document: str) -> list[PrintedPage]:
    if document != "pack":
        return _PAGES[document](job)
    pack = []
    for part in pack_contents(job).values():
        pack += part
    return pack


def pack_contents(job: Job) -> dict[str, list[PrintedPage]]:
    """Return the pages that this night needs in its pack, by document."""
    contents = {}
    for key in IN_THE_PACK:
        if part := _for_the_pack(job, key):
            contents[key] = part
    return contents


def check_printable(job: Job, document: str) -> None:
    if pages(job, document):
        return
    if document == "certificates":
        raise RuleError("There are no certificates to print yet. Add a prize first.")
    raise RuleError("A night on paper has no tally slips.")


def suits_the_night(job: Job, document: str) -> bool:
    """Whether this night has a use for a document, at least by itself."""
    if document == "slips":
        return not job.on_paper
    if document == "sign":
        return job.rules.has_bell
    if document == "tallies":
        return job.rules.game.points_are_optional and job.rules.partners
    if document == "winners":
        return job.on_paper
    if document == "results":
        return bool(job.placings)
    return True


def _for_the_pack(job: Job, document: str) -> list[PrintedPage]:
    if not suits_the_night(job, document):
        return []
    if document == "slips" and not job.slips_in_pack:
        return []
    if document == "door" and not job.people:
        return []
    if document == "chart" and job.chart_for_each_table:
        to_pin_up = chart.pages(job) if job.a3_chart else []
        return to_pin_up + chart.table_pages(job) * len(job.tables)
    return pages(job, document)
