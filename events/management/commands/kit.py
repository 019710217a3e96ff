"""The `kit` command: everything that a paper night needs, in one PDF."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from beetledrive.files import write_atomically
from events.core.regions import region_for
from events.management.base import DriveCommand, add_language_option
from events.models import Event
from events.printing.drawing.render import render
from events.printing.queries.kit import kit_job
from events.setup.queries import USUAL_CROWD
from scoring.games import load
from scoring.rules import Rules


class Command(DriveCommand):
    help = "Write a kit to a PDF file: cards, table numbers and what to say."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, default=USUAL_CROWD)
        parser.add_argument("--rounds", type=int, default=9)
        parser.add_argument("--game", default="beetle")
        add_language_option(parser)
        parser.add_argument("--paper", type=str.lower, choices=Event.PaperSize.values)
        parser.add_argument("--large", action="store_true", help="large print")
        parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)

    def needs_database(self, options: dict[str, Any]) -> bool:
        return False

    def handle(
        self,
        *,
        players: int,
        rounds: int,
        game: str,
        language: str,
        paper: str | None,
        large: bool,
        output: Path,
        **options: Any,
    ) -> None:
        rules = Rules.usual(load(game), rounds=rounds)
        layout = Event.CardLayout.LARGE if large else Event.CardLayout.FULL
        paper = paper or region_for(language).paper_size
        job = kit_job(
            rules, players, language=language, paper_size=paper, card_layout=layout
        )
        write_atomically(Path(output), render(job, "pack"))
