"""Playing at one table, the dice roller and the classroom."""

from random import SystemRandom
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import select_template

from events.forms.rules import GameForm
from events.forms.tools import ClassForm, Match, PlayersForm, RollerForm
from events.views.games import asked_game
from scoring.creatures import TITLES
from scoring.errors import RuleError
from scoring.games import GAMES, Beetle
from scoring.seating import first_seating, table_sizes
from scoring.table_game import ThrowOff
from scoring.words import with_names


def play(request: HttpRequest) -> HttpResponse:
    data, refusal = request.POST or None, ""
    if "match" in request.POST:
        try:
            return _after_press(request, Match.unpack(request.POST["match"]))
        except RuleError as error:
            data, refusal = None, error.message
    players, form = PlayersForm(data), GameForm(data, asked_game(request))
    if players.is_valid() and form.is_valid():
        return _table(request, Match(form.cleaned_data["game"], players.cleaned_data["names"], [], []))
    context = {"players": players, "form": form, "games": GAMES.values(), "refusal": refusal}
    return render(request, "tools/play.html", context, status=422 if request.POST else 200)


def _after_press(request: HttpRequest, match: Match) -> HttpResponse:
    try:
        return _table(request, match.after(request.POST, SystemRandom()))
    except RuleError as error:
        return _table(request, match, error.message)


def _table(request: HttpRequest, match: Match, refusal: str = "") -> HttpResponse:
    state, names = match.state, dict(enumerate(match.names))
    boards = [] if isinstance(state, ThrowOff) else [f"games/_{match.game.key}.html"]
    choices = [] if state.finished else state.choices()
    context = {
        "match": match,
        "state": state,
        "refusal": refusal,
        "board": select_template([*boards, "games/_scores.html"]),
        "players": [{"name": name, "index": index, "score": state.scores[index]} for index, name in names.items()],
        "player": names[state.turn],
        "winners": [names[winner] for winner in state.winners],
        "news": with_names(state.news, names),
        "status": with_names(state.status(), names),
        "buttons": [choice for choice in choices if choice.shown_as == "button"],
        "keeps": {" ".join(choice.move.split()[1:]): choice.label for choice in choices if choice.shown_as == "dice"},
    }
    return render(request, "tools/match.html", context, status=422 if refusal else 200)


def dice(request: HttpRequest) -> HttpResponse:
    form, rng = RollerForm(request.GET), SystemRandom()
    chosen = form.cleaned_data if form.is_valid() else {}
    game = asked_game(request) if request.GET.get("game") or request.GET.get("own") else None
    chart = game.chart if isinstance(game, Beetle) else None
    count = chosen.get("dice") or (game.equipment()[0] if game else 1)
    faces = [rng.randint(1, 6) for _ in range(count if chosen.get("roll") else 0)]
    context: dict[str, Any] = {"count": count, "chart": chart, "charts": TITLES, "number": chosen.get("roll") or 0}
    context.update(rolled=[(face, chart and chart.on_face(face)) for face in faces], total=sum(faces))
    return render(request, "tools/_roll.html" if getattr(request, "htmx", False) else "tools/dice.html", context)


def classroom(request: HttpRequest) -> HttpResponse:
    form, tables = ClassForm(request.POST or None), []
    if form.is_valid():
        names = form.cleaned_data["names"]
        sizes = dict(enumerate(table_sizes(len(names), form.cleaned_data["seats"]), 1))
        room = first_seating(range(len(names)), sizes, rng=SystemRandom())
        tables = [sorted(names[index] for index in table) for table in room.values()]
    context = {"form": form, "tables": tables, "charts": TITLES}
    return render(request, "tools/classroom.html", context, status=422 if form.errors else 200)


def wall_chart(request: HttpRequest) -> HttpResponse:
    game = asked_game(request)
    return render(request, "tools/wall_chart.html", {"game": game, "drawing": isinstance(game, Beetle)})
