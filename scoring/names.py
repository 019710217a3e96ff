"""Names: searching for them, and shortening them for a public screen."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from scoring.words import folded

GUEST_OF = "Guest of "  # starts the name of a player who was booked without one


def bare(name: str) -> str:
    """Only its letters and figures, so that O'Neill, O Neill and oneill are equal."""
    return "".join(_pieces(name))


def is_found_by(name: str, typed: str) -> bool:
    """Whether each typed word starts the name from one of its words onwards."""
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


def short_names(names: Mapping[int, str]) -> dict[int, str]:
    """A first name and an initial, with more letters where two would clash.

    True namesakes get their numbers.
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
    """What to show for each of the names that needs no more letters than this."""
    shortened = {number: _shortened(name, letters) for number, name in names.items()}
    could_mean = defaultdict(set)
    for number, short in shortened.items():
        could_mean[short.casefold()].add(names[number].casefold())

    shown = {}
    for number, short in shortened.items():
        name = names[number]
        if len(could_mean[short.casefold()]) == 1 or short == name:
            shown[number] = short
        elif letters > len(name):  # only the middle names differ
            shown[number] = name
    return shown


def _with_namesakes_numbered(names: Mapping[int, str]) -> dict[int, str]:
    counts = Counter(name.casefold() for name in names.values())
    numbered = dict(names)
    for number, name in names.items():
        if counts[name.casefold()] > 1:
            numbered[number] = f"{name} (no. {number})"
    return numbered


def _shortened(name: str, letters: int) -> str:
    words = name.split()
    if len(words) < 2:
        return name
    first, *middle, last = words
    if len(last) > letters and not last.isdigit():
        last = f"{last[:letters]}."
    if name.islower():  # with no capitals, joining words cannot be told from names
        return f"{first} {last}"
    return " ".join([first, *_without_middle_names(middle), last])


def _without_middle_names(words: Sequence[str]) -> list[str]:
    """Only each lower-case joining word, such as "of", and the word after it."""
    kept = []
    follows_joining_word = False
    for word in words:
        is_joining_word = word.islower()
        if is_joining_word or follows_joining_word:
            kept.append(word)
        follows_joining_word = is_joining_word
    return kept
