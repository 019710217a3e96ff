"""What one heading says. The words themselves are in `vocabulary` and `sites`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from events.importing import vocabulary
from events.importing.items import extra_kind, without_price
from events.importing.roles import NAME_ROLES
from events.importing.sites import SITES
from events.importing.values import is_amount, is_email

HEADER_WITHIN = 30  # rows from the top

_LONGEST_HEADING = 200
_AS_BUYER = {"name": "buyer", "first": "buyer_first", "last": "buyer_last"}
_MAY_COUNT_AN_EXTRA = {"", "adults", "children", "quantity", "places"}


@dataclass(frozen=True)
class Meaning:
    role: str
    rank: int  # of the rule that gave it: lower is surer


def words(heading: str) -> str:
    """In lower case, without figures or punctuation: "FirstName_2" is "first name"."""
    text = without_price(heading[:_LONGEST_HEADING])
    text = re.sub(r"^\+ ?1\b|^\+ ?1(?=s)", "plus one", text)
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return " ".join(re.findall(r"[^\W\d_]+|#", spaced.lower()))


def meaning(heading: str) -> Meaning | None:
    text = words(heading)
    found = _by_the_rules(text)
    role = found.role if found else ""
    last = len(vocabulary.RULES)
    if role in _MAY_COUNT_AN_EXTRA and extra_kind(text) and not is_ignored(heading):
        return Meaning("extra", last)
    if not found and text and without_price(heading) != heading:
        return Meaning("places", last)  # whatever has a price is for sale
    if found and role in _AS_BUYER and vocabulary.BUYER.search(text):
        return Meaning(_AS_BUYER[role], found.rank)
    return found


def site_roles(headings: Sequence[str]) -> dict[int, str]:
    """The roles that are certain, if these are the headings of a site that is known."""
    texts = [words(heading) for heading in headings]
    roles = {}
    for site in SITES:
        if not site.signs.issubset(texts):
            continue
        for index, text in enumerate(texts):
            if text in site.roles:
                roles[index] = site.roles[text]
    return roles


def header_score(cells: Sequence[str]) -> int:
    """How many of these cells read as headings, or 0 if the row is not a header."""
    filled = [cell for cell in cells if cell.strip()]
    if len(filled) == 1:
        return 1 if vocabulary.CAN_STAND_ALONE.fullmatch(words(filled[0])) else 0
    if any(map(_is_plainly_data, filled)):
        return 0
    if are_groups(filled):
        return len(filled)

    score = 0
    has_names = False
    for cell in filled:
        found = meaning(cell)
        if found and not _could_be_an_answer(cell, found):
            score += 1
            if found.role in NAME_ROLES:
                has_names = True
        if is_ignored(cell):
            score += 1
    if score == 1 and not has_names:
        return 0
    return score


def are_groups(headings: Sequence[str]) -> bool:
    """Whether there is a column for each table or team."""
    filled = [heading for heading in headings if heading]
    if filled and vocabulary.SEAT_NUMBER.fullmatch(words(filled[0])):
        del filled[0]
    return len(filled) > 1 and all(map(is_group, filled))


def is_group(heading: str) -> bool:
    return bool(vocabulary.GROUP.fullmatch(heading.lower().rstrip(":")))


def is_ignored(heading: str) -> bool:
    """Whether it is a usual heading, such as "Email", of a column that is not read."""
    return bool(vocabulary.IGNORED.search(words(heading)))


def is_of_the_order(heading: str) -> bool:
    return bool(vocabulary.SURELY_FOR_THE_ORDER.search(words(heading)))


def _by_the_rules(text: str) -> Meaning | None:
    is_a_thing = vocabulary.NOT_A_PERSON.search(text) or vocabulary.IGNORED.search(text)
    for rank, rule in enumerate(vocabulary.RULES):
        if is_a_thing and rule.role in {*NAME_ROLES, "guests"}:
            continue
        if rule.pattern.search(text):
            return Meaning(rule.role, rank)
    return None


def _could_be_an_answer(cell: str, found: Meaning) -> bool:
    """A list's rows have "Adult", "Hot dog" and "Year 3" in them too."""
    if found.role in ("extra", "places", "donation"):
        return True
    return words(cell) in ("adult", "child", "family") or is_group(cell)


def _is_plainly_data(cell: str) -> bool:
    if is_email(cell):
        return True
    return is_amount(cell) and bool(re.search(r"\d", cell))  # "Free" may be a heading
