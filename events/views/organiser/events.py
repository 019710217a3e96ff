"""Making, changing and deleting an event."""

from copy import copy

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from events.forms import show_refusal
from events.forms.event import DetailsForm, NewEventForm, PlanForm
from events.forms.rules import RulesForm
from events.models import Event
from events.queries.planning import evening
from events.services import events
from events.services.changes import changing
from events.services.rehearsal import create_rehearsal
from events.services.rules import change_rules, rules_are_locked
from events.views.access import Visit, organiser, visiting
from events.views.games import asked_game
from scoring.errors import RuleError
from scoring.games import GAMES
from scoring.rules import Rules
from scoring.words import counted


@login_required
def new(request: HttpRequest) -> HttpResponse:
    data = request.POST if request.method == "POST" else None
    details, rules = (
        NewEventForm(data),
        RulesForm(data, Rules.usual(asked_game(request))),
    )
    if details.is_valid() and rules.is_valid():
        event = events.create_event(
            organiser(request),
            rules=rules.cleaned_data["rules"],
            **details.cleaned_data,
        )
        return redirect("organiser:players", event.slug)
    context = {
        "details": details,
        "form": rules,
        "games": GAMES.values(),
        **evening(Event(), Rules.usual(rules.game)),
    }
    return render(
        request, "organiser/new.html", context, status=422 if data is not None else 200
    )


@require_POST
@login_required
def plan_new(request: HttpRequest) -> HttpResponse:
    return _plan(request, Event(), Rules.usual(asked_game(request)), locked=False)


@visiting
def plan(visit: Visit) -> HttpResponse:
    return _plan(
        visit.request,
        copy(visit.event),
        visit.event.rules,
        rules_are_locked(visit.event),
    )


def _plan(
    request: HttpRequest, event: Event, rules: Rules, locked: bool
) -> HttpResponse:
    """What the choices on the form would mean. Nothing is saved."""
    times, form = (
        PlanForm(request.POST, instance=event),
        RulesForm(request.POST, rules, locked),
    )
    if times.is_valid() and form.is_valid():
        return render(
            request,
            "organiser/_plan.html",
            evening(times.instance, form.cleaned_data["rules"]),
        )
    refusal = " ".join(
        str(error)
        for errors in [*times.errors.values(), *form.errors.values()]
        for error in errors
    )
    return render(request, "organiser/_plan.html", {"refusal": refusal})


@require_POST
@login_required
def rehearse(request: HttpRequest) -> HttpResponse:
    return redirect(
        create_rehearsal(organiser(request), Rules(rounds=4), players=14, played=1)
    )


@visiting
def settings(visit: Visit) -> HttpResponse:
    event = visit.event
    details = DetailsForm(visit.posted, instance=copy(event))
    rules = RulesForm(visit.posted, event.rules, rules_are_locked(event))
    if details.is_valid() and rules.is_valid():
        try:
            with changing(event):
                change_rules(event, rules.cleaned_data["rules"])
                events.update_event(event, **details.cleaned_data)
            return visit.go_to("home", say="Saved.")
        except RuleError as error:
            show_refusal(rules, error)
    return visit.page(
        "organiser/settings.html",
        200 if visit.posted is None else 422,
        details=details,
        form=rules,
        **evening(event, event.rules),
    )


@visiting
def delete(visit: Visit) -> HttpResponse:
    event, scores = visit.event, visit.event.scores.count()
    if visit.request.POST.get("scores") != str(scores):
        loss = f"Its {counted(event.players.count(), 'player')} and {counted(scores, 'score')} will be gone for good."
        return visit.confirm(
            f"Delete {event}?", loss, "Delete the event", "settings", scores=scores
        )
    events.delete_event(event)
    messages.success(visit.request, f"Deleted {event}.")
    return redirect("home")
