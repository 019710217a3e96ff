"""Downloading an event or its spreadsheets, and restoring an exported event."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import translation

from events.clubs.services.archive import restore_either
from events.core.spreadsheets import Rows, as_csv, as_xlsx
from events.core.views.downloads import download
from events.core.views.guard import organiser, visiting
from events.core.views.visit import Visit
from events.models import Event
from events.storage.forms import RestoreForm
from events.storage.queries import players_rows, report_rows, standings_rows, teams_rows
from events.storage.services import archive
from scoring.errors import RuleError
from scoring.language import ENGLISH

TABLES: dict[str, Callable[[Event], Rows]] = {
    "standings": partial(standings_rows, with_teams=True),
    "teams": teams_rows,
    "players": players_rows,
    "report": report_rows,
}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
UTF8_MARK = "\ufeff"  # without it, Excel guesses another encoding


@visiting
def export(visit: Visit, file: str) -> HttpResponse:
    """Download `file`: "event.json", or one of TABLES as .csv or .xlsx."""
    event = visit.event
    name = f"{event.slug}-{file}"
    if file == "event.json":
        return download(archive.export_event(event), name, "application/json")
    subject, _, kind = file.partition(".")
    if subject not in TABLES or kind not in ("csv", "xlsx"):
        raise Http404
    with translation.override(ENGLISH.code):  # programs may look for its words
        rows = TABLES[subject](event)
    if kind == "csv":
        return download(UTF8_MARK + as_csv(rows), name, "text/csv; charset=utf-8")
    return download(as_xlsx(rows, subject.title()), name, XLSX)


@login_required
def restore(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "storage/restore.html")
    form = RestoreForm(request.POST, request.FILES)
    try:
        restored = restore_either(organiser(request), form.content())
    except RuleError as error:
        messages.error(request, error.message)
        return redirect("restore")
    messages.success(
        request, "Restored. The host, helper, big screen and standings links are new."
    )
    return redirect(restored)
