"""A made-up language: English with accents, and every word 40% longer.

It borrows the code for Greek, so that its dates and lists are not English either.
"""

import re
from math import ceil

import polib

from tests.servers import ROOT

CODE = "el"
TEMPLATE = ROOT / "locale" / "django.pot"

_ACCENTED = str.maketrans("aeiouAEIOU", "áéíóúÁÉÍÓÚ")
_MARKUP = re.compile(r"(%\(\w+\)s|<[^>]*>)")
_WORD = re.compile(r"[^\W\d_]+")


def made_up(message):
    def longer(word):
        # A word's space is made up for too, so that the whole message grows by 40%.
        return word[0].translate(_ACCENTED) + "é" * ceil(0.4 * (len(word[0]) + 1))

    pieces = _MARKUP.split(message)
    pieces[::2] = [_WORD.sub(longer, text) for text in pieces[::2]]
    return "".join(pieces)


def install(folder):
    """As a translator would: fill in the template, and save it compiled."""
    catalogue = polib.pofile(TEMPLATE)
    catalogue.metadata["Plural-Forms"] = "nplurals=2; plural=n != 1;"
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = dict(
                enumerate(map(made_up, [entry.msgid, entry.msgid_plural]))
            )
        else:
            entry.msgstr = made_up(entry.msgid)
    file = folder / CODE / "LC_MESSAGES" / "django.mo"
    file.parent.mkdir(parents=True)
    catalogue.save_as_mofile(file)


def english_in(text):
    """The words of two letters or more that have no accent."""
    return {word for word in _WORD.findall(text) if word.isascii() and len(word) > 1}
