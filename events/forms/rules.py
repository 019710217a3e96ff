from collections.abc import Mapping
from typing import Any

from django import forms
from django.forms.boundfield import BoundWidget
from django.http import QueryDict

from events.forms import show_refusal
from scoring.chart import Chart
from scoring.creatures import CHARTS, TITLES, built_in_key
from scoring.errors import RuleError
from scoring.game import Game
from scoring.games import Beetle, load
from scoring.movement import MOVEMENTS, Movement
from scoring.rules import MOST_ROUNDS, RANKINGS, STOPS, Rules

OWN_CHART = "own"


class GameForm(forms.Form):
    """A game's chart and options. Whatever is left blank stays as it is in `game`."""

    def __init__(
        self, data: QueryDict | None, game: Game, initial: dict[str, Any] | None = None
    ) -> None:
        super().__init__(data, initial=initial)
        self.game, self.charts = game, dict(CHARTS)
        if isinstance(game, Beetle):
            key = self.initial["chart"] = built_in_key(game.chart) or OWN_CHART
            self.charts[key] = game.chart
            choices = [
                (key, TITLES.get(key, f"{game.name} (your own)")) for key in self.charts
            ]
            self.fields["chart"] = forms.ChoiceField(
                label="What to draw",
                choices=choices,
                required=False,
                widget=forms.RadioSelect,
            )
        # An option can have the same name as one of the drive's rules, as Cee-lo's rounds do.
        self.options = {
            f"game_{name}" if name in self.fields else name: name
            for name in game.option_specs()
        }
        for field, name in self.options.items():
            self.fields[field] = _option_field(game.option_specs()[name])
            self.initial[field] = getattr(game, name)

    def chart_choices(self) -> list[tuple[BoundWidget, Chart]]:
        return (
            list(zip(self["chart"].subwidgets, self.charts.values()))
            if "chart" in self.fields
            else []
        )

    def option_fields(self) -> list[forms.BoundField]:
        return [self[field] for field in self.options]

    def clean(self) -> None:
        given = {
            self.options[field]: value
            for field, value in self.given(self.options).items()
        }
        options = {**self.game.options(), **given}
        if chart := self.cleaned_data.get("chart"):
            options["chart"] = self.charts[chart].to_data()
        try:
            self.accept(load(self.game.key, **options))
        except RuleError as error:
            show_refusal(self, error)

    def accept(self, game: Game) -> None:
        self.cleaned_data["game"] = game

    def given(self, names: Mapping[str, Any] | list[str]) -> dict[str, Any]:
        return {
            name: value
            for name in names
            if (value := self.cleaned_data.get(name)) not in ("", None)
        }


class RulesForm(GameForm):
    DRIVE = ["partners", "movement", "rounds", "seats", "stop", "ranking"]

    partners = forms.TypedChoiceField(
        label="Players",
        choices=[
            ("False", "Singles: everyone for themselves"),
            ("True", "Partners: two share each score"),
        ],
        coerce=lambda value: value == "True",
        required=False,
        widget=forms.RadioSelect,
    )
    movement = forms.ChoiceField(
        label="Who moves after each round",
        choices=[(key, movement.title) for key, movement in MOVEMENTS.items()],
        required=False,
        widget=forms.RadioSelect,
    )
    rounds = forms.IntegerField(min_value=1, max_value=MOST_ROUNDS, required=False)
    seats = forms.IntegerField(
        label="Seats at a table", min_value=2, max_value=8, required=False
    )
    stop = forms.ChoiceField(
        label="A round ends when", choices=STOPS.items(), required=False
    )
    ranking = forms.ChoiceField(
        label="Rank players by", choices=RANKINGS.items(), required=False
    )

    def __init__(
        self, data: QueryDict | None, rules: Rules, locked: bool = False
    ) -> None:
        super().__init__(
            data,
            rules.game,
            initial={name: getattr(rules, name) for name in self.DRIVE},
        )
        if not rules.game.races:
            del self.fields["stop"]
        self.locked = locked
        for name in (
            self.fields.keys() - {"movement", "rounds", "seats"} if locked else ()
        ):
            self.fields[name].disabled = True

    def movement_choices(self) -> list[tuple[BoundWidget, Movement]]:
        return list(zip(self["movement"].subwidgets, MOVEMENTS.values()))

    def accept(self, game: Game) -> None:
        drive = {name: self.initial[name] for name in self.DRIVE}
        self.cleaned_data["rules"] = Rules(game, **{**drive, **self.given(self.DRIVE)})


def _option_field(about: Mapping[str, Any]) -> forms.Field:
    label, allowed = about["label"], about["allowed"]
    if isinstance(allowed, range):
        return forms.IntegerField(
            label=label, min_value=allowed[0], max_value=allowed[-1], required=False
        )
    if allowed:
        return forms.ChoiceField(
            label=label, choices=list(allowed.items()), required=False
        )
    return forms.BooleanField(label=label, required=False)
