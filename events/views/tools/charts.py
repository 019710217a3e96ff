"""The chart editor, for an event or on its own."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.forms.chart import ChartButtonsForm, ChartForm, read_chart
from events.services.rules import change_rules
from events.views.access import visiting
from events.views.downloads import download
from events.views.visit import Visit, wants_fragment
from scoring.artwork import strokes
from scoring.chart import Chart
from scoring.creatures import CHARTS, TITLES
from scoring.errors import RuleError
from scoring.games import Beetle


def editor(request: HttpRequest) -> HttpResponse:
    def print_with(chart: Chart) -> HttpResponse:
        query = urlencode({"own": json.dumps(chart.to_data())})
        return redirect(f"{reverse('blank')}?{query}")

    def page(template: str, status: int, **context: Any) -> HttpResponse:
        return render(request, template, context, status=status)

    return _edit(request, Beetle(), print_with, page)


@visiting
def event_editor(visit: Visit) -> HttpResponse:
    rules = visit.event.rules
    game = rules.drawing_game
    if game is None:
        raise Http404

    def save(chart: Chart) -> HttpResponse:
        change_rules(visit.event, replace(rules, game=replace(game, chart=chart)))
        saved = "The chart is saved. Anything already printed shows the old one."
        return visit.go_to("home", say=saved)

    return _edit(visit.request, game, save, visit.page)


def _edit(
    request: HttpRequest,
    game: Beetle,
    use: Callable[[Chart], HttpResponse],
    page: Callable[..., HttpResponse],
) -> HttpResponse:
    start = request.GET.get("from")
    chart = CHARTS.get(start) if start else game.chart
    form = ChartForm(request.POST or None, chart)
    buttons = ChartButtonsForm(request.POST, request.FILES)
    buttons.full_clean()
    pressed = buttons.cleaned_data
    refusal = ""
    try:
        if pressed["load"]:
            chart = read_chart(pressed.get("file") or "")
            form = ChartForm(None, chart)
        elif form.is_bound:
            chart = form.chart()
            if pressed["download"]:
                return _as_file(chart)
            if pressed["use"]:
                return use(chart)
    except RuleError as error:
        chart = None
        refusal = error.message
    return page(
        "tools/_chart_preview.html" if wants_fragment(request) else "tools/chart.html",
        422 if refusal else 200,
        form=form,
        refusal=refusal,
        game=replace(game, chart=chart) if chart else None,
        lost_artwork=chart and form["artwork"].value() and not strokes(chart),
        starts=TITLES,
    )


def _as_file(chart: Chart) -> HttpResponse:
    text = json.dumps(chart.to_data(), indent=2, ensure_ascii=False)
    name = slugify(chart.name) or "chart"
    return download(text, f"{name}.json", "application/json")
