"""One whole event as versioned JSON, and back.

Rows refer to each other by their position in their lists.
"""

import json
from dataclasses import dataclass
from datetime import date, time
from decimal import Decimal
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, models

from events.models import (
    Event,
    LogEntry,
    Payment,
    Player,
    Prize,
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
from events.services.verify import verify_event
from scoring.errors import RuleError

FORMAT = "beetledrive-event"
VERSION = 1
LARGEST_FILE = 60 * 1024 * 1024


@dataclass(frozen=True)
class Part:
    model: type[models.Model]
    paths_to_event: tuple[str, ...] = ("event",)


# Each comes after those that it refers to.
PARTS = {
    "tables": Part(Table),
    "tickets": Part(Ticket),
    "players": Part(Player),
    "payments": Part(Payment),
    "prizes": Part(Prize),
    "rounds": Part(Round),
    "seats": Part(Seat, ("round__event",)),
    "sheets": Part(Sheet, ("round__event", "player__event")),
    "revisions": Part(Revision, ("sheet__round__event", "sheet__player__event")),
    "scores": Part(Score),
    "history": Part(LogEntry),
}
DAMAGE = (
    ValidationError,
    IntegrityError,
    DataError,
    # What data of the wrong shape raises.
    LookupError,
    TypeError,
    ValueError,
    AttributeError,
    OverflowError,
)
# These mean something only in the database that holds them.
LOCAL_FIELDS = {
    "id",
    "event",
    "owner",
    "slug",
    "helper_key",
    "display_key",
    "address",
    "version",
    "last_heard",
}

Positions = dict[Any, dict[int, int]]  # by model: each row's position, by its id
Made = dict[Any, list[Any]]  # by model: the rows that have been restored


@snapshot()
def export_event(event: Event) -> str:
    latest = Event.objects.get(pk=event.pk)
    data = {"format": FORMAT, "version": VERSION, "event": _dump(latest, {})}
    positions: Positions = {}
    for name, part in PARTS.items():
        rows = _rows_of(event, part)
        positions[part.model] = {row.pk: index for index, row in enumerate(rows)}
        data[name] = [_dump(row, positions) for row in rows]
    return json.dumps(data, ensure_ascii=False)


def restore_event(owner: User, content: bytes) -> Event:
    data = _parse(content)
    try:
        with writing():
            event = _create(owner, data)
            verify_event(event)
            return event
    except RuleError as error:
        raise RuleError(
            f"That file breaks the rules, so nothing was restored. {error}"
        ) from None
    except DAMAGE:
        raise RuleError(
            "That file is damaged, so nothing was restored. Export the event again."
        ) from None


def _rows_of(event: Event, part: Part) -> list[models.Model]:
    rows: list[models.Model] = []
    for path in part.paths_to_event:
        rows += part.model._default_manager.filter(**{path: event}).order_by("pk")
    return rows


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


def _create(owner: User, data: dict[str, Any]) -> Event:
    event = Event()
    _fill(event, data["event"], {})
    event.owner = owner
    event.slug = free_slug(event.name)
    event.save()
    made: Made = {}
    for name, part in PARTS.items():
        belongs = {"event": event} if part.paths_to_event == ("event",) else {}
        rows: list[Any] = []
        for values in data[name]:
            row = part.model(**belongs)
            _fill(row, values, made)
            rows.append(row)
        if part.model is Table:
            _free_codes(rows)
        made[part.model] = part.model._default_manager.bulk_create(rows)
    return event


def _fields(row: models.Model) -> list["models.Field[Any, Any]"]:
    return [field for field in row._meta.fields if field.name not in LOCAL_FIELDS]


def _dump(row: models.Model, positions: Positions) -> dict[str, Any]:
    values = {}
    for field in _fields(row):
        value = field.value_from_object(row)
        if field.is_relation and value is not None:
            value = positions[field.related_model][value]
        if isinstance(value, date | time | Decimal):
            value = str(value)
        values[field.name] = value
    return values


def _fill(row: models.Model, values: dict[str, Any], made: Made) -> None:
    for field in _fields(row):
        value = values[field.name]
        if value is None:
            if not field.null:
                raise ValueError
        elif field.is_relation:
            value = _row_at(made[field.related_model], value)
        elif value in ({}, []):  # empty JSON, which clean() would refuse as blank
            value = field.to_python(value)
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
