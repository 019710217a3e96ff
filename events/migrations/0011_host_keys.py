"""Give each event a host link of its own."""

from typing import Any

from django.db import migrations, models

from events.models.keys import new_key


def forwards(apps: Any, schema_editor: Any) -> None:
    for event in apps.get_model("events", "Event").objects.all():
        event.host_key = new_key()
        event.save(update_fields=["host_key"])
    # PostgreSQL will not alter a table while checks on its rows are still deferred.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [("events", "0010_the_show")]
    operations = [
        migrations.RunPython(forwards),
        migrations.AlterField(
            model_name="event",
            name="host_key",
            field=models.CharField(default=new_key, max_length=40, unique=True),
        ),
    ]
