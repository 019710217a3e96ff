"""Choosing a list, and then checking how it was read."""

from django import forms
from django.core import signing

from events.forms.fields import Numbers, Pressed
from events.importing.columns import ROLES, Columns
from events.importing.files import LARGEST_FILE, Row, read_rows
from events.models import Payment
from scoring.errors import RuleError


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


class PreviewForm(forms.Form):
    """The rows travel in the page.

    So nothing is stored until the organiser agrees, and emails never are.
    """

    rows = forms.CharField(widget=forms.HiddenInput)
    last_number = forms.IntegerField(widget=forms.HiddenInput)
    method = forms.ChoiceField(
        label="Unless the list says otherwise, these amounts were paid by",
        choices=Payment.Method.choices[::-1],
    )
    column = forms.Field(required=False, widget=forms.MultipleHiddenInput)
    read_as = forms.CharField(required=False)  # the columns that the preview used
    booking = Numbers()  # the positions of those who are ticked
    add = Pressed()

    @classmethod
    def carrying(
        cls, rows: list[Row], last_number: int, method: str = ""
    ) -> "PreviewForm":
        packed = signing.dumps(rows, salt=__name__, compress=True)
        initial = {"rows": packed, "last_number": last_number, "method": method}
        return cls(initial=initial)

    def clean_rows(self) -> list[Row]:
        try:
            return list(signing.loads(self.cleaned_data["rows"], salt=__name__))
        except signing.BadSignature:
            raise forms.ValidationError("Choose the list again.") from None

    def clean_column(self) -> Columns:
        roles = self.cleaned_data["column"] or []
        return {role: index for index, role in enumerate(roles) if role in ROLES}

    def is_accepted(self) -> bool:
        """The ticks are for the people shown, so other columns need another look."""
        data = self.cleaned_data
        return bool(data["add"] and data["read_as"] == columns_as_text(data["column"]))


def columns_as_text(columns: Columns) -> str:
    return repr(sorted(columns.items()))
