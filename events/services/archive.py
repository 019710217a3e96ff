"""One whole event as versioned JSON, and back."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models

from events.formats.schema import FIELDS, FORMAT, UPGRADES, VERSION
from events.models import (
    Booking,
    Card,
    CardRevision,
    Event,
    Line,
    Listing,
    LogEntry,
    Payment,
    PlannedSeat,
    Player,
    Prize,
    RaffleBook,
    RaffleDraw,
    Revision,
    Round,
    Score,
    Seat,
    Sheet,
    Table,
    Ticket,
)
from events.models.keys import new_code, new_key
from events.queries.snapshot import snapshot
from events.services.changes import writing
from events.services.events import free_slug
from events.services.upgrades import bring_up_to_date
from events.services.verify import verify_event
from scoring.errors import RuleError
from scoring.versions import UnknownVersion, upgraded

LARGEST_FILE = 60 * 1024 * 1024


@dataclass(frozen=True)
class Part:
    model: type[models.Model]
    path_to_event: str = "event"


# What each list of formats/schema.py is read from.
PARTS = {
    "tables": Part(Table),
    "tickets": Part(Ticket),
    "bookings": Part(Booking),
    "lines": Part(Line, "booking__event"),
    "listings": Part(Listing, "booking__event"),
    "players": Part(Player),
    "payments": Part(Payment),
    "prizes": Part(Prize),
    "raffle_books": Part(RaffleBook),
    "raffle_draws": Part(RaffleDraw),
    "rounds": Part(Round),
    "seats": Part(Seat, "round__event"),
    "planned_seats": Part(PlannedSeat),
    "sheets": Part(Sheet, "round__event"),
    "revisions": Part(Revision, "sheet__round__event"),
    "scores": Part(Score),
    "cards": Part(Card),
    "card_revisions": Part(CardRevision, "card__event"),
    "history": Part(LogEntry),
}
DAMAGE = (
    ValidationError,
    IntegrityError,
    DataError,
    UnknownVersion,
    # What data of the wrong shape raises.
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)
Positions = dict[Any, dict[int, int]]  # by model: each row's position, by its id
Made = dict[Any, list[Any]]  # by model: the rows that have been restored


@snapshot()
def export_event(event: Event) -> str:
    latest = Event.objects.get(pk=event.pk)
    data: dict[str, Any] = {"format": FORMAT, "version": VERSION}
    data["event"] = _dump(latest, "event", {})
    positions: Positions = {}
    for name, part in PARTS.items():
        own = part.model._default_manager.filter(**{part.path_to_event: event})
        rows = list(own.order_by("pk"))
        positions[part.model] = {row.pk: index for index, row in enumerate(rows)}
        data[name] = [_dump(row, name, positions) for row in rows]
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def restore_event(owner: User, content: bytes) -> Event:
    data = _parse(content)
    try:
        with writing():
            event = _create(owner, upgraded(data, VERSION, UPGRADES))
            verify_event(event)
            if data["version"] < VERSION:
                bring_up_to_date(event)
            return event
    except RuleError as error:
        raise RuleError(
            f"That file breaks the rules, so nothing was restored. {error}"
        ) from None
    except DAMAGE:
        raise RuleError(
            "That file is damaged, so nothing was restored. Export the event again."
        ) from None


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_FILE:
        raise RuleError(
            "That file is over 60 MB, which is too big to restore. "
            "Copy the whole data folder instead."
        )
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    is_ours = isinstance(data, dict) and data.get("format") == FORMAT
    if not is_ours or type(data.get("version")) is not int:
        raise RuleError(
            "That is not an event exported from beetledrive, or it is damaged. "
            "Nothing was restored."
        )
    if data["version"] > VERSION:
        raise RuleError(
            "That file comes from a newer version of beetledrive. "
            "Update this one, then try again."
        )
    return dict(data)


def _create(owner: User, data: Mapping[str, Any]) -> Event:
    event = Event()
    _fill(event, "event", data["event"], {})
    event.owner = owner
    event.slug = free_slug(event.name)
    event.save()
    made: Made = {}
    for name, part in PARTS.items():
        belongs = {"event": event} if part.path_to_event == "event" else {}
        rows: list[Any] = []
        for values in data[name]:
            row = part.model(**belongs)
            _fill(row, name, values, made)
            rows.append(row)
        if part.model is Table:
            _free_codes(rows)
        made[part.model] = part.model._default_manager.bulk_create(rows)
    return event


def _fields(row: models.Model, part: str) -> list[Any]:
    return [row._meta.get_field(name) for name in FIELDS[part]]


def _dump(row: models.Model, part: str, positions: Positions) -> dict[str, Any]:
    values = {}
    for field in _fields(row, part):
        value = field.value_from_object(row)
        if field.is_relation and value is not None:
            value = positions[field.related_model][value]
        if isinstance(value, date | time | Decimal):
            value = str(value)
        values[field.name] = value
    return values


def _fill(row: models.Model, part: str, values: dict[str, Any], made: Made) -> None:
    for field in _fields(row, part):
        value = values[field.name]
        if value is None:
            if not field.null:
                raise ValueError
        elif field.is_relation:
            value = _row_at(made[field.related_model], value)
        elif isinstance(value, dict | list):
            # Not cleaned, which would refuse empty JSON and turn a list into a name.
            if not isinstance(field, models.JSONField):
                raise TypeError
        else:
            value = field.clean(value, row)
        setattr(row, field.name, value)


def _row_at(rows: list[Any], position: int) -> Any:
    if position < 0:  # Python would count from the end
        raise IndexError
    return rows[position]


def _free_codes(tables: list[Table]) -> None:
    """The codes on the printed cards are kept, unless another table here has them."""
    codes = set(Table.objects.values_list("code", flat=True))
    keys = set(Table.objects.values_list("key", flat=True))
    for table in tables:
        while table.code in codes or table.key in keys:
            table.code = new_code()
            table.key = new_key()
        codes.add(table.code)
