"""The `links` command: the ways in to an event."""

import json
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.urls import reverse

from events.access.services.organisers import make_sign_in_link
from events.management.base import DriveCommand, find_event


class Command(DriveCommand):
    help = (
        "Print an event's links, as JSON of URL paths. The desk's link signs in, once."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", metavar="EVENT")

    def handle(self, *, slug: str, **options: Any) -> None:
        event = find_event(slug)
        open_tables = event.tables.filter(closed=False)
        links = {
            "desk": make_sign_in_link(event.owner, event.desk_url),
            "host": reverse("host:home", args=[event.host_key]),
            "helper": reverse("helper:home", args=[event.helper_key]),
            "display": reverse("display:home", args=[event.display_key]),
            "standings": reverse("standings:home", args=[event.standings_key]),
            "tables": [table.get_absolute_url() for table in open_tables],
        }
        if settings.SITE_URL:
            links["booking"] = reverse("booking:home", args=[event.booking_key])
        self.stdout.write(json.dumps(links, indent=2))
