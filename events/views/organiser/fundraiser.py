"""The poster, the tickets and the summary, each of which has a page of its own."""

from django.http import HttpResponse

from events.views.access import visiting
from events.views.visit import Visit


@visiting
def poster(visit: Visit) -> HttpResponse:
    return visit.go_to("document", "poster")


@visiting
def tickets(visit: Visit) -> HttpResponse:
    return visit.go_to("document", "tickets")


@visiting
def summary(visit: Visit) -> HttpResponse:
    return visit.go_to("document", "summary")
