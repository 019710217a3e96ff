"""The chart editor, for an event or on its own."""

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.forms.chart import ChartForm, read_chart
from events.services.rules import change_rules
from events.views.access import Visit, visiting, wants_fragment
from events.views.downloads import download
from scoring.artwork import strokes
from scoring.chart import Chart
from scoring.creatures import CHARTS, TITLES
from scoring.errors import RuleError
from scoring.games import Beetle


def editor(request: HttpRequest) -> HttpResponse:
    def use(chart: Chart) -> HttpResponse:
        return redirect(
            f"{reverse('blank')}?{urlencode({'own': json.dumps(chart.to_data())})}"
        )

    return _edit(
        request,
        Beetle(),
        use,
        lambda template, status, **context: render(
            request, template, context, status=status
        ),
    )


@visiting
def event_editor(visit: Visit) -> HttpResponse:
    rules = visit.event.rules
    if (game := rules.drawing_game) is None:
        raise Http404

    def use(chart: Chart) -> HttpResponse:
        change_rules(visit.event, replace(rules, game=replace(game, chart=chart)))
        return visit.go_to(
            "home",
            say="The chart is saved. Anything already printed shows the old one.",
        )

    return _edit(visit.request, game, use, visit.page)


def _edit(
    request: HttpRequest,
    game: Beetle,
    use: Callable[[Chart], HttpResponse],
    page: Callable[..., HttpResponse],
) -> HttpResponse:
    start = request.GET.get("from")
    chart = CHARTS.get(start) if start else game.chart
    form, refusal = ChartForm(request.POST or None, chart), ""
    try:
        if "load" in request.POST:
            chart = read_chart(request.FILES.get("file") or "")
            form = ChartForm(None, chart)
        elif request.POST:
            chart = form.chart()
            if "download" in request.POST:
                text = json.dumps(chart.to_data(), indent=2, ensure_ascii=False)
                return download(
                    text, f"{slugify(chart.name) or 'chart'}.json", "application/json"
                )
            if "use" in request.POST:
                return use(chart)
    except RuleError as error:
        chart, refusal = None, error.message
    return page(
        "tools/_chart_preview.html" if wants_fragment(request) else "tools/chart.html",
        422 if refusal else 200,
        form=form,
        refusal=refusal,
        game=chart and replace(game, chart=chart),
        lost_artwork=chart and form["artwork"].value() and not strokes(chart),
        starts=TITLES,
    )
