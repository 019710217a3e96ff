"""The hook through which the rules and the PDFs are translated, without Django.

Messages are written in British English. Each is a whole sentence with named fields:
`gettext("Go to table %(table)s", table=3)`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Protocol


class Catalogue(Protocol):
    """A gettext catalogue, or Django's `translation` module."""

    def gettext(self, message: str, /) -> str: ...

    def ngettext(self, singular: str, plural: str, number: int, /) -> str: ...

    def pgettext(self, context: str, message: str, /) -> str: ...


@dataclass(frozen=True)
class Language:
    code: str  # such as "en-us"
    catalogue: Catalogue


ENGLISH = Language("en-gb", NullTranslations())

_spoken: ContextVar[Language | None] = ContextVar("spoken", default=None)


def _in_english() -> Language:
    return ENGLISH


_usual: Callable[[], Language] = _in_english


def follow(usual: Callable[[], Language]) -> None:
    """Have this function say which language is in use, outside `speaking`."""
    global _usual
    _usual = usual


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def current() -> Language:
    return _spoken.get() or _usual()


def gettext(message: str, /, **fields: object) -> str:
    """Translate a message, and fill in its fields."""
    return _filled(current().catalogue.gettext(message), fields)


def ngettext(singular: str, plural: str, number: int, /, **fields: object) -> str:
    """Translate a message whose form depends on a number, which is its `count`."""
    message = current().catalogue.ngettext(singular, plural, number)
    return _filled(message, {"count": number, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translate a message that means different things in different places."""
    return _filled(current().catalogue.pgettext(context, message), fields)


def gettext_noop(message: str) -> str:
    """Mark a constant for the catalogues. It is translated where it is shown."""
    return message


def _filled(message: str, fields: dict[str, object]) -> str:
    return message % fields if fields else message
