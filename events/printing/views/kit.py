"""Printing a kit, which needs no event."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.core.regions import region_of_browser
from events.core.views.guard import may_make_events, organiser
from events.core.views.visit import posted
from events.printing.drawing.coverage import unreadable
from events.printing.drawing.documents import pages
from events.printing.drawing.job import Job
from events.printing.drawing.strip import Strip
from events.printing.forms.kit import KeepForm, KitForm, needs_a_font
from events.printing.queries.kit import kit_details, kit_job
from events.printing.views.pdfs import pdf_response, strip_response
from events.setup.services.events import create_event
from events.tools.views.games import asked_game

_PREVIEW = 560  # pixels
_PREVIEWED = ("tables", "cards")  # from the back of the pile to the front


def kit(request: HttpRequest) -> HttpResponse:
    return _page(request, _form(request))


def pdf(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if not form.is_valid():
        return _page(request, form)
    job = kit_job(**form.kit())
    if lacking := unreadable(job):  # in a chart of their own
        form.add_error(None, needs_a_font(lacking[0]))
        return _page(request, form)
    return pdf_response(request, job, "pack", f"{slugify(job.title) or 'drive'}-kit")


def preview(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if not form.is_valid():
        raise Http404
    return strip_response(request, _strip(kit_job(**form.kit())))


@login_required
def keep(request: HttpRequest) -> HttpResponse:
    """Ask for a name and a date, and make an event with the kit's choices."""
    form = _form(request)
    if not form.is_valid():
        return _page(request, form)
    details = kit_details(**form.kit())
    naming = KeepForm(posted(request), initial=details)
    if naming.is_valid():
        rules = form.cleaned_data["rules"]
        details |= naming.cleaned_data
        event = create_event(organiser(request), rules=rules, **details)
        messages.success(request, "Your kit is now this event's pack, under Print.")
        return redirect(event)
    status = 422 if naming.errors else 200
    return render(request, "printing/keep_kit.html", {"form": naming}, status=status)


def _form(request: HttpRequest) -> KitForm:
    return KitForm(request.GET, asked_game(request), region_of_browser(request))


def _page(request: HttpRequest, form: KitForm) -> HttpResponse:
    context: dict[str, Any] = {
        "form": form,
        "can_keep": may_make_events(request),
    }
    if form.is_valid():
        job = kit_job(**form.kit())
        dice, _ = job.rules.game.equipment()
        context |= {
            "job": job,
            "dice": dice * len(job.tables),
            "sheets": len(pages(job, "pack")),
            "strip": _strip(job),
            "strip_url": f"{reverse('kit-preview')}?{_look(request, job)}",
        }
    status = 422 if form.errors else 200
    return render(request, "printing/kit.html", context, status=status)


def _strip(job: Job) -> Strip:
    return Strip(dict.fromkeys(_PREVIEWED, job), _PREVIEW)


def _look(request: HttpRequest, job: Job) -> str:
    """Return the preview's query. It is the same for the same number of tables."""
    query = request.GET.copy()
    query["rounds"] = str(job.rules.rounds)
    query["players"] = str(len(job.tables) * job.rules.seats)
    return query.urlencode()
