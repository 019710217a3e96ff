"""The export's schema, and files that do not keep to it."""

import json
from pathlib import Path

import pytest
from django.apps import apps

from events.access.services.organisers import local_organiser
from events.formats.schema import FIELDS, UPGRADES, VERSION
from events.models import (
    Attempt,
    Attendance,
    BookingPage,
    Club,
    Event,
    Guest,
    Letter,
    Member,
    Night,
    Receipt,
    Season,
    SignInLink,
)
from events.storage.services.archive import restore_event
from events.storage.services.archive_rows import PARTS
from scoring.errors import RuleError

FORMATS = Path(__file__).parents[1] / "formats"
MODELS = {"event": Event} | {name: part.model for name, part in PARTS.items()}
# What belongs to one copy of beetledrive, and so is not exported.
LOCAL_MODELS = {Attempt, BookingPage, Guest, Letter, Receipt, SignInLink}
CLUB_MODELS = {Attendance, Club, Member, Night, Season}  # in a club's own export
LOCAL_FIELDS = {
    "event": {
        "owner",
        "slug",
        "helper_key",
        "host_key",
        "display_key",
        "standings_key",
        "hall_key",
        "booking_key",
        "wifi_name",
        "wifi_password",
        "address",
        "version",
    },
    "tables": {"version", "last_heard"},
}


def rows(data, part):
    return [data[part]] if part == "event" else data[part]


def sample(version):
    return json.loads((FORMATS / str(version) / "event.json").read_bytes())


def test_every_model_is_exported_or_local():
    models = set(apps.get_app_config("events").get_models())
    assert models == {*MODELS.values(), *LOCAL_MODELS, *CLUB_MODELS}
    assert list(MODELS) == list(FIELDS)


@pytest.mark.parametrize("part", FIELDS)
def test_every_column_is_exported_or_local(part):
    columns = {field.name for field in MODELS[part]._meta.fields} - {"id", "event"}
    assert columns - LOCAL_FIELDS.get(part, set()) == set(FIELDS[part])


def test_every_older_version_has_a_step():
    assert sorted(UPGRADES) == list(range(1, VERSION))


@pytest.mark.parametrize("part", FIELDS)
def test_the_latest_sample_uses_every_field(part):
    stored = rows(sample(VERSION), part)
    assert list(stored[0]) == FIELDS[part]
    for field in FIELDS[part]:
        assert any(row[field] for row in stored), field


@pytest.mark.parametrize(
    ("version", "part", "position", "change"),
    [
        (1, "players", 0, {"route": [1]}),
        (1, "players", 0, {"route": {"0": 1}}),
        (1, "players", 0, {"route": {"two": 1}}),
        (1, "seats", 0, {"moves_to": [2]}),
        (1, "sheets", -1, {"player": 99}),
        (1, "revisions", -1, {"payload": {"rounds": [], "whole": {}}}),
        (1, "scores", -1, {"points": 1000}),
        (1, "prizes", 0, {"chosen": "4"}),
        (2, "event", 0, {"finished_after": 1}),
        (2, "event", 0, {"finished_after": 99}),
        (2, "planned_seats", 0, {"why": []}),
        (2, "planned_seats", 0, {"direction": "sideways"}),
        (2, "planned_seats", 0, {"table_number": 0}),
        (2, "planned_seats", 0, {"round_number": 999}),
        (2, "planned_seats", 0, {"player": None}),
        (2, "revisions", -1, {"payload": ["entries"]}),
        (2, "cards", 0, {"rounds": []}),
        (2, "cards", 0, {"rounds": {"3": 20}}),
        (2, "cards", 0, {"tallies": {"buncos": "1"}}),
        (2, "cards", 0, {"owner": None}),
        (2, "cards", 0, {"is_in": False}),
        (2, "cards", 1, {"rounds": "none"}),  # the one that was cleared
        (2, "card_revisions", 1, {"payload": {}}),
        (2, "card_revisions", 1, {"payload": {"rounds": {"x": 1}, "whole": {}}}),
        (2, "card_revisions", 2, {"number": 7}),
        (2, "prizes", 0, {"among": "34"}),
        (2, "prizes", 0, {"among": [[3]]}),
        (2, "prizes", 0, {"announced": {"3": 1}}),
        (2, "prizes", 0, {"announced": [3, 3]}),
        (2, "prizes", 0, {"kept_against": 4}),
        (2, "prizes", 0, {"kept_against": ["4"]}),
        (2, "raffle_books", 0, {"last": 0}),
        (2, "raffle_books", 0, {"colour": "tartan"}),
        (2, "rounds", 0, {"shouter": [1]}),
    ],
)
def test_a_row_of_the_wrong_shape_is_refused(db, version, part, position, change):
    data = sample(version)
    rows(data, part)[position].update(change)
    with pytest.raises(RuleError, match="damaged"):
        restore_event(local_organiser(), json.dumps(data).encode())
    assert not Event.objects.exists()
