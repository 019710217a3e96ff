"""The columns that planned seats and cards replace."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0004_move_to_format_2"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="score",
            name="one_card_per_player",
        ),
        migrations.RemoveConstraint(
            model_name="score",
            name="a_round_has_points",
        ),
        migrations.RemoveConstraint(
            model_name="sheet",
            name="a_sheet_or_a_card",
        ),
        migrations.RemoveField(
            model_name="player",
            name="joins",
        ),
        migrations.RemoveField(
            model_name="player",
            name="route",
        ),
        migrations.RemoveField(
            model_name="seat",
            name="moves_to",
        ),
        migrations.RemoveField(
            model_name="sheet",
            name="player",
        ),
        migrations.AlterField(
            model_name="score",
            name="points",
            field=models.PositiveIntegerField(),
        ),
        migrations.AlterField(
            model_name="score",
            name="revision",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scores",
                to="events.revision",
            ),
        ),
        migrations.AlterField(
            model_name="score",
            name="round",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="scores",
                to="events.round",
            ),
        ),
        migrations.AlterField(
            model_name="score",
            name="wins",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="sheet",
            name="round",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sheets",
                to="events.round",
            ),
        ),
        migrations.AlterField(
            model_name="sheet",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sheets",
                to="events.table",
            ),
        ),
    ]
