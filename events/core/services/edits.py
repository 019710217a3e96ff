"""Saving a form's fields to a row, and wording the changes for the history."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import time
from decimal import Decimal
from typing import Any

from django.db.models import Model

from events.core.queries.facts import field_values, subject
from events.core.services.staleness import own_changes
from events.models import Event

# For the fields whose own names would mean nothing to a volunteer.
_NOUNS = {
    "a3_chart": "printing of the chart on A3",
    "address": "network that phones use",
    "bilingual": "printing in English too",
    "booker": "who booked",
    "card_order": "order of the cards",
    "cash_counted": "cash counted in the tin",
    "donor": "who gave it",
    "ends_by": "time to finish by",
    "families": "seating of families",
    "family_teams": "use of families as teams",
    "fixed": "stays at one table",
    "full_names": "showing of full names",
    "gift": "what it is",
    "has_pot": "use of the entry money as a pot",
    "host_settles_ties": "leaving of ties to the host",
    "helpers_see_notes": "showing of notes to helpers",
    "hidden_rounds": "rounds with a hidden leaderboard",
    "how_to_book": "wording of how to book",
    "interval_minutes": "minutes for the interval",
    "is_for": "who it is for",
    "minutes_between": "minutes between rounds",
    "one_prize_each": "rule of one prize each",
    "outside_tin": "being outside the tin",
    "round_prize": "prize for each round",
    "screen": "big screen",
    "show_raised": "showing of the total raised",
    "slips_in_pack": "packing of tally slips",
    "starts_at": "start time",
    "ticket_count": "number of tickets",
    "totals_first": "starting of phones on totals",
    "wifi_name": "Wi-Fi name",
    "wifi_password": "Wi-Fi password",
}
_WORD_JOINER = "\N{WORD JOINER}"


@dataclass(frozen=True)
class Edit:
    """One field's change, in words."""

    field: str
    before: str
    after: str

    @property
    def noun(self) -> str:
        return noun(self.field)


def save_edits(event: Event | None, row: Model, sent: Mapping[str, Any]) -> list[Edit]:
    """Save the fields that the sender changed. `row` must be up to date."""

    def describe(field: str) -> str:
        return f"{noun(field)} is now “{_shown(event, row, field)}”"

    changes = own_changes(subject(row), field_values(row), sent, describe)
    before = {field: _shown(event, row, field) for field in changes}
    for field, value in changes.items():
        setattr(row, field, value)
    row.save(update_fields=changes)
    return [Edit(field, before[field], _shown(event, row, field)) for field in changes]


def noun(field: str) -> str:
    return _NOUNS.get(field, field.replace("_", " "))


def in_words(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, time):
        return f"{value:%H:%M}"
    return str(value)


def escape_for_history(text: object) -> str:
    """Escape text for the history, where {7} would become player 7's name."""
    return str(text).replace("{", "{" + _WORD_JOINER)


def _shown(event: Event | None, row: Model, field: str) -> str:
    if choice_label := getattr(row, f"get_{field}_display", None):
        return str(choice_label())
    value = getattr(row, field)
    if event and isinstance(value, Decimal):
        return event.money(value)
    return in_words(value)
