"""The games. Each has a module in this folder, which is imported automatically."""

import pkgutil
from collections.abc import Mapping
from dataclasses import fields
from importlib import import_module
from typing import Any

from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import Game
from scoring.games.beetle import Beetle

__all__ = ["GAMES", "Beetle", "load"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

GAMES: dict[str, type[Game]] = {game.key: game for game in Game.__subclasses__()}


def load(game: str | Mapping[str, Any], /, **options: Any) -> Game:
    """Make a game from its key, a built-in chart's key or a chart as data."""
    if not isinstance(game, str):
        options["chart"] = Chart.from_data(game)
        return _make(Beetle, options)
    if game in CHARTS:
        if "chart" in options:
            options["chart"] = Chart.from_data(options["chart"])
        else:
            options["chart"] = CHARTS[game]
        return _make(Beetle, options)
    if game in GAMES:
        return _make(GAMES[game], options)
    keys = listed({**CHARTS, **GAMES}, "or")
    raise RuleError(f"There is no game called “{game}”. Choose {keys}.", "game")


def _make(game: type[Game], options: Mapping[str, Any]) -> Game:
    known = {each.name for each in fields(game)}
    for name in sorted(options):
        if name not in known:
            raise RuleError(f"{game.title} has no option called “{name}”.", name)
    return game(**options)
