"""Loading a language's compiled catalogues without Django, for the PDFs."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from scoring.language import Language


@cache
def load_language(code: str, files: tuple[Path, ...]) -> Language:
    """Return a language whose messages come from the first file that has them."""
    catalogue = NullTranslations()
    for path in files:
        with path.open("rb") as file:
            catalogue.add_fallback(GNUTranslations(file))
    return Language(code, catalogue)
