"""A file's bytes as text, whichever encoding it was saved in."""

import codecs
import re

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),  # first, as it begins with UTF-16's
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
]
_SAMPLE_BYTES = 200
_AFTER_A_LETTER = re.compile(r"(?<=[a-z])[^\x00-\x7f\xa0]|(?<=[A-Z])[^\x00-\x7f\w\xa0]")
_USUAL_SYMBOLS = "’´–—”…£€"


def decode(data: bytes) -> str:
    """Raises UnicodeDecodeError if the bytes begin in one encoding and then break it.

    Guessing by statistics garbles short lists, so this goes by the mark, then UTF-8,
    then Windows.
    """
    if encoding := _evident_encoding(data):
        return data.decode(encoding)
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        windows = data.decode("cp1252", "replace")
        mac = data.decode("mac_roman")
        return min(windows, mac, key=_oddities)


def _evident_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding

    # In UTF-16, one byte of every English letter is zero.
    sample = data[:_SAMPLE_BYTES]
    if sample.count(0) <= len(sample) // 4:
        return None
    if sample[1::2].count(0) > sample[::2].count(0):
        return "utf-16-le"
    return "utf-16-be"


def _oddities(text: str) -> int:
    """Symbols and capitals inside words, which is how the wrong code page shows."""
    oddities = text.count("\N{REPLACEMENT CHARACTER}")
    for char in _AFTER_A_LETTER.findall(text):
        if not char.islower() and char not in _USUAL_SYMBOLS:
            oddities += 1
    return oddities
