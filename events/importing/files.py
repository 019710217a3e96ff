"""A file, however it was saved, as rows of text."""

import codecs
import csv
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable
from io import BytesIO, StringIO

from events.importing.columns import header_score
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS

Row = tuple[int, list[str]]  # its line in the file, and its cells

LARGEST_FILE = 5 * 1024 * 1024
LARGEST_UNPACKED = 40 * 1024 * 1024
MOST_ROWS = 20_000
MOST_COLUMNS = 150
SEPARATORS = "\t;,|"

_SAVE_AS = "Open it in a spreadsheet, save it as CSV or xlsx, and try again."
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]


def too_many() -> RuleError:
    return RuleError(
        f"That is more than {MOST_PLAYERS:,} players. Split the list between events."
    )


def read_rows(data: bytes) -> tuple[list[Row], list[str]]:
    """The rows that have anything in them, and notes on what else the file held."""
    if len(data) > LARGEST_FILE:
        raise RuleError(
            "That file is over 5 MB. Delete the columns that you do not need, and save it as CSV."
        )
    if data.startswith(b"PK\x03\x04"):
        return _workbook_rows(data)
    return text_rows(_decode(data)), []


def text_rows(text: str) -> list[Row]:
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a")
    if re.search(r"[\x00-\x08\x0e-\x1f]", text) or re.match(
        r"\s*(%PDF|\{\\rtf|<[?!]|<html|<table|[\[{]\s*[{\"])", text
    ):
        raise RuleError(
            f"That is not a kind of file that can be read as a list. {_SAVE_AS}"
        )
    if named := re.match(r'"?sep=(.)"?\n', text):
        return _split("\n" + text[named.end() :], named[1])
    return _split(text, _separator(text))


def _decode(data: bytes) -> str:
    """Guessing by statistics garbles short lists, so this goes by the mark, then UTF-8, then Windows."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and data[:200].count(0) > len(data[:200]) // 4:
        encoding = (
            "utf-16-le"
            if data[1:200:2].count(0) > data[:200:2].count(0)
            else "utf-16-be"
        )
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError:
        if encoding:
            raise RuleError(
                f"That file is damaged, or is not a list. {_SAVE_AS}"
            ) from None
    windows, mac = data.decode("cp1252", "replace"), data.decode("mac_roman")
    return mac if _oddities(mac) < _oddities(windows) else windows


def _oddities(text: str) -> int:
    """Symbols and capitals in the middle of words, which is how the wrong code page shows."""
    inside = re.findall(
        r"(?<=[a-z])[^\x00-\x7f\xa0]|(?<=[A-Z])[^\x00-\x7f\w\xa0]", text
    )
    return sum(
        not (char.islower() or char in "’´–—”…£€") for char in inside
    ) + text.count("\ufffd")


def _separator(text: str) -> str:
    """The one that gives the best header or, with no header, that splits most lines alike. None, for bare names."""

    def merit(separator: str) -> tuple[int, int]:
        lines = [line for line in text[:50_000].splitlines() if line.strip()][:60]
        rows = [
            next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            for line in lines
        ]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        heading = max((header_score(row) for row in rows if len(row) > 1), default=0)
        regular = separator == "\t" or widths.total() * 2 > len(rows) or heading > 1
        return (heading, max(widths.values())) if widths and regular else (0, 0)

    best = max(SEPARATORS, key=merit)
    return best if any(merit(best)) else "\t"


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            if (
                cells
                and "\n" in cells[-1]
                and cells[-1].rstrip().endswith(text.rstrip()[-20:])
            ):
                raise csv.Error
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise RuleError(
            f'Line {line} opens a quotation mark (") that is never closed. Remove it and try again.'
        ) from None
    return _tidy(rows)


def _tidy(rows: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    kept: list[Row] = []
    for line, cells in rows:
        texts = [_cell_text(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        if len(texts) > MOST_COLUMNS:
            raise RuleError(
                f"Line {line} has more than {MOST_COLUMNS} columns. Delete those that you do not need."
            )
        if texts:
            kept.append((line, texts))
        if len(kept) > MOST_ROWS:
            raise too_many()
    return kept


def _cell_text(cell: object) -> str:
    text = (
        f"{cell:.2f}".removesuffix(".00")
        if isinstance(cell, float)
        else ""
        if cell is None
        else str(cell)
    )
    text = re.sub(r"[\x00-\x08\u200b\ufeff]", "", unicodedata.normalize("NFC", text))
    lines = (" ".join(line.split()) for line in text.splitlines())
    return re.sub(
        r"^'(?=[=+\-@])", "", "\n".join(filter(None, lines))
    )  # the guard that exports put before a formula


def _workbook_rows(data: bytes) -> tuple[list[Row], list[str]]:
    from openpyxl import load_workbook  # slow to import

    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            if (
                sum(member.file_size for member in archive.infolist())
                > LARGEST_UNPACKED
            ):
                raise RuleError(
                    "That workbook is far too big once unpacked. Copy the list into a new one, or save it as CSV."
                )
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(BytesIO(data), read_only=True, data_only=True)
            sheets = {}
            for sheet in book.worksheets[:10]:
                # Bounded, because one stray cell in the last row makes a sheet a million rows long.
                sheet.reset_dimensions()
                cells = sheet.iter_rows(max_row=MOST_ROWS + 1, values_only=True)
                if rows := _tidy(
                    (line, row[:MOST_COLUMNS]) for line, row in enumerate(cells, 1)
                ):
                    sheets[sheet.title] = rows
    except RuleError:
        raise
    except Exception:  # a damaged or foreign archive can fail anywhere in the parser
        raise RuleError(
            f"That is not an xlsx workbook, or it is damaged. {_SAVE_AS}"
        ) from None
    headed = [
        title
        for title, rows in sheets.items()
        if any(header_score(cells) for _, cells in rows[:30])
    ]
    chosen = next(iter(headed or sheets), "")
    return sheets.get(chosen, []), [
        f"The sheet “{title}” was not read." for title in sheets if title != chosen
    ]
