"""The `demo` command: a rehearsal played with simulated dice."""

from argparse import ArgumentParser
from typing import Any

from events.management.base import DriveCommand
from events.services.accounts import local_organiser
from events.services.rehearsal import create_rehearsal
from scoring.games import load
from scoring.rules import Rules


class Command(DriveCommand):
    help = (
        "Make a rehearsal event and play it with simulated dice. "
        "The last line printed is its slug."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, default=40)
        parser.add_argument("--rounds", type=int, default=9)
        parser.add_argument(
            "--played", type=int, help="how many rounds to play (default: all)"
        )
        parser.add_argument("--game", default="beetle")
        parser.add_argument("--movement")
        parser.add_argument("--partners", action="store_true", default=None)
        parser.add_argument("--seed", type=int)

    def handle(
        self,
        *,
        players: int,
        played: int | None,
        game: str,
        seed: int | None,
        **options: Any,
    ) -> None:
        changes = {}
        for name in ("rounds", "movement", "partners"):
            if options[name] is not None:
                changes[name] = options[name]
        rules = Rules.usual(load(game), **changes)
        if played is None:
            played = rules.rounds

        event = create_rehearsal(local_organiser(), rules, players, played, seed)
        self.stdout.write(
            f"Made {event}: {players} players, "
            f"with {played} of {rules.rounds} rounds played."
        )
        self.stdout.write(event.slug)
