"""Give each event a language."""

import django.core.validators
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0020_print_choices"),
    ]

    operations = [
        migrations.AddField(
            model_name="event",
            name="bilingual",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="event",
            name="language",
            field=models.CharField(
                default="en-gb",
                max_length=15,
                validators=[
                    django.core.validators.RegexValidator(
                        "^[a-z]{2,3}(-[a-z0-9]{2,8})*\\Z"
                    )
                ],
            ),
        ),
    ]
