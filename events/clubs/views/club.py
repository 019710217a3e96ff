"""A club's own pages: its next night, its members and its settings."""

from copy import copy

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.clubs.forms import (
    ClubForm,
    MemberForm,
    NewMembersForm,
    NextNightForm,
    RemovalForm,
    SeasonForm,
)
from events.clubs.queries import current_season, next_on_the_rota, nights_of, table_of
from events.clubs.services import clubs, members
from events.clubs.services.archive import export_club
from events.clubs.services.nights import make_night
from events.clubs.views.guard import ClubVisit, at_the_club
from events.core.forms.refusals import refusals_on
from events.core.views.downloads import download
from events.core.views.visit import still_there
from events.models import Member
from scoring.words import counted


@at_the_club
def home(visit: ClubVisit) -> HttpResponse:
    club = visit.club
    season = current_season(club)
    nights = list(nights_of(club).filter(season=season))
    day, host = next_on_the_rota(club)
    return visit.page(
        "clubs/club.html",
        table=table_of(season),
        nights=nights,
        to_play=next((night for night in nights if not night.event.finished), None),
        next_date=day,
        next_host=host,
        earlier=club.seasons.exclude(pk=season.pk).reverse(),
    )


@at_the_club
def next_night(visit: ClubVisit) -> HttpResponse:
    form = NextNightForm(visit.posted, visit.club)
    if form.is_valid():
        with refusals_on(form):
            chosen = form.cleaned_data
            return redirect(
                make_night(visit.club, chosen["date"], chosen["host"], form.coming)
            )
    return visit.form_page("clubs/next_night.html", form=form)


@at_the_club
def list_members(visit: ClubVisit) -> HttpResponse:
    form = NewMembersForm(visit.posted)
    if form.is_valid():
        with refusals_on(form):
            kind = (
                Member.Kind.SUBSTITUTE
                if form.cleaned_data["substitutes"]
                else Member.Kind.HOST
            )
            added = members.add_members(visit.club, form.cleaned_data["names"], kind)
            # It names nobody, since its receipt is kept where erasing does not reach.
            said = f"Added {counted(len(added), 'person', 'people')}."
            return visit.go_to("members", say=said)
    return visit.form_page(
        "clubs/members.html", form=form, members=visit.club.members.all()
    )


@at_the_club
def member(visit: ClubVisit, pk: int) -> HttpResponse:
    member = still_there(visit.club.members.all(), pk)
    form = MemberForm(visit.posted, instance=copy(member))
    if form.is_valid():
        with refusals_on(form):
            members.update_member(visit.club, member, **form.cleaned_data)
            return visit.go_to("members", say="Saved.")
    return visit.form_page("clubs/member.html", form=form, member=member)


@at_the_club
def remove_member(visit: ClubVisit, pk: int) -> HttpResponse:
    member = still_there(visit.club.members.all(), pk)
    pressed = visit.read(RemovalForm)
    visit.expect_owner()
    if pressed["erase"]:
        members.erase_member(visit.club, member)
        return visit.go_to("members", say="Their name is erased.")
    if pressed["delete"]:
        members.delete_member(visit.club, member)
        return visit.go_to("members", say="They are out of the club and its seasons.")
    return visit.page("clubs/remove_member.html", member=member)


@at_the_club
def settings(visit: ClubVisit) -> HttpResponse:
    season = current_season(visit.club)
    form = ClubForm(visit.posted, instance=copy(visit.club))
    season_form = SeasonForm(visit.posted, instance=copy(season))
    if form.is_valid() and season_form.is_valid():
        with refusals_on(form):
            clubs.update_club(visit.club, form.cleaned_data, season_form.cleaned_data)
            return visit.go_to("home", say="Saved.")
    return visit.form_page(
        "clubs/settings.html", form=form, season_form=season_form, season=season
    )


@at_the_club
def new_season(visit: ClubVisit) -> HttpResponse:
    old = current_season(visit.club)
    if visit.posted is not None:
        clubs.start_season(visit.club)
        return visit.go_to("home", say=f"The new season has begun, and {old} is kept.")
    return visit.confirm(
        "Start a new season?",
        f"Its table starts empty. {old} stays as it is, with its link.",
        button="Start a new season",
        back=visit.url("home"),
        fields={},
    )


@at_the_club
def export(visit: ClubVisit) -> HttpResponse:
    return download(
        export_club(visit.club), f"{visit.club.slug}.json", "application/json"
    )


@at_the_club
def delete(visit: ClubVisit) -> HttpResponse:
    visit.expect_owner()
    if visit.posted is not None:
        clubs.delete_club(visit.club)
        messages.success(
            visit.request, "The club is deleted. Its nights are still here."
        )
        return redirect("home")
    return visit.confirm(
        f"Delete {visit.club}?",
        "Its members and seasons will be gone for good, from the backups too. "
        "Its nights stay as separate events, with their names and scores.",
        button="Delete the club",
        back=visit.url("settings"),
        fields={},
    )
