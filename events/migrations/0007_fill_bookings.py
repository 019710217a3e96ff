"""Put every player on a booking, with the ticket and the payments that they had."""

from typing import Any

from django.db import migrations

from events.formats import first_bookings


def rows(queryset: Any) -> dict[int, dict[str, Any]]:
    names = [field.name for field in queryset.model._meta.fields]
    return {row["id"]: row for row in queryset.order_by("pk").values(*names)}


def fill(apps: Any, event: Any) -> None:
    Booking = apps.get_model("events", "Booking")
    Line = apps.get_model("events", "Line")
    old = first_bookings.OldMoney(
        tickets=rows(event.tickets.all()),
        players=rows(event.players.all()),
        payments=rows(event.payments.all()),
        history=event.log.values("action", "at"),
    )
    new = first_bookings.upgrade(old)

    bookings = [Booking(event=event, **fields) for fields in new.bookings]
    Booking.objects.bulk_create(bookings)
    lines = []
    for fields in new.lines:
        booking = bookings[fields.pop("booking")]
        lines.append(Line(booking=booking, ticket_id=fields.pop("ticket"), **fields))
    Line.objects.bulk_create(lines)
    for fields in new.listings:
        bookings[fields.pop("booking")].listings.create(**fields)

    for pk, fields in new.tickets.items():
        event.tickets.filter(pk=pk).update(**fields)
    for pk, fields in new.players.items():
        booking = bookings[fields["booking"]]
        event.players.filter(pk=pk).update(booking=booking, line=lines[fields["line"]])
    for pk, fields in new.payments.items():
        if fields["booking"] is not None:
            booking = bookings[fields["booking"]]
            payment = event.payments.filter(pk=pk)
            payment.update(booking=booking, source=fields["source"])


def forwards(apps: Any, schema_editor: Any) -> None:
    for event in apps.get_model("events", "Event").objects.all():
        fill(apps, event)
    # PostgreSQL will not alter a table while checks on its rows are still deferred.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("events", "0006_bookings")]
    operations = [migrations.RunPython(forwards)]
