"""Beetle, and every other creature that is drawn from a chart."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from random import Random
from typing import Any, Self

from scoring.chart import Chart, ChartPart
from scoring.creatures import CHARTS
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import (
    SOMEBODY,
    Entry,
    Game,
    Names,
    Outcome,
    Tally,
    option,
    read_count,
)
from scoring.language import gettext, gettext_noop, ngettext
from scoring.referee import Faces, State, replaced
from scoring.words import (
    capitalised,
    counted,
)

Drawing = Mapping[str, int]  # how many of each part have been drawn, by its key


def _finished_in_words(count: int) -> str:
    return ngettext("%(count)s finished drawing", "%(count)s finished drawings", count)


@dataclass(frozen=True, kw_only=True)
class Beetle(Game):
    key = "beetle"
    title = "Beetle"
    blurb = "Race to draw a beetle, one roll at a time."
    races = True
    tallies = {
        "finished": Tally(
            gettext_noop("finished drawings"),
            gettext_noop("Most finished drawings"),
            _finished_in_words,
        )
    }

    chart: Chart = CHARTS["beetle"]
    roll_again: bool = option(False, "A roll that adds a part earns another roll")
    any_order: bool = option(False, "Parts may be drawn in any order")
    points: str = option(
        "parts",
        "Points",
        {"parts": "One point a part", "faces": "Each part is worth its die face"},
    )
    bonus: int = option(0, "Extra points for finishing", range(101))

    def options(self) -> dict[str, Any]:
        return {**super().options(), "chart": self.chart.to_data()}

    @property
    def name(self) -> str:
        return self.chart.shown_name

    @property
    def drive_title(self) -> str:
        if creature := self.chart.creature:
            return gettext(creature.drive)
        name = " ".join(map(capitalised, self.name.split()))
        return gettext("%(game)s Drive", game=name)

    def how_to_play(self) -> list[str]:
        if self.roll_again:
            after_a_roll = gettext(
                "If you drew a part, roll again. If not, pass the die on."
            )
        else:
            after_a_roll = gettext("Then pass the die on.")
        chart = self.chart
        return [
            gettext(
                "Everyone throws the die. The highest goes first, then play goes "
                "clockwise."
            ),
            self._how_to_start(),
            gettext(
                "Roll once, and draw one of the part that your number stands for, "
                "if you "
                "still need it."
            ),
            after_a_roll,
            ngettext(
                "The first to draw all %(count)s parts shouts “%(shout)s”",
                "The first to draw all %(count)s parts shouts “%(shout)s”",
                chart.size,
                shout=chart.shown_shout,
            ),
        ]

    def _how_to_start(self) -> str:
        if self.any_order:
            return gettext("Draw the parts in any order.")
        first, *others = self.first_parts()
        if not others:
            return gettext(
                "You need a %(face)s for the %(part)s to start.",
                face=first.face,
                part=first.noun,
            )
        rolls = [f"{part.face} ({part.noun})" for part in self.first_parts()]
        return gettext("You need a %(rolls)s to start.", rolls=listed(rolls, "or"))

    def how_to_score(self) -> str:
        if self.points == "faces" and self.bonus:
            return gettext(
                "Each part scores its number on the die, "
                "and %(bonus)s extra for finishing.",
                bonus=self.bonus,
            )
        if self.points == "faces":
            return gettext("Each part scores its number on the die.")
        if self.bonus:
            return gettext(
                "1 point a part, and %(bonus)s extra for finishing.", bonus=self.bonus
            )
        return gettext("1 point a part.")

    def needs(self, part: ChartPart) -> list[ChartPart]:
        if self.any_order:
            return []
        return [self.chart.part(key) for key in part.needs]

    def needs_any(self, part: ChartPart) -> list[ChartPart]:
        """Return the parts of which any one must be complete before this part."""
        if self.any_order:
            return []
        return [self.chart.part(key) for key in part.needs_any]

    def _can_follow(self, part: ChartPart, complete: Collection[str]) -> bool:
        return self.any_order or part.can_follow(complete)

    def first_parts(self) -> list[ChartPart]:
        return [part for part in self.chart.parts if self._can_follow(part, ())]

    def when_allowed(self, part: ChartPart) -> str:
        every = listed(need.noun for need in self.needs(part))
        either = listed((need.noun for need in self.needs_any(part)), "or")
        if every and either:
            return gettext(
                "after %(parts)s, and %(either)s", parts=every, either=either
            )
        if every or either:
            return gettext("after %(parts)s", parts=every or either)
        if len(self.first_parts()) == 1:
            return gettext("draw first")
        return gettext("any time")

    def waiting_for(self, part: ChartPart, drawing: Drawing) -> list[ChartPart]:
        """Return the parts that hold this one up, of which any one must come first."""
        complete = self._complete(drawing)
        if self._can_follow(part, self._drawable(complete)):
            return []
        for need in self.needs(part):
            if need.key not in complete:
                return [need]
        return [need for need in self.needs_any(part) if need.key not in complete]

    def _complete(self, drawing: Drawing) -> set[str]:
        parts = self.chart.parts
        return {part.key for part in parts if drawing.get(part.key, 0) >= part.count}

    def _drawable(self, keys: Collection[str]) -> set[str]:
        """Return those of these parts that could have been drawn, one after another.

        Two that each allow the other still need something to have come first.
        """
        drawn: set[str] = set()
        waiting = [part for part in self.chart.parts if part.key in keys]
        while ready := [part for part in waiting if self._can_follow(part, drawn)]:
            drawn.update(part.key for part in ready)
            waiting = [part for part in waiting if part.key not in drawn]
        return drawn

    def worth(self, part: ChartPart) -> int:
        return part.face if self.points == "faces" else 1

    def points_for(self, drawing: Drawing) -> int:
        points = 0
        for part in self.chart.parts:
            points += self.worth(part) * drawing.get(part.key, 0)
        if sum(drawing.values()) == self.chart.size:
            points += self.bonus
        return points

    @cached_property
    def top(self) -> int:
        """The points for a finished drawing."""
        return self.points_for({part.key: part.count for part in self.chart.parts})

    @cached_property
    def totals(self) -> list[int]:
        keys = [part.key for part in self.chart.parts]
        totals = {self.top}
        for how_many in range(len(keys)):
            for complete in combinations(keys, how_many):
                if len(self._drawable(complete)) == how_many:
                    totals |= self._unfinished_totals(complete)
        return sorted(totals)

    def _unfinished_totals(self, complete: Collection[str]) -> set[int]:
        """Return the points of every drawing in which just these parts are complete."""
        totals = {0}
        for part in self.chart.parts:
            counts = [0]
            if part.key in complete:
                counts = [part.count]
            elif self._can_follow(part, complete):
                counts = list(range(part.count))
            gains = [count * self.worth(part) for count in counts]
            totals = {so_far + gain for so_far in totals for gain in gains}
        return totals

    def finishes(self, points: int) -> bool:
        return points == self.top

    def doubt(self, scores: Sequence[int]) -> str:
        if len(scores) > 2 and sum(scores) == max(scores) == self.top:
            return gettext("Somebody finished, and nobody else drew anything.")
        return ""

    def why_impossible(self, total: int) -> str:
        if total > self.top:
            return gettext("A finished drawing is only %(top)s.", top=self.top)
        return gettext("No drawing adds up to that.")

    def read(self, entry: Entry, names: Names = SOMEBODY) -> Outcome:
        if "total" in entry:
            if len(entry) > 1:
                refusal = ngettext(
                    "%(names)s has both a total and parts. Give one or the other.",
                    "%(names)s have both a total and parts. Give one or the other.",
                    len(names),
                    names=listed(names),
                )
                raise RuleError(refusal, "total")
            outcome = super().read(entry, names)
        else:
            drawing = self._read_drawing(entry, names)
            outcome = Outcome(drawing, self.points_for(drawing))
        if self.finishes(outcome.points):
            return replace(outcome, tallies={"finished": 1})
        return outcome

    def _read_drawing(self, entry: Entry, names: Names) -> dict[str, int]:
        on_chart = {part.key for part in self.chart.parts}
        if unknown := entry.keys() - on_chart:
            key = min(map(str, unknown))
            refusal = ngettext(
                "%(names)s has “%(part)s”, which is not on the chart.",
                "%(names)s have “%(part)s”, which is not on the chart.",
                len(names),
                names=listed(names),
                part=key,
            )
            raise RuleError(refusal, key)
        drawing: dict[str, int] = {}
        for part in self.chart.parts:
            drawing[part.key] = self._read_count(part, entry.get(part.key, 0), names)
        self._check_needs(drawing, names)
        return drawing

    def _read_count(self, part: ChartPart, value: object, names: Names) -> int:
        count = read_count(value, names, part.key)
        if count > part.count:
            refusal = ngettext(
                "%(names)s has %(parts)s, but %(creature)s has only %(most)s.",
                "%(names)s have %(parts)s, but %(creature)s has only %(most)s.",
                len(names),
                names=listed(names),
                parts=part.some(count),
                creature=self.chart.one,
                most=part.count,
            )
            raise RuleError(refusal, part.key)
        return count

    def _check_needs(self, drawing: Drawing, names: Names) -> None:
        drawable = self._drawable(self._complete(drawing))
        for part in self.chart.parts:
            if drawing[part.key] and not self._can_follow(part, drawable):
                raise RuleError(self._too_soon(part, drawing, names), part.key)

    def _too_soon(self, part: ChartPart, drawing: Drawing, names: Names) -> str:
        """Say that a part has been drawn without what it needs."""
        wanted = self.waiting_for(part, drawing)
        fields = {
            "names": listed(names),
            "drawn": part.some(1) if drawing[part.key] == 1 else part.shown_plural,
            "needed": listed((need.noun for need in wanted), "or"),
        }
        if any(drawing[need.key] for need in wanted):
            return ngettext(
                "%(names)s has %(drawn)s but has not finished the %(needed)s.",
                "%(names)s have %(drawn)s but have not finished the %(needed)s.",
                len(names),
                **fields,
            )
        return ngettext(
            "%(names)s has %(drawn)s but no %(needed)s.",
            "%(names)s have %(drawn)s but no %(needed)s.",
            len(names),
            **fields,
        )

    def start(self, players: int) -> "Race":
        return Race(game=self, scores=(0,) * players, drawings=({},) * players)

    def rehearse(
        self, tables: Sequence[Sequence[int]], number: int, rng: Random, stop: bool
    ) -> list[list[Entry]]:
        races = [self.start(len(sides)) for sides in tables]
        while not _round_is_over(races, stop):
            # One roll at each table in turn, so that the tables keep pace.
            for table, race in enumerate(races):
                if not race.finished:
                    races[table] = race.play(race.random_roll(rng))

        blank = {part.key: 0 for part in self.chart.parts}
        room = []
        for race, sides in zip(races, tables):
            entries: list[Entry] = []
            for drawing, size in zip(race.drawings, sides):
                entries += [{**blank, **drawing} for _ in range(size)]
            room.append(entries)
        return room


def _round_is_over(races: Sequence["Race"], first_stops_room: bool) -> bool:
    finished = [race.finished for race in races]
    if first_stops_room and any(finished):
        return True
    return all(finished)


@dataclass(frozen=True, kw_only=True)
class Race(State):
    game: Beetle
    drawings: tuple[Drawing, ...]
    finishers: tuple[int, ...] = ()  # in order

    @property
    def next_turn(self) -> int:
        players = len(self.scores)
        in_order = [(self.turn + step) % players for step in range(1, players + 1)]
        return next(player for player in in_order if player not in self.finishers)

    def played_on(self) -> Self | None:
        if not self.finished or len(self.finishers) == len(self.scores):
            return None
        news = "Play on, until everyone has finished."
        return replace(self, winners=(), turn=self.next_turn, faces=(), news=news)

    def status(self) -> str:
        if self.finished and len(self.finishers) == 1:
            return ""
        names = [f"{{{player}}}" for player in self.finishers]
        return f"Finished: {listed(names)}." if names else ""

    def dice(self) -> Sequence[int]:
        return (1,)

    def after_roll(self, faces: Faces) -> Self:
        face = faces[0]
        drawing = self.drawings[self.turn]
        part = self.game.chart.on_face(face)
        if part is None:
            return self._wasted(f"{self.who} rolled a {face}, which draws nothing.")
        if drawing.get(part.key, 0) == part.count:
            return self._wasted(f"{self.who} already has {part.whole}.")
        if wanted := self.game.waiting_for(part, drawing):
            needs = listed((need.whole for need in wanted), "or")
            return self._wasted(f"{self.who} needs {needs} before {part.some(1)}.")
        return self._draw(part)

    def _draw(self, part: ChartPart) -> Self:
        drawing = dict(self.drawings[self.turn])
        drawing[part.key] = drawing.get(part.key, 0) + 1
        state = replace(
            self,
            drawings=replaced(self.drawings, self.turn, drawing),
            scores=self.scores_with(self.game.points_for(drawing)),
        )
        chart = self.game.chart
        news = f"{self.who} draws {part.some(1)}."
        left = chart.size - sum(drawing.values())
        if not left:
            return state._finish(f"{news} {chart.shout}")
        turn = self.turn if self.game.roll_again else self.next_turn
        return replace(state, turn=turn, news=f"{news} {counted(left, 'part')} to go.")

    def _finish(self, news: str) -> Self:
        """Record a finisher. The game stops at the first, or the last if played on."""
        finishers = (*self.finishers, self.turn)
        state = replace(self, finishers=finishers, news=news)
        if len(finishers) in (1, len(self.scores)):
            return replace(state, winners=finishers[:1])
        return replace(state, turn=state.next_turn)

    def _wasted(self, news: str) -> Self:
        return replace(self, turn=self.next_turn, news=news)
