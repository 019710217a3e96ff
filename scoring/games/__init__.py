"""One module a game. A module put here is found by itself."""

import pkgutil
from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from typing import Any

from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games.beetle import Beetle
from scoring.words import listed

__all__ = ["GAMES", "Beetle", "load"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

GAMES: dict[str, type[Game]] = {game.key: game for game in Game.__subclasses__()}


def load(game: str | Mapping[str, Any], /, **options: Any) -> Game:
    """Make a game from its key, a built-in chart's key or a chart as data."""
    if not isinstance(game, str):
        game, options = Beetle.key, {**options, "chart": Chart.from_data(game)}
    elif game in CHARTS:
        chart = (
            Chart.from_data(options["chart"]) if "chart" in options else CHARTS[game]
        )
        game, options = Beetle.key, {**options, "chart": chart}
    if game not in GAMES:
        raise RuleError(
            f"There is no game called “{game}”. Choose {listed({**CHARTS, **GAMES}, 'or')}.",
            "game",
        )
    if unknown := sorted(options.keys() - {each.name for each in fields(GAMES[game])}):
        raise RuleError(
            f"{GAMES[game].title} has no option called “{unknown[0]}”.", unknown[0]
        )
    return GAMES[game](**options)
