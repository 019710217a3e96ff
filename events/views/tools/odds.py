from dataclasses import replace

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from events.forms.rules import GameForm
from events.forms.tools import RaceForm
from events.views.games import asked_game
from scoring.creatures import CHARTS, TITLES
from scoring.games import Beetle
from scoring.odds import Odds, last_part, odds, summary

WIDTH, HEIGHT = 600, 200


def odds_page(request: HttpRequest) -> HttpResponse:
    data = request.GET if "chart" in request.GET else None
    form, race = GameForm(data, asked_game(request)), RaceForm(data)
    game = form.cleaned_data["game"] if form.is_valid() else form.game
    if not isinstance(game, Beetle):
        raise Http404
    players = (race.cleaned_data["players"] if race.is_valid() else None) or 4
    ways = {
        "The usual way": (False, False),
        "Roll again after a part": (True, False),
        "Any order": (False, True),
        "Both": (True, True),
    }
    variants = {
        name: replace(game, roll_again=again, any_order=free)
        for name, (again, free) in ways.items()
    }
    creatures = {
        TITLES[key]: replace(game, chart=chart) for key, chart in CHARTS.items()
    }
    slowest, chance = max(last_part(game).items(), key=lambda item: item[1])
    context = {
        "form": form,
        "race": race,
        "game": game,
        "players": players,
        "figures": summary(game, players),
        "plot": _plot(odds(game)),
        "comparisons": {
            caption: {name: summary(each, players) for name, each in games.items()}
            for caption, games in (
                ("Ways to play", variants),
                ("Creatures, played this way", creatures),
            )
        },
        "slowest": game.chart.part(slowest),
        "chance": round(chance * 100),
        "starters": [part for part in game.chart.parts if not game.needs(part)],
    }
    return render(request, "tools/odds.html", context)


def _plot(exact: Odds) -> dict[str, object]:
    last, peak = exact.percentile(99.8), max(exact.chances)
    step, usual = (
        WIDTH / (last + 1),
        range(exact.percentile(10), exact.percentile(90) + 1),
    )
    bars = [
        {
            "turn": turn,
            "x": turn * step,
            "height": HEIGHT * chance / peak,
            "percent": chance * 100,
            "usual": turn in usual,
        }
        for turn, chance in enumerate(exact.chances[: last + 1])
    ]
    ticks = [
        (turn, (turn + 0.4) * step)
        for turn in range(0, last + 1, 10 if last < 130 else 50)
    ]
    return {"bars": bars, "width": step * 0.8, "ticks": ticks, "peak": peak * 100}
