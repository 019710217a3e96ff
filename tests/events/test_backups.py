"""Which backups are kept, and what they hold."""

import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from events.services import backups
from events.services.archive import export_event, restore_event
from events.services.events import delete_event
from events.services.faults import StorageFault
from events.services.players import update_player
from scoring.errors import RuleError
from tests.nights import make_night, player, url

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


def test_the_latest_is_kept_though_the_clock_was_put_back(monkeypatch):
    earlier = [backups.make_backup("night") for _ in range(10)]
    an_hour_ago = timezone.now() - timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: an_hour_ago)
    latest = backups.make_backup("night")
    assert backups.list_backups() == [latest, *earlier[:0:-1]]


def test_a_restored_event_s_names_are_found_in_old_backups_and_deleted(desk, folder):
    original = make_night(["Zebedee Sample", "Bo Sample"])
    before = backups.make_backup("before")
    exported = export_event(original).encode()
    delete_event(original)
    between = backups.make_backup("between")
    night = restore_event(original.owner, exported)
    cut_short = folder / "cut-short.part"
    cut_short.write_bytes(before.read_bytes())
    erase = url(night, "erase")

    assert "Delete these backups" not in desk.get(erase).text
    desk.post(erase, {"delete_backups": ""})
    page = desk.post(erase, {"sure": ""}, follow=True)
    assert page.context["backups"] == [before, cut_short]

    page = desk.post(erase, {"delete_backups": ""}, follow=True)
    assert "None of beetledrive's own backups" in page.text
    assert backups.list_backups()[1:] == [between]
    assert not any(b"Zebedee" in file.read_bytes() for file in folder.iterdir())


def test_a_paper_night_is_backed_up_once_its_last_card_is_in(desk):
    event = make_night("AB", on_paper=True)
    counts = []
    for number in 1, 2:
        desk.post(url(event, "card", number), {"base": 0, "total": 20})
        counts.append(len(backups.list_backups()))
    assert counts == [0, 1]


def test_a_backup_that_is_given_as_an_export_is_recognised():
    event = make_night()
    with pytest.raises(RuleError, match="That is a backup"):
        restore_event(event.owner, backups.make_backup("sample").read_bytes())
