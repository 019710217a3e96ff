"""The chart editor, for an event or on its own, and printing without an event."""

import json
from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.text import slugify

from events.forms.chart import ChartForm, read_chart
from events.forms.printing import BlankForm
from events.forms.rules import RulesForm
from events.printing.coverage import unprintable
from events.printing.job import Job
from events.services.rules import change_rules
from events.views.access import Visit, visiting
from events.views.downloads import download, pdf_response
from events.views.errors import problem
from events.views.games import asked_game
from scoring.artwork import strokes
from scoring.chart import Chart
from scoring.creatures import CHARTS, TITLES
from scoring.errors import RuleError
from scoring.games import GAMES, Beetle
from scoring.rules import Rules


def blank(request: HttpRequest) -> HttpResponse:
    data = request.GET if "document" in request.GET else None
    options, form = BlankForm(data), RulesForm(data, Rules.usual(asked_game(request)))
    if not (options.is_valid() and form.is_valid()):
        return render(request, "tools/blank.html", {"options": options, "form": form, "games": GAMES.values()})
    rules, chosen = form.cleaned_data["rules"], {name: value for name, value in options.cleaned_data.items() if value}
    document = chosen.pop("document")
    job = Job(rules, **{"title": f"{rules.game.name} Drive", **chosen}, poster=document == "poster")
    if lacking := unprintable(job):
        advice = (
            f"“{lacking[0]}” has characters that need a font of your own. You can add one in an event's print room."
        )
        return problem(request, "That will not print", advice, 422)
    return pdf_response(request, job, "cards" if document == "cards" else "chart", "blank")


def editor(request: HttpRequest) -> HttpResponse:
    def use(chart: Chart) -> HttpResponse:
        return redirect(f"{reverse('blank')}?{urlencode({'own': json.dumps(chart.to_data())})}")

    return _edit(
        request, Beetle(), use, lambda template, status, **context: render(request, template, context, status=status)
    )


@visiting
def event_editor(visit: Visit) -> HttpResponse:
    rules = visit.event.rules
    if (game := rules.drawing_game) is None:
        raise Http404

    def use(chart: Chart) -> HttpResponse:
        change_rules(visit.event, replace(rules, game=replace(game, chart=chart)))
        return visit.go_to("home", say="The chart is saved. Anything already printed shows the old one.")

    return _edit(visit.request, game, use, visit.page)


def _edit(
    request: HttpRequest, game: Beetle, use: Callable[[Chart], HttpResponse], page: Callable[..., HttpResponse]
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
                return download(text, f"{slugify(chart.name) or 'chart'}.json", "application/json")
            if "use" in request.POST:
                return use(chart)
    except RuleError as error:
        chart, refusal = None, error.message
    return page(
        "tools/_chart_preview.html" if getattr(request, "htmx", False) else "tools/chart.html",
        422 if refusal else 200,
        form=form,
        refusal=refusal,
        game=chart and replace(game, chart=chart),
        lost_artwork=chart and form["artwork"].value() and not strokes(chart),
        starts=TITLES,
    )
