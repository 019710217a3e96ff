"""Turning values into English, and typed text into values."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

from scoring.errors import RuleError


def listed(items: Iterable[object], joiner: str = "and") -> str:
    *rest, last = [str(item) for item in items] or [""]
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def with_article(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def folded(text: str) -> str:
    """Without case or accents, for sorting and searching: Émile is found with the other Es."""
    letters = unicodedata.normalize("NFKD", text.casefold()).translate(
        str.maketrans("łøđħı’", "lodhi'")
    )
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def has(names: Sequence[str]) -> str:
    """The start of a sentence about a side: "Tom has", or "Tom and Ann have"."""
    return f"{listed(names)} {'has' if len(names) == 1 else 'have'}"


def with_names(text: str, names: Mapping[int, str]) -> str:
    """Replace each {7} with player 7's name, so that stored text need hold no names."""
    return re.sub(
        r"\{(\d+)\}", lambda found: names.get(int(found[1]), f"Player {found[1]}"), text
    )


def whole_number(value: object, refusal: str, field: str | None = None) -> int:
    if type(value) is int and value >= 0:
        return value
    if isinstance(value, str) and re.fullmatch(r"[0-9]{1,9}", value.strip()):
        return int(value)
    raise RuleError(refusal, field)


def number_between(
    value: object, low: int, high: int, what: str, field: str | None = None
) -> int:
    refusal = f"{what} must be a whole number from {low:,} to {high:,}."
    number = whole_number(value, refusal, field)
    if not low <= number <= high:
        raise RuleError(refusal, field)
    return number
