"""Upgrading an export from format version 3, before languages, sites and pots."""

from collections.abc import Mapping
from typing import Any

_NEW_IN_AN_EVENT = {
    "language": "en-gb",
    "bilingual": False,
    "time_zone": "UTC",
    "places": None,
    "host_settles_ties": False,
    "has_pot": False,
}
_NEW_IN_A_PRIZE = {"amount": None, "share": None}


def upgrade_export(data: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **data,
        "event": {**data["event"], **_NEW_IN_AN_EVENT},
        "bookings": [{**booking, "reference": ""} for booking in data["bookings"]],
        "prizes": [{**prize, **_NEW_IN_A_PRIZE} for prize in data["prizes"]],
    }
