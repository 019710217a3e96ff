"""The chart editor, for an event or on its own."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.core.queries.facts import facts_of
from events.core.views.downloads import download
from events.core.views.guard import visiting
from events.core.views.visit import Visit, wants_fragment
from events.setup.forms.rules import OWN_CHART
from events.setup.services.rules import change_rules, locked_rounds
from events.setup.views.own_charts import ask_before_losing
from events.tools.forms.chart import ChartButtonsForm, ChartForm
from events.tools.forms.chart_files import (
    file_text,
    pack_chart,
    read_chart,
    unpack_chart,
)
from events.tools.views.games import asked_game
from scoring import sketch
from scoring.artwork import unpictured
from scoring.chart import Chart
from scoring.creatures import CHARTS, GROUPS, TITLES, built_in_key
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.games import Beetle

_LOCKED = "Scores have been entered, so this chart's numbers can no longer change."


@dataclass(frozen=True)
class _Editing:
    """What differs between an event's editor and the one that needs no event."""

    game: Beetle
    use: Callable[[Chart], HttpResponse]
    # In place of `use`, for a chart that did not begin as the game's.
    use_instead: Callable[[Chart], HttpResponse]
    page: Callable[..., HttpResponse]
    locked: bool = False


def editor(request: HttpRequest) -> HttpResponse:
    """Show the editor with no event. Using a chart leads to printing a kit."""
    game = asked_game(request)
    if not isinstance(game, Beetle):
        raise Http404

    def print_with(chart: Chart) -> HttpResponse:
        # The rest of the address is the kit's other choices, if they came from there.
        query = request.GET.copy()
        for name in "chart", "game":
            query.pop(name, None)
        query["own"] = pack_chart(chart)
        return redirect(f"{reverse('kit')}?{query.urlencode()}")

    def page(template: str, status: int, **context: Any) -> HttpResponse:
        return render(request, template, context, status=status)

    return _edit(request, _Editing(game, print_with, print_with, page))


@visiting
def event_editor(visit: Visit) -> HttpResponse:
    """Edit one round's creature, and save it for every round that has it."""
    rules = visit.event.rules
    number = _asked_round(visit)
    game = rules.in_round(number).drawing_game
    if game is None:
        raise Http404
    rounds = rules.rounds_with(game.chart)
    locked = not locked_rounds(visit.event).isdisjoint(rounds)
    takes_turns = len(rules.drawing_games) > 1

    def save(chart: Chart) -> HttpResponse:
        change_rules(visit.event, rules.with_chart_replaced(game.chart, chart))
        saved = "The chart is saved. Anything already printed shows the old one."
        return visit.go_to("creatures" if takes_turns else "home", say=saved)

    def ask_first(chart: Chart) -> HttpResponse:
        if built_in_key(game.chart) or chart.is_same(game.chart):
            return save(chart)
        return ask_before_losing(
            visit,
            [game.chart],
            f"“{chart.name}” would take its place.",
            back=f"{visit.url('chart')}?round={number}",
            fields={"sure": pack_chart(chart)},
            shown=facts_of(rules),
        )

    page = partial(visit.page, round_number=number, turns=takes_turns and rounds)
    return _edit(visit.request, _Editing(game, save, ask_first, page, locked))


def _asked_round(visit: Visit) -> int:
    asked = visit.asked("round") or "1"
    for number in range(1, visit.event.rules.rounds + 1):
        if asked == str(number):
            return number
    raise Http404


def _edit(request: HttpRequest, editing: _Editing) -> HttpResponse:
    """Show the editor, or act on whichever of its buttons was pressed."""
    start = request.GET.get("chart") or OWN_CHART
    afresh = start != OWN_CHART and not editing.locked
    chart = CHARTS.get(start) if afresh else editing.game.chart
    form = ChartForm(request.POST or None, chart, editing.locked, afresh)
    buttons = ChartButtonsForm(request.POST, request.FILES)
    buttons.full_clean()
    pressed = buttons.cleaned_data
    try:
        if pressed.get("sure"):
            chart = unpack_chart(pressed["sure"])
            form = ChartForm(None, chart)  # to show, if it is refused
            return editing.use(chart)
        if pressed["load"]:
            chart = read_chart(pressed.get("file") or "")
            if editing.locked and chart != editing.game.chart:
                raise RuleError(_LOCKED)
            form = ChartForm(None, chart, editing.locked, afresh=True)
        elif form.is_bound:
            chart = form.chart()
            if pressed["download"]:
                return _as_file(chart)
            if pressed["use"] and (afresh or form.cleaned_data["afresh"]):
                return editing.use_instead(chart)
            if pressed["use"]:
                return editing.use(chart)
    except RuleError as error:
        return _page(request, editing, form, chart=None, refusal=error.message)
    return _page(request, editing, form, chart)


def _page(
    request: HttpRequest,
    editing: _Editing,
    form: ChartForm,
    chart: Chart | None,
    refusal: str = "",
) -> HttpResponse:
    to_draw = unpictured(chart) if chart else []
    is_fragment = wants_fragment(request)
    return editing.page(
        "tools/_chart_changed.html" if is_fragment else "tools/chart.html",
        422 if refusal else 200,
        form=form,
        refusal=refusal,
        locked=editing.locked,
        game=replace(editing.game, chart=chart) if chart else None,
        to_draw=listed(f"the {part.noun}" for part in to_draw),
        is_unsaved=request.method == "POST" or "own" in request.GET,
        starts=_starting_charts(),
        most_lines=sketch.MOST_LINES,
        most_points=sketch.MOST_POINTS,
    )


def _starting_charts() -> dict[str, dict[str, str]]:
    """Return the built-in charts to start from: heading -> key -> title."""
    starts = {}
    for heading, keys in GROUPS.items():
        starts[heading] = {key: TITLES[key] for key in keys}
    return starts


def _as_file(chart: Chart) -> HttpResponse:
    name = slugify(chart.name) or "chart"
    return download(file_text(chart), f"{name}.json", "application/json")
