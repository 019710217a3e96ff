from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("events", "0013_how_to_book"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="score",
            index=models.Index(
                condition=models.Q(("tallies__isnull", False)),
                fields=["event"],
                name="scores_with_tallies",
            ),
        ),
    ]
