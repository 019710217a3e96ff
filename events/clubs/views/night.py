"""An event's page about its club: starting one, or saying who was who."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.clubs.forms import NewClubForm, WhoWasWhoForm
from events.clubs.services.clubs import adopt_set_up, start_club
from events.clubs.services.nights import say_who_was_who
from events.core.forms.refusals import refusals_on
from events.core.services.changes import RowWasRemoved
from events.core.views.guard import acting, organiser, visiting_from
from events.core.views.visit import Visit
from events.models import Club, Night
from scoring.errors import RuleError


@visiting_from("regular")
def regular(visit: Visit) -> HttpResponse:
    if visit.event.is_a_club_night:
        return _who_was_who(visit, _night(visit))
    form = NewClubForm(visit.posted)
    if form.is_valid():
        with refusals_on(form):
            visit.expect_owner()
            club = start_club(visit.event, **form.cleaned_data)
            messages.success(
                visit.request, "This is your club. The night's players are its members."
            )
            return redirect(club)
    return visit.form_page("clubs/start.html", form=form)


@acting("regular")
def adopt(visit: Visit) -> HttpResponse:
    adopt_set_up(_night(visit).season.club, visit.event)
    return visit.go_to("regular", say="Later nights will be set up like this one.")


def _who_was_who(visit: Visit, night: Night) -> HttpResponse:
    # A second tap on the form that starts a club has none of this one's fields.
    form = WhoWasWhoForm(visit.posted if "host" in visit.request.POST else None, night)
    if form.is_valid():
        with refusals_on(form):
            say_who_was_who(night, form.cleaned_data["host"], form.members())
            return visit.go_to("regular", say="Saved.")
    return visit.form_page("clubs/who_was_who.html", form=form, night=night)


def _night(visit: Visit) -> Night:
    night = Night.objects.filter(event=visit.event).first()
    if night is None:
        raise RowWasRemoved(Club)
    if (
        not Club.objects.run_by(organiser(visit.request))
        .filter(seasons=night.season)
        .exists()
    ):
        raise RuleError("You are on this night's committee, but not on the club's.")
    return night
