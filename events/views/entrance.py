"""The ways in: the front page, a table's code and the organiser's sign-in link."""

from django.conf import settings
from django.contrib.auth import login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_GET

from events.models import Event, Table
from events.services.accounts import use_sign_in_link
from events.services.guesses import code_limits, must_wait, note_wrong_guess
from events.views.errors import problem


def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return join(request)
    events = Event.objects.filter(owner=request.user).order_by("finished", "-pk")
    return render(
        request,
        "organiser/events.html",
        {"events": events, "hosted": bool(settings.SITE_URL)},
    )


def join(request: HttpRequest) -> HttpResponse:
    typed = request.POST.get("code", "")[:20]
    context = {"typed": typed, "hosted": bool(settings.SITE_URL)}
    if request.method != "POST":
        return render(request, "captain/join.html", context)
    limits = code_limits(
        request.META["REMOTE_ADDR"], request.META.get("CSRF_COOKIE", "")
    )
    if must_wait(limits):
        refusal = "There have been too many wrong codes. Scan the square on your table's card, or wait five minutes."
        return render(
            request, "captain/join.html", {**context, "refusal": refusal}, status=429
        )
    if table := Table.objects.filter(
        code="".join(filter(str.isalnum, typed)).upper()
    ).first():
        return redirect(table)
    note_wrong_guess(limits)
    refusal = "No table has that code. Check it against the card on your table."
    return render(
        request, "captain/join.html", {**context, "refusal": refusal}, status=422
    )


@require_GET
def sign_in(request: HttpRequest, key: str) -> HttpResponse:
    if link := use_sign_in_link(key):
        login(request, link.user)
        return redirect(link.destination)
    if request.user.is_authenticated:
        return redirect("home")
    advice = "A sign-in link works once. For a new one, start beetledrive again: it is safe to, even while it is running."
    return problem(request, "That link has been used", advice, 403)


def health(request: HttpRequest) -> HttpResponse:
    Event.objects.exists()
    return HttpResponse("ok", content_type="text/plain")
