"""The chart editor's forms, and reading a chart from a file."""

import json
from collections.abc import Sequence
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from events.forms.fields import Pressed
from scoring.artwork.creatures import CREATURES
from scoring.chart import LONGEST_WORD, MOST_OF_A_PART, Chart, Part
from scoring.creatures import CHARTS
from scoring.errors import RuleError

ROWS = range(6)
LARGEST_FILE = 20_000


def read_chart(source: str | bytes | UploadedFile) -> Chart:
    text = source if isinstance(source, str | bytes) else source.read(LARGEST_FILE + 1)
    try:
        return Chart.from_data(json.loads(text[:LARGEST_FILE]))
    except RuleError:
        raise  # it is a ValueError too, but says what is wrong with the chart
    except (ValueError, RecursionError):
        raise RuleError(
            "That is not a chart. Choose a .json file saved from the chart editor."
        ) from None


class ChartButtonsForm(forms.Form):
    """Which of the editor's buttons was pressed, and the file to load."""

    load = Pressed()
    download = Pressed()
    use = Pressed()
    # An empty file is let through for read_chart to refuse.
    file = forms.FileField(
        required=False, allow_empty_file=True, widget=forms.FileInput
    )


def _word_field(label: str) -> forms.CharField:
    return forms.CharField(label=label, max_length=LONGEST_WORD, required=False)


def _number_field(most: int) -> forms.ChoiceField:
    choices = [(number, number) for number in range(1, most + 1)]
    return forms.ChoiceField(choices=choices, required=False)


def _needs_field(row: int) -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(
        choices=[(other, other) for other in ROWS if other != row],
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )


def _artwork_field() -> forms.ChoiceField:
    choices = [(key, CHARTS[key].name) for key in CREATURES]
    choices.append(("", "None: tick boxes"))
    return forms.ChoiceField(label="Picture", choices=choices, required=False)


class ChartForm(forms.Form):
    """One row for each of up to six parts. A row with no name is not a part."""

    name = _word_field("The creature")
    shout = _word_field("The winner shouts")
    artwork = _artwork_field()

    def __init__(self, data: QueryDict | None, chart: Chart | None) -> None:
        super().__init__(data, initial=_initial(chart))
        for row in ROWS:
            self.fields[f"key{row}"] = forms.CharField(
                required=False, widget=forms.HiddenInput
            )
            self.fields[f"name{row}"] = _word_field("Part")
            self.fields[f"plural{row}"] = _word_field("Plural")
            self.fields[f"face{row}"] = _number_field(6)
            self.fields[f"count{row}"] = _number_field(MOST_OF_A_PART)
            self.fields[f"needs{row}"] = _needs_field(row)

    def rows(self) -> list[dict[str, Any]]:
        return [self._row(row) for row in ROWS]

    def _row(self, row: int) -> dict[str, Any]:
        needs = []
        for box in self[f"needs{row}"]:
            other_row = box.data["value"]
            other_name = self[f"name{other_row}"].value() or ""
            needs.append((box, other_name))
        return {
            "key": self[f"key{row}"],
            "name": self[f"name{row}"],
            "plural": self[f"plural{row}"],
            "face": self[f"face{row}"],
            "count": self[f"count{row}"],
            "needs": needs,
        }

    def chart(self) -> Chart:
        if not self.is_valid():
            raise RuleError(f"Each word can be up to {LONGEST_WORD} letters long.")
        typed = self.cleaned_data
        keys = {row: self._key(row) for row in ROWS if typed[f"name{row}"]}
        parts = []
        for row, key in keys.items():
            needs = [keys[other] for other in typed[f"needs{row}"] if other in keys]
            part = {
                "key": key,
                "name": typed[f"name{row}"],
                "plural": typed[f"plural{row}"],
                "face": typed[f"face{row}"],
                "count": typed[f"count{row}"],
                "needs": needs,
            }
            parts.append(part)
        return Chart.from_data({**typed, "parts": parts})

    def _key(self, row: int) -> str:
        """A renamed part keeps its key, and so its artwork and its scores.

        The exception is a part that is given the name of another in the picture.
        """
        name: str = self.cleaned_data[f"name{row}"].lower()
        pictured_parts = CREATURES.get(self.cleaned_data["artwork"], {})
        if name in pictured_parts:
            return name
        return self.cleaned_data[f"key{row}"] or name


def _initial(chart: Chart | None) -> dict[str, Any]:
    if chart is None:
        return {"artwork": "", **_spare_faces(parts=())}

    initial: dict[str, Any] = {"name": chart.name, "shout": "", "artwork": ""}
    # The usual shout and plurals are left blank, so that they follow a new name.
    if chart.shout != f"{chart.name}!":
        initial["shout"] = chart.shout
    if chart.artwork in CREATURES:
        initial["artwork"] = chart.artwork

    keys = [part.key for part in chart.parts]
    for row, part in enumerate(chart.parts):
        initial[f"key{row}"] = part.key
        initial[f"name{row}"] = part.name
        if part.plural != f"{part.name}s":
            initial[f"plural{row}"] = part.plural
        initial[f"face{row}"] = part.face
        initial[f"count{row}"] = part.count
        initial[f"needs{row}"] = [keys.index(need) for need in part.needs]
    return initial | _spare_faces(chart.parts)


def _spare_faces(parts: Sequence[Part]) -> dict[str, int]:
    """Each empty row starts on a face that no part uses, highest first."""
    used = {part.face for part in parts}
    spare = [face for face in range(6, 0, -1) if face not in used]
    empty_rows = ROWS[len(parts) :]
    return {f"face{row}": face for row, face in zip(empty_rows, spare)}
