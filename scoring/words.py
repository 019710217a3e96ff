"""Small pieces of English, and turning typed text into values."""

import re
import unicodedata
from collections.abc import Mapping

from scoring.errors import RuleError
from scoring.language import gettext

# Unicode does not take these apart into a plain letter and an accent.
_PLAIN_FORMS = str.maketrans("łøđðħı’ʼʻ", "loddhi'''")
_PLAIN_PAIRS = str.maketrans({"æ": "ae", "œ": "oe", "þ": "th"})
_PLURAL_ENDINGS = [
    (r"([Tt])ooth$", r"\1eeth"),
    (r"([Ff])oot$", r"\1eet"),
    (r"([^aeiou])y$", r"\1ies"),
    (r"(ss|x|ch|sh)$", r"\1es"),
]
_WHOLE_NUMBER = re.compile(r"[0-9]{1,9}|[1-9][0-9]{0,2}(,[0-9]{3}){1,2}")
# These keep their capital at the start of a creature's name.
_PROPER_NOUNS = {"Christmas", "Diwali", "Easter", "Halloween", "Rudolph", "Santa"}


def counted(count: int, noun: str, plural: str = "") -> str:
    """Count something in English. What players see goes through `ngettext` instead."""
    if count != 1:
        noun = plural or f"{noun}s"
    return f"{count:,} {noun}"


def plural_of(noun: str) -> str:
    """Guess the plural of an English noun."""
    for ending, plural_ending in _PLURAL_ENDINGS:
        if re.search(ending, noun):
            return re.sub(ending, plural_ending, noun)
    return f"{noun}s"


def with_article(noun: str) -> str:
    if noun[0].lower() in "aeiou":
        # Translators: for any part or creature. Leave out an article that must agree.
        return gettext("an %(thing)s", thing=noun)
    # Translators: for any part or creature. Leave out an article that must agree.
    return gettext("a %(thing)s", thing=noun)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def uncapitalised(name: str) -> str:
    """Return a name for the middle of a sentence: "beetle", but "Father Christmas"."""
    first_word = re.split(r"\W", name)[0]
    has_later_capital = name[1:] != name[1:].lower()
    if has_later_capital or first_word in _PROPER_NOUNS:
        return name
    return name.lower()


def folded(text: str) -> str:
    """Return text without case or accents, so that Émile sorts with the other Es."""
    decomposed = unicodedata.normalize("NFKD", text.casefold())
    letters = decomposed.translate(_PLAIN_FORMS).translate(_PLAIN_PAIRS)
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def with_names(text: str, names: Mapping[int, str]) -> str:
    """Replace each {7} with player 7's name, so that stored text need hold no names."""

    def name_for(placeholder: re.Match[str]) -> str:
        number = placeholder[1]
        return names.get(int(number), f"Player {number}")

    return re.sub(r"\{(\d+)\}", name_for, text)


def as_whole_number(value: object) -> int | None:
    """Return a number from 0 upwards, which may have been typed, or else None."""
    if type(value) is int and value >= 0:
        return value
    if isinstance(value, str) and _WHOLE_NUMBER.fullmatch(value.strip()):
        return int(value.replace(",", ""))
    return None


def whole_number(value: object, refusal: str, field: str | None = None) -> int:
    number = as_whole_number(value)
    if number is None:
        raise RuleError(refusal, field)
    return number


def number_between(
    value: object, low: int, high: int, what: str, field: str | None = None
) -> int:
    refusal = f"{what} must be a whole number from {low:,} to {high:,}."
    number = whole_number(value, refusal, field)
    if not low <= number <= high:
        raise RuleError(refusal, field)
    return number
