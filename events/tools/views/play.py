"""Playing at one table."""

from random import SystemRandom

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import select_template

from events.setup.forms.rules import GameForm
from events.tools.forms.choices import PlayersForm
from events.tools.forms.match import Match, MatchForm
from events.tools.views.games import asked_game
from scoring.errors import RuleError
from scoring.names import short_names
from scoring.referee import Choice
from scoring.table_game import PLAY_ON, ThrowOff
from scoring.words import with_names


def play(request: HttpRequest) -> HttpResponse:
    """Start a game at one table, or apply a button press to the posted game."""
    form = MatchForm(request.POST)
    try:
        match = form.match_so_far()
    except RuleError as error:
        return _start_again(request, error.message)
    if match is None:
        return _start(request)

    try:
        match = match.after_press(form.press(), SystemRandom())
    except RuleError as error:
        return _match_page(request, match, error.message)
    return _match_page(request, match)


def _start(request: HttpRequest) -> HttpResponse:
    players = PlayersForm(request.POST or None)
    form = GameForm(request.POST or None, asked_game(request))
    if not (players.is_valid() and form.is_valid()):
        return _start_page(request, players, form)
    game = form.cleaned_data["game"]
    names = players.cleaned_data["names"]
    try:
        match = Match(game, names, [], [], players.cleaned_data["partners"])
    except RuleError as error:
        return _start_page(request, players, form, error.message)
    return _match_page(request, match)


def _start_again(request: HttpRequest, refusal: str) -> HttpResponse:
    form = GameForm(None, asked_game(request))
    return _start_page(request, PlayersForm(), form, refusal)


def _start_page(
    request: HttpRequest, players: PlayersForm, form: GameForm, refusal: str = ""
) -> HttpResponse:
    context = {
        "players": players,
        "form": form,
        "refusal": refusal,
    }
    status = 422 if refusal or players.is_bound else 200
    return render(request, "tools/play.html", context, status=status)


def _match_page(request: HttpRequest, match: Match, refusal: str = "") -> HttpResponse:
    state = match.state
    names = dict(enumerate(match.names))
    short = short_names(names)
    players = []
    for index, name in names.items():
        score = state.scores[index]
        players.append(
            {"name": name, "short": short[index], "index": index, "score": score}
        )

    boards = ["tools/games/_scores.html"]
    if not isinstance(state, ThrowOff):
        boards.insert(0, f"tools/games/_{match.game.key}.html")

    choices = [] if state.finished else state.choices()
    context = {
        "match": match,
        "state": state,
        "refusal": refusal,
        "board": select_template(boards),
        "players": players,
        "player": names[state.turn],
        # This changes when the turn does, so that a double tap cannot reach the next.
        "turn": f"{type(state).__name__} {state.turn} {state.scores}",
        "winners": [names[winner] for winner in state.winners],
        "news": with_names(state.news, names),
        "status": with_names(state.status(), names),
        "buttons": [choice for choice in choices if choice.shown_as == "button"],
        "keeps": _keep_labels(choices),
        "play_on": PLAY_ON if state.played_on() else "",
    }
    return render(request, "tools/match.html", context, status=422 if refusal else 200)


def _keep_labels(choices: list[Choice]) -> dict[str, str]:
    """Return a label for each handful of dice that may be kept, by faces: "1 1 5"."""
    labels = {}
    for choice in choices:
        if choice.shown_as == "dice":
            _verb, *faces = choice.move.split()
            labels[" ".join(faces)] = choice.label
    return labels
