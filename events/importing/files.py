"""A file, however it was saved, as rows of text."""

import csv
import re
import unicodedata
import warnings
import zipfile
from collections import Counter
from collections.abc import Iterable, Sequence
from io import BytesIO, StringIO

from events.importing.decoding import decode
from events.importing.headings import HEADER_WITHIN, header_score
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS

Row = tuple[int, list[str]]  # its line in the file, and its cells

LARGEST_FILE = 5 * 1024 * 1024
LARGEST_UNPACKED = 40 * 1024 * 1024
MOST_ROWS = 20_000
MOST_COLUMNS = 150
SEPARATORS = "\t;,|"

_MOST_SHEETS = 10
_SAMPLE_LENGTH = 50_000  # this much of the text, and
_SAMPLE_LINES = 60  # this many of its lines, decide the separator
_ENDING_LENGTH = 20  # enough of the text's last letters to know them again

_ZIP_MARK = b"PK\x03\x04"
_DOS_END_MARK = "\x1a"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
# How PDF, RTF, XML, HTML and JSON begin.
_OTHER_FORMAT = re.compile(r"\s*(%PDF|\{\\rtf|<[?!]|<html|<table|[\[{]\s*[{\"])")
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\n')  # a hint that exports leave for Excel
_INVISIBLE = re.compile(r"[\x00-\x08\u200b\ufeff]")
_FORMULA_GUARD = re.compile(r"^'(?=[=+\-@])")  # exports put this before a formula

_SAVE_AS = "Open it in a spreadsheet, save it as CSV or xlsx, and try again."


def too_many() -> RuleError:
    return RuleError(
        f"That is more than {MOST_PLAYERS:,} players. Split the list between events."
    )


def read_rows(data: bytes) -> tuple[list[Row], list[str]]:
    """The rows that have anything in them, and notes on what else the file held."""
    if len(data) > LARGEST_FILE:
        raise RuleError(
            "That file is over 5 MB. "
            "Delete the columns that you do not need, and save it as CSV."
        )
    if data.startswith(_ZIP_MARK):
        return _workbook_rows(data)
    try:
        text = decode(data)
    except UnicodeDecodeError:
        raise RuleError(f"That file is damaged, or is not a list. {_SAVE_AS}") from None
    return text_rows(text), []


def text_rows(text: str) -> list[Row]:
    text = re.sub(r"\r+\n|\r", "\n", text).rstrip(_DOS_END_MARK)
    if _BINARY.search(text) or _OTHER_FORMAT.match(text):
        raise RuleError(
            f"That is not a kind of file that can be read as a list. {_SAVE_AS}"
        )
    if hint := _SEPARATOR_LINE.match(text):
        # A blank line takes its place, so that the others keep their numbers.
        return _split("\n" + text[hint.end() :], separator=hint[1])
    return _split(text, _separator(text))


def _separator(text: str) -> str:
    """The one that suits the text best, or a tab for bare names, which none splits."""
    lines = [line for line in text[:_SAMPLE_LENGTH].splitlines() if line.strip()]
    sample = lines[:_SAMPLE_LINES]
    best = "\t"
    best_merit = (0, 0)
    for separator in SEPARATORS:
        merit = _merit(separator, sample)
        if merit > best_merit:
            best = separator
            best_merit = merit
    return best


def _merit(separator: str, lines: Sequence[str]) -> tuple[int, int]:
    """How good a header it gives and then, to break ties, how many lines are alike."""
    split_rows = []
    for line in lines:
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
        if len(cells) > 1:
            split_rows.append(cells)
    if not split_rows:
        return 0, 0

    best_header = max(map(header_score, split_rows))
    splits_most = len(split_rows) > len(lines) / 2
    if separator != "\t" and not splits_most and best_header <= 1:
        return 0, 0  # it is punctuation, as in "Tom Ash, Jr"
    widths = Counter(map(len, split_rows))
    return best_header, max(widths.values())


def _split(text: str, separator: str) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for cells in reader:
            if cells and _swallows_the_rest(cells[-1], text):
                raise _unclosed_quote(line)
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise _unclosed_quote(line) from None
    return _tidy(rows)


def _swallows_the_rest(cell: str, text: str) -> bool:
    """After an unclosed quotation mark, csv quietly reads to the end as one cell."""
    if "\n" not in cell:
        return False
    ending = text.rstrip()[-_ENDING_LENGTH:]
    return cell.rstrip().endswith(ending)


def _unclosed_quote(line: int) -> RuleError:
    return RuleError(
        f'Line {line} opens a quotation mark (") that is never closed. '
        "Remove it and try again."
    )


def _tidy(rows: Iterable[tuple[int, Iterable[object]]]) -> list[Row]:
    """As text, without empty rows or the empty cells that end a row."""
    kept: list[Row] = []
    for line, cells in rows:
        texts = [_cell_text(cell) for cell in cells]
        while texts and not texts[-1]:
            texts.pop()
        if len(texts) > MOST_COLUMNS:
            raise RuleError(
                f"Line {line} has more than {MOST_COLUMNS} columns. "
                "Delete those that you do not need."
            )
        if texts:
            kept.append((line, texts))
        if len(kept) > MOST_ROWS:
            raise too_many()
    return kept


def _cell_text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, float):
        return f"{cell:.2f}".removesuffix(".00")

    text = unicodedata.normalize("NFC", str(cell))
    text = _INVISIBLE.sub("", text)
    lines = []
    for line in text.splitlines():
        if words := line.split():
            lines.append(" ".join(words))
    return _FORMULA_GUARD.sub("", "\n".join(lines))


def _workbook_rows(data: bytes) -> tuple[list[Row], list[str]]:
    try:
        _check_unpacked_size(data)
        with warnings.catch_warnings(action="ignore"):
            sheets = _filled_sheets(data)
    except RuleError:
        raise
    except Exception:  # a damaged or foreign archive can fail anywhere in the parser
        raise RuleError(
            f"That is not an xlsx workbook, or it is damaged. {_SAVE_AS}"
        ) from None
    if not sheets:
        return [], []

    rows = sheets.pop(_sheet_to_read(sheets))
    notes = [f"The sheet “{title}” was not read." for title in sheets]
    return rows, notes


def _check_unpacked_size(data: bytes) -> None:
    with zipfile.ZipFile(BytesIO(data)) as archive:
        size = sum(member.file_size for member in archive.infolist())
    if size > LARGEST_UNPACKED:
        raise RuleError(
            "That workbook is far too big once unpacked. "
            "Copy the list into a new one, or save it as CSV."
        )


def _filled_sheets(data: bytes) -> dict[str, list[Row]]:
    from openpyxl import load_workbook  # slow to import

    book = load_workbook(BytesIO(data), read_only=True, data_only=True)
    sheets = {}
    shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    for sheet in shown[:_MOST_SHEETS]:
        # Bounded, as one stray cell in the last row makes a sheet a million rows long.
        sheet.reset_dimensions()
        stored = sheet.iter_rows(max_row=MOST_ROWS + 1, values_only=True)
        narrowed = (cells[:MOST_COLUMNS] for cells in stored)
        if rows := _tidy(enumerate(narrowed, 1)):
            sheets[sheet.title] = rows
    return sheets


def _sheet_to_read(sheets: dict[str, list[Row]]) -> str:
    """The title of the first that has headings, or else of the first."""
    for title, rows in sheets.items():
        if any(header_score(cells) for _, cells in rows[:HEADER_WITHIN]):
            return title
    return next(iter(sheets))
