"""Gathering everything that an organiser has on the site into one file."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib.auth.models import User
from django.core.serializers.json import DjangoJSONEncoder

from events.clubs.services.archive import export_club
from events.core.spreadsheets import as_csv
from events.models import BookingPage
from events.online.queries.guests import guests_rows
from events.printing.queries.job import font_path
from events.storage.services.archive import export_event


def everything_of(user: User) -> bytes:
    """Return a zip of the account's details, its font, and a folder for each event."""
    account = {
        "name": user.username,
        "email": user.email,
        "joined": user.date_joined,
        "last_signed_in": user.last_login,
        "on_the_committee_of": [event.name for event in user.shared_events.all()],
    }
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as files:
        files.writestr("account.json", _as_json(account))
        if (font := font_path(user.pk)).exists():
            files.write(font, f"font{font.suffix}")
        for club in user.clubs.all():
            files.writestr(f"{club.slug}/club.json", export_club(club))
        for event in user.events.all():
            files.writestr(f"{event.slug}/event.json", export_event(event))
            if page := BookingPage.objects.filter(event=event).values().first():
                files.writestr(f"{event.slug}/booking-page.json", _as_json(page))
                guests = as_csv(guests_rows(event)).encode("utf-8-sig")
                files.writestr(f"{event.slug}/guests.csv", guests)
    return content.getvalue()


def _as_json(data: object) -> str:
    return json.dumps(data, cls=DjangoJSONEncoder, indent=2)
