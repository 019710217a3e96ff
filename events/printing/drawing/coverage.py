"""Which characters can be printed.

ReportLab would draw a box or a blank for the others, and say nothing.
"""

import unicodedata
from functools import cache
from pathlib import Path

from events.printing.drawing.job import Job

BLANK = "_"

_CONTROL_CODES = frozenset(range(32))
_VISIBLE = ("L", "N", "P", "S")  # Unicode's letters, numbers, punctuation and symbols


def built_in_font(bold: bool = False) -> bytes:
    import pymupdf_fonts  # slow to import, and most runs never print

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


@cache
def built_in_characters() -> frozenset[int]:
    return _characters_in(built_in_font())


def _characters_in(font: bytes) -> frozenset[int]:
    import uharfbuzz  # slow to import, and most runs never print

    return frozenset(uharfbuzz.Face(font).unicodes) - _CONTROL_CODES


class Coverage:
    """The characters that the built-in font, and any uploaded one, can print."""

    def __init__(self, font: Path | None = None) -> None:
        self.built_in = built_in_characters()
        self.extra = _characters_in(font.read_bytes()) if font else frozenset()

    def printable(self, text: str) -> str:
        """Return the text with "_" for each letter that no font has, and no emoji."""
        text = " ".join(unicodedata.normalize("NFC", text).split())
        if text.isascii() and text.isprintable():
            return text
        kept = ""
        for char in text:
            if self._has(char):
                kept += char
            elif char.isalnum():
                kept += BLANK
        return " ".join(kept.split())

    def lacks(self, text: str) -> bool:
        """Whether printing the text would lose anything visible, even an emoji."""
        for char in unicodedata.normalize("NFC", text):
            if unicodedata.category(char).startswith(_VISIBLE) and not self._has(char):
                return True
        return False

    def loses_letters(self, text: str) -> bool:
        """Whether printing the text would lose a letter or a digit."""
        return self.printable(text).count(BLANK) != text.count(BLANK)

    def can_name(self, name: str) -> bool:
        """Whether a name can be printed: something is left, and no letter is lost."""
        return bool(self.printable(name)) and not self.loses_letters(name)

    def _has(self, char: str) -> bool:
        return ord(char) in self.built_in or ord(char) in self.extra


def unprintable(job: Job) -> list[str]:
    """Return the names and wording that would lose something when printed."""
    coverage = Coverage(job.font)
    lacking = []
    for person in job.people:
        if coverage.lacks(person.name):
            lacking.append(f"{person.name} (no. {person.number})")
    return lacking + [text for text in _own_wording(job) if coverage.lacks(text)]


def unreadable(job: Job) -> list[str]:
    """Return the wording that would have gaps for some of its letters."""
    coverage = Coverage(job.font)
    return [text for text in _own_wording(job) if coverage.loses_letters(text)]


def _own_wording(job: Job) -> list[str]:
    """Return all the job's text that the organiser may have typed, apart from names."""
    wording = [job.title, job.cause, job.when_and_where, job.advert.how_to_book]
    wording += [price.ticket for price in job.advert.prices]
    wording += [f"{fact.label}: {fact.value}" for fact in job.summary.winners]
    wording += [honour.title for honour in (*job.honours, *job.round_prizes)]
    for game in job.rules.drawing_games:
        wording += [game.name, game.chart.shown_shout]
        wording += [part.label for part in game.chart.parts]
    return wording
