"""The preview of a list, from which all are saved or none."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponse

from events.forms.bookings import PreviewForm, chosen_columns
from events.importing.bookings import Reading, already_there, read_bookings
from events.importing.columns import ROLES
from events.importing.files import Row
from events.services.door import booked_names, import_bookings
from events.views.access import Visit, acting
from scoring.errors import RuleError
from scoring.words import counted


def preview(
    visit: Visit, rows: list[Row], reading: Reading, notes: Sequence[str] = ()
) -> HttpResponse:
    event, roles = visit.event, {index: role for role, index in reading.columns.items()}
    matched = already_there(reading.bookings, booked_names(event))
    return visit.page(
        "organiser/preview.html",
        422 if reading.refusal else 200,
        form=PreviewForm.carrying(
            rows, event.last_player_number, visit.request.POST.get("method", "")
        ),
        reading=reading,
        notes=[*notes, *reading.notes],
        roles=ROLES,
        columns=[
            (heading, roles.get(index))
            for index, heading in enumerate(reading.headings)
        ],
        read_as=repr(sorted(reading.columns.items())),
        bookings=list(zip(reading.bookings, matched)),
        matched=sum(matched),
        new=matched.count(False),
        paid=sum(booking.paid or 0 for booking in reading.bookings),
    )


@acting("players")
def import_list(visit: Visit) -> HttpResponse:
    posted, form = visit.request.POST, PreviewForm(visit.posted)
    if not form.is_valid():
        raise RuleError("That preview could not be read. Choose the list again.")
    rows, columns = form.cleaned_data["rows"], chosen_columns(posted)
    reading = read_bookings(rows, columns)
    # The ticks belong to the people who were shown, so other columns mean another look first.
    if (
        "add" in posted
        and not reading.refusal
        and posted.get("read_as") == repr(sorted(columns.items()))
    ):
        ticked = set(visit.numbers("booking"))
        bookings = [
            booking for index, booking in enumerate(reading.bookings) if index in ticked
        ]
        try:
            import_bookings(
                visit.event,
                bookings,
                form.cleaned_data["last_number"],
                form.cleaned_data["method"],
            )
            return visit.go_to(
                "players", say=f"Added {counted(len(bookings), 'player')}."
            )
        except RuleError as error:
            messages.error(visit.request, error.message)
    return preview(visit, rows, reading)
