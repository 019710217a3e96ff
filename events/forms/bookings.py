"""Choosing a list, and then checking how it was read."""

from dataclasses import dataclass, field
from typing import Any

from django import forms
from django.core import signing

from events.forms.fields import Numbers, Pressed
from events.importing.bookings import MARKS
from events.importing.files import LARGEST_FILE, Row, read_rows
from events.importing.roles import ROLES, SHARED_ROLES, Columns, column_of
from events.models import Payment
from events.queries.imports.change import Answers
from scoring.errors import RuleError

_SHOWN_SALT = f"{__name__}.shown"


@dataclass(frozen=True)
class Source:
    """A list, and what holds for all of it."""

    rows: list[Row]
    notes: list[str] = field(default_factory=list)  # on what else its file held
    method: str = Payment.Method.BANK
    next_round: bool = False


@dataclass(frozen=True)
class Shown:
    """How a preview reads its rows."""

    columns: Columns
    marks: dict[int, str] = field(default_factory=dict)  # by line


class ListForm(forms.Form):
    names = forms.CharField(
        label="Add players",
        help_text=(
            "Type or paste names, one on each line. "
            "Rows copied from a spreadsheet work too."
        ),
        widget=forms.Textarea({"rows": 6}),
        required=False,
    )
    file = forms.FileField(
        label="Or choose a list of bookings",
        help_text=(
            "CSV or xlsx, from Eventbrite, Ticket Tailor, an online form "
            "or your own sheet."
        ),
        required=False,
    )
    next_round = forms.BooleanField(
        label="They start from the next round", required=False
    )

    def clean(self) -> None:
        file = self.cleaned_data.get("file")
        names = self.cleaned_data.get("names", "")
        if not self.errors and bool(file) == bool(names):
            raise forms.ValidationError(
                "Type some names or choose a file, one at a time."
            )
        content = file.read(LARGEST_FILE + 1) if file else names.encode()
        try:
            rows, notes = read_rows(content)
        except RuleError as error:
            self.add_error("file" if file else "names", error.message)
        else:
            self.cleaned_data.update(rows=rows, notes=notes)

    def source(self) -> Source:
        data = self.cleaned_data
        return Source(data["rows"], data["notes"], next_round=data["next_round"])


class PreviewForm(forms.Form):
    """The rows travel in the page.

    So nothing is stored until the organiser agrees, and emails never are.
    """

    rows = forms.CharField(widget=forms.HiddenInput)
    last_number = forms.IntegerField(widget=forms.HiddenInput)
    method = forms.ChoiceField(
        label="Unless the list says otherwise, the money was paid by",
        choices=Payment.Method.choices,
    )
    next_round = forms.BooleanField(widget=forms.HiddenInput, required=False)
    column = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    read_as = forms.CharField(required=False)  # the columns that the preview used
    shown = forms.CharField(widget=forms.HiddenInput, required=False)
    mark = forms.RegexField(rf"^[0-9]{{1,7}}:({'|'.join(MARKS)})?$", required=False)
    role = forms.RegexField(r"^[0-9]{1,3}:[a-z_]+$", required=False)  # a column's
    booking = Numbers()  # the positions of those who are ticked
    confirm = Numbers()
    cancel = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    add = Pressed()

    @classmethod
    def carrying(cls, source: Source, shown: Shown, last_number: int) -> "PreviewForm":
        how = [list(shown.columns.items()), list(shown.marks.items()), source.notes]
        initial = {
            "rows": signing.dumps(source.rows, salt=__name__, compress=True),
            "shown": signing.dumps(how, salt=_SHOWN_SALT, compress=True),
            "last_number": last_number,
            "method": source.method,
            "next_round": source.next_round,
        }
        return cls(initial=initial)

    def clean_rows(self) -> list[Row]:
        return list(_unpacked(self.cleaned_data["rows"], __name__))

    def clean_shown(self) -> list[Any]:
        packed = self.cleaned_data["shown"]
        return list(_unpacked(packed, _SHOWN_SALT)) if packed else [[], [], []]

    def clean_column(self) -> Columns:
        """A role that only one column can have goes to the last that is given it."""
        columns: Columns = {}
        for index, role in enumerate(self.cleaned_data["column"] or []):
            rival = column_of(columns, role)
            if rival is not None and role not in SHARED_ROLES:
                del columns[rival]
            if role in ROLES:
                columns[index] = role
        return columns

    def source(self) -> Source:
        data = self.cleaned_data
        _, _, notes = data["shown"]
        return Source(data["rows"], notes, data["method"], data["next_round"])

    def as_shown(self) -> Shown:
        columns, marks, _ = self.cleaned_data["shown"]
        return Shown(dict(columns), dict(marks))

    def as_wanted(self) -> Shown:
        marks = self.as_shown().marks
        if self.cleaned_data["mark"]:
            line, mark = self.cleaned_data["mark"].split(":")
            marks[int(line)] = mark
        columns = dict(self.cleaned_data["column"])
        index, _, role = self.cleaned_data["role"].partition(":")
        if role in ROLES:
            columns[int(index)] = role
        return Shown(columns, marks)

    def answers(self) -> Answers:
        data = self.cleaned_data
        keys: dict[str, set[str]] = {"kept": set(), "refunded": set()}
        for choice in data["cancel"] or []:
            key, _, money = choice.partition(":")
            keys.get(money, set()).add(key)
        ticked = set(data["booking"])
        return Answers(ticked, set(data["confirm"]), keys["kept"], keys["refunded"])

    def is_accepted(self) -> bool:
        """The ticks are for the people shown, so other columns need another look."""
        data = self.cleaned_data
        is_as_shown = data["read_as"] == columns_as_text(data["column"])
        is_changed = data["mark"] or data["role"]
        return bool(data["add"] and is_as_shown and not is_changed)


def columns_as_text(columns: Columns) -> str:
    return repr(sorted((role, index) for index, role in columns.items()))


def _unpacked(packed: str, salt: str) -> Any:
    try:
        return signing.loads(packed, salt=salt)
    except signing.BadSignature:
        raise forms.ValidationError("Choose the list again.") from None
