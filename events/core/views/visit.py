"""One request by someone who has been let in to an event, or a club."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, TypeVar

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db.models import Model, QuerySet
from django.http import (
    Http404,
    HttpRequest,
    HttpResponse,
    HttpResponseRedirect,
    QueryDict,
)
from django.shortcuts import get_object_or_404, render
from django.urls import reverse

from events.core.forms.refusals import error_messages
from events.core.queries.facts import Facts
from events.core.services.changes import RowWasRemoved
from events.models import Booking, Event, Guest, Player, Role, Table
from events.scores.queries.tables import Sitting, sitting
from scoring.errors import RuleError

Row = TypeVar("Row", bound=Model)


def wants_fragment(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def posted(request: HttpRequest) -> QueryDict | None:
    """Return the data to bind a form to, which is None unless it was sent."""
    return request.POST if request.method == "POST" else None


def still_there(rows: QuerySet[Row], pk: int) -> Row:
    """Return a row that the page listed, refusing if it has since been removed."""
    row = rows.filter(pk=pk).first()
    if row is None:
        raise RowWasRemoved(rows.model)
    return row


@dataclass
class BaseVisit(ABC):
    """What a view is given in place of the request: who is asking, and about what."""

    request: HttpRequest
    role: str
    ref: str

    @property
    @abstractmethod
    def owner(self) -> User: ...

    @property
    @abstractmethod
    def about(self) -> dict[str, Any]:
        """What every one of its pages has in its context."""

    @property
    def is_owner(self) -> bool:
        return self.request.user == self.owner

    @property
    def is_on_a_site(self) -> bool:
        return bool(settings.SITE_URL)

    @property
    def posted(self) -> QueryDict | None:
        return posted(self.request)

    @property
    def wants_fragment(self) -> bool:
        return wants_fragment(self.request)

    def expect_owner(self) -> None:
        if not self.is_owner:
            raise RuleError(f"Only {self.owner}, whose it is, can do that.")

    def read(self, form_class: type[forms.BaseForm]) -> dict[str, Any]:
        """Return the cleaned data that a button sent.

        A button has no fields to show an error beside, so bad data raises RuleError.
        """
        form = form_class(self.request.POST)
        if not form.is_valid():
            raise RuleError(error_messages(form)[0])
        return form.cleaned_data

    def asked(self, name: str, longest: int = 60) -> str:
        """Return a parameter from the address, such as a search."""
        return self.request.GET.get(name, "").strip()[:longest]

    def url(self, name: str, *args: object) -> str:
        return reverse(f"{self.role}:{name}", args=[self.ref, *args])

    def go_to(self, name: str, *args: object, say: str = "") -> HttpResponseRedirect:
        if say:
            messages.success(self.request, say)
        return HttpResponseRedirect(self.url(name, *args))

    def page(self, template: str, status: int = 200, **context: Any) -> HttpResponse:
        shared = {"visit": self, **self.about}
        return render(self.request, template, shared | context, status=status)

    def form_page(self, template: str, **context: Any) -> HttpResponse:
        """Render a form's page, with a 422 if the form was sent and refused."""
        status = 200 if self.posted is None else 422
        return self.page(template, status, **context)

    def confirm(
        self,
        question: str,
        consequence: str,
        button: str,
        back: str,
        fields: dict[str, object],
        shown: Facts | None = None,
    ) -> HttpResponse:
        """Ask "Are you sure?". The answer is posted to this address, with `fields`."""
        return self.page(
            "core/confirm.html",
            question=question,
            consequence=consequence,
            button=button,
            back=back,
            fields=fields,
            shown=shown,
        )


@dataclass
class Visit(BaseVisit):
    """A visit to an event."""

    event: Event
    own_table: Table | None = None
    guest: Guest | None = None

    @property
    def owner(self) -> User:
        return self.event.owner

    @property
    def about(self) -> dict[str, Any]:
        return {"event": self.event, "rules": self.event.rules}

    @property
    def is_organiser(self) -> bool:
        return self.role == Role.ORGANISER

    @property
    def is_captain(self) -> bool:
        return self.role in (Role.CAPTAIN, Role.HALL)

    @property
    def language(self) -> str:
        """The event's language, or its English for those who run it."""
        if self.role in (Role.ORGANISER, Role.HOST, Role.HELPER):
            return self.event.organisers_language
        return self.event.language

    @property
    def is_on_foot(self) -> bool:
        """Whether this page is carried round the hall, in and out of the Wi-Fi."""
        if self.is_organiser:
            return self.request.path.startswith((self.url("door"), self.url("raffle")))
        return self.role in (Role.HOST, Role.HELPER)

    @property
    def other_tables_url(self) -> str:
        """The address at which a captain changes table."""
        return self.url("home") if self.role == Role.HALL else self.event.join_url

    @property
    def sees_notes(self) -> bool:
        return self.is_organiser or self.event.helpers_see_notes

    def has_seen(self, version: int) -> bool:
        """Whether a polling page already shows this version.

        Answer it with a 204 if so, since htmx would swap in a 304.
        """
        return self.request.GET.get("version") == str(version)

    def table(self, number: int) -> Table:
        if self.own_table is None:
            return get_object_or_404(Table, event=self.event, number=number)
        if self.own_table.number != number:
            raise Http404
        return self.own_table

    def sitting(self, table: Table, round_number: int) -> Sitting:
        round = get_object_or_404(self.event.rounds, number=round_number)
        return sitting(round, table)

    def player(self, number: int) -> Player:
        if not 1 <= number <= self.event.last_player_number:
            raise Http404
        players = self.event.players.select_related("booking", "line__booking")
        player = players.filter(number=number).first()
        if player is None:
            raise RowWasRemoved(Player)
        return player

    def booking(self, pk: int) -> Booking:
        return still_there(self.event.bookings.all(), pk)
