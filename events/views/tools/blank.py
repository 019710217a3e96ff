"""Printing without an event."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.forms.printing import BlankForm
from events.forms.rules import RulesForm
from events.printing.coverage import unprintable
from events.printing.job import Job
from events.views.downloads import pdf_response
from events.views.errors import problem
from events.views.games import asked_game
from scoring.games import GAMES
from scoring.rules import Rules


def blank(request: HttpRequest) -> HttpResponse:
    data = request.GET if "document" in request.GET else None
    options = BlankForm(data)
    form = RulesForm(data, Rules.usual(asked_game(request)))
    if not (options.is_valid() and form.is_valid()):
        context = {"options": options, "form": form, "games": GAMES.values()}
        return render(request, "tools/blank.html", context)

    job = _job(form.cleaned_data["rules"], options.cleaned_data)
    if lacking := unprintable(job):
        advice = (
            f"“{lacking[0]}” has characters that need a font of your own. "
            "You can add one in an event's print room."
        )
        return problem(request, "That will not print", advice, 422)

    document = options.cleaned_data["document"]
    if document == "poster":
        document = "chart"  # the job says to draw it large
    return pdf_response(request, job, document, "blank")


def _job(rules: Rules, options: dict[str, Any]) -> Job:
    """Whatever was left blank takes its default."""
    chosen = {name: value for name, value in options.items() if value}
    chosen.setdefault("title", f"{rules.game.name} Drive")
    document = chosen.pop("document")
    return Job(rules, poster=document == "poster", **chosen)
