"""Upgrading an export from format version 3, which had no languages or booking page."""

from collections.abc import Mapping
from typing import Any

_NEW_IN_AN_EVENT = {
    "language": "en-gb",
    "bilingual": False,
    "time_zone": "UTC",
    "places": None,
}


def upgrade_export(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **data,
        "event": {**data["event"], **_NEW_IN_AN_EVENT},
        "bookings": [{**booking, "reference": ""} for booking in data["bookings"]],
    }
