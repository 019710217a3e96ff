"""The language, money and paper that a new event or kit starts with."""

from dataclasses import dataclass

from babel import Locale, UnknownLocaleError, numbers
from django.http import HttpRequest

from events.core import languages
from scoring.language import ENGLISH

_HOME = "GB"
_USE_LETTER = {"US", "CA", "MX", "PH", "PR"}


@dataclass(frozen=True)
class Region:
    """Three of an event's fields."""

    language: str
    currency: str
    paper_size: str


BRITAIN = Region(ENGLISH.code, "£", "a4")


def region_of_browser(request: HttpRequest) -> Region:
    first_choice, *_ = request.headers.get("Accept-Language", "").split(",")
    tag, *_ = first_choice.split(";")
    return region_for(tag.strip().lower())


def region_for(tag: str) -> Region:
    """Return what suits a tag such as "en-ca". With no country, that is Britain."""
    locale = _with_a_country(tag)
    country = locale.territory or _HOME
    uses_letter = country in _USE_LETTER
    english = languages.AMERICAN if uses_letter else ENGLISH.code
    wanted = [tag, tag.partition("-")[0]]
    installed = languages.installed()
    currency, *_ = numbers.get_territory_currencies(country)
    return Region(
        language=next((code for code in wanted if code in installed), english),
        currency=numbers.get_currency_symbol(currency, locale)[:4],
        paper_size="letter" if uses_letter else "a4",
    )


def _with_a_country(tag: str) -> Locale:
    """Return the tag's locale, or Britain's if it names no country that has money."""
    try:
        locale = Locale.parse(tag, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en", _HOME)
    has_money = numbers.get_territory_currencies(locale.territory or "")
    return locale if has_money else Locale("en", _HOME)
