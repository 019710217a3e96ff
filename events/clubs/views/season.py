"""A season's table: on a page, by its link, on paper and as a spreadsheet."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils import translation

from beetledrive import network
from events.clubs.queries import season_rows, table_of
from events.clubs.services.clubs import replace_link
from events.clubs.views.guard import ClubVisit, at_the_club
from events.core.spreadsheets import as_csv
from events.core.views.downloads import download
from events.core.views.visit import still_there
from events.models import Season
from events.printing.queries.season import season_job
from events.printing.views.pdfs import pdf_response


@at_the_club
def season(visit: ClubVisit, pk: int) -> HttpResponse:
    season = still_there(visit.club.seasons.all(), pk)
    if visit.posted is not None:
        replace_link(visit.club, season)
        return visit.go_to("season", pk, say="The old link no longer works.")
    return visit.page(
        "clubs/season.html", table=table_of(season), address=network.phone_url()
    )


@at_the_club
def file(visit: ClubVisit, pk: int, file: str) -> HttpResponse:
    season = still_there(visit.club.seasons.all(), pk)
    name = f"{visit.club.slug}-{file.partition('.')[0]}"
    if file == "season.csv":
        content = as_csv(season_rows(season)).encode("utf-8-sig")  # as Excel needs
        return download(content, f"{name}.csv", "text/csv; charset=utf-8")
    if file not in ("results.pdf", "certificates.pdf"):
        raise Http404
    return pdf_response(
        visit.request, season_job(table_of(season)), file.removesuffix(".pdf"), name
    )


def shared(request: HttpRequest, ref: str) -> HttpResponse:
    season = get_object_or_404(Season, key=ref, club__owner__is_active=True)
    if night := season.nights.select_related("event").last():
        translation.activate(night.event.language)
    return render(
        request, "clubs/shared.html", {"table": table_of(season, in_public=True)}
    )
