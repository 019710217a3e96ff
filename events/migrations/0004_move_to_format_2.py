"""Fill the planned seats and the cards from the columns that held them."""

from typing import Any

from django.db import migrations

from events.formats import to_version_2


def rows(queryset: Any) -> dict[int, dict[str, Any]]:
    names = [field.name for field in queryset.model._meta.fields]
    return {row["id"]: row for row in queryset.order_by("pk").values(*names)}


def read_event(apps: Any, event: Any) -> to_version_2.OldEvent:
    seats = apps.get_model("events", "Seat").objects.filter(round__event=event)
    all_sheets = apps.get_model("events", "Sheet").objects
    sheets = all_sheets.filter(round__event=event) | all_sheets.filter(
        player__event=event
    )
    revisions = apps.get_model("events", "Revision").objects.filter(sheet__in=sheets)
    return to_version_2.OldEvent(
        rules=event.rules_data,
        tables=rows(event.tables.all()),
        players=rows(event.players.all()),
        rounds=rows(event.rounds.all()),
        seats=rows(seats).values(),
        sheets=rows(sheets),
        revisions=rows(revisions),
        scores=rows(event.scores.all()).values(),
    )


def forwards(apps: Any, schema_editor: Any) -> None:
    PlannedSeat = apps.get_model("events", "PlannedSeat")
    for event in apps.get_model("events", "Event").objects.all():
        old = read_event(apps, event)
        seats = []
        for seat in to_version_2.planned_seats(old):
            seats.append(PlannedSeat(event=event, player_id=seat.pop("player"), **seat))
        PlannedSeat.objects.bulk_create(seats)
        for fields in to_version_2.cards(old):
            revisions = fields.pop("revisions")
            card = event.cards.create(owner_id=fields.pop("owner"), **fields)
            for revision in revisions:
                card.revisions.create(**revision)
    apps.get_model("events", "Round").objects.update(rearranged=True)
    # Their revisions and scores go with them.
    apps.get_model("events", "Sheet").objects.exclude(player=None).delete()
    # PostgreSQL will not alter a table while checks on its rows are still deferred.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("events", "0003_planned_seats_and_cards")]
    operations = [migrations.RunPython(forwards)]
