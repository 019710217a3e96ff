"""Once the night is over: next year's event, and forgetting this year's names."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.services import afterwards, backups
from events.views.access import Visit, acting, visiting


@acting("settings")
def copy(visit: Visit) -> HttpResponse:
    messages.success(visit.request, "This is the copy. Give it its name and date.")
    return redirect("organiser:settings", afterwards.copy_event(visit.event).slug)


@visiting
def erase(visit: Visit) -> HttpResponse:
    if "sure" in visit.request.POST:
        afterwards.erase_names(visit.event)
        return visit.go_to("erase", say="The names and notes are erased.")
    return visit.page(
        "organiser/erase.html",
        backups=backups.backups_with_names(visit.event),
        folder=backups.folder(),
    )
