"""Slips in the code that would lose a write, or make a false claim, fail loudly."""

import re
from pathlib import Path

import pytest
from django.db import connection

from events.core.queries.snapshot import WriteInSnapshot, snapshot
from events.core.services.faults import StorageFault
from events.core.services.receipts import CurrentRequest, UnsafeWrite, working_for
from events.models import Event
from events.setup.services.events import update_event
from events.storage.services import database, rollback
from scoring.errors import RuleError
from tests.nights import make_night

ROOT = Path(__file__).parents[2]
VIEWS = ["events/*/views.py", "events/*/views/*.py"]


def files_with(pattern, *globs):
    paths = [path for glob in globs for path in ROOT.glob(glob)]
    assert paths
    return {path.name for path in paths if re.search(pattern, path.read_text("utf-8"))}


def rename_by_service(event):
    update_event(event, name="Lost")


def rename_by_query(event):
    Event.objects.update(name="Lost")


def rename_by_sql(event):
    with connection.cursor() as cursor:
        cursor.execute("UPDATE events_event SET name = 'Lost'")


@pytest.mark.parametrize("rename", [rename_by_service, rename_by_query, rename_by_sql])
def test_a_snapshot_refuses_a_write(transactional_db, rename):
    event = make_night([], start=False)
    with pytest.raises(WriteInSnapshot), snapshot():
        rename(event)
    assert Event.objects.get().name == "Sample Drive"
    rename(event)
    assert Event.objects.get().name == "Lost"


def test_a_snapshot_inside_a_transaction_refuses_one_too(night):
    with pytest.raises(WriteInSnapshot), snapshot():
        rename_by_sql(night)


def test_a_get_cannot_call_a_service(night):
    with pytest.raises(UnsafeWrite), working_for(CurrentRequest(is_only_looking=True)):
        update_event(night, name="Lost")


def test_a_post_cannot_be_two_transactions(night):
    with working_for(CurrentRequest(fingerprint="sample")):
        update_event(night, name="First")
        with pytest.raises(UnsafeWrite):
            update_event(night, name="Second")


def test_views_leave_transactions_to_services_and_parsing_to_forms():
    assert not files_with(r"\b(atomic|changing|writing|one_writer)\(", *VIEWS)
    assert not files_with(r"(POST|posted)(\[|\.get)", *VIEWS)


def test_only_forms_that_store_nothing_of_an_event_go_without_a_key():
    assert files_with(r"{% csrf_token %}", "templates/**/*.html") == {
        "_key.html",
        "_sheet.html",  # it has numbered revisions
        "chart.html",  # without an event
        "classroom.html",
        "code.html",
        "events.html",  # signing out
        "join.html",
        "login.html",
        "match.html",
        "play.html",
        "sign_in.html",
    }


def test_a_storage_fault_is_not_a_broken_rule(tmp_path, settings, monkeypatch):
    monkeypatch.setitem(settings.DATABASES["default"], "NAME", tmp_path / "present")
    (tmp_path / "empty.sqlite3").touch()
    with pytest.raises(StorageFault) as damaged:
        rollback.roll_back_to(tmp_path / "empty.sqlite3")
    with (
        database.only_running_copy(),
        pytest.raises(StorageFault) as running,
        database.only_running_copy(),
    ):
        pass
    assert not isinstance(damaged.value, RuleError)
    assert not isinstance(running.value, RuleError)


def test_no_test_imports_another():
    assert not files_with(r"(?m)^(from|import) tests\S*\.test_", "tests/**/*.py")
