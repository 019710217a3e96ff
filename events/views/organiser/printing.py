from django.http import Http404, HttpResponse

from events.forms import show_refusal
from events.forms.printing import FontForm, PrintForm
from events.printing.coverage import unprintable
from events.printing.documents import pages
from events.printing.job import DOCUMENTS
from events.queries.printing import PrintOptions, print_job
from events.services.events import update_event
from events.services.fonts import save_font
from events.views.access import Visit, visiting
from events.views.downloads import pdf_response
from scoring.errors import RuleError


@visiting
def print_room(visit: Visit) -> HttpResponse:
    event, query = visit.event, visit.request.GET.copy()
    query.setdefault("paper", event.paper_size)
    query.pop("player", None)
    form, font_form = (
        PrintForm(query),
        FontForm(visit.posted, visit.request.FILES or None),
    )
    if font_form.is_valid():
        try:
            save_font(event.owner_id, font_form.cleaned_data["font"])
            return visit.go_to(
                "print", say="The font will be used for all your events."
            )
        except RuleError as error:
            show_refusal(font_form, error)
    job = print_job(event, form.options() if form.is_valid() else PrintOptions())
    if job.paper != event.paper_size:
        update_event(event, paper_size=job.paper)
    return visit.page(
        "organiser/print.html",
        422 if form.errors or font_form.errors else 200,
        form=form,
        font_form=font_form,
        query=query.urlencode() if form.is_valid() else "",
        documents=[
            (key, *about, len(pages(job, key))) for key, about in DOCUMENTS.items()
        ],
        unprintable=unprintable(job),
        job=job,
    )


@visiting
def document(visit: Visit, key: str) -> HttpResponse:
    if key not in DOCUMENTS:
        raise Http404
    form = PrintForm(visit.request.GET)
    if not form.is_valid():
        return visit.go_to("print")
    return pdf_response(
        visit.request,
        print_job(visit.event, form.options(), key),
        key,
        visit.event.slug,
    )
