"""Text as runs that ReportLab can draw from left to right.

Each is in the right font, shaped, and in reading order.
"""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import chain, groupby
from operator import itemgetter
from pathlib import Path

from reportlab.pdfbase import pdfmetrics, ttfonts

from events.printing.coverage import Coverage, built_in_font
from scoring.errors import RuleError


@dataclass(frozen=True)
class Run:
    text: str
    font: str
    width: float  # at a size of one point


class Lettering:
    def __init__(self, font: Path | None = None) -> None:
        self.coverage = Coverage(font)
        self.extra_font = _register(font) if font else ""
        # Fitting a line measures it several times.
        self.runs = lru_cache(maxsize=256)(self._runs)

    def width(self, text: str, bold: bool) -> float:
        return sum(run.width for run in self.runs(text, bold))

    def _runs(self, text: str, bold: bool) -> list[Run]:
        text = self.coverage.printable(text)
        font = _built_in(bold)
        all_built_in = self.coverage.built_in.issuperset(map(ord, text))
        if all_built_in and all(map(_is_simple, text)):
            return [_plain(text, font)]

        runs: list[Run] = []
        for word in _left_to_right(text.split()):
            if runs:
                runs.append(_plain(" ", font))
            runs += self._word_runs(word, font)
        return runs

    def _word_runs(self, word: str, font: str) -> list[Run]:
        """A new run starts wherever the font must change."""
        runs = []
        for is_built_in, letters in groupby(word, self._is_built_in):
            piece = "".join(letters)
            if is_built_in:
                runs.append(_shaped(piece, font))
            else:
                runs.append(_plain(piece, self.extra_font))
        return runs

    def _is_built_in(self, char: str) -> bool:
        return ord(char) in self.coverage.built_in


def check_font(data: bytes) -> None:
    try:
        ttfonts.TTFont("Trial", BytesIO(data))
    except Exception:  # a damaged font can fail anywhere in the parser
        raise RuleError(
            "That is not a TrueType font that can be put in a PDF. "
            "Choose a .ttf or .ttc file, such as msyh.ttc or malgun.ttf from Windows. "
            "Most .otf files will not work.",
            "font",
        ) from None


def _register(path: Path) -> str:
    name = f"Extra-{path.stem}-{path.stat().st_mtime_ns}"
    pdfmetrics.registerFont(ttfonts.TTFont(name, BytesIO(path.read_bytes())))
    return name


@cache
def _built_in(bold: bool) -> str:
    name = "FiraGO-Bold" if bold else "FiraGO"
    pdfmetrics.registerFont(ttfonts.TTFont(name, BytesIO(built_in_font(bold))))
    return name


def _is_simple(char: str) -> bool:
    """Latin, Greek, Cyrillic and punctuation need no shaping. A lone accent does."""
    if unicodedata.combining(char):
        return False
    return char < "\u0590" or "\u1e00" <= char < "\u2c00"


def _plain(text: str, font: str) -> Run:
    return Run(text, font, pdfmetrics.stringWidth(text, font, 1))


def _shaped(word: str, font: str) -> Run:
    if all(map(_is_simple, word)):
        return _plain(word, font)
    shaped = ttfonts.shapeStr(word, font, 10, force=True)
    glyphs = getattr(shaped, "__shapeData__", None)
    if not glyphs:
        return _plain(shaped, font)
    thousandths = sum(glyph.x_advance for glyph in glyphs)
    return Run(shaped, font, thousandths / 1000)


def _left_to_right(words: list[str]) -> list[str]:
    """Shaping turns each right-to-left word round. This turns round their order."""
    own_ways = [_is_right_to_left(word) for word in words]
    line_way = _first_known(own_ways, default=False)

    # A word with no way of its own, such as a number, follows neighbours that agree.
    ways = []
    for index in range(len(words)):
        before = _first_known(own_ways[index::-1], default=line_way)
        after = _first_known(own_ways[index:], default=line_way)
        ways.append(before if before == after else line_way)

    stretches = []
    for right_to_left, pairs in groupby(zip(ways, words), key=itemgetter(0)):
        stretch = [word for _, word in pairs]
        if right_to_left:
            stretch.reverse()
        stretches.append(stretch)
    if line_way:
        stretches.reverse()
    return list(chain.from_iterable(stretches))


def _first_known(ways: list[bool | None], default: bool) -> bool:
    for way in ways:
        if way is not None:
            return way
    return default


def _is_right_to_left(word: str) -> bool | None:
    """None if it has no letters to tell by."""
    kinds = {unicodedata.bidirectional(char) for char in word}
    if kinds & {"R", "AL"}:
        return True
    if "L" in kinds:
        return False
    return None
