"""The chart editor's form: one row for each of up to six parts."""

import json
from typing import Any

from django import forms
from django.core.files.uploadedfile import UploadedFile
from django.http import QueryDict

from scoring.artwork.creatures import CREATURES
from scoring.chart import LONGEST_WORD, MOST_OF_A_PART, Chart
from scoring.errors import RuleError

ROWS = range(6)
LARGEST_FILE = 20_000


def read_chart(source: str | bytes | UploadedFile) -> Chart:
    text = source if isinstance(source, str | bytes) else source.read(LARGEST_FILE + 1)
    try:
        return Chart.from_data(json.loads(text[:LARGEST_FILE]))
    except RuleError:
        raise
    except (ValueError, RecursionError):
        raise RuleError(
            "That is not a chart. Choose a .json file saved from the chart editor."
        ) from None


def _numbers(most: int) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=[(n, n) for n in range(1, most + 1)], required=False
    )


class ChartForm(forms.Form):
    name = forms.CharField(
        label="The creature", max_length=LONGEST_WORD, required=False
    )
    shout = forms.CharField(
        label="The winner shouts", max_length=LONGEST_WORD, required=False
    )
    artwork = forms.ChoiceField(
        label="Picture",
        choices=[*((key, key.title()) for key in CREATURES), ("", "None: tick boxes")],
        required=False,
    )

    def __init__(self, data: QueryDict | None, chart: Chart | None) -> None:
        super().__init__(data, initial=_initial(chart))
        for row in ROWS:
            self.fields[f"key{row}"] = forms.CharField(
                required=False, widget=forms.HiddenInput
            )
            self.fields[f"name{row}"] = forms.CharField(
                label="Part", max_length=LONGEST_WORD, required=False
            )
            self.fields[f"plural{row}"] = forms.CharField(
                label="Plural", max_length=LONGEST_WORD, required=False
            )
            self.fields[f"face{row}"], self.fields[f"count{row}"] = (
                _numbers(6),
                _numbers(MOST_OF_A_PART),
            )
            self.fields[f"needs{row}"] = forms.TypedMultipleChoiceField(
                choices=[(other, other) for other in ROWS if other != row],
                coerce=int,
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    def rows(self) -> list[dict[str, Any]]:
        names = [self[f"name{row}"].value() or "" for row in ROWS]
        return [
            {
                **{
                    field: self[f"{field}{row}"]
                    for field in ("key", "name", "plural", "face", "count")
                },
                "needs": [
                    (box, names[box.data["value"]]) for box in self[f"needs{row}"]
                ],
            }
            for row in ROWS
        ]

    def chart(self) -> Chart:
        if not self.is_valid():
            raise RuleError(f"Each word can be up to {LONGEST_WORD} letters long.")
        data = self.cleaned_data
        keys = {row: self._key(row) for row in ROWS if data[f"name{row}"]}
        parts = [
            {
                **{
                    field: data[f"{field}{row}"]
                    for field in ("name", "plural", "face", "count")
                },
                "key": key,
                "needs": [
                    keys[other] for other in data[f"needs{row}"] if other in keys
                ],
            }
            for row, key in keys.items()
        ]
        return Chart.from_data({**data, "parts": parts})

    def _key(self, row: int) -> str:
        """A renamed part keeps its key, and so its artwork and its scores, unless it is named as another part."""
        name: str = self.cleaned_data[f"name{row}"].lower()
        return (
            name
            if name in CREATURES.get(self.cleaned_data["artwork"], {})
            else self.cleaned_data[f"key{row}"] or name
        )


def _initial(chart: Chart | None) -> dict[str, Any]:
    parts = chart.parts if chart else ()
    keys, used = [part.key for part in parts], {part.face for part in parts}
    spare_faces = (face for face in range(6, 0, -1) if face not in used)
    initial: dict[str, Any] = {
        f"face{row}": face for row, face in enumerate(spare_faces, len(parts))
    }
    for row, part in enumerate(parts):
        initial.update({f"{field}{row}": value for field, value in vars(part).items()})
        initial[f"needs{row}"] = [keys.index(need) for need in part.needs]
        if part.plural == f"{part.name}s":
            del initial[f"plural{row}"]  # so that it follows a new name
    if chart is None:
        return {**initial, "artwork": ""}
    shout = "" if chart.shout == f"{chart.name}!" else chart.shout
    return {
        **initial,
        "name": chart.name,
        "shout": shout,
        "artwork": chart.artwork if chart.artwork in CREATURES else "",
    }
