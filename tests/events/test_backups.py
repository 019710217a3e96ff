"""Which backups are kept, and what they hold."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from events.services import backups
from events.services.faults import StorageFault
from events.services.players import update_player
from tests.nights import make_night, player

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite is copied"),
    # SQLite cannot copy itself inside a transaction.
    pytest.mark.django_db(transaction=True),
]


@pytest.fixture(autouse=True)
def folder(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path
    backups.folder().mkdir()
    return backups.folder()


def test_rehearsals_push_out_only_the_oldest_rehearsal(folder):
    real = folder / "2001-01-01_real.sqlite3"
    rehearsals = [folder / f"2001-02-{day}_rehearsal.sqlite3" for day in range(10, 20)]
    for path in real, *rehearsals:
        path.touch()
    latest = backups.make_backup("rehearsal")
    assert set(folder.iterdir()) == {real, *rehearsals[1:], latest}


def test_two_hundred_are_kept_in_all(folder):
    old = [folder / f"{year}_night-{year}.sqlite3" for year in range(1800, 2000)]
    for path in old:
        path.touch()
    latest = backups.make_backup("by-hand")
    assert set(folder.iterdir()) == {*old[1:], latest}


def test_a_backup_signs_nobody_in(desk):
    session = desk.session.session_key
    assert session.encode() not in backups.make_backup("by-hand").read_bytes()


def test_a_backup_with_only_a_note_left_is_still_listed_as_personal():
    night = make_night(["Player 1", "Player 2"])
    backups.make_backup("without")
    update_player(night, player(night, "Player 1"), notes="no nuts")
    with_note = backups.make_backup("with")
    assert backups.backups_with_names(night) == [with_note]


def test_another_program_s_database_is_not_gone_back_to(folder, settings, monkeypatch):
    # So that, were it accepted, the file would land in this test's folder.
    name = str(folder / "present.sqlite3")
    monkeypatch.setitem(settings.DATABASES["default"], "NAME", name)
    with closing(sqlite3.connect(folder / "other.sqlite3")) as other:
        other.execute("CREATE TABLE recipe (name)")
    with pytest.raises(StorageFault, match="not a backup from beetledrive"):
        backups.go_back_to(folder / "other.sqlite3")
