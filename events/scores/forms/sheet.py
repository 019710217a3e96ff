"""A table's sheet as a form. It only carries what was entered: the rules judge it."""

from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from django import forms
from django.http import QueryDict

from events.core.forms.fields import Numbers, Pressed
from events.models import Event, Player
from events.models.keys import new_key
from events.scores.queries.tables import Sitting, result_in_words
from events.scores.services.sheets import Submission
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.game import ROLLED_AT, WON, Entry
from scoring.language import gettext, gettext_noop
from scoring.rules import Rules
from scoring.words import capitalised, whole_number

MOST_BUTTONS = 50  # beyond this a total is quicker to type than to find
WINNER = "p0-winner"  # named like a score, so that a draft keeps it
OUT_OF_DATE = gettext_noop(
    "This page was out of date, so nothing was saved. "
    "Check the scores, then send them again."
)
OTHER_CREATURE = gettext_noop(
    "This round's creature has changed, so nothing was saved. "
    "Tap the parts again, or enter totals instead."
)


class PartCount(NamedTuple):
    """One side's row of buttons for one part. The template unpacks it, in order."""

    key: str
    face: int
    label: str
    name: str
    choices: range | None  # None for a part that is just on or off
    value: str


@dataclass(frozen=True)
class Tally:
    label: str
    name: str
    value: str
    is_rare: bool  # so that Enter passes it by


@dataclass(frozen=True)
class Roller:
    """One player's fields for a live tally."""

    player: Player
    tallies: list[Tally]
    rolled_at: str


@dataclass(frozen=True)
class SideFields:
    players: list[Player]
    names: str
    total: str
    counts: list[PartCount]
    rollers: list[Roller]
    at_fault: bool

    @property
    def number(self) -> int:
        return self.players[0].number

    @property
    def heading_id(self) -> str:
        return f"side-{self.number}"

    @property
    def total_name(self) -> str:
        return _name(self.number, "total")

    @property
    def id(self) -> str:
        return "+".join(str(player.number) for player in self.players)


class SheetForm(forms.Form):
    """A table's scores. A side's go under its first player's number.

    Tallies are each player's own, and go under their own number.
    """

    base = forms.IntegerField(min_value=0)
    key = forms.CharField(max_length=40)
    side = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    by_totals = forms.BooleanField(required=False)
    confirmed = forms.BooleanField(required=False)
    roll_off = Numbers()
    roll_for_us = forms.BooleanField(required=False)
    moved_already = forms.NullBooleanField(required=False)
    change = Pressed()

    # Needed only for showing the form, so a sheet that saves never has it looked up.
    at: Sitting

    def __init__(
        self, data: QueryDict | None, rules: Rules, keyboard: bool = False
    ) -> None:
        super().__init__(data)
        self.rules = rules
        self.keyboard = keyboard
        self.values = {name: str(self.data[name]) for name in self.data}
        self.values.setdefault("key", new_key())
        self.fault: int | None = None  # the player whose score was refused

    @classmethod
    def as_saved(cls, at: Sitting, event: Event, keyboard: bool) -> "SheetForm":
        form = cls(None, event.rules.in_round(at.round.number), keyboard)
        form.at = at
        form.values["base"] = str(at.revision)
        if (event.totals_first or keyboard) and not at.scores:
            form.values["by_totals"] = "on"
        for player, score in at.scores.items():
            for key, count in score.entry.items():
                form.values[_name(player, key)] = str(count)
            if score.entry.get(WON):
                form.values.setdefault(WINNER, str(_first_of_side(at, player)))
            if WON not in score.entry:
                form.values[_name(player, "total")] = str(score.points)
            if "total" in score.entry:
                form.values["by_totals"] = "on"
        return form

    @property
    def by_parts(self) -> bool:
        """Whether the sheet offers a button for each part."""
        return self.rules.drawing_game is not None and not self.keyboard

    @property
    def taps(self) -> str:
        """What tally.js would undo. The server only carries it."""
        return self.values.get("p0-taps", "")

    @property
    def winner(self) -> str:
        """The number of the first player of the side that is marked as having won."""
        return self.values.get(WINNER, "")

    @property
    def parts_data(self) -> dict[str, object]:
        """What drawing.js needs to fill parts in and add up their points."""
        game = self.rules.drawing_game
        assert game
        return {
            part.key: {
                "needs": [need.key for need in game.needs(part)],
                "needsAny": [need.key for need in game.needs_any(part)],
                "worth": game.worth(part),
                "count": part.count,
            }
            for part in game.chart.parts
        }

    @property
    def shows_totals(self) -> bool:
        has_another_way = self.by_parts or self.rules.points_are_optional
        return not has_another_way or bool(self.values.get("by_totals"))

    @cached_property
    def total_buttons(self) -> list[int]:
        totals = self.rules.game.totals
        if self.keyboard or len(totals) > MOST_BUTTONS:
            return []
        return sorted(totals)

    @property
    def blames_a_side(self) -> bool:
        """Whether the refusal belongs beside one of the sides on this sheet."""
        return any(side[0] == self.fault for side in self.at.sides)

    @property
    def wants_to_change(self) -> bool:
        """Whether they left a question unanswered, to go back to the scores."""
        return bool(self["change"].data)

    def clean_side(self) -> list[list[int]]:
        """Read each side, which is sent as its players' numbers, such as "3+7"."""
        sides = []
        for side in self.cleaned_data["side"] or []:
            try:
                sides.append([whole_number(n, OUT_OF_DATE) for n in side.split("+")])
            except RuleError:
                raise forms.ValidationError(gettext(OUT_OF_DATE)) from None
        return sides

    def sides(self) -> list[SideFields]:
        players = {player.number: player for player in self.at.players}
        sides = []
        for numbers in self.at.sides:
            sides.append(self._side([players[number] for number in numbers]))
        return sides

    def submission(self) -> Submission:
        if not self.is_valid():
            raise RuleError(gettext(OUT_OF_DATE))
        data = self.cleaned_data
        entries = {}
        for side in data["side"]:
            if self._has_other_parts(side[0]):
                raise RuleError(gettext(OTHER_CREATURE))
            for player in side:
                entries[player] = self._entry(side[0], player)
        return Submission(
            entries=entries,
            base=data["base"],
            key=data["key"],
            confirmed=data["confirmed"],
            roll_offs=tuple(data["roll_off"]),
            dice=Random() if data["roll_for_us"] else None,
            moved_already=data["moved_already"],
        )

    def sent(self) -> list[tuple[str, str]]:
        """Return each player's points as sent, to show beside the saved ones."""
        entries = self.submission().entries
        event = self.at.round.event_id
        players = Player.objects.filter(event=event, number__in=entries)
        return [(str(each), self._points(entries[each.number])) for each in players]

    def rebase(self) -> None:
        """Let the next send replace the saved sheet, now that it has been shown."""
        self.values["base"] = str(self.at.revision)
        self.values["key"] = new_key()

    def _points(self, entry: Entry) -> str:
        if not entry:
            return "–"
        try:
            outcome = self.rules.game.read(entry)
        except RuleError:
            return "?"
        return result_in_words(self.rules.game, outcome.points, outcome.entry)

    def _has_other_parts(self, player: int) -> bool:
        """Whether it was tapped on another chart, and so would score too little."""
        game = self.rules.drawing_game
        if game is None or self.cleaned_data["by_totals"]:
            return False
        keys = ["total", *(part.key for part in game.chart.parts)]
        expected = {_name(player, key) for key in keys}
        sent = {name for name in self.values if name.startswith(_name(player, ""))}
        return not sent <= expected

    def _entry(self, first_of_side: int, player: int) -> dict[str, str]:
        game = self.rules.drawing_game
        if game and not self.cleaned_data["by_totals"]:
            shared = [part.key for part in game.chart.parts]
        else:
            shared = ["total"]
        typed = {key: self._value(first_of_side, key) for key in shared}
        for key in self.rules.game.asked_tallies:
            typed[key] = self._value(player, key)
        if self.rules.game.travelling_prize:
            typed[ROLLED_AT] = self._value(player, ROLLED_AT)
        if self.rules.points_are_optional and not self.cleaned_data["by_totals"]:
            typed[WON] = str(int(self.winner == str(first_of_side)))
            del typed["total"]
        return {key: text.strip() for key, text in typed.items() if text.strip()}

    def _side(self, players: list[Player]) -> SideFields:
        first = players[0].number
        return SideFields(
            players=players,
            names=listed(players),
            total=self._value(first, "total"),
            counts=self._counts(first),
            rollers=self._rollers(players),
            at_fault=self.fault == first,
        )

    @cached_property
    def _part_labels(self) -> dict[str, str]:
        game = self.rules.drawing_game
        assert game
        return {part.key: capitalised(part.noun) for part in game.chart.parts}

    def _counts(self, player: int) -> list[PartCount]:
        game = self.rules.drawing_game
        if game is None or not self.by_parts:
            return []
        # A side that drew nothing says so with a 0, so some part must have that key.
        has_a_zero = any(part.count > 1 for part in game.chart.parts)
        counts = []
        for part in game.chart.parts:
            is_toggle = part.count == 1 and has_a_zero
            count = PartCount(
                key=part.key,
                face=part.face,
                label=self._part_labels[part.key],
                name=_name(player, part.key),
                choices=None if is_toggle else range(part.count + 1),
                value=self._value(player, part.key),
            )
            counts.append(count)
        return counts

    def _rollers(self, players: list[Player]) -> list[Roller]:
        game = self.rules.game
        rollers = []
        for player in players if game.asked_tallies else []:
            tallies = [
                Tally(
                    label=game.tally_names()[key],
                    name=_name(player.number, key),
                    value=self._value(player.number, key),
                    is_rare=key not in game.ranked_tallies,
                )
                for key in game.asked_tallies
            ]
            rollers.append(
                Roller(player, tallies, self._value(player.number, ROLLED_AT))
            )
        return rollers

    def _value(self, player: int, key: str) -> str:
        return self.values.get(_name(player, key), "")


def _name(player: int, key: str) -> str:
    return f"p{player}-{key}"


def _first_of_side(at: Sitting, player: int) -> int:
    return next(side[0] for side in at.sides if player in side)
