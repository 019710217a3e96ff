"""The print room, and its documents."""

from typing import NamedTuple

from django.http import Http404, HttpResponse

from events.core.forms.refusals import error_messages, refusals_on
from events.core.views.guard import visiting, visiting_from
from events.core.views.visit import Visit
from events.models import Event
from events.printing.drawing.coverage import unprintable
from events.printing.drawing.documents import pack_contents, pages, suits_the_night
from events.printing.drawing.job import DOCUMENTS, IN_THE_PACK, STANDALONE, Job
from events.printing.drawing.strip import Strip
from events.printing.forms.choices import OneCardForm, PrintForm
from events.printing.forms.font import FontForm
from events.printing.queries.documents import job_for
from events.printing.queries.job import print_job, replacement_job
from events.printing.services import note_printed, reserve_table_codes, save_font
from events.printing.views.pdfs import pdf_response, strip_response
from events.setup.services.events import update_event
from scoring.errors import RuleError

_THUMBNAIL = 180  # pixels


class Offer(NamedTuple):
    """One document in the print room's list."""

    key: str
    title: str
    purpose: str
    sheets: int


@visiting_from("print")
def print_room(visit: Visit) -> HttpResponse:
    """Show the print room, and handle its two forms: the choices and the font."""
    event = visit.event
    is_choosing = (
        "card_layout" in visit.request.POST
    )  # only the choices have this field
    form = PrintForm(visit.posted if is_choosing else None, event)
    font_form = FontForm(
        None if is_choosing else visit.posted, visit.request.FILES or None
    )
    if form.is_valid():
        with refusals_on(form):
            update_event(event, **form.chosen())
            return visit.go_to("print")
    if font_form.is_valid():
        with refusals_on(font_form):
            visit.expect_owner()
            save_font(event.owner_id, font_form.cleaned_data["font"])
            return visit.go_to(
                "print", say="The font will be used for all your events."
            )

    job = print_job(event)
    strip = _strip(event, job)
    contents = pack_contents(job)
    return visit.form_page(
        "printing/print.html",
        form=form,
        font_form=font_form,
        sheets=sum(map(len, contents.values())),
        contents=[_offer(key, len(sheets)) for key, sheets in contents.items()],
        documents=[_offer(key, len(pages(job, key))) for key in _on_offer(job)],
        standalone=[_offer(key, 0) for key in STANDALONE],
        strip=strip,
        strip_url=f"{visit.url('thumbnails')}?version={event.pk}-{event.version}",
        unprintable=unprintable(job),
    )


@visiting
def thumbnails(visit: Visit) -> HttpResponse:
    return strip_response(visit.request, _strip(visit.event, print_job(visit.event)))


@visiting
def document(visit: Visit, key: str) -> HttpResponse:
    """Return one document as a PDF, and note any codes or numbers given out on it.

    Choices in the address count for this once, since the latest may not be saved yet.
    """
    if key not in DOCUMENTS:
        raise Http404
    query = visit.request.GET.copy()
    form = PrintForm.overriding(query, visit.event)
    one_card = OneCardForm(query)
    if not (form.is_valid() and one_card.is_valid()):
        raise RuleError(error_messages(form, one_card)[0])
    if query.pop("wait", None):
        title, _ = DOCUMENTS[key]
        return visit.page(
            "printing/print_wait.html", key=key, title=title, query=query.urlencode()
        )

    event = form.instance
    reserve_table_codes(event, key)
    if key == "cards" and (number := one_card.cleaned_data["player"]):
        job = replacement_job(event, number)
    else:
        job = job_for(event, key)
    response = pdf_response(visit.request, job, key, f"{event.slug}-{key}")
    if response.status_code == 200:
        note_printed(event, job, key)
        # print_wait.js cannot see a download end, so it watches for this cookie.
        response.set_cookie(f"made-{key}", "yes", max_age=60, samesite="Lax")
    return response


def _on_offer(job: Job) -> list[str]:
    """Return the documents that can be printed by themselves, in the pack's order."""
    return [key for key in IN_THE_PACK if suits_the_night(job, key)]


def _offer(key: str, sheets: int) -> Offer:
    return Offer(key, *DOCUMENTS[key], sheets)


def _strip(event: Event, job: Job) -> Strip:
    jobs = dict.fromkeys(_on_offer(job), job)
    jobs |= {key: job_for(event, key) for key in STANDALONE}
    return Strip(jobs, _THUMBNAIL)
