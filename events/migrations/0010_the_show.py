"""The host's link, the shout, what the prizes are, and the raffle."""

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0009_families_and_teams"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="host_key",
            field=models.CharField(default="", max_length=40),
        ),
        migrations.AddField(
            model_name="event",
            name="notice",
            field=models.CharField(blank=True, max_length=140),
        ),
        migrations.AddField(
            model_name="event",
            name="round_prize",
            field=models.CharField(
                blank=True, max_length=60, verbose_name="prize for each round"
            ),
        ),
        migrations.AddField(
            model_name="prize",
            name="donor",
            field=models.CharField(
                blank=True, max_length=60, verbose_name="who gave it"
            ),
        ),
        migrations.AddField(
            model_name="prize",
            name="gift",
            field=models.CharField(
                blank=True, max_length=60, verbose_name="what it is"
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="false_call_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="go_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="had_interval",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="round",
            name="shout_table",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="shouted_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="shouter",
            field=models.PositiveIntegerField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="cardrevision",
            name="author",
            field=models.CharField(
                choices=[
                    ("organiser", "Organiser"),
                    ("host", "Host"),
                    ("helper", "Helper"),
                    ("captain", "Table captain"),
                    ("display", "Big screen"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="event",
            name="screen",
            field=models.CharField(
                choices=[
                    ("follow", "Follow the night"),
                    ("seats", "Find your table"),
                    ("rules", "How to play"),
                    ("top", "The leaders"),
                    ("leaders", "Everyone's scores"),
                    ("raffle", "The raffle"),
                    ("notice", "The notice"),
                ],
                default="follow",
                max_length=10,
                verbose_name="show",
            ),
        ),
        migrations.AlterField(
            model_name="logentry",
            name="author",
            field=models.CharField(
                choices=[
                    ("organiser", "Organiser"),
                    ("host", "Host"),
                    ("helper", "Helper"),
                    ("captain", "Table captain"),
                    ("display", "Big screen"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="revision",
            name="author",
            field=models.CharField(
                choices=[
                    ("organiser", "Organiser"),
                    ("host", "Host"),
                    ("helper", "Helper"),
                    ("captain", "Table captain"),
                    ("display", "Big screen"),
                ],
                max_length=10,
            ),
        ),
        migrations.CreateModel(
            name="RaffleBook",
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
                (
                    "colour",
                    models.CharField(
                        choices=[
                            ("white", "White"),
                            ("pink", "Pink"),
                            ("yellow", "Yellow"),
                            ("green", "Green"),
                            ("blue", "Blue"),
                            ("orange", "Orange"),
                            ("purple", "Purple"),
                            ("red", "Red"),
                            ("grey", "Grey"),
                            ("buff", "Buff"),
                        ],
                        default="white",
                        max_length=10,
                    ),
                ),
                (
                    "first",
                    models.PositiveIntegerField(
                        validators=[django.core.validators.MaxValueValidator(999999)],
                        verbose_name="first number sold",
                    ),
                ),
                (
                    "last",
                    models.PositiveIntegerField(
                        validators=[django.core.validators.MaxValueValidator(999999)],
                        verbose_name="last number sold",
                    ),
                ),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="raffle_books",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "verbose_name": "run of tickets",
                "ordering": ["pk"],
                "constraints": [
                    models.CheckConstraint(
                        condition=models.Q(("first__lte", models.F("last"))),
                        name="a_book_counts_upwards",
violation_error_message="The last number is lower than the first.",
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="RaffleDraw",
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
                (
                    "colour",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("white", "White"),
                            ("pink", "Pink"),
                            ("yellow", "Yellow"),
                            ("green", "Green"),
                            ("blue", "Blue"),
                            ("orange", "Orange"),
                            ("purple", "Purple"),
                            ("red", "Red"),
                            ("grey", "Grey"),
                            ("buff", "Buff"),
                        ],
                        max_length=10,
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("prize", models.CharField(blank=True, max_length=60)),
                ("unclaimed", models.BooleanField(default=False)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="raffle_draws",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("event", "colour", "number"), name="drawn_once"
                    )
                ],
            },
        ),
    ]
