"""A table's sheet as a form. It only carries what was entered: the rules core judges it."""

from dataclasses import dataclass
from random import Random

from django import forms
from django.http import QueryDict

from events.models import Player
from events.models.keys import new_key
from events.queries.tables import Sitting
from events.services.sheets import Submission
from scoring.chart import Part
from scoring.errors import RuleError
from scoring.game import Entry
from scoring.rules import Rules
from scoring.words import listed, whole_number

MOST_BUTTONS = 50  # beyond this a total is quicker to type than to find
OUT_OF_DATE = "This page was out of date, so nothing was saved. Check the scores, then send them again."


@dataclass(frozen=True)
class Count:
    part: Part
    name: str
    value: str
    needs: list[Part]
    worth: int

    @property
    def options(self) -> list[str]:
        return [str(count) for count in range(self.part.count + 1)]


@dataclass(frozen=True)
class SideFields:
    players: list[Player]
    total: str
    counts: list[Count]
    tallies: list[tuple[str, str, str]]  # label, field name, value
    at_fault: bool

    @property
    def number(self) -> int:
        return self.players[0].number

    @property
    def id(self) -> str:
        return "+".join(str(player.number) for player in self.players)

    def __str__(self) -> str:
        return listed(self.players)


class SheetForm(forms.Form):
    base = forms.IntegerField(min_value=0)
    key = forms.CharField(max_length=40)
    by_totals = forms.BooleanField(required=False)
    confirmed = forms.BooleanField(required=False)
    roll_for_us = forms.BooleanField(required=False)
    moved_already = forms.NullBooleanField(required=False)

    at: Sitting  # needed only for showing the form, so a sheet that saves never has it looked up

    def __init__(
        self, data: QueryDict | None, rules: Rules, keyboard: bool = False
    ) -> None:
        super().__init__(data)
        self.rules, self.keyboard = rules, keyboard
        self.values = (
            {name: str(data[name]) for name in data} if data is not None else {}
        )
        self.values.setdefault("key", new_key())
        self.fault: int | None = None

    @classmethod
    def as_saved(cls, at: Sitting, rules: Rules, keyboard: bool) -> "SheetForm":
        form = cls(None, rules, keyboard)
        form.at, form.values["base"] = at, str(at.revision)
        for player, score in at.scores.items():
            form.values.update(
                {
                    f"p{player}-{key}": str(n)
                    for key, n in {**score.entry, "total": score.points}.items()
                }
            )
            if "total" in score.entry:
                form.values["by_totals"] = "on"
        return form

    @property
    def by_parts(self) -> bool:
        """Whether parts are on offer."""
        return self.rules.drawing_game is not None and not self.keyboard

    @property
    def total_buttons(self) -> list[str]:
        totals = self.rules.game.totals
        return (
            []
            if self.keyboard or len(totals) > MOST_BUTTONS
            else [str(total) for total in sorted(totals)]
        )

    def sides(self) -> list[SideFields]:
        players = {player.number: player for player in self.at.players}
        return [
            self._side([players[number] for number in side]) for side in self.at.sides
        ]

    def submission(self) -> Submission:
        if not self.is_valid() or not isinstance(self.data, QueryDict):
            raise RuleError(OUT_OF_DATE)
        sides = [
            [whole_number(n, OUT_OF_DATE) for n in side.split("+")]
            for side in self.data.getlist("side")
        ]
        return Submission(
            entries={
                player: self._entry(side[0], player)
                for side in sides
                for player in side
            },
            base=self.cleaned_data["base"],
            key=self.cleaned_data["key"],
            confirmed=self.cleaned_data["confirmed"],
            roll_offs=tuple(
                whole_number(answer, OUT_OF_DATE)
                for answer in self.data.getlist("roll_off")
            ),
            dice=Random() if self.cleaned_data["roll_for_us"] else None,
            moved_already=self.cleaned_data["moved_already"],
        )

    def sent(self) -> list[tuple[str, int | str]]:
        """Each player's points as sent, for showing beside the saved ones."""
        entries = self.submission().entries
        players = Player.objects.filter(
            event=self.at.round.event_id, number__in=entries
        )
        return [
            (str(player), self._points(entries[player.number])) for player in players
        ]

    def _points(self, entry: Entry) -> int | str:
        try:
            return self.rules.game.score(entry) if entry else "–"
        except RuleError:
            return "?"

    def rebase(self) -> None:
        """Having been shown the saved sheet, the next send may replace it."""
        self.values.update(base=str(self.at.revision), key=new_key())

    def _entry(self, first: int, player: int) -> dict[str, str]:
        game = self.rules.drawing_game
        shared = (
            [part.key for part in game.chart.parts]
            if game and not self.cleaned_data["by_totals"]
            else ["total"]
        )
        names = {key: f"p{first}-{key}" for key in shared}
        names.update({key: f"p{player}-{key}" for key in self.rules.game.asked_tallies})
        return {
            key: value
            for key, name in names.items()
            if (value := self.values.get(name, "").strip())
        }

    def _side(self, players: list[Player]) -> SideFields:
        first, game, names = (
            players[0].number,
            self.rules.drawing_game,
            self.rules.game.tally_names(),
        )
        counts = [
            Count(
                part,
                name,
                self.values.get(name, ""),
                game.needs(part),
                game.worth(part),
            )
            for part in (game.chart.parts if game and self.by_parts else ())
            for name in [f"p{first}-{part.key}"]
            if game
        ]
        tallies = [
            (
                f"{player}: {names[key]}" if len(players) > 1 else names[key],
                name,
                self.values.get(name, ""),
            )
            for key in self.rules.game.asked_tallies
            for player in players
            for name in [f"p{player.number}-{key}"]
        ]
        return SideFields(
            players,
            self.values.get(f"p{first}-total", ""),
            counts,
            tallies,
            self.fault == first,
        )
