"""Taking an event out as files, and bringing one back."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from events.queries.exports import players_rows, report_rows, standings_rows
from events.services import archive
from events.spreadsheets import as_csv, as_xlsx
from events.views.access import Visit, organiser, visiting
from events.views.downloads import download
from scoring.errors import RuleError

SHEETS = {"standings": standings_rows, "players": players_rows, "report": report_rows}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@visiting
def export(visit: Visit, file: str) -> HttpResponse:
    event, (sheet, _, kind) = visit.event, file.partition(".")
    name = f"{event.slug}-{file}"
    if file == "event.json":
        return download(archive.export_event(event), name, "application/json")
    if sheet in SHEETS and kind == "csv":  # the mark tells Excel that it is UTF-8
        return download(
            "\ufeff" + as_csv(SHEETS[sheet](event)), name, "text/csv; charset=utf-8"
        )
    if sheet in SHEETS and kind == "xlsx":
        return download(as_xlsx(SHEETS[sheet](event), sheet.title()), name, XLSX)
    raise Http404


@require_POST
@login_required
def restore(request: HttpRequest) -> HttpResponse:
    file = request.FILES.get("file")
    try:
        event = archive.restore_event(
            organiser(request), file.read(archive.LARGEST_FILE + 1) if file else b""
        )
    except RuleError as error:
        messages.error(request, error.message)
        return redirect("home")
    messages.success(request, "Restored. The helper and big screen links are new.")
    return redirect(event)
