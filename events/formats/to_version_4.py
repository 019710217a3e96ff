"""Upgrading an export from format version 3, in which every event was in English."""

from collections.abc import Mapping
from typing import Any

_NEW_IN_AN_EVENT = {"language": "en-gb", "bilingual": False}


def upgrade_export(data: Mapping[str, Any]) -> dict[str, Any]:
    return {**data, "event": {**data["event"], **_NEW_IN_AN_EVENT}}
