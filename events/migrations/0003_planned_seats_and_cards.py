"""The tables and columns that the second format adds."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0002_receipt"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="finished_after",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="logentry",
            name="for_the_desk",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="prize",
            name="among",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="prize",
            name="announced",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="prize",
            name="kept_against",
            field=models.JSONField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="rearranged",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="sheet",
            name="player",
            field=models.OneToOneField(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="events.player",
            ),
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("number", models.PositiveIntegerField(blank=True, null=True)),
                ("is_in", models.BooleanField(default=False)),
                ("rounds", models.JSONField(blank=True, default=dict)),
                ("total", models.PositiveIntegerField(blank=True, null=True)),
                ("wins", models.PositiveSmallIntegerField(blank=True, null=True)),
                ("tallies", models.JSONField(blank=True, default=dict)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="events.event",
                    ),
                ),
                (
                    "owner",
                    models.OneToOneField(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="card",
                        to="events.player",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="CardRevision",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("key", models.CharField(max_length=40)),
                ("payload", models.JSONField()),
                (
                    "author",
                    models.CharField(
                        choices=[
                            ("organiser", "Organiser"),
                            ("helper", "Helper"),
                            ("captain", "Table captain"),
                            ("display", "Big screen"),
                        ],
                        max_length=10,
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "card",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="revisions",
                        to="events.card",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="PlannedSeat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True,
                        primary_key=True,
                        serialize=False,
                        verbose_name="ID",
                    ),
                ),
                ("round_number", models.PositiveSmallIntegerField()),
                ("table_number", models.PositiveSmallIntegerField()),
                (
                    "direction",
                    models.CharField(
                        blank=True,
                        choices=[("up", "Up"), ("down", "Down")],
                        max_length=4,
                    ),
                ),
                (
                    "why",
                    models.CharField(
                        choices=[
                            ("earned", "Earned"),
                            ("guessed", "Guessed"),
                            ("arrival", "Arrival"),
                            ("route", "Route"),
                        ],
                        max_length=10,
                    ),
                ),
                ("was_told", models.PositiveSmallIntegerField(blank=True, null=True)),
                (
                    "event",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="planned_seats",
                        to="events.event",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="planned_seats",
                        to="events.player",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(
                fields=("event", "number"), name="one_card_per_number"
            ),
        ),
        migrations.AddConstraint(
            model_name="cardrevision",
            constraint=models.UniqueConstraint(
                fields=("card", "number"), name="one_save_per_number"
            ),
        ),
        migrations.AddIndex(
            model_name="plannedseat",
            index=models.Index(fields=["event", "round_number"], name="plan_by_round"),
        ),
        migrations.AddConstraint(
            model_name="plannedseat",
            constraint=models.UniqueConstraint(
                fields=("player", "round_number"), name="one_planned_seat_per_round"
            ),
        ),
    ]
