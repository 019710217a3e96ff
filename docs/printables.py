"""Remakes the ready-made kits and their pictures: python -m docs.printables"""

import os
from dataclasses import dataclass, replace
from pathlib import Path

import django
import pypdfium2
from django.utils import translation
from PIL import Image

FOLDER = Path(__file__).parents[1] / "printables"
ENGLISH_ON = {"a4": "en-gb", "letter": "en-us"}
PEOPLE = 48  # so that there are twelve table numbers

_GAP = 12
_BACKGROUND = "#f0e9d6"


@dataclass(frozen=True)
class Kit:
    game: str
    title: str
    layout: str = "full"
    language: str = ""  # if it is not the English that goes with the paper
    bilingual: bool = False


KITS = {
    "beetle": Kit("beetle", "Beetle Drive"),
    "bunco": Kit("bunco", "Bunco Night"),
    "christmas": Kit("reindeer", "Christmas Reindeer Drive"),
    "easter": Kit("bunny", "Easter Bunny Drive"),
    "halloween": Kit("pumpkin", "Halloween Pumpkin Drive"),
    "large-print": Kit("beetle", "Beetle Drive", layout="large"),
    "welsh": Kit("beetle", "Gyrfa Chwilod", language="cy"),
    "bilingual": Kit(
        "beetle", "Gyrfa Chwilod / Beetle Drive", language="cy", bilingual=True
    ),
}
EVERY_CREATURE = "beetle-drive"
FILES = [(name, "a4") for name in [*KITS, EVERY_CREATURE]]
FILES += [(name, "letter") for name in KITS if not KITS[name].language]
FILES += [(EVERY_CREATURE, "letter")]


def file_for(name: str, paper: str) -> Path:
    stem = f"{name}-kit" if name in KITS else name
    return FOLDER / f"{stem}-{paper}.pdf"


def made(name: str, paper: str) -> bytes:
    """Return one of the kits, or the booklet of every creature."""
    # These need Django to have been set up.
    from events.printing.drawing.booklet import booklet
    from events.printing.drawing.render import render
    from events.printing.queries.kit import kit_job
    from scoring.games import load
    from scoring.rules import Rules

    if name == EVERY_CREATURE:
        with translation.override(ENGLISH_ON[paper]):
            return booklet(paper)
    kit = KITS[name]
    job = kit_job(
        Rules.usual(load(kit.game)),
        PEOPLE,
        name=kit.title,
        language=kit.language or ENGLISH_ON[paper],
        bilingual=kit.bilingual,
        paper_size=paper,
        card_layout=kit.layout,
        outlines=kit.layout == "large",
    )
    return render(replace(job, blank_cards=1, to_copy=True), "pack")


def _picture(name: str) -> Image.Image:
    """Return a file's most telling pages, side by side."""
    pdf = pypdfium2.PdfDocument(file_for(name, "a4").read_bytes())
    chart, card, certificate = 2, 3 + PEOPLE // 4, len(pdf) - 2
    shown = [0, 13, 34] if name == EVERY_CREATURE else [card, chart, certificate]
    # Drawn large and then reduced, or thin lines would thicken.
    pages = [pdf[n].render(scale=1.2).to_pil().reduce(3) for n in shown]
    width = sum(page.width + _GAP for page in pages) + _GAP
    height = max(page.height for page in pages) + 2 * _GAP
    picture = Image.new("RGB", (width, height), _BACKGROUND)
    left = _GAP
    for page in pages:
        picture.paste(page, (left, (height - page.height) // 2))
        left += page.width + _GAP
    return picture.quantize(128, Image.Quantize.FASTOCTREE)


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "beetledrive.settings")
    django.setup()
    for name, paper in FILES:
        file_for(name, paper).write_bytes(made(name, paper))
    for name in *KITS, EVERY_CREATURE:
        _picture(name).save(FOLDER / "pictures" / f"{name}.png", optimize=True)
