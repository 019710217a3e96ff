"""The tables and columns of bookings, still empty."""

import django.core.validators
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0005_drop_format_1"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="cash_counted",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                max_digits=9,
                null=True,
                validators=[django.core.validators.MinValueValidator(0)],
                verbose_name="cash counted in the tin",
            ),
        ),
        migrations.AddField(
            model_name="event",
            name="helpers_see_notes",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="payment",
            name="source",
            field=models.CharField(
                choices=[("desk", "Desk"), ("door", "Door"), ("list", "List")],
                default="desk",
                max_length=10,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="team",
            field=models.CharField(blank=True, max_length=40),
        ),
        migrations.AddField(
            model_name="ticket",
            name="admits",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="ticket",
            name="is_for",
            field=models.CharField(
                choices=[
                    ("anyone", "Anyone"),
                    ("adult", "An adult"),
                    ("child", "A child"),
                ],
                default="anyone",
                max_length=10,
                verbose_name="for",
            ),
        ),
        migrations.AlterField(
            model_name="payment",
            name="kind",
            field=models.CharField(
                choices=[
                    ("raffle", "Raffle"),
                    ("refreshments", "Refreshments"),
                    ("donations", "Donations"),
                    ("other", "Other income"),
                    ("tickets", "Tickets"),
                    ("expense", "An expense"),
                    ("refund", "Refund"),
                ],
                default="raffle",
                max_length=20,
                verbose_name="for",
            ),
        ),
        migrations.AlterField(
            model_name="payment",
            name="method",
            field=models.CharField(
                choices=[
                    ("cash", "Cash"),
                    ("card", "Card"),
                    ("bank", "Online or bank"),
                    ("cheque", "Cheque"),
                ],
                default="cash",
                max_length=10,
                verbose_name="paid by",
            ),
        ),
        migrations.AlterField(
            model_name="ticket",
            name="price",
            field=models.DecimalField(
                blank=True,
                decimal_places=2,
                max_digits=9,
                null=True,
                validators=[django.core.validators.MinValueValidator(0)],
            ),
        ),
        migrations.CreateModel(
            name="Booking",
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
                    "booker",
                    models.CharField(
                        blank=True, max_length=60, verbose_name="booked by"
                    ),
                ),
                ("notes", models.CharField(blank=True, max_length=200)),
                ("key", models.CharField(blank=True, max_length=40)),
                (
                    "event",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="bookings",
                        to="events.event",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="payment",
            name="booking",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="payments",
                to="events.booking",
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="booking",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="players",
                to="events.booking",
            ),
        ),
        migrations.CreateModel(
            name="Line",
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
                            ("tickets", "Tickets"),
                            ("refreshments", "Refreshments"),
                            ("raffle", "Raffle"),
                            ("donations", "Donations"),
                            ("other", "Other income"),
                        ],
                        default="tickets",
                        max_length=20,
                    ),
                ),
                ("name", models.CharField(blank=True, max_length=60)),
                ("quantity", models.PositiveSmallIntegerField(default=1)),
                ("admits", models.PositiveSmallIntegerField(default=0)),
                (
                    "price",
                    models.DecimalField(
                        blank=True,
                        decimal_places=2,
                        max_digits=9,
                        null=True,
                        validators=[django.core.validators.MinValueValidator(0)],
                    ),
                ),
                ("cancelled", models.BooleanField(default=False)),
                (
                    "booking",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="lines",
                        to="events.booking",
                    ),
                ),
                (
                    "ticket",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="lines",
                        to="events.ticket",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="player",
            name="line",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.RESTRICT,
                related_name="players",
                to="events.line",
            ),
        ),
        migrations.CreateModel(
            name="Listing",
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
                ("reference", models.CharField(blank=True, max_length=60)),
                ("contents", models.JSONField(default=dict)),
                (
                    "booking",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="listings",
                        to="events.booking",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddConstraint(
            model_name="line",
            constraint=models.CheckConstraint(
                condition=models.Q(("price__gte", 0)), name="prices_are_not_negative"
            ),
        ),
    ]
