"""The front page, joining a table by its code, and signing in."""

from django.conf import settings
from django.contrib.auth import login, views
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils import translation
from django.views.decorators.http import require_GET

from events.access.forms.hall import JoinForm
from events.access.forms.sign_in import SignInForm
from events.access.services.guesses import code_limits, note_wrong_guess
from events.access.services.organisers import use_sign_in_link
from events.core.services.limits import is_used_up
from events.core.views.errors import problem
from events.core.views.guard import organiser
from events.core.views.strangers import guests_language
from events.core.views.visit import posted
from events.models import Club, Event, Table
from events.overview.queries.tasks import next_step
from scoring.language import gettext, gettext_noop

_WRONG_CODE = gettext_noop(
    "No table has that code. Check it against the card on your table."
)
_TOO_MANY_CODES = gettext_noop(
    "There have been too many wrong codes. "
    "Scan the square on your table's card, or wait five minutes."
)


def home(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return join(request)
    clubs = Club.objects.run_by(organiser(request)).order_by("name")
    events = Event.objects.run_by(organiser(request)).order_by("finished", "-pk")
    # Those are on their clubs' own pages.
    events = events.exclude(finished=True, night__season__club__in=clubs)
    context = {
        "clubs": clubs,
        "events": [(event, next_step(event)) for event in events],
        "hosted": bool(settings.SITE_URL),
    }
    return render(request, "access/events.html", context)


def join(request: HttpRequest) -> HttpResponse:
    translation.activate(guests_language(request))
    form = JoinForm(posted(request))
    if not form.is_valid():
        return _join_page(request, form)
    browser = request.META.get("CSRF_COOKIE", "")
    limits = code_limits(request.META["REMOTE_ADDR"], browser)
    if is_used_up(limits):
        return _join_page(request, form, gettext(_TOO_MANY_CODES), status=429)
    if table := Table.objects.filter(code=form.cleaned_data["code"]).first():
        return redirect(table)
    note_wrong_guess(limits)
    return _join_page(request, form, gettext(_WRONG_CODE), status=422)


@require_GET
def sign_in(request: HttpRequest, key: str) -> HttpResponse:
    if link := use_sign_in_link(key):
        login(request, link.user)
        return redirect(link.destination)
    if request.user.is_authenticated:
        return redirect("home")
    advice = (
        "A sign-in link works once. For a new one, start beetledrive again: "
        "it is safe to, even while it is running."
    )
    return problem(request, "That link has been used", advice, 403)


def _join_page(
    request: HttpRequest, form: JoinForm, refusal: str = "", status: int = 200
) -> HttpResponse:
    context = {
        "typed": form.typed,
        "refusal": refusal,
        "hosted": bool(settings.SITE_URL),
    }
    return render(request, "access/join.html", context, status=status)


def log_in(request: HttpRequest) -> HttpResponseBase:
    """Sign in with a password. A site that sends mail offers a code first."""
    view = views.LoginView.as_view(
        template_name="accounts/sign_in.html"
        if settings.SITE_URL and settings.EMAIL_HOST
        else "access/login.html",
        authentication_form=SignInForm,
        extra_context={"is_open": settings.SIGN_UP_IS_OPEN},
    )
    return view(request)


log_out = views.LogoutView.as_view()
change_password = views.PasswordChangeView.as_view(
    template_name="access/password.html", success_url="/"
)
