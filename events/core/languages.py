"""The languages that have a catalogue, and which one each reader gets."""

from pathlib import Path

from django.conf import settings
from django.utils import translation

from scoring.formats import locale_of
from scoring.language import ENGLISH, Language

AMERICAN = "en-us"
_CATALOGUE = "LC_MESSAGES/django.mo"


def active_language() -> Language:
    """Return Django's active language, for the hook in `scoring`."""
    return Language(translation.get_language() or ENGLISH.code, translation)


def installed() -> list[str]:
    """Return the code of each language. Any with a compiled catalogue counts."""
    codes = set()
    for folder in settings.LOCALE_PATHS:
        for file in Path(folder).glob(f"*/{_CATALOGUE}"):
            codes.add(translation.to_language(file.parents[1].name))
    return [ENGLISH.code, *sorted(codes - {ENGLISH.code}, key=name_of)]


def catalogues(code: str) -> tuple[Path, ...]:
    """Return a language's compiled catalogues, in the order that they are searched."""
    name = translation.to_locale(code)
    files = [Path(folder) / name / _CATALOGUE for folder in settings.LOCALE_PATHS]
    return tuple(file for file in files if file.exists())


def name_of(code: str) -> str:
    """Return a language's name in English, such as "American English"."""
    names = locale_of(ENGLISH.code).languages
    return str(names.get(translation.to_locale(code), code))


def is_english(code: str) -> bool:
    return code.partition("-")[0] == "en"


def for_organisers(code: str) -> str:
    """Return the language of the organiser's pages, which are always in English."""
    return code if is_english(code) else ENGLISH.code
