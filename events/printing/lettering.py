"""Text as runs that ReportLab can draw from left to right: the right font, shaped, and in reading order."""

import unicodedata
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from itertools import groupby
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
        self.runs = lru_cache(maxsize=256)(
            self._runs
        )  # fitting a line measures it several times

    def _runs(self, text: str, bold: bool) -> list[Run]:
        text, font = self.coverage.printable(text), _built_in(bold)
        if all(map(_is_simple, text)) and self.coverage.built_in.issuperset(
            map(ord, text)
        ):
            return [_plain(text, font)]
        runs = []
        for word in _left_to_right(text.split()):
            runs.append(_plain(" ", font))
            for built_in, letters in groupby(
                word, lambda char: ord(char) in self.coverage.built_in
            ):
                piece = "".join(letters)
                runs.append(
                    _shaped(piece, font) if built_in else _plain(piece, self.extra_font)
                )
        return runs[1:]

    def width(self, text: str, bold: bool) -> float:
        return sum(run.width for run in self.runs(text, bold))


def check_font(data: bytes) -> None:
    try:
        ttfonts.TTFont("Trial", BytesIO(data))
    except Exception:  # a damaged font can fail anywhere in the parser
        raise RuleError(
            "That is not a TrueType font that can be put in a PDF. Choose a .ttf or .ttc file, such as "
            "msyh.ttc or malgun.ttf from Windows. Most .otf files will not work.",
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
    """Latin, Greek, Cyrillic and punctuation need no shaping, unless an accent stands apart."""
    return (
        char < "\u0590" or "\u1e00" <= char < "\u2c00"
    ) and not unicodedata.combining(char)


def _plain(text: str, font: str) -> Run:
    return Run(text, font, pdfmetrics.stringWidth(text, font, 1))


def _shaped(word: str, font: str) -> Run:
    if all(map(_is_simple, word)):
        return _plain(word, font)
    shaped = ttfonts.shapeStr(word, font, 10, force=True)
    glyphs = getattr(shaped, "__shapeData__", None)
    return (
        Run(shaped, font, sum(glyph.x_advance for glyph in glyphs) / 1000)
        if glyphs
        else _plain(shaped, font)
    )


def _left_to_right(words: list[str]) -> list[str]:
    """Shaping turns each right-to-left word round. This turns round the order of those words."""
    strong = [_is_right_to_left(word) for word in words]
    base = next((way for way in strong if way is not None), False)
    ways = []
    for index in range(len(words)):
        before = next((way for way in strong[index::-1] if way is not None), base)
        after = next((way for way in strong[index:] if way is not None), base)
        ways.append(before if before == after else base)
    stretches = [
        [word for _, word in stretch][:: -1 if backwards else 1]
        for backwards, stretch in groupby(zip(ways, words), key=lambda pair: pair[0])
    ]
    return [word for stretch in stretches[:: -1 if base else 1] for word in stretch]


def _is_right_to_left(word: str) -> bool | None:
    kinds = {unicodedata.bidirectional(char) for char in word}
    return True if kinds & {"R", "AL"} else False if "L" in kinds else None
