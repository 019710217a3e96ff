"""Lists, numbers, money, dates and times, as the language in use writes them."""

import re
from collections.abc import Iterable
from datetime import date, datetime, time
from decimal import Decimal
from functools import cache, lru_cache
from typing import Literal

from babel import Locale, UnknownLocaleError, dates, lists, numbers

from scoring.language import ENGLISH, current

_ANY_SIGN = "¤"
# Babel leaves the Welsh "and" as "a(c)". It is "ac" before a vowel, un or wyth.
_EITHER_AND = re.compile(r",? a\(c\) \{(\d+)\}")
_TAKES_AC = re.compile(r"[aeiouwyáàâéèêíîóôûŵŷ]|(1|8\d?|11)\b", re.IGNORECASE)


@cache
def locale_of(code: str) -> Locale:
    """Return Babel's data for a language, or British English's if it has none."""
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return locale_of(ENGLISH.code)


def listed(items: Iterable[object], joiner: Literal["and", "or"] = "and") -> str:
    """Join items as in a sentence: "Ann, Bo and Cy"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)

    def welsh_and(gap: re.Match[str]) -> str:
        word = "ac" if _TAKES_AC.match(words[int(gap[1])]) else "a"
        return f" {word} {{{gap[1]}}}"

    pattern = _list_pattern(current().code, len(words), joiner)
    return _EITHER_AND.sub(welsh_and, pattern).format(*words)


def figure(number: int | Decimal) -> str:
    """Format a number, such as 10,000 or 18.25."""
    return numbers.format_decimal(number, locale=_locale(), decimal_quantization=False)


def money(amount: Decimal | int, sign: str, short: bool = False) -> str:
    """Format an amount, such as £1,200.50. If `short`, £4.00 is £4."""
    locale = _locale()
    pattern = locale.currency_formats["standard"].pattern
    if short and amount == int(amount):
        pattern = pattern.replace(".00", "")
    # The sign is the organiser's own text, which Babel could take for a currency code.
    text = numbers.format_currency(
        amount, _ANY_SIGN, pattern, locale, currency_digits=False
    )
    return text.replace("-", "−").replace(_ANY_SIGN, sign)


def full_date(day: date) -> str:
    """Format a date with its weekday, such as Thursday, 14 January 2027."""
    return dates.format_date(day, "full", _locale())


def long_date(day: date) -> str:
    return dates.format_date(day, "long", _locale())


def day_and_month(day: date) -> str:
    locale = _locale()
    return dates.format_date(day, locale.datetime_skeletons["MMMMd"], locale)


def short_date(day: date) -> str:
    locale = _locale()
    return dates.format_date(day, locale.datetime_skeletons["MMMd"], locale)


def exact_time(moment: time | datetime) -> str:
    """Format a time as a timetable would: 18:30, or 6:30 PM in America."""
    return dates.format_time(moment, "short", locale=_locale())


def clock_time(moment: time) -> str:
    """Format a time as a poster would, which in English is 7 pm or 6:30 pm."""
    locale = _locale()
    if locale.language != "en":
        return exact_time(moment)
    skeleton = "hm" if moment.minute else "h"
    return dates.format_time(moment, locale.datetime_skeletons[skeleton], locale=locale)


def _locale() -> Locale:
    return locale_of(current().code)


@lru_cache(maxsize=256)
def _list_pattern(code: str, length: int, joiner: str) -> str:
    """Return a list with a gap for each item, such as "{0}, {1} and {2}"."""
    gaps = [f"{{{index}}}" for index in range(length)]
    style: Literal["standard", "or"] = "or" if joiner == "or" else "standard"
    return lists.format_list(gaps, style, locale_of(code))
