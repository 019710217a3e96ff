"""The preview of a list, from which all are saved or none."""

from collections.abc import Sequence

from django.contrib import messages
from django.http import HttpResponse

from events.forms.bookings import PreviewForm, columns_as_text
from events.importing.bookings import Reading, already_there, read_bookings
from events.importing.columns import ROLES
from events.importing.files import Row
from events.services.door import booked_names, import_bookings
from events.views.access import acting
from events.views.visit import Visit
from scoring.errors import RuleError
from scoring.words import counted


def preview(
    visit: Visit,
    rows: list[Row],
    reading: Reading,
    notes: Sequence[str] = (),
    method: str = "",
) -> HttpResponse:
    event = visit.event
    matched = already_there(reading.bookings, booked_names(event))
    roles = {index: role for role, index in reading.columns.items()}
    columns = []
    for index, heading in enumerate(reading.headings):
        columns.append((heading, roles.get(index)))
    return visit.page(
        "organiser/preview.html",
        422 if reading.refusal else 200,
        form=PreviewForm.carrying(rows, event.last_player_number, method),
        reading=reading,
        notes=[*notes, *reading.notes],
        roles=ROLES,
        columns=columns,
        read_as=columns_as_text(reading.columns),
        bookings=list(zip(reading.bookings, matched)),
        matched=matched.count(True),
        new=matched.count(False),
        paid=sum(booking.paid or 0 for booking in reading.bookings),
    )


@acting("players")
def import_list(visit: Visit) -> HttpResponse:
    form = PreviewForm(visit.posted)
    if not form.is_valid():
        raise RuleError("That preview could not be read. Choose the list again.")
    data = form.cleaned_data
    reading = read_bookings(data["rows"], data["column"])
    if form.is_accepted() and not reading.refusal:
        ticked = set(data["booking"])
        chosen = [each for n, each in enumerate(reading.bookings) if n in ticked]
        try:
            import_bookings(visit.event, chosen, data["last_number"], data["method"])
        except RuleError as error:
            messages.error(visit.request, error.message)
        else:
            added = counted(len(chosen), "player")
            return visit.go_to("players", say=f"Added {added}.")
    return preview(visit, data["rows"], reading, method=data["method"])
