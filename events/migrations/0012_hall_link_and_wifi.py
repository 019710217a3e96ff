"""The hall link, the Wi-Fi, and the way of scoring that phones start with."""

from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('events', '0011_host_keys'),
    ]

    operations = [
        migrations.AddField(
            model_name='event',
            name='hall_key',
            field=models.CharField(blank=True, max_length=40, null=True, unique=True),
        ),
        migrations.AddField(
            model_name='event',
            name='totals_first',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='event',
            name='wifi_name',
            field=models.CharField(blank=True, max_length=32, verbose_name='Wi-Fi name'),
        ),
        migrations.AddField(
            model_name='event',
            name='wifi_password',
            field=models.CharField(blank=True, max_length=63, verbose_name='Wi-Fi password'),
        ),
        migrations.AlterField(
            model_name='cardrevision',
            name='author',
            field=models.CharField(choices=[('organiser', 'Organiser'), ('host', 'Host'), ('helper', 'Helper'), ('captain', 'Table captain'), ('hall', 'Hall link'), ('display', 'Big screen')], max_length=10),
        ),
        migrations.AlterField(
            model_name='event',
            name='screen',
            field=models.CharField(choices=[('follow', 'Follow the night'), ('seats', 'Find your table'), ('rules', 'How to play'), ('top', 'The leaders'), ('leaders', "Everyone's scores"), ('raffle', 'The raffle'), ('notice', 'The notice'), ('join', 'How to connect a phone')], default='follow', max_length=10, verbose_name='show'),
        ),
        migrations.AlterField(
            model_name='logentry',
            name='author',
            field=models.CharField(choices=[('organiser', 'Organiser'), ('host', 'Host'), ('helper', 'Helper'), ('captain', 'Table captain'), ('hall', 'Hall link'), ('display', 'Big screen')], max_length=10),
        ),
        migrations.AlterField(
            model_name='revision',
            name='author',
            field=models.CharField(choices=[('organiser', 'Organiser'), ('host', 'Host'), ('helper', 'Helper'), ('captain', 'Table captain'), ('hall', 'Hall link'), ('display', 'Big screen')], max_length=10),
        ),
    ]
