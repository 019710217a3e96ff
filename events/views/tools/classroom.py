"""For a room with one screen: the dice, fair tables and the chart."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from events.forms.tools import ClassForm, RollerForm
from events.views.access import wants_fragment
from events.views.games import asked_game
from scoring.creatures import TITLES
from scoring.games import Beetle
from scoring.seating import first_seating, table_sizes


def dice(request: HttpRequest) -> HttpResponse:
    form, rng = RollerForm(request.GET), SystemRandom()
    chosen = form.cleaned_data if form.is_valid() else {}
    game = (
        asked_game(request)
        if request.GET.get("game") or request.GET.get("own")
        else None
    )
    chart = game.chart if isinstance(game, Beetle) else None
    count = chosen.get("dice") or (game.equipment()[0] if game else 1)
    faces = [rng.randint(1, 6) for _ in range(count if chosen.get("roll") else 0)]
    context: dict[str, Any] = {
        "count": count,
        "chart": chart,
        "charts": TITLES,
        "number": chosen.get("roll") or 0,
    }
    context.update(
        rolled=[(face, chart and chart.on_face(face)) for face in faces],
        total=sum(faces),
    )
    return render(
        request,
        "tools/_roll.html" if wants_fragment(request) else "tools/dice.html",
        context,
    )


def classroom(request: HttpRequest) -> HttpResponse:
    form, tables = ClassForm(request.POST or None), []
    if form.is_valid():
        names = form.cleaned_data["names"]
        sizes = dict(enumerate(table_sizes(len(names), form.cleaned_data["seats"]), 1))
        room = first_seating(range(len(names)), sizes, rng=SystemRandom())
        tables = [sorted(names[index] for index in table) for table in room.values()]
    context = {"form": form, "tables": tables, "charts": TITLES}
    return render(
        request, "tools/classroom.html", context, status=422 if form.errors else 200
    )


def wall_chart(request: HttpRequest) -> HttpResponse:
    game = asked_game(request)
    return render(
        request,
        "tools/wall_chart.html",
        {"game": game, "drawing": isinstance(game, Beetle)},
    )
