"""A chart says which face of the die draws which part of a creature, and in what order."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import Any

from scoring.errors import RuleError
from scoring.words import capitalised, listed, number_between, with_article

MOST_OF_A_PART = 8
MOST_IN_ALL = 30
LONGEST_WORD = 30


@dataclass(frozen=True)
class Part:
    key: str
    face: int
    count: int
    needs: tuple[str, ...]
    # Wording is left out of comparisons, since it may change after the rules have locked.
    name: str = field(compare=False)
    plural: str = field(compare=False)

    @property
    def noun(self) -> str:
        return self.name if self.count == 1 else self.plural

    @property
    def label(self) -> str:
        return (
            capitalised(self.name) if self.count == 1 else f"{self.count} {self.plural}"
        )

    def some(self, count: int) -> str:
        return with_article(self.name) if count == 1 else f"{count} {self.plural}"

    @property
    def whole(self) -> str:
        return (
            with_article(self.name)
            if self.count == 1
            else f"all {self.count} {self.plural}"
        )


@dataclass(frozen=True)
class Chart:
    parts: tuple[Part, ...]  # each comes after the parts that it needs
    name: str = field(compare=False)
    shout: str = field(compare=False)
    artwork: str = field(compare=False)

    def part(self, key: str) -> Part:
        return next(part for part in self.parts if part.key == key)

    def on_face(self, face: int) -> Part | None:
        return next((part for part in self.parts if part.face == face), None)

    @property
    def size(self) -> int:
        return sum(part.count for part in self.parts)

    @classmethod
    def from_data(cls, data: object) -> "Chart":
        if not isinstance(data, Mapping) or not isinstance(
            data.get("parts"), list | tuple
        ):
            raise RuleError("A chart needs a name and a list of parts.", "parts")
        name = _words(data.get("name"), "The creature's name", "name")
        if not 2 <= len(data["parts"]) <= 6:
            raise RuleError("A chart needs from 2 to 6 parts.", "parts")
        parts = [_read_part(part) for part in data["parts"]]
        _check_parts(parts)
        return cls(
            parts=_in_drawing_order(parts),
            name=name,
            shout=_words(
                data.get("shout") or f"{name[: LONGEST_WORD - 1]}!",
                "The shout",
                "shout",
            ),
            artwork=str(data.get("artwork", name.lower()))[:LONGEST_WORD],
        )

    def to_data(self) -> dict[str, Any]:
        parts = [{**vars(part), "needs": list(part.needs)} for part in self.parts]
        return {
            "name": self.name,
            "shout": self.shout,
            "artwork": self.artwork,
            "parts": parts,
        }


def _words(value: object, what: str, field: str) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 1 <= len(text) <= LONGEST_WORD or re.search(
        r"[\x00-\x1f\ud800-\udfff]", text
    ):
        raise RuleError(f"{what} must be from 1 to {LONGEST_WORD} letters long.", field)
    return text


def _read_part(data: object) -> Part:
    if not isinstance(data, Mapping):
        raise RuleError("Each part needs a key, a face and a count.", "parts")
    key = _words(data.get("key"), "A part's key", "parts")
    if key == "total":
        raise RuleError(
            "A part cannot be called “total”, which the score sheet uses.", key
        )
    name = _words(data.get("name") or key, "A part's name", key)
    needs = data.get("needs") or []
    if not isinstance(needs, list | tuple) or not all(
        isinstance(need, str) for need in needs
    ):
        raise RuleError(f"What the {name} needs must be a list of other parts.", key)
    return Part(
        key=key,
        face=number_between(
            data.get("face"), 1, 6, f"The die face for the {name}", key
        ),
        count=number_between(
            data.get("count"), 1, MOST_OF_A_PART, f"The count for the {name}", key
        ),
        needs=tuple(dict.fromkeys(needs)),
        name=name,
        plural=_words(
            data.get("plural") or f"{name[: LONGEST_WORD - 1]}s", "A part's plural", key
        ),
    )


def _check_parts(parts: list[Part]) -> None:
    keys = {part.key for part in parts}
    for index, part in enumerate(parts):
        for earlier in parts[:index]:
            if earlier.key == part.key:
                raise RuleError(f"The {part.name} is on the chart twice.", part.key)
            if earlier.face == part.face:
                raise RuleError(
                    f"The {earlier.name} and the {part.name} are both on {part.face}.",
                    part.key,
                )
        if unknown := [need for need in part.needs if need not in keys]:
            raise RuleError(
                f"The {part.name} needs “{unknown[0]}”, which is not on the chart.",
                part.key,
            )
    if (size := sum(part.count for part in parts)) > MOST_IN_ALL:
        raise RuleError(
            f"That makes {size} parts to draw. The most is {MOST_IN_ALL}.", "parts"
        )


def _in_drawing_order(parts: list[Part]) -> tuple[Part, ...]:
    try:
        TopologicalSorter({part.key: part.needs for part in parts}).prepare()
    except CycleError as cycle:
        stuck = [part for part in parts if part.key in cycle.args[1]]
        reason = "needs itself" if len(stuck) == 1 else "need each other"
        names = listed(f"the {part.name}" for part in stuck)
        raise RuleError(
            f"Nobody could finish: {names} {reason}.", stuck[0].key
        ) from None
    ordered: dict[str, Part] = {}
    while len(ordered) < len(parts):
        ready = next(
            part
            for part in parts
            if part.key not in ordered and set(part.needs) <= ordered.keys()
        )
        ordered[ready.key] = ready
    return tuple(ordered.values())
