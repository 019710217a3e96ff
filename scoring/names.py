"""Names: searching for them, and shortening them for a public screen."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence

from scoring.language import gettext
from scoring.words import folded

GUEST_OF = "Guest of "  # starts the name of a player who was booked without one
_GROUPS = {"family", "families", "party", "kids", "children", "twins", "household"}
_AFTER_A_SURNAME = {"", "jr", "jnr", "sr", "snr", "ii", "iii", *_GROUPS}
# These can be surnames too, as in Tom Senior, so they count only after two other words.
_AFTER_A_FULL_NAME = {"junior", "senior", "iv", "esq", "phd", "md", "jp", "mp", "kc"}
_AFTER_A_FULL_NAME |= {"mbe", "obe", "cbe", "dbe", "kbe", "bem"}
_TITLES = {"mr", "mrs", "ms", "miss", "mx", "dr", "rev", "revd", "prof", "cllr", "sir"}
_STARTS_A_SURNAME = {"de", "del", "da", "du", "la", "le", "van", "von", "der", "st"}
_AND = {"and", "&"}
_NAMES_NOBODY = {"the", "guest", "of", *_AND, *_TITLES, *_AFTER_A_SURNAME}
_WORD = re.compile(r"[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)*", re.IGNORECASE)  # without 's
_SHORTEST_WITH_A_PLURAL = 4  # letters, or Ha and Wa would match "has" and "was"


def bare(name: str) -> str:
    """Return only a name's letters and figures, so that O'Neill equals oneill."""
    return "".join(_pieces(name))


def is_found_by(name: str, typed: str) -> bool:
    """Whether a search finds the name.

    Each typed word must start the name, from one of its words onwards.
    """
    pieces = _pieces(name)
    tails = ["".join(pieces[start:]) for start in range(len(pieces))]

    def starts_one(word: str) -> bool:
        return any(tail.startswith(word) for tail in tails)

    words = _pieces(typed)
    if not words:  # such as a name that is all emoji
        return typed.strip() in name
    return starts_one("".join(words)) or all(map(starts_one, words))


def _pieces(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", folded(text))


def surname(name: str) -> str:
    """Return the surname to sort by: the last word but for numbers, "Jr" and so on."""
    words = re.sub(r"\(.*?\)", " ", name).split()
    if "," in name and len(words) > 1 and words[0].endswith(","):  # Sample, Ada
        return words[0].rstrip(",")
    words, _ = _split_after_surname(words)
    for word in reversed(words):
        if bare(word) not in _AFTER_A_SURNAME and not bare(word).isdecimal():
            return word.rstrip(",")
    return name


def naming_words(name: str) -> set[str]:
    """Return the words that could point to someone, such as "patel" and "patels".

    They are `bare`. Titles, initials and words such as "family" are left out.
    """
    words, _ = _split_after_surname(name.split())
    found = {bare(word) for word in _WORD.findall(" ".join(words))} - _NAMES_NOBODY
    found = {word for word in found if len(word) > 1 or not word.isascii()}
    for word in list(found):
        singular = word.removesuffix("s")
        if len(singular) >= _SHORTEST_WITH_A_PLURAL:
            found |= {singular, f"{singular}s"}
    return found


def without_words(text: str, words: Collection[str], mark: str) -> str:
    """Put the mark in place of each of these `bare` words, however it is spelt."""
    return _WORD.sub(lambda word: mark if bare(word[0]) in words else word[0], text)


def joint_name(one: str, other: str, longest: int) -> str:
    """Return one name for a shared card, such as "Ada and Bo Sample"."""
    first_name, _, last_name = one.rpartition(" ")
    if first_name and other.endswith(f" {last_name}"):
        one = first_name
    both = f"{one} and {other}"
    if len(both) <= longest:
        return both
    room = (longest - len(" and ")) // 2
    return f"{one.split()[0][:room]} and {other.split()[0][:room]}"


def with_short_names(text: str, short: Mapping[str, str]) -> str:
    """Replace each of these full names in the text with its short form."""
    for name, shown in short.items():
        if " " in name and name.casefold() in text.casefold():
            pieces = re.split(re.escape(name), text, flags=re.IGNORECASE)
            text = shown.join(pieces)
    return text


def short_names(names: Mapping[int, str]) -> dict[int, str]:
    """Shorten each name to a first name and an initial, or more where two would clash.

    True namesakes get their numbers. A name with no first name, such as "The Sample
    family", stays whole.
    """
    shown: dict[int, str] = {}
    waiting = dict(names)
    letters = 1
    while waiting:
        for number, short in _told_apart(waiting, letters).items():
            shown[number] = short
            del waiting[number]
        letters += 1
    return _with_namesakes_numbered(shown)


def _told_apart(names: Mapping[int, str], letters: int) -> dict[int, str]:
    """Return the short forms of the names that this many letters can tell apart."""
    shortened = {number: _shortened(name, letters) for number, name in names.items()}
    could_mean = defaultdict(set)
    for number, short in shortened.items():
        could_mean[short.casefold()].add(names[number].casefold())

    shown = {}
    for number, short in shortened.items():
        name = names[number]
        if len(could_mean[short.casefold()]) == 1 or short == name:
            shown[number] = short
        elif letters > len(name):  # only middle names or remarks in brackets differ
            shown[number] = name
    return shown


def _with_namesakes_numbered(names: Mapping[int, str]) -> dict[int, str]:
    counts = Counter(name.casefold() for name in names.values())
    numbered = dict(names)
    for number, name in names.items():
        if counts[name.casefold()] > 1:
            label = gettext("no. %(number)s", number=number).replace(
                " ", "\N{NO-BREAK SPACE}"
            )
            numbered[number] = f"{name} ({label})"
    return numbered


def _shortened(name: str, letters: int) -> str:
    """Shorten the surname, and keep what stands round it, such as "The" and "Jr"."""
    words = re.sub(r"\(.*?\)", " ", name).split() or name.split()
    words, after = _split_after_surname(words)
    before = [words.pop(0)] if len(words) > 1 and bare(words[0]) == "the" else []
    if before and bare(words[0]) not in _TITLES:  # a family, with no first name
        family, joined, other = " ".join([*before, *words, *after]).partition(" and ")
        return family + joined + _shortened(other, letters)
    is_a_group = any(bare(word) in _GROUPS for word in after)
    if is_a_group and _STARTS_A_SURNAME.issuperset(map(bare, words[:-1])):
        return " ".join([*words, *after])
    if len(words) > 1 and words[0].endswith(","):  # Sample, Ada
        words = [*words[1:], words[0]]
    person = _with_short_surname(" ".join(words).rstrip(","), letters)
    return " ".join([*before, person, *after])


def _split_after_surname(words: Sequence[str]) -> tuple[list[str], list[str]]:
    """Split a name from what follows it, such as "Jr", "MBE" or "family"."""
    name = list(words)
    after: list[str] = []
    while len(name) > 1:
        last = bare(name[-1])
        follows_a_full_name = len(name) > 2 and last in _AFTER_A_FULL_NAME
        if last not in _AFTER_A_SURNAME and not follows_a_full_name:
            break
        after.insert(0, name.pop())
    return name, after


def _with_short_surname(name: str, letters: int) -> str:
    words = name.split()
    if len(words) < 2:
        return name
    if len(words) > 2 and words[-2] == "and":  # a shared card that ends in a first name
        return f"{_shortened(' '.join(words[:-2]), letters)} and {words[-1]}"
    if len(words) > 3 and bare(words[0]) in _TITLES and words[1].lower() in _AND:
        return f"{words[0]} {words[1]} {_shortened(' '.join(words[2:]), letters)}"
    if len(words) > 2 and bare(words[0]) in _TITLES:
        return f"{words[0]} {_shortened(' '.join(words[1:]), letters)}"
    first, *middle, last = words
    if len(last) > letters and not last.isdigit():
        last = f"{last[:letters]}."
    if name.islower():  # with no capitals, joining words cannot be told from names
        return f"{first} {last}"
    return " ".join([first, *_without_middle_names(middle), last])


def _without_middle_names(words: Sequence[str]) -> list[str]:
    """Drop middle names, but keep a joining word such as "of" and the word after it."""
    kept = []
    follows_joining_word = False
    for word in words:
        is_joining_word = word.islower()
        if is_joining_word or follows_joining_word:
            kept.append(word)
        follows_joining_word = is_joining_word
    return kept
