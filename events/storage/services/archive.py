"""Exporting one whole event as versioned JSON, and restoring it."""

import json
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError

from events.core.queries.snapshot import snapshot
from events.core.services.changes import writing
from events.formats.schema import FORMAT, UPGRADES, VERSION
from events.models import Event, Table
from events.models.keys import new_code, new_key
from events.setup.services.events import expect_room_for_an_event, free_slug
from events.storage.services import archive_rows
from events.storage.services.archive_rows import PARTS, Columns
from events.storage.services.upgrades import bring_up_to_date
from events.storage.services.verify import verify_event
from events.storage.services.verify_scores import verify_scores
from scoring.errors import RuleError
from scoring.versions import UnknownVersion, upgraded

# 5,000 players for 24 rounds, at tables of three, take 64 MB.
LARGEST_FILE = 100_000_000
# A real file of that size has about this many. More would take gigabytes to read.
_MOST_VALUES = 9_000_000
# Counting these tells about how many values a file has, without parsing it.
_BEFORE_A_VALUE = ",{["
TOO_BIG = (
    "An event of over 100 MB is too big to export or restore. "
    "Take a backup, or copy the whole data folder, instead."
)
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


@snapshot()
def export_event(event: Event) -> str:
    """Return the event as JSON. Raise RuleError if it is too big to restore."""
    heading = {"format": FORMAT, "version": VERSION}
    pieces = [_json_members({**heading, "event": archive_rows.dump_event(event)})]
    for name, rows in archive_rows.dump_lists(event):  # not all in memory at once
        pieces.append(_json_members({name: rows}))
    text = "{" + ",".join(pieces) + "}"
    values = sum(text.count(mark) for mark in _BEFORE_A_VALUE)
    _check_size(len(text), values)
    return text


def restore_event(owner: User, content: bytes) -> Event:
    """Make a new event from an export. A bad file raises RuleError, saving nothing."""
    expect_room_for_an_event(owner)
    data = parse(content, FORMAT, VERSION)
    version = data["version"]
    try:
        # The slow work comes first, so that other events' sheets do not wait for it.
        data = dict(upgraded(data, VERSION, UPGRADES))
        event, lists = _checked_rows(data)
        with writing():
            event.owner = owner
            event.slug = free_slug(event.name)
            event.save()
            _replace_codes_in_use(lists["tables"])
            archive_rows.insert_lists(event, lists)
            verify_event(event)
            if version < VERSION:
                bring_up_to_date(event, predates_format_3=version < 3)
            return event
    except RuleError as error:
        raise RuleError(
            f"That file breaks the rules, so nothing was restored. {error}"
        ) from None
    except DAMAGE as error:
        raise RuleError(
            "That file is damaged, so nothing was restored. Export the event again."
        ) from error


def _check_size(length: int, values: int) -> None:
    if length > LARGEST_FILE or values > _MOST_VALUES:
        raise RuleError(TOO_BIG)


def _json_members(data: dict[str, Any]) -> str:
    """Return a dict as JSON without its outer braces, to be joined to others.

    It is ASCII, which takes half the memory to read back.
    """
    return json.dumps(data, separators=(",", ":"))[1:-1]


def parse(content: bytes, format: str, latest: int) -> dict[str, Any]:
    """Parse an export, refusing one that is too big, too new or not an export."""
    values = sum(content.count(mark) for mark in _BEFORE_A_VALUE.encode())
    _check_size(len(content), values)
    if content.startswith(b"SQLite format"):
        raise RuleError(
            "That is a backup of all your events, and not one exported event. "
            "Nothing was restored. The Backups page says how to go back to it."
        )
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        data = None
    is_ours = isinstance(data, dict) and data.get("format") == format
    if not is_ours or type(data.get("version")) is not int:
        raise RuleError(
            "That is not an event exported from beetledrive, or it is damaged. "
            "Nothing was restored."
        )
    if data["version"] > latest:
        raise RuleError(
            "That file comes from a newer version of beetledrive. "
            "Update this one, then try again."
        )
    return dict(data)


def _checked_rows(data: dict[str, Any]) -> tuple[Event, dict[str, Columns]]:
    """Check an export's data, and return an unsaved event and its lists to insert.

    This empties `data` as it goes, to save memory.
    """
    fields = archive_rows.cleaned("event", [data["event"]])
    event = Event(**{name: value for name, (value,) in fields.items()})
    lists = {name: archive_rows.cleaned(name, data.pop(name)) for name in PARTS}
    verify_scores(event.rules.forgiving, lists)
    for name in PARTS:
        lists[name] = archive_rows.prepared(name, lists[name])
    return event, lists


def _replace_codes_in_use(tables: Columns) -> None:
    """Give a table a new code and key if another table already has either.

    The rest are kept, so that printed table cards go on working.
    """
    codes = set(Table.objects.values_list("code", flat=True))
    keys = set(Table.objects.values_list("key", flat=True))
    for index, (code, key) in enumerate(zip(tables["code"], tables["key"])):
        while code in codes or key in keys:
            code = new_code()
            key = new_key()
        tables["code"][index] = code
        tables["key"][index] = key
        codes.add(code)
