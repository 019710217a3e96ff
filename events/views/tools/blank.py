"""Printing without an event."""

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
    options, form = BlankForm(data), RulesForm(data, Rules.usual(asked_game(request)))
    if not (options.is_valid() and form.is_valid()):
        return render(
            request,
            "tools/blank.html",
            {"options": options, "form": form, "games": GAMES.values()},
        )
    rules, chosen = (
        form.cleaned_data["rules"],
        {name: value for name, value in options.cleaned_data.items() if value},
    )
    document = chosen.pop("document")
    job = Job(
        rules,
        **{"title": f"{rules.game.name} Drive", **chosen},
        poster=document == "poster",
    )
    if lacking := unprintable(job):
        advice = f"“{lacking[0]}” has characters that need a font of your own. You can add one in an event's print room."
        return problem(request, "That will not print", advice, 422)
    return pdf_response(
        request, job, "cards" if document == "cards" else "chart", "blank"
    )
