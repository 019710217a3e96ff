"""The people who run an event, or a club, with its owner."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.accounts.forms import InvitationForm
from events.accounts.services.accounts import invite_to_committee, remove_from_committee
from events.clubs.views.guard import ClubVisit, at_the_club
from events.core.forms.refusals import refusals_on
from events.core.views.guard import acting, visiting
from events.core.views.visit import Visit, still_there
from events.models import Club, Event


@visiting
def committee(visit: Visit) -> HttpResponse:
    return _committee(visit, visit.event)


@acting("committee")
def remove(visit: Visit, pk: int) -> HttpResponse:
    return _remove(visit, visit.event, pk)


@at_the_club
def club_committee(visit: ClubVisit) -> HttpResponse:
    return _committee(visit, visit.club)


@at_the_club
def remove_from_club(visit: ClubVisit, pk: int) -> HttpResponse:
    if visit.posted is None:
        return visit.go_to("committee")
    return _remove(visit, visit.club, pk)


def _committee(visit: Visit | ClubVisit, shared: Event | Club) -> HttpResponse:
    form = InvitationForm(visit.posted)
    if form.is_valid():
        with refusals_on(form):
            visit.expect_owner()
            email = form.cleaned_data["email"]
            invite_to_committee(shared, email)
            news = (
                f"{email} is on the committee. An email will tell them how to sign in."
            )
            return visit.go_to("committee", say=news)
    members = shared.committee.order_by("username")
    return visit.form_page(
        "accounts/committee.html", form=form, shared=shared, members=members
    )


def _remove(visit: Visit | ClubVisit, shared: Event | Club, pk: int) -> HttpResponse:
    member = still_there(shared.committee.all(), pk)
    if member == visit.request.user:
        remove_from_committee(shared, member)
        messages.success(visit.request, "You have left the committee.")
        return redirect("home")
    visit.expect_owner()
    remove_from_committee(shared, member)
    news = (
        f"{member} is off the committee. They may have kept the links for the host, "
        "helpers and tables, which you can replace under Phones."
    )
    return visit.go_to("committee", say=news)
