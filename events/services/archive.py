"""One whole event as versioned JSON, and back. Rows refer to each other by their position in their lists."""

import json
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

FORMAT, VERSION = "beetledrive-event", 1
LARGEST_FILE = 60 * 1024 * 1024
# Each comes after those that it refers to.
PARTS: dict[str, tuple[type[models.Model], tuple[str, ...]]] = {
    "tables": (Table, ("event",)),
    "tickets": (Ticket, ("event",)),
    "players": (Player, ("event",)),
    "payments": (Payment, ("event",)),
    "prizes": (Prize, ("event",)),
    "rounds": (Round, ("event",)),
    "seats": (Seat, ("round__event",)),
    "sheets": (Sheet, ("round__event", "player__event")),
    "revisions": (Revision, ("sheet__round__event", "sheet__player__event")),
    "scores": (Score, ("event",)),
    "history": (LogEntry, ("event",)),
}
_WRONG_SHAPE = LookupError, TypeError, ValueError, AttributeError, OverflowError
DAMAGE = ValidationError, IntegrityError, DataError, *_WRONG_SHAPE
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


@snapshot()
def export_event(event: Event) -> str:
    data = {
        "format": FORMAT,
        "version": VERSION,
        "event": _dump(Event.objects.get(pk=event.pk), {}),
    }
    positions: dict[Any, dict[int, int]] = {}
    for name, (model, paths) in PARTS.items():
        rows = [
            row
            for path in paths
            for row in model._default_manager.filter(**{path: event}).order_by("pk")
        ]
        positions[model] = {row.pk: position for position, row in enumerate(rows)}
        data[name] = [_dump(row, positions) for row in rows]
    return json.dumps(data, ensure_ascii=False)


def restore_event(owner: User, content: bytes) -> Event:
    data = _parse(content)
    try:
        with writing():
            event: Event = _load(Event, data["event"], {})
            event.owner, event.slug = owner, free_slug(event.name)
            event.save()
            made: dict[Any, list[Any]] = {}
            for name, (model, _) in PARTS.items():
                rows = [_load(model, row, made, event) for row in data[name]]
                if model is Table:
                    _free_codes(rows)
                made[model] = model._default_manager.bulk_create(rows)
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


def _parse(content: bytes) -> dict[str, Any]:
    if len(content) > LARGEST_FILE:
        raise RuleError(
            "That file is over 60 MB, which is too big to restore. Copy the whole data folder instead."
        )
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    if (
        not isinstance(data, dict)
        or data.get("format") != FORMAT
        or type(data.get("version")) is not int
    ):
        raise RuleError(
            "That is not an event exported from beetledrive, or it is damaged. Nothing was restored."
        )
    if data["version"] > VERSION:
        raise RuleError(
            "That file comes from a newer version of beetledrive. Update this one, then try again."
        )
    return data


def _fields(model: type[models.Model]) -> list["models.Field[Any, Any]"]:
    return [field for field in model._meta.fields if field.name not in LOCAL_FIELDS]


def _dump(row: models.Model, positions: dict[Any, dict[int, int]]) -> dict[str, Any]:
    values = {}
    for field in _fields(type(row)):
        value = getattr(row, field.attname)
        if field.is_relation and value is not None:
            value = positions[field.related_model][value]
        values[field.name] = (
            str(value) if isinstance(value, date | time | Decimal) else value
        )
    return values


def _load(
    model: type[models.Model],
    values: dict[str, Any],
    made: dict[Any, list[Any]],
    event: Event | None = None,
) -> Any:
    row = model(event=event) if hasattr(model, "event") else model()
    for field in _fields(model):
        value = values[field.name]
        if value is None and not field.null:
            raise ValueError
        if field.is_relation and value is not None:
            value = made[field.related_model][
                range(len(made[field.related_model])).index(value)
            ]
        elif value is not None:
            value = (
                field.clean(value, row)
                if value not in ({}, [])
                else field.to_python(value)
            )
        setattr(row, field.name, value)
    return row


def _free_codes(tables: list[Table]) -> None:
    """The codes on the printed cards are kept, unless another table here has them."""
    codes, keys = (
        set(Table.objects.values_list(name, flat=True)) for name in ("code", "key")
    )
    for table in tables:
        while table.code in codes or table.key in keys:
            table.code, table.key = new_code(), new_key()
        codes.add(table.code)
