"""Taking data out, bringing it back and forgetting it."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.db import connection
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.queries import exports
from events.services import afterwards, archive, backups
from events.services.accounts import local_organiser
from events.spreadsheets import as_csv, as_xlsx
from events.views.access import Visit, acting, visiting
from events.views.downloads import download
from events.views.organiser.events import organiser
from scoring.errors import RuleError

SHEETS = {"standings": exports.standings_rows, "players": exports.players_rows, "report": exports.report_rows}
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@visiting
def export(visit: Visit, file: str) -> HttpResponse:
    event, (sheet, _, kind) = visit.event, file.partition(".")
    name = f"{event.slug}-{file}"
    if file == "event.json":
        return download(archive.export_event(event), name, "application/json")
    if sheet in SHEETS and kind == "csv":  # the mark tells Excel that it is UTF-8
        return download("\ufeff" + as_csv(SHEETS[sheet](event)), name, "text/csv; charset=utf-8")
    if sheet in SHEETS and kind == "xlsx":
        return download(as_xlsx(SHEETS[sheet](event), sheet.title()), name, XLSX)
    raise Http404


@require_POST
@login_required
def restore(request: HttpRequest) -> HttpResponse:
    file = request.FILES.get("file")
    try:
        event = archive.restore_event(organiser(request), file.read(archive.LARGEST_FILE + 1) if file else b"")
    except RuleError as error:
        messages.error(request, error.message)
        return redirect("home")
    messages.success(request, "Restored. The helper and big screen links are new.")
    return redirect(event)


@acting("settings")
def copy(visit: Visit) -> HttpResponse:
    messages.success(visit.request, "This is the copy. Give it its name and date.")
    return redirect("organiser:settings", afterwards.copy_event(visit.event).slug)


@visiting
def erase(visit: Visit) -> HttpResponse:
    if "sure" in visit.request.POST:
        afterwards.erase_names(visit.event)
        return visit.go_to("erase", say="The names and notes are erased.")
    return visit.page("organiser/erase.html", backups=backups.backups_with_names(visit.event), folder=backups.folder())


@login_required
def list_backups(request: HttpRequest) -> HttpResponseBase:
    """A backup holds every event, so it is only for a laptop's one organiser."""
    if settings.SITE_URL or connection.vendor != "sqlite" or organiser(request) != local_organiser():
        raise Http404
    if request.method == "POST":
        backups.make_backup("by-hand")
        return redirect("backups")
    found = {path.name: path for path in backups.list_backups()}
    if path := found.get(request.GET.get("download", "")):
        return FileResponse(path.open("rb"), as_attachment=True)
    return render(request, "organiser/backups.html", {"backups": list(found), "folder": backups.folder()})
