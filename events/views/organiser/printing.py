"""The print room, and its documents."""

from urllib.parse import urlencode

from django.http import Http404, HttpResponse, HttpResponseRedirect

from events.forms import refusals_on
from events.forms.printing import FontForm, PrintForm
from events.printing.coverage import unprintable
from events.printing.documents import pages
from events.printing.job import DOCUMENTS, STANDALONE
from events.queries.printing import PrintOptions, print_job
from events.services.events import update_event
from events.services.fonts import save_font
from events.views.access import visiting, visiting_from
from events.views.downloads import pdf_response
from events.views.visit import Visit


@visiting_from("print")
def print_room(visit: Visit) -> HttpResponse:
    """It has two forms. Only the choices have a paper size."""
    if visit.posted and "paper" in visit.posted:
        return _choose(visit)
    font_form = FontForm(visit.posted, visit.request.FILES or None)
    if font_form.is_valid():
        with refusals_on(font_form):
            save_font(visit.event.owner_id, font_form.cleaned_data["font"])
            news = "The font will be used for all your events."
            return visit.go_to("print", say=news)
    query = visit.request.GET.copy()
    query.setdefault("paper", visit.event.paper_size)
    query.pop("player", None)
    return _page(visit, PrintForm(query), font_form)


@visiting
def document(visit: Visit, key: str) -> HttpResponse:
    if key not in DOCUMENTS:
        raise Http404
    form = PrintForm(visit.request.GET)
    if not form.is_valid():
        return visit.go_to("print")
    job = print_job(visit.event, form.options(), key)
    return pdf_response(visit.request, job, key, visit.event.slug)


def _choose(visit: Visit) -> HttpResponse:
    """The paper size is remembered. The other choices stay in the address."""
    form = PrintForm(visit.posted)
    if not form.is_valid():
        return _page(visit, form, FontForm())
    if paper := form.cleaned_data["paper"]:
        update_event(visit.event, paper_size=paper)
    return HttpResponseRedirect(f"{visit.url('print')}?{urlencode(form.chosen())}")


def _page(visit: Visit, form: PrintForm, font_form: FontForm) -> HttpResponse:
    job = print_job(visit.event, form.options() if form.is_valid() else PrintOptions())
    documents = []
    for key, (title, purpose) in DOCUMENTS.items():
        if key in STANDALONE:
            continue
        sheets = len(pages(job, key))
        # Certificates wait for a prize, and the rest for seats, which paper can skip.
        if sheets or key == "certificates" or not job.on_paper:
            documents.append((key, title, purpose, sheets))
    return visit.page(
        "organiser/print.html",
        422 if form.errors or font_form.errors else 200,
        form=form,
        font_form=font_form,
        query=urlencode(form.chosen()) if form.is_valid() else "",
        documents=documents,
        unprintable=unprintable(job),
        job=job,
    )
