"""Add committees, time zones, the booking page and the outbox."""

from typing import Any

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
import events.models.keys
from django.conf import settings
from django.db import migrations, models


def give_booking_keys(apps: Any, schema_editor: Any) -> None:
    for event in apps.get_model("events", "Event").objects.all():
        event.booking_key = events.models.keys.new_short_key()
        event.save(update_fields=["booking_key"])
    # PostgreSQL will not alter a table while checks on its rows are still deferred.
    schema_editor.connection.check_constraints()


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0021_languages"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Attempt",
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
                ("by", models.CharField(db_index=True, max_length=64)),
                ("expires", models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name="BookingPage",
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
                ("is_open", models.BooleanField(default=False)),
                ("closes_at", models.DateTimeField(blank=True, null=True)),
                (
                    "offer_hours",
                    models.PositiveSmallIntegerField(
                        default=24,
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(168),
                        ],
                    ),
                ),
                ("welcome", models.CharField(blank=True, max_length=400)),
                ("held_by", models.CharField(max_length=80)),
                ("contact", models.EmailField(blank=True, max_length=254)),
                ("bank_details", models.CharField(blank=True, max_length=200)),
                ("pay_at_door", models.BooleanField(default=True)),
                (
                    "payment_link",
                    models.URLField(
                        blank=True,
                        max_length=300,
                        validators=[
                            django.core.validators.URLValidator(["http", "https"])
                        ],
                    ),
                ),
                ("asks_class", models.BooleanField(default=False)),
                ("classes", models.CharField(blank=True, max_length=2000)),
                ("reminds_day_before", models.BooleanField(default=True)),
                ("reminded_of", models.DateField(blank=True, null=True)),
            ],
        ),
        migrations.CreateModel(
            name="Guest",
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
                    "key",
                    models.CharField(
                        default=events.models.keys.new_key, max_length=40, unique=True
                    ),
                ),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("booked", "Booked"),
                            ("waiting", "Waiting"),
                            ("offered", "Offered"),
                            ("lapsed", "Lapsed"),
                            ("cancelled", "Cancelled"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("offer_ends", models.DateTimeField(blank=True, null=True)),
                ("name", models.CharField(max_length=60)),
                ("email", models.EmailField(max_length=254)),
                ("adults", models.JSONField(default=list)),
                ("children", models.JSONField(default=list)),
                ("extras", models.JSONField(default=dict)),
                ("team", models.CharField(blank=True, max_length=40)),
                ("notes", models.CharField(blank=True, max_length=200)),
                ("player_numbers", models.JSONField(default=list)),
                ("extra_lines", models.JSONField(default=dict)),
                ("as_booked", models.CharField(blank=True, max_length=8)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Letter",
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
                    "kind",
                    models.CharField(
                        choices=[
                            ("news", "How their booking stands"),
                            ("owing", "A reminder to pay"),
                            ("soon", "A reminder of the night"),
                            ("code", "A code to sign in with"),
                            ("invitation", "An invitation"),
                        ],
                        max_length=10,
                    ),
                ),
                ("to", models.EmailField(max_length=254)),
                ("code", models.CharField(blank=True, max_length=20)),
                ("tries", models.PositiveSmallIntegerField(default=0)),
                (
                    "next_try",
                    models.DateTimeField(
                        db_index=True, default=django.utils.timezone.now, null=True
                    ),
                ),
                ("send_by", models.DateTimeField()),
                ("fault", models.CharField(blank=True, max_length=100)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.DeleteModel(
            name="WrongGuess",
        ),
        migrations.AddField(
            model_name="booking",
            name="reference",
            field=models.CharField(blank=True, max_length=200),
        ),
        migrations.AddField(
            model_name="event",
            name="booking_key",
            field=models.CharField(default="", max_length=40),
        ),
        migrations.AddField(
            model_name="event",
            name="committee",
            field=models.ManyToManyField(
                blank=True, related_name="shared_events", to=settings.AUTH_USER_MODEL
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="places",
            field=models.PositiveSmallIntegerField(
                blank=True,
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(5000),
                ],
                verbose_name="places",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="time_zone",
            field=models.CharField(
                default="UTC",
                max_length=40,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[A-Za-z][\\w+-]*(/[\\w+-]+)*\\Z"
                    )
                ],
            ),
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
                    ("hall", "Hall link"),
                    ("display", "Big screen"),
                    ("standings", "Standings"),
                    ("booking", "Booking page"),
                    ("guest", "Guest"),
                ],
                max_length=10,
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
                    ("hall", "Hall link"),
                    ("display", "Big screen"),
                    ("standings", "Standings"),
                    ("booking", "Booking page"),
                    ("guest", "Guest"),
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
                    ("hall", "Hall link"),
                    ("display", "Big screen"),
                    ("standings", "Standings"),
                    ("booking", "Booking page"),
                    ("guest", "Guest"),
                ],
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="bookingpage",
            name="event",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="booking_page",
                to="events.event",
            ),
        ),
        migrations.AddField(
            model_name="guest",
            name="booking",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="guests",
                to="events.booking",
            ),
        ),
        migrations.AddField(
            model_name="guest",
            name="event",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="guests",
                to="events.event",
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="event",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="letters",
                to="events.event",
            ),
        ),
        migrations.AddField(
            model_name="letter",
            name="guest",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="letters",
                to="events.guest",
            ),
        ),
        migrations.RunPython(give_booking_keys),
        migrations.AlterField(
            model_name="event",
            name="booking_key",
            field=models.CharField(
                default=events.models.keys.new_short_key, max_length=40, unique=True
            ),
        ),
    ]
