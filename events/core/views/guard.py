"""Who is asking, and whether they may.

Every view of an event comes through `visiting` or `acting`. The URL's namespace names
a role, and its `ref` is that role's proof: the event's slug for its signed-in owner
or committee, or else the key in a link. Which roles reach which views is all in
events/urls.py and, for a site, events/site_urls.py.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, cast

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404
from django.utils import translation

from beetledrive import awake
from events.core.queries import sql
from events.core.services.changes import OutOfDate
from events.core.services.faults import BackupFailed
from events.core.services.receipts import current_request
from events.core.views.visit import Visit, wants_fragment
from events.models import Event, Guest, Role
from events.models.access import LOCAL_ORGANISER
from scoring.errors import RuleError

View = Callable[..., HttpResponseBase]
Action = Callable[..., HttpResponseBase | None]


def organiser(request: HttpRequest) -> User:
    """Return the signed-in user, in a view that is behind login_required."""
    return cast(User, request.user)


def owns_the_laptop(request: HttpRequest) -> bool:
    """Whether this is a laptop's one organiser, who may touch every event."""
    return not settings.SITE_URL and request.user.get_username() == LOCAL_ORGANISER


def may_make_events(request: HttpRequest) -> bool:
    """Whether to offer a new event. On a site, a stranger can sign in to make one."""
    return request.user.is_authenticated or bool(settings.SITE_URL)


def visiting(view: View) -> View:
    """Check the visitor's proof, and give the view a Visit in place of the request."""

    @wraps(view)
    def admit(request: HttpRequest, ref: str, **kwargs: Any) -> HttpResponseBase:
        assert request.resolver_match
        role = request.resolver_match.namespace
        if role == Role.ORGANISER and not request.user.is_authenticated:
            return _ask_to_sign_in(request)
        visit = _check_proof(request, role, ref)
        translation.activate(visit.language)
        if role not in (Role.ORGANISER, Role.STANDINGS):  # a phone or the big screen
            awake.note_activity()
        if current := current_request():
            current.role = role
        return view(visit, **kwargs)

    return admit


def visiting_from(back: str) -> Callable[[View], View]:
    """Decorate as `visiting`, but go to the page `back` if the subject was removed."""

    def decorate(view: View) -> View:
        @wraps(view)
        def show(visit: Visit, **kwargs: Any) -> HttpResponseBase:
            try:
                return view(visit, **kwargs)
            except OutOfDate as error:
                messages.error(visit.request, error.message)
                return visit.go_to(back)

        return visiting(show)

    return decorate


def acting(back: str) -> Callable[[Action], View]:
    """Decorate a button's view, which then leads to the page named `back`.

    The view may return another response. A refusal is shown on `back` too.
    """

    def decorate(view: Action) -> View:
        @wraps(view)
        def act(visit: Visit, **kwargs: Any) -> HttpResponseBase:
            if visit.posted is None:
                return visit.go_to(back)
            try:
                return view(visit, **kwargs) or visit.go_to(back)
            except (RuleError, BackupFailed) as error:
                messages.error(visit.request, error.message)
                return visit.go_to(back)

        return visiting(act)

    return decorate


def _check_proof(request: HttpRequest, role: str, ref: str) -> Visit:
    if role == Role.CAPTAIN:
        found = sql.table_and_event(ref)
        if found is None:
            raise Http404
        table, event = found
        return Visit(request, role, ref, event, table)
    if role == Role.ORGANISER:
        event = get_object_or_404(Event.objects.run_by(organiser(request)), slug=ref)
    elif role == Role.GUEST:
        guest = get_object_or_404(Guest, key=ref, event__owner__is_active=True)
        return Visit(request, role, ref, guest.event, guest=guest)
    elif role == Role.BOOKING:  # its key may have been typed from a poster
        event = get_object_or_404(Event, booking_key=ref.lower(), owner__is_active=True)
    else:
        event = get_object_or_404(Event, **{f"{role}_key": ref})
    return Visit(request, role, ref, event)


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if wants_fragment(request):
        return HttpResponse(status=403)
    return redirect_to_login(request.path)
