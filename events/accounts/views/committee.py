"""The people who run an event with its owner."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect

from events.accounts.forms import InvitationForm
from events.accounts.services.accounts import invite_to_committee, remove_from_committee
from events.core.forms.refusals import refusals_on
from events.core.views.guard import acting, visiting
from events.core.views.visit import Visit, still_there


@visiting
def committee(visit: Visit) -> HttpResponse:
    form = InvitationForm(visit.posted)
    if form.is_valid():
        with refusals_on(form):
            visit.expect_owner()
            email = form.cleaned_data["email"]
            invite_to_committee(visit.event, email)
            news = (
                f"{email} is on the committee. An email will tell them how to sign in."
            )
            return visit.go_to("committee", say=news)
    members = visit.event.committee.order_by("username")
    return visit.form_page("accounts/committee.html", form=form, members=members)


@acting("committee")
def remove(visit: Visit, pk: int) -> HttpResponse:
    member = still_there(visit.event.committee.all(), pk)
    if member == visit.request.user:
        remove_from_committee(visit.event, member)
        messages.success(visit.request, "You have left the committee.")
        return redirect("home")
    visit.expect_owner()
    remove_from_committee(visit.event, member)
    news = (
        f"{member} is off the committee. They may have kept the links for the host, "
        "helpers and tables, which you can replace under Phones."
    )
    return visit.go_to("committee", say=news)
