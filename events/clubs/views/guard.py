"""Letting a club's owner or committee in to its pages."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import translation

from events.clubs.queries import nights_of
from events.core.views.guard import organiser
from events.core.views.visit import BaseVisit
from events.models import Club
from scoring.errors import RuleError

View = Callable[..., HttpResponseBase]


@dataclass
class ClubVisit(BaseVisit):
    club: Club

    @property
    def owner(self) -> User:
        return self.club.owner

    @property
    def about(self) -> dict[str, Any]:
        return {"club": self.club}


def at_the_club(view: View) -> View:
    """Give the view a ClubVisit. Any refusal is shown on the club's first page."""

    @login_required
    @wraps(view)
    def admit(request: HttpRequest, ref: str, **kwargs: Any) -> HttpResponseBase:
        club = get_object_or_404(Club.objects.run_by(organiser(request)), slug=ref)
        if latest := nights_of(club).last():
            translation.activate(latest.event.organisers_language)
        visit = ClubVisit(request, "club", ref, club)
        try:
            return view(visit, **kwargs)
        except RuleError as error:
            messages.error(request, error.message)
            return visit.go_to("home")

    return admit
