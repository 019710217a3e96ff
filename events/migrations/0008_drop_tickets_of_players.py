"""The columns that bookings replace."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0007_fill_bookings"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="player",
            name="added_with",
        ),
        migrations.RemoveField(
            model_name="player",
            name="booked_as",
        ),
        migrations.RemoveField(
            model_name="player",
            name="exempt",
        ),
        migrations.RemoveField(
            model_name="player",
            name="ticket",
        ),
        migrations.RemoveField(
            model_name="ticket",
            name="for_family",
        ),
        migrations.AlterField(
            model_name="player",
            name="booking",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="players",
                to="events.booking",
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="line",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="players",
                to="events.line",
            ),
        ),
    ]
