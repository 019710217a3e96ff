"""Playing at one table."""

from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import select_template

from events.forms.match import Match
from events.forms.rules import GameForm
from events.forms.tools import PlayersForm
from events.views.games import asked_game
from scoring.errors import RuleError
from scoring.games import GAMES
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
        return _table(
            request,
            Match(form.cleaned_data["game"], players.cleaned_data["names"], [], []),
        )
    context = {
        "players": players,
        "form": form,
        "games": GAMES.values(),
        "refusal": refusal,
    }
    return render(
        request, "tools/play.html", context, status=422 if request.POST else 200
    )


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
        "players": [
            {"name": name, "index": index, "score": state.scores[index]}
            for index, name in names.items()
        ],
        "player": names[state.turn],
        "winners": [names[winner] for winner in state.winners],
        "news": with_names(state.news, names),
        "status": with_names(state.status(), names),
        "buttons": [choice for choice in choices if choice.shown_as == "button"],
        "keeps": {
            " ".join(choice.move.split()[1:]): choice.label
            for choice in choices
            if choice.shown_as == "dice"
        },
    }
    return render(request, "tools/match.html", context, status=422 if refusal else 200)
