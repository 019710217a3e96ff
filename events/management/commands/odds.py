"""The `odds` command: how long a chart takes to finish."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from events.management.base import DriveCommand
from events.tools.forms.chart_files import read_chart
from scoring.chart import Chart
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.games import Beetle
from scoring.odds import summary
from scoring.words import number_between

_MOST_PLAYERS = 1_000_000


class Command(DriveCommand):
    help = "Print how many turns a chart takes to finish, worked out exactly."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "game", metavar="GAME or CHART.json", nargs="?", default="beetle"
        )
        parser.add_argument("--roll-again", action="store_true")
        parser.add_argument("--any-order", action="store_true")
        parser.add_argument("--players", default=4)
        parser.add_argument("--json", action="store_true", dest="as_json")

    def needs_database(self, options: dict[str, Any]) -> bool:
        return False

    def handle(
        self,
        *,
        game: str,
        roll_again: bool,
        any_order: bool,
        players: int,
        as_json: bool,
        **_: Any,
    ) -> None:
        chart = _find_chart(game)
        players = number_between(players, 1, _MOST_PLAYERS, "The number of players")
        beetle = Beetle(chart=chart, roll_again=roll_again, any_order=any_order)
        figures = summary(beetle, players)
        if as_json:
            self.stdout.write(json.dumps(figures))
            return

        rows = {
            "On average": f"{figures['mean']:.2f}",
            "1 in 10 finish within": figures["p10"],
            "Half finish within": figures["median"],
            "9 in 10 finish within": figures["p90"],
            f"The first of {players:,}, on average": f"{figures['race']:.2f}",
        }
        self.stdout.write(f"Turns to finish: {chart.name}, {chart.size} parts\n\n")
        for label, figure in rows.items():
            self.stdout.write(f"  {label:<34}{figure:>7}")


def _find_chart(key_or_file: str) -> Chart:
    if key_or_file in CHARTS:
        return CHARTS[key_or_file]
    file = Path(key_or_file)
    if not file.is_file():
        raise RuleError(
            f"Odds are for charts. Choose {listed(CHARTS, 'or')}, "
            "or name a chart's JSON file."
        )
    return read_chart(file.read_bytes())
