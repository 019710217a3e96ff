"""Who one row of a list books: their names, their ages and how many they are."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import zip_longest

from events.importing import values
from events.importing.files import too_many
from scoring.rules import MOST_PLAYERS

Entry = Mapping[str, str]  # a row's text for every role, empty where it has none

_BULLET = re.compile(r"^(\d+[.)] ?|[-•*] )(?=\D)")
_BETWEEN_NAMES = re.compile(r"[,;&\n]| and ")
_PLACEHOLDER = re.compile(
    r"(info requested ?)+|guest( guest)?( ?\d+)?|(tb[ac] ?)+|anonymous|unknown|\?+",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Place:
    """One player's place in a booking. Either field may be empty."""

    name: str
    age_group: str


def names_in(entry: Entry, several_to_a_cell: bool) -> list[str]:
    """Whoever booked, and then their guests. Children's names are not among them."""
    own = entry["name"] or f"{entry['first']} {entry['last']}"
    if several_to_a_cell:
        names = _separate(own)
    else:
        on_one_line = " ".join(own.split())
        names = [_BULLET.sub("", on_one_line)]
    names += _other_names(entry["guests"], known=names)
    return [name for name in names if _is_a_name(name)]


def places_in(entry: Entry, names: list[str]) -> list[Place]:
    """One for each player that the row books, with named children last."""
    counts = _counts(entry)
    quantity = counts.get("quantity", 0)
    if quantity > MOST_PLAYERS:
        raise too_many()
    ages = _ages_booked(counts, entry["ticket"])
    if counts and not any(counts.values()):
        return []

    children = _other_names(entry["young"], known=names)
    no_adult_ticket = bool(ages) and "adult" not in ages
    if no_adult_ticket and len(children) >= len(ages):
        names = names[1:]  # whoever booked is not playing
    for _ in children:
        if "child" in ages:
            ages.remove("child")

    # The named children have their places, so these are for everyone else.
    wanted = max(quantity - len(children), len(names), len(ages))
    if not wanted and not children:
        wanted = 1
    usual_age = values.age_group(entry["age"]) or values.age_group(entry["ticket"])
    ages += [usual_age] * (wanted - len(ages))

    places = [Place(name, age) for name, age in zip_longest(names, ages, fillvalue="")]
    return places + [Place(name, "child") for name in children]


def _separate(text: str) -> list[str]:
    return [name.strip() for name in _BETWEEN_NAMES.split(text) if name.strip()]


def _other_names(text: str, known: list[str]) -> list[str]:
    """The answer to a question such as "Who else is coming?", which may be "No"."""
    names = []
    for name in _separate(text):
        if values.is_yes(name) and name not in known:
            names.append(name)
    return names


def _is_a_name(text: str) -> bool:
    return bool(re.search(r"\w", text)) and not _PLACEHOLDER.fullmatch(text)


def _counts(entry: Entry) -> dict[str, int]:
    """Only those that are filled in, because a nought means more than a blank."""
    counts = {}
    for role in ("quantity", "adults", "children"):
        if entry[role]:
            counts[role] = values.count(entry[role])
    return counts


def _ages_booked(counts: Mapping[str, int], ticket: str) -> list[str]:
    """An age group for each place that the row itemises."""
    adults = counts.get("adults", 0)
    children = counts.get("children", 0)
    items = [(adults, "adult"), (children, "child")]
    if not adults and not children:
        items = values.items(ticket)
    if sum(count for count, _ in items) > MOST_PLAYERS:
        raise too_many()

    ages = []
    for count, age_group in items:
        ages += [age_group] * count
    # Adults go first, so that whoever booked is one of them.
    return sorted(ages, key=lambda age_group: age_group != "adult")
