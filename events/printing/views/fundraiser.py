"""The poster, the tickets and the summary, each of which has a page of its own."""

from dataclasses import asdict

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect

from events.core.forms.refusals import refusals_on
from events.core.regions import region_of_browser
from events.core.views.guard import visiting
from events.core.views.visit import Visit
from events.models import Event
from events.printing.drawing.coverage import unprintable
from events.printing.drawing.documents import pages
from events.printing.drawing.fundraiser import MOST_PRICES
from events.printing.drawing.job import STANDALONE
from events.printing.drawing.strip import Strip
from events.printing.forms.choices import TicketsForm
from events.printing.forms.poster import NewPosterForm, PosterForm
from events.printing.queries.advert import advert_job, prices
from events.printing.queries.documents import job_for
from events.printing.queries.summary import summary_job
from events.printing.queries.thanks import thank_you
from events.printing.views.pdfs import png_response, strip_response
from events.setup.forms.rules import GameForm
from events.setup.queries import usual_name
from events.setup.services.events import update_event
from events.tools.views.games import asked_game
from scoring.rules import Rules

# In pixels, along the longer side.
_PREVIEW = 700
_NEW_PREVIEW = 560


@visiting
def poster(visit: Visit) -> HttpResponse:
    """Show the poster's page, or save it and go where the pressed button leads."""
    event = visit.event
    form = PosterForm(visit.posted, event)
    if form.is_valid():
        with refusals_on(form):
            update_event(event, **form.chosen())
            return _after_the_poster(visit, form)

    job = advert_job(event)
    page = visit.form_page(
        "printing/poster.html",
        form=form,
        advert=job.advert,
        prices_left_out=prices(event)[MOST_PRICES:],
        unprintable=unprintable(job),
    )
    if visit.asked("download") and visit.posted is None:
        # Show the page, with the saved wording, and let it start the download.
        page["Refresh"] = f"0; url={visit.url('picture', 'poster')}?download=on"
    return page


def _after_the_poster(visit: Visit, form: PosterForm) -> HttpResponse:
    if form.cleaned_data["prices"]:
        return visit.go_to("prices")
    if not form.cleaned_data["make"]:
        return visit.go_to("poster")
    if visit.event.poster_shape == Event.PosterShape.SQUARE:
        return HttpResponseRedirect(f"{visit.url('poster')}?download=on")
    return visit.go_to("document", "poster")


@visiting
def tickets(visit: Visit) -> HttpResponse:
    """Show the tickets' page, or save its choices and then print if asked to."""
    form = TicketsForm(visit.posted, visit.event)
    if form.is_valid():
        with refusals_on(form):
            update_event(visit.event, **form.chosen())
            if form.cleaned_data["make"]:
                return visit.go_to("document", "tickets")
            return visit.go_to("tickets")

    job = advert_job(visit.event)
    return visit.form_page(
        "printing/tickets.html",
        form=form,
        first=job.advert.ticket_numbers[0],
        last=job.advert.ticket_numbers[-1],
        sheets=len(pages(job, "tickets")),
        unprintable=unprintable(job),
    )


@visiting
def summary(visit: Visit) -> HttpResponse:
    job = summary_job(visit.event)
    return visit.page(
        "printing/summary.html",
        summary=job.summary,
        thank_you=thank_you(visit.event),
        unprintable=unprintable(job),
    )


@visiting
def picture(visit: Visit, document: str) -> HttpResponse:
    """Return a document's first page as a PNG."""
    if document not in STANDALONE:
        raise Http404
    job = job_for(visit.event, document)
    name = f"{visit.event.slug}-{document}"
    return png_response(
        visit.request, job, document, name, bool(visit.asked("download"))
    )


@visiting
def preview(visit: Visit, document: str) -> HttpResponse:
    """Return a document's first page as a picture that is light enough for a page."""
    if document not in STANDALONE:
        raise Http404
    job = job_for(visit.event, document)
    return strip_response(visit.request, Strip({document: job}, _PREVIEW))


@login_required
def new_poster(request: HttpRequest) -> HttpResponse:
    """Return the poster of an event that is being made, from the valid details."""
    choice = GameForm(request.GET, asked_game(request))
    game = choice.cleaned_data["game"] if choice.is_valid() else choice.game
    details = NewPosterForm(request.GET)
    details.is_valid()
    known = asdict(region_of_browser(request)) | details.cleaned_data
    event = Event(rules_data=Rules.usual(game).to_data(), **known)
    event.name = event.name or usual_name(game, event.language, event.bilingual)
    return strip_response(request, Strip({"poster": advert_job(event)}, _NEW_PREVIEW))
