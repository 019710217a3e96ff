"""Read a workbook or a text file into sheets of text."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice
from typing import TYPE_CHECKING

from events.importing.reading.layout import header_score
from events.importing.reading.sheets import SAVE_AS, Row, Worksheet, tidy_rows, too_long
from events.importing.reading.workbooks import is_a_workbook, read_workbook
from scoring.errors import RuleError
from scoring.formats import listed

if TYPE_CHECKING:
    from charset_normalizer import CharsetMatch

LARGEST_FILE = 5 * 1024 * 1024
SEPARATORS = "\t;,|"

# Those that the organiser can choose from, since no list is long enough to tell by.
ENCODINGS = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "mac_roman": "An old Mac",
    "cp1257": "Baltic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1251": "Cyrillic",
}
_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "cp1252"]

_SAMPLE_LINES = 60  # this many decide the separator
_SAMPLE_LINE = re.compile(r"\S[^\n]{0,5000}")
_ENDING_LENGTH = 20  # enough of the text's last letters to know them again

_DOS_END_MARK = "\x1a"
_BINARY = re.compile(r"[\x00-\x08\x0e-\x1f]")
# How PDF, RTF, XML, HTML and JSON begin.
_OTHER_FORMAT = re.compile(r"\s*+(%PDF|\{\\rtf|<[?!]|<html|<table|[\[{]\s*[{\"])")
_SEPARATOR_LINE = re.compile(r'\A"?sep=."?(?=\n)')  # a hint left for Excel


def read_sheets(data: bytes, encoding: str = "") -> list[Worksheet]:
    if len(data) > LARGEST_FILE:
        raise RuleError(
            "That file is over 5 MB. "
            "Delete the columns that you do not need, and save it as CSV."
        )
    if is_a_workbook(data):
        return read_workbook(data)

    if encoding and encoding not in ENCODINGS:
        raise RuleError(f"The encoding must be {listed(ENCODINGS, 'or')}.")
    allowed = [encoding] if encoding else _USUAL_ENCODINGS
    from charset_normalizer import from_bytes  # slow to import

    readings = from_bytes(
        data, cp_isolation=allowed, threshold=100 if encoding else 0.2
    )
    # They come best first, but it ranks "âœ“" above the "✓" that the bytes plainly are.
    text = max(readings, key=_is_plainly_utf_8, default=None)
    if text is None:
        refusal = (
            "The letters in that file could not be read. "
            "Name its encoding, or save it as “CSV UTF-8”."
        )
        return [Worksheet([], encoding="unknown", refusal=refusal)]
    return [Worksheet(text_rows(str(text)), encoding=text.encoding)]


def _is_plainly_utf_8(reading: "CharsetMatch") -> bool:
    return reading.encoding == "utf_8" and reading.multi_byte_usage > 0


def text_rows(text: str) -> list[Row]:
    text = re.sub(r"\r{1,2}\n|\r", "\n", text).rstrip(_DOS_END_MARK)
    if _BINARY.search(text) or _OTHER_FORMAT.match(text):
        raise RuleError(
            f"That is not a kind of file that can be read as a list. {SAVE_AS}"
        )
    text = _SEPARATOR_LINE.sub("", text, count=1)
    return tidy_rows(_split(text, _separator(text)))


def _separator(text: str) -> str:
    """Return the separator that suits the text best, or a tab if none splits it."""
    sample = [line[0] for line in islice(_SAMPLE_LINE.finditer(text), _SAMPLE_LINES)]
    return max(SEPARATORS, key=lambda separator: _merit(separator, sample))


def _merit(separator: str, lines: Sequence[str]) -> tuple[int, int]:
    """Score a separator by the headings it finds, then by lines of equal width."""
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


def _split(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    ending = text.rstrip()[-_ENDING_LENGTH:]
    line = 1
    try:
        for cells in reader:
            # After an unclosed quotation mark, csv reads to the end as one cell.
            if cells and "\n" in cells[-1] and cells[-1].rstrip().endswith(ending):
                raise _unclosed_quote(line)
            if any(cells):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error:  # raised only for a cell beyond csv's own limit
        if text.count('"') % 2 and reader.line_num > line:
            raise _unclosed_quote(line) from None
        raise too_long(line) from None


def _unclosed_quote(line: int) -> RuleError:
    return RuleError(
        f'Line {line} opens a quotation mark (") that is never closed. '
        "Remove it and try again."
    )
