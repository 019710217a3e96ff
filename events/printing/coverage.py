"""Which characters can be printed. ReportLab would draw a box or a blank for the others, and say nothing."""

import unicodedata
from functools import lru_cache
from pathlib import Path

import uharfbuzz

from events.printing.job import Job

BLANK = "_"


def built_in_font(bold: bool = False) -> bytes:
    import pymupdf_fonts  # slow to import, and most runs never print

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@lru_cache(maxsize=1)
def built_in_characters() -> frozenset[int]:
    return frozenset(uharfbuzz.Face(built_in_font()).unicodes) - set(range(32))


class Coverage:
    def __init__(self, font: Path | None = None) -> None:
        self.built_in = built_in_characters()
        self.extra = frozenset(
            uharfbuzz.Face(font.read_bytes()).unicodes if font else ()
        ) - set(range(32))

    def printable(self, text: str) -> str:
        """Letters that no font has become a line to write on. Emoji and the like are left out."""
        text = " ".join(unicodedata.normalize("NFC", text).split())
        if text.isascii() and text.isprintable():
            return text
        return " ".join(
            "".join(
                char if self._has(char) else BLANK * char.isalnum() for char in text
            ).split()
        )

    def lacks(self, text: str) -> bool:
        """Whether anything visible would be lost."""
        visible = (
            char
            for char in unicodedata.normalize("NFC", text)
            if unicodedata.category(char)[0] in "LNPS"
        )
        return not all(map(self._has, visible))

    def can_name(self, name: str) -> bool:
        printable = self.printable(name)
        return bool(printable) and printable.count(BLANK) == name.count(BLANK)

    def _has(self, char: str) -> bool:
        return ord(char) in self.built_in or ord(char) in self.extra


def unprintable(job: Job) -> list[str]:
    """The names and wording that the organiser should be warned about."""
    coverage, game = Coverage(job.font), job.rules.drawing_game
    wording = [
        job.title,
        job.cause,
        job.when_and_where,
        *(honour.title for honour in job.honours),
    ]
    if game:
        wording += [
            game.name,
            game.chart.shout,
            *(part.label for part in game.chart.parts),
        ]
    names = [
        f"{person.name} (no. {person.number})"
        for person in job.people
        if coverage.lacks(person.name)
    ]
    return names + [text for text in wording if coverage.lacks(text)]
