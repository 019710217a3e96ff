"""The `demo` command: a rehearsal played with simulated dice."""

from argparse import ArgumentParser
from typing import Any

from events.access.services.organisers import local_organiser
from events.clubs.queries import nights_of
from events.clubs.services.rehearsal import create_sample_club
from events.core.regions import region_for
from events.management.base import DriveCommand, add_language_option
from events.setup.services.rehearsal import create_rehearsal
from scoring.chart import Chart
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import Beetle, load
from scoring.rules import Rules


class Command(DriveCommand):
    help = (
        "Make a rehearsal event and play it with simulated dice. "
        "The last line printed is its slug, or with --nights its club's."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, default=40)
        parser.add_argument("--rounds", type=int, default=9)
        parser.add_argument(
            "--played", type=int, help="how many rounds to play (default: all)"
        )
        parser.add_argument(
            "--game", default="beetle", help="or creatures to take turns, with commas"
        )
        parser.add_argument("--movement")
        parser.add_argument("--partners", action="store_true", default=None)
        parser.add_argument(
            "--nights", type=int, help="make a club that has had this many"
        )
        parser.add_argument("--seed", type=int)
        add_language_option(parser)

    def handle(
        self,
        *,
        players: int,
        played: int | None,
        game: str,
        seed: int | None,
        language: str,
        **options: Any,
    ) -> None:
        changes = {}
        for name in ("rounds", "movement", "partners"):
            if options[name] is not None:
                changes[name] = options[name]
        first, *others = [load(key.strip()) for key in game.split(",")]
        rules = Rules.usual(first, later_charts=_charts_of(others), **changes)
        if played is None:
            played = rules.rounds

        if options["nights"] is not None:
            club = create_sample_club(
                local_organiser(),
                rules,
                players,
                options["nights"],
                played,
                seed,
                region_for(language),
            )
            for night in nights_of(club):
                self.stdout.write(night.event.slug)
            self.stdout.write(club.slug)
            return

        event = create_rehearsal(
            local_organiser(), rules, players, played, seed, region_for(language)
        )
        self.stdout.write(
            f"Made {event}: {players} players, "
            f"with {played} of {rules.rounds} rounds played."
        )
        self.stdout.write(event.slug)


def _charts_of(games: list[Game]) -> tuple[Chart, ...]:
    charts = []
    for game in games:
        if not isinstance(game, Beetle):
            raise RuleError(
                f"Only creatures can take turns, and {game.name} is not one."
            )
        charts.append(game.chart)
    return tuple(charts)
