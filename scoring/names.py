"""Names short enough for a public screen."""

from collections import Counter
from collections.abc import Mapping

GUEST_OF = "Guest of "  # starts the name of a player who was booked without one


def short_names(names: Mapping[int, str]) -> dict[int, str]:
    """A first name and an initial, with more letters where two would clash. True namesakes get their numbers."""
    shown: dict[int, str] = {}
    letters = 1
    while len(shown) < len(names):
        trial = {
            number: _shortened(name, letters)
            for number, name in names.items()
            if number not in shown
        }
        rivals: dict[str, set[str]] = {}
        for number, short in trial.items():
            rivals.setdefault(short.casefold(), set()).add(names[number].casefold())
        for number, short in trial.items():
            if len(rivals[short.casefold()]) == 1 or short == names[number]:
                shown[number] = short
            elif letters > len(names[number]):  # only the middle names differ
                shown[number] = names[number]
        letters += 1
    counts = Counter(short.casefold() for short in shown.values())
    return {
        n: short if counts[short.casefold()] == 1 else f"{short} (no. {n})"
        for n, short in shown.items()
    }


def _shortened(name: str, letters: int) -> str:
    if name.startswith(GUEST_OF):
        return GUEST_OF + _shortened(name.removeprefix(GUEST_OF), letters)
    first, *others = name.split() or [""]
    if not others:
        return name
    last = others[-1]
    return (
        f"{first} {last}"
        if len(last) <= letters or last.isdigit()
        else f"{first} {last[:letters]}."
    )
