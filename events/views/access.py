"""Who is asking, and whether they may. Every view of an event comes through `visiting` or `acting`.

The URL's namespace names a role, and its `ref` is that role's proof: the event's slug for its signed-in owner, or the
key of a helper, display or table link. Which roles reach which views is all in events/urls.py.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from typing import Any, cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseBase,
    HttpResponseRedirect,
    QueryDict,
)
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from events.models import Event, Role, Table
from events.queries import sql
from events.queries.tables import Sitting, sitting
from events.views.errors import problem
from scoring.errors import RuleError
from scoring.words import whole_number

View = Callable[..., HttpResponseBase]


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def organiser(request: HttpRequest) -> User:
    """For a view behind login_required."""
    return cast(User, request.user)


@dataclass
class Visit:
    request: HttpRequest
    role: str
    ref: str
    event: Event
    own_table: Table | None = None

    @property
    def is_organiser(self) -> bool:
        return self.role == Role.ORGANISER

    @property
    def is_captain(self) -> bool:
        return self.role == Role.CAPTAIN

    @property
    def posted(self) -> QueryDict | None:
        return self.request.POST if self.request.method == "POST" else None

    @property
    def wants_fragment(self) -> bool:
        return wants_fragment(self.request)

    def table(self, number: int) -> Table:
        if self.own_table is None:
            return get_object_or_404(Table, event=self.event, number=number)
        if self.own_table.number != number:
            raise Http404
        return self.own_table

    def sitting(self, table: Table, round_number: int) -> Sitting:
        return sitting(get_object_or_404(self.event.rounds, number=round_number), table)

    def number(self, name: str) -> int:
        """A whole number that the page put in its form."""
        return whole_number(
            self.request.POST.get(name),
            "That needs a whole number, so nothing was changed.",
        )

    def numbers(self, name: str) -> list[int]:
        return [
            whole_number(value, "Choose from the list.")
            for value in self.request.POST.getlist(name)
        ]

    def has_seen(self, version: int) -> bool:
        """Whether a polling page is up to date. It is then sent a 204, since htmx would swap in a 304."""
        return self.request.GET.get("version") == str(version)

    def url(self, name: str, *args: object) -> str:
        return reverse(f"{self.role}:{name}", args=[self.ref, *args])

    def go_to(self, name: str, *args: object, say: str = "") -> HttpResponseRedirect:
        if say:
            messages.success(self.request, say)
        return HttpResponseRedirect(self.url(name, *args))

    def page(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        shared = {"visit": self, "event": self.event, "rules": self.event.rules}
        return render(self.request, template, {**shared, **context}, status=status)

    def confirm(
        self, question: str, consequence: str, button: str, back: str, **fields: object
    ) -> HttpResponse:
        """Ask first. The answer is posted to this same address, with these fields."""
        words = {"question": question, "consequence": consequence, "button": button}
        return self.page(
            "organiser/confirm.html", 200, back=self.url(back), fields=fields, **words
        )


def visiting(view: View) -> View:
    @wraps(view)
    def admit(request: HttpRequest, ref: str, **kwargs: Any) -> HttpResponseBase:
        assert request.resolver_match
        role, table = request.resolver_match.namespace, None
        if role == Role.CAPTAIN:
            if not (
                (table := sql.table_by_key(ref))
                and (event := sql.event_by_id(table.event_id))
            ):
                raise Http404
        elif role == Role.ORGANISER:
            if not request.user.is_authenticated:
                return _ask_to_sign_in(request)
            event = get_object_or_404(Event, slug=ref, owner=request.user)
        else:
            event = get_object_or_404(Event, **{f"{role}_key": ref})
        try:
            return view(Visit(request, role, ref, event, table), **kwargs)
        except RuleError as error:  # one that the page has no place of its own for
            return problem(request, "That cannot be done", error.message, 422)

    return admit


def acting(back: str) -> Callable[[Callable[..., HttpResponseBase | None]], View]:
    """For a button. A refusal is shown on the page named `back`, where success also leads unless the view says."""

    def decorate(view: Callable[..., HttpResponseBase | None]) -> View:
        @wraps(view)
        def act(visit: Visit, **kwargs: Any) -> HttpResponseBase:
            if visit.posted is None:
                return visit.go_to(back)
            try:
                return view(visit, **kwargs) or visit.go_to(back)
            except RuleError as error:
                messages.error(visit.request, error.message)
                return visit.go_to(back)

        return visiting(act)

    return decorate


def _ask_to_sign_in(request: HttpRequest) -> HttpResponse:
    if wants_fragment(request):
        return HttpResponse(status=403)
    return redirect_to_login(request.path)
