"""What is erased, or has had its time, is in no file of the data folder."""

from datetime import timedelta

import pytest
from django.utils import timezone

from events.online.services.forgetting import forget_old_guests
from tests.hosting.servers import SITE
from tests.hosting.sites import book

MAKING = """
from datetime import date
from events.accounts.services.accounts import *
from events.models import *
from events.online.services.forgetting import forget_old_guests
from events.setup.services.erasing import erase_names
from events.storage.services.backups import make_backup
from tests.hosting.sites import *

events = {}
for name in "old", "erased", "leaver", "kept":
    owner = User.objects.create_user(f"{name}-owner", f"{name}-owner@example.org")
    event = events[name] = open_event(owner, places=1, bank_details=f"{name}-bank")
    Event.objects.filter(pk=event.pk).update(seed=event.pk)
    for guest in "booked", "waiting":
        book(event, f"{name}-{guest}", email=f"{name}-{guest}@example.org")
Event.objects.filter(pk=events["old"].pk).update(date=date(2020, 1, 1))
make_backup("sample")
forget_old_guests()
erase_names(events["erased"])
delete_account(events["leaver"].owner)
"""


def test_addresses_go_90_days_after_the_night_and_bookings_stay(event, client, travel):
    link = book(event, "Ada Sample").get_absolute_url()
    night = timezone.now() + timedelta(days=10)
    answers = []
    for days in 89, 90:
        travel(night + timedelta(days))
        forget_old_guests()
        answers.append(client.get(link).status_code)
    assert answers == [200, 404]
    assert not event.letters.exists()
    assert event.bookings.get().booker == "Ada Sample"


@pytest.mark.slow
def test_nothing_lingers_in_the_backups(app):
    app.environment["BEETLEDRIVE_SITE_URL"] = SITE
    app.output("migrate")
    app.output("shell", "-c", MAKING)
    files = [path for path in app.folder.rglob("*") if path.is_file()]
    everything = b"".join(path.read_bytes() for path in files)
    assert any("_sample" in path.name for path in files)
    gone = ["old-booked@", "old-waiting", "erased-b", "erased-waiting", "leaver-"]
    kept = ["old-booked", "erased-owner", "kept-waiting@", "kept-bank"]
    assert [text for text in gone + kept if text.encode() in everything] == kept
