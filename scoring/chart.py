"""A chart says which face of the die draws which part, and in what order."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from typing import Any

from scoring import vocabulary
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.language import gettext, ngettext
from scoring.sketch import Sketch, check_sketches_fit, sketch_from_data, sketch_to_data
from scoring.words import capitalised, number_between, uncapitalised, with_article

MOST_OF_A_PART = 8
MOST_IN_ALL = 30
LONGEST_WORD = 30

# Control characters, and halves of a surrogate pair.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\ud800-\udfff]")
_ONE_OF_A_KIND = {"Father Christmas", "Santa", "Santa Claus"}  # so they take no "a"


@dataclass(frozen=True)
class ChartPart:
    """One kind of part in a chart, such as the legs, and the face that draws it."""

    key: str
    face: int
    count: int
    needs: tuple[str, ...]
    # `==` ignores wording and sketches, since changing them alters no score.
    name: str = field(compare=False)
    plural: str = field(compare=False)
    needs_any: tuple[str, ...] = ()  # one of these must be complete, too
    sketch: Sketch = field(default=(), compare=False)
    is_built_in: bool = field(default=False, compare=False)  # and so is translated

    def can_follow(self, complete: Collection[str]) -> bool:
        """Whether it may be drawn once the parts with these keys are complete."""
        if any(need not in complete for need in self.needs):
            return False
        return not self.needs_any or any(need in complete for need in self.needs_any)

    def to_data(self) -> dict[str, Any]:
        data = {
            "key": self.key,
            "face": self.face,
            "count": self.count,
            "needs": list(self.needs),
            "name": self.name,
            "plural": self.plural,
        }
        if self.needs_any:
            data["needs_any"] = list(self.needs_any)
        if self.sketch:
            data["sketch"] = sketch_to_data(self.sketch)
        return data

    @property
    def shown_name(self) -> str:
        return gettext(self.name) if self.is_built_in else self.name

    @property
    def shown_plural(self) -> str:
        is_built_in = self.is_built_in and self.plural == vocabulary.PARTS[self.key]
        return gettext(self.plural) if is_built_in else self.plural

    @property
    def noun(self) -> str:
        """The part's name, plural if there are several: "body" or "legs"."""
        return self.shown_name if self.count == 1 else self.shown_plural

    @property
    def label(self) -> str:
        """The part's name as a heading: "Body" or "6 legs"."""
        return capitalised(
            self.shown_name if self.count == 1 else self.some(self.count)
        )

    def some(self, count: int) -> str:
        """Return this many of the part in words: "a leg" or "3 legs"."""
        if count == 1:
            return with_article(self.shown_name)
        # Translators: `parts` is a plural, such as "legs". If a number would change
        # the noun, put the number after it, with a times sign.
        return ngettext(
            "%(count)s %(parts)s", "%(count)s %(parts)s", count, parts=self.shown_plural
        )

    @property
    def whole(self) -> str:
        """The complete part in words: "a body" or "all 6 legs"."""
        if self.count == 1:
            return self.some(1)
        return f"all {self.some(self.count)}"


@dataclass(frozen=True)
class Chart:
    parts: tuple[ChartPart, ...]  # in an order in which they could be drawn
    name: str = field(compare=False)
    shout: str = field(compare=False)
    artwork: str = field(compare=False)

    @property
    def creature(self) -> vocabulary.Creature | None:
        """The built-in creature whose name and picture it still has, if any."""
        creature = vocabulary.CREATURES.get(self.name)
        return creature if creature and creature.artwork == self.artwork else None

    @property
    def shown_name(self) -> str:
        return gettext(self.name) if self.creature else self.name

    @property
    def shown_shout(self) -> str:
        is_built_in = (self.artwork, self.shout) in vocabulary.SHOUTS
        return gettext(self.shout) if is_built_in else self.shout

    @property
    def one(self) -> str:
        """One of the creature in words, such as "a beetle"."""
        if self.creature:
            return gettext(self.creature.one)
        if self.name in _ONE_OF_A_KIND:
            return self.name
        return with_article(uncapitalised(self.name))

    def part(self, key: str) -> ChartPart:
        return next(part for part in self.parts if part.key == key)

    def on_face(self, face: int) -> ChartPart | None:
        for part in self.parts:
            if part.face == face:
                return part
        return None

    @property
    def size(self) -> int:
        return sum(part.count for part in self.parts)

    @property
    def sketches(self) -> tuple[Sketch, ...]:
        return tuple(part.sketch for part in self.parts)

    @classmethod
    def from_data(cls, data: object) -> "Chart":
        if not isinstance(data, Mapping) or not _is_list(data.get("parts")):
            raise RuleError("A chart needs a name and a list of parts.", "parts")
        name = _read_words(data.get("name"), "The creature's name", "name")
        parts = _read_parts(data["parts"])
        shout = data.get("shout") or _with_ending(name, "!")
        artwork = str(data.get("artwork", name.lower()))
        if artwork in vocabulary.ARTWORK:
            parts = tuple(map(_marked_if_built_in, parts))
        return cls(
            parts=parts,
            name=name,
            shout=_read_words(shout, "The shout", "shout"),
            artwork=artwork[:LONGEST_WORD],
        )

    def to_data(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "shout": self.shout,
            "artwork": self.artwork,
            "parts": [part.to_data() for part in self.parts],
        }

    def is_same(self, other: "Chart") -> bool:
        """Whether two charts match in wording and sketches too, which `==` ignores."""
        return self is other or (self == other and self.to_data() == other.to_data())


def _marked_if_built_in(part: ChartPart) -> ChartPart:
    is_built_in = part.name == part.key and part.key in vocabulary.PARTS
    return replace(part, is_built_in=is_built_in)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _with_ending(word: str, ending: str) -> str:
    """Add an ending to a word, cutting the word short if it would be too long."""
    return word[: LONGEST_WORD - len(ending)] + ending


def _read_words(value: object, what: str, field: str) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 1 <= len(text) <= LONGEST_WORD or _UNPRINTABLE.search(text):
        raise RuleError(f"{what} must be from 1 to {LONGEST_WORD} letters long.", field)
    return text


def _read_parts(rows: Sequence[object]) -> tuple[ChartPart, ...]:
    if not 2 <= len(rows) <= 6:
        raise RuleError("A chart needs from 2 to 6 parts.", "parts")
    parts = [_read_part(row) for row in rows]
    keys = {part.key for part in parts}
    for index, part in enumerate(parts):
        _check_no_clash(part, parts[:index])
        _check_needs_exist(part, keys)
    _check_size(parts)
    check_sketches_fit(part.sketch for part in parts)
    _check_no_cycle(parts)
    return _in_drawing_order(parts)


def _read_part(data: object) -> ChartPart:
    if not isinstance(data, Mapping):
        raise RuleError("Each part needs a key, a face and a count.", "parts")
    key = _read_words(data.get("key"), "A part's key", "parts")
    if key == "total":
        raise RuleError(
            "A part cannot be called “total”, which the score sheet uses.", key
        )
    name = _read_words(data.get("name") or key, "A part's name", key)
    needs = _read_needs(data.get("needs"), name, key)
    needs_any = _read_needs(data.get("needs_any"), name, key)
    face = number_between(data.get("face"), 1, 6, f"The die face for the {name}", key)
    count = number_between(
        data.get("count"), 1, MOST_OF_A_PART, f"The count for the {name}", key
    )
    plural = data.get("plural") or _with_ending(name, "s")
    return ChartPart(
        key=key,
        face=face,
        count=count,
        needs=needs,
        name=name,
        plural=_read_words(plural, "A part's plural", key),
        needs_any=needs_any,
        sketch=sketch_from_data(data.get("sketch"), name, key, MOST_OF_A_PART),
    )


def _read_needs(value: Any, name: str, key: str) -> tuple[str, ...]:
    needs = value or []
    if not _is_list(needs) or not all(isinstance(need, str) for need in needs):
        raise RuleError(f"What the {name} needs must be a list of other parts.", key)
    return tuple(dict.fromkeys(needs))  # in order, without repeats


def _check_no_clash(part: ChartPart, earlier_parts: list[ChartPart]) -> None:
    for earlier in earlier_parts:
        if earlier.key == part.key:
            raise RuleError(f"The {part.name} is on the chart twice.", part.key)
        if earlier.face == part.face:
            raise RuleError(
                f"The {earlier.name} and the {part.name} are both on {part.face}.",
                part.key,
            )


def _check_needs_exist(part: ChartPart, keys: set[str]) -> None:
    for need in *part.needs, *part.needs_any:
        if need not in keys:
            raise RuleError(
                f"The {part.name} needs “{need}”, which is not on the chart.", part.key
            )


def _check_size(parts: list[ChartPart]) -> None:
    size = sum(part.count for part in parts)
    if size > MOST_IN_ALL:
        raise RuleError(
            f"That makes {size} parts to draw. The most is {MOST_IN_ALL}.", "parts"
        )


def _check_no_cycle(parts: list[ChartPart]) -> None:
    needs = {part.key: part.needs for part in parts}
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        cycle = error.args[1]
        stuck = [part for part in parts if part.key in cycle]
        names = listed(f"the {part.name}" for part in stuck)
        reason = "needs itself" if len(stuck) == 1 else "need each other"
        refusal = f"Nobody could finish: {names} {reason}."
        raise RuleError(refusal, stuck[0].key) from None


def _in_drawing_order(parts: list[ChartPart]) -> tuple[ChartPart, ...]:
    """Return the parts in their given order, but each after those that it needs."""
    waiting = list(parts)
    ordered: list[ChartPart] = []
    while waiting:
        drawn = {part.key for part in ordered}
        ready = next((part for part in waiting if part.can_follow(drawn)), None)
        if ready is None:
            names = listed((f"the {part.name}" for part in waiting), "or")
            refusal = f"Nobody could finish: there is no way to start on {names}."
            raise RuleError(refusal, waiting[0].key)
        waiting.remove(ready)
        ordered.append(ready)
    return tuple(ordered)
