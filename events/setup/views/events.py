"""Making an event, and changing its settings."""

from copy import copy
from dataclasses import asdict
from typing import Any

from django.conf import settings as django_settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import translation
from django.views.decorators.http import require_POST

from events.core.forms.key import KeyForm
from events.core.forms.refusals import error_messages, refusals_on
from events.core.queries.facts import RULES, facts_of
from events.core.regions import region_of_browser
from events.core.services.staleness import is_as_shown
from events.core.views.guard import organiser, visiting
from events.core.views.visit import Visit, posted
from events.models import Event
from events.printing.forms.poster import NewPosterForm
from events.setup.forms.event import NewEventForm, PlanForm, SettingsForm, WhereNextForm
from events.setup.forms.rules import RulesForm
from events.setup.queries import evening, finish_query
from events.setup.services.events import create_event
from events.setup.services.rehearsal import create_short_rehearsal
from events.setup.services.rules import rules_are_locked, save_settings
from events.setup.views.own_charts import ask_before_losing
from events.tools.views.games import asked_game
from scoring.creatures import built_in_key
from scoring.rules import Rules

_ON_THE_POSTER = ["chart", *NewPosterForm.base_fields]


@login_required
def new(request: HttpRequest) -> HttpResponse:
    data = posted(request)
    usual = Rules.usual(asked_game(request))
    details = NewEventForm(data, instance=_usual_event(request))
    rules = RulesForm(data, usual)
    if details.is_valid() and rules.is_valid():
        chosen = rules.cleaned_data["rules"]
        event = create_event(organiser(request), rules=chosen, **details.cleaned_data)
        _warn_of_doubtful_finish(request, event)
        _warn_of_duplicate(request, event)
        then = WhereNextForm(data)
        route = then.cleaned_data["then"] if then.is_valid() else ""
        return redirect(f"organiser:{route or 'overview'}", event.slug)
    context: dict[str, Any] = {
        "details": details,
        "form": rules,
        "poster": _poster_url(request),
    }
    context["hosted"] = bool(django_settings.SITE_URL)
    context |= _planner_context(data, Event(), usual)
    status = 200 if data is None else 422
    return render(request, "setup/new.html", context, status=status)


@require_POST
@login_required
def plan_new(request: HttpRequest) -> HttpResponse:
    """Redraw the planner and the poster as the form for a new event is filled in."""
    usual = Rules.usual(asked_game(request))
    context = _planner_context(request.POST, _usual_event(request), usual)
    context["poster"] = _poster_url(request)
    return render(request, "setup/_redrawn.html", context)


@visiting
def plan(visit: Visit) -> HttpResponse:
    """Redraw the planner as an event's settings are edited."""
    event = visit.event
    locked = rules_are_locked(event)
    context = _planner_context(visit.request.POST, event, event.rules, locked)
    return render(visit.request, "setup/_redrawn.html", context)


@require_POST
@login_required
def rehearse(request: HttpRequest) -> HttpResponse:
    event = create_short_rehearsal(organiser(request), region_of_browser(request))
    return redirect(event.desk_url)


@visiting
def settings(visit: Visit) -> HttpResponse:
    event = visit.event
    locked = rules_are_locked(event)
    details = SettingsForm(visit.posted, instance=copy(event))
    rules = RulesForm(visit.posted, event.rules, locked)
    if details.is_valid() and rules.is_valid():
        if _would_lose_own_chart(visit, rules.cleaned_data["rules"]):
            return _ask_before_losing_chart(visit, rules.cleaned_data["rules"])
        with refusals_on(rules):
            save_settings(event, rules.cleaned_data["rules"], details.cleaned_data)
            if {"starts_at", "ends_by"} & set(details.changed_data):
                _warn_of_doubtful_finish(visit.request, event)
            if then := visit.read(WhereNextForm)["then"]:
                return visit.go_to(then)
            return visit.go_to("overview", say="Saved.")
    return visit.form_page(
        "setup/settings.html",
        details=details,
        form=rules,
        **_planner_context(visit.posted, event, event.rules, locked),
    )


def _usual_event(request: HttpRequest) -> Event:
    """Return an unsaved event that suits the browser, and switch to its English."""
    event = Event(**asdict(region_of_browser(request)))
    translation.activate(event.organisers_language)
    return event


def _would_lose_own_chart(visit: Visit, chosen: Rules) -> bool:
    old = visit.event.rules.drawing_game
    new = chosen.drawing_game
    if not (old and new) or "sure" in visit.request.POST:
        return False
    if built_in_key(old.chart) or new.chart.is_same(old.chart):
        return False
    # A page opened before the chart was made sends the earlier one, which is ignored.
    return not is_as_shown(RULES, "options.chart", new.chart.to_data())


def _ask_before_losing_chart(visit: Visit, chosen: Rules) -> HttpResponse:
    event = visit.event
    fields: dict[str, object] = {**visit.request.POST.dict(), "sure": ""}
    for name in "csrfmiddlewaretoken", *KeyForm.base_fields:
        fields.pop(name, None)  # the confirmation page has its own
    return ask_before_losing(
        visit,
        event.rules.charts[:1],
        f"“{chosen.game.name}” would take its place.",
        back=visit.url("settings"),
        fields=fields,
        shown={**facts_of(event), **facts_of(event.rules)},
    )


def _warn_of_doubtful_finish(request: HttpRequest, event: Event) -> None:
    """Warn of a doubtful finish time, in case the planner had no chance to."""
    if query := finish_query(event):
        messages.warning(request, f"{query} The times are in Settings.")


def _warn_of_duplicate(request: HttpRequest, event: Event) -> None:
    """Warn if the organiser has another event with this name and date.

    Going Back in the browser brings a fresh form, which makes a second event.
    """
    alike = Event.objects.filter(owner=event.owner, name=event.name, date=event.date)
    if alike.count() > 1:
        messages.warning(
            request,
            f"You already had an event called {event}, and this is another. "
            "If you did not mean it, delete it in Settings.",
        )


def _poster_url(request: HttpRequest) -> str:
    """Return the address of the poster's picture, for what has been filled in."""
    typed = request.POST.dict()
    query = {name: typed[name] for name in _ON_THE_POSTER if name in typed}
    query["game"] = asked_game(request).key
    return reverse("new-poster", query=query)


def _planner_context(
    data: QueryDict | None, event: Event, rules: Rules, locked: bool = False
) -> dict[str, Any]:
    """Return the planner's context for the choices on the form. Nothing is saved."""
    form = RulesForm(data, rules, locked)
    context = {"who_moves": form.who_moves()}
    if data is None:
        return context | evening(event, rules)
    times = PlanForm(data, instance=copy(event))
    if times.is_valid() and form.is_valid():
        return context | evening(times.instance, form.cleaned_data["rules"])
    return context | {"refusal": " ".join(error_messages(times, form))}
