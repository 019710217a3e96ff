"""An organiser's own account: downloading all of it, and deleting it."""

from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from events.accounts.forms import LeavingForm
from events.accounts.services.accounts import delete_account
from events.accounts.services.everything import everything_of
from events.core.views.downloads import download
from events.core.views.guard import organiser
from events.core.views.visit import posted


@login_required
def account(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/account.html")


@login_required
def everything(request: HttpRequest) -> HttpResponse:
    content = everything_of(organiser(request))
    return download(content, "beetledrive-everything.zip", "application/zip")


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = organiser(request)
    events = list(user.events.all())
    form = LeavingForm(posted(request))
    if form.is_valid() and form.cleaned_data == {"sure": True, "events": len(events)}:
        delete_account(user)
        logout(request)
        messages.success(request, "Your account and its events are deleted.")
        return redirect("home")
    return render(request, "accounts/delete.html", {"events": events})
