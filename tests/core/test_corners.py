"""Limits, odd characters, and scores that only the first release would take."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

from events.scores.services import sheets
from events.setup.services import events
from events.storage.services import archive
from events.storage.services.archive import export_event, restore_event
from scoring.errors import RuleError
from scoring.games import load
from tests.nights import make_night, send, url
from tests.pages import button
from tests.showing import without_tags


@pytest.mark.parametrize("subject", ["standings", "players", "report"])
def test_a_name_that_xml_cannot_hold_leaves_a_workbook_readable(desk, subject):
    night = make_night(["Ada\uffff Sample", "Bo\ufffe"])
    night.bookings.update(booker="Ada\uffff Sample")
    night.payments.create(kind="raffle", amount=1, method="cash", note="\uffff")
    file = desk.get(url(night, "export", f"{subject}.xlsx")).content
    cells = [cell for row in load_workbook(BytesIO(file)).active.values for cell in row]
    assert ("Profit" if subject == "report" else "Ada Sample") in cells


def test_an_organiser_s_events_are_limited(desk, night, monkeypatch):
    monkeypatch.setattr(events, "MOST_EVENTS", 1)
    for address in "/rehearse/", url(night, "copy"):
        assert "up to 1 events" in desk.post(address, follow=True).text
    with pytest.raises(RuleError, match=r"^You can keep up to 1 events"):
        restore_event(night.owner, export_event(night).encode())


def test_a_sheet_s_corrections_are_limited(night, monkeypatch):
    monkeypatch.setattr(sheets, "MOST_CORRECTIONS", 2)
    for top in 9, 10, 11:
        send(night, 1, top, 7, 5, 3)
    with pytest.raises(RuleError, match="corrected 2 times"):
        send(night, 1, 12, 7, 5, 3)


def test_scores_that_the_first_release_took_still_restore(desk):
    night = make_night("ABCD", game=load("shut-the-box"), stop="table")
    send(night, 1, 42, 43, 5, 3)
    data = json.loads(export_event(night))
    for score in data["scores"][:2]:
        score["points"] = score["entry"]["total"] = score["points"] + 2
    data["revisions"][0]["payload"]["entries"] |= {
        "1": {"total": 44},
        "2": {"total": 45},
    }
    restored = restore_event(night.owner, json.dumps(data).encode())
    assert "<b>44</b>" in desk.get(url(restored, "standings")).text


def test_bunco_s_head_table_losses_and_counts(desk):
    bunco = {"game": load("bunco"), "partners": True, "ranking": "wins"}
    night = make_night("ABCDEFGH", **bunco)
    with pytest.raises(RuleError, match="cannot both have finished"):
        send(night, 1, 25, 21, 25, 21)
    send(night, 2, 25, 21, 25, 21)
    page = desk.get(url(night, "standings")).text
    assert "<th>Won</th><th>Lost</th><th>Buncos</th>" in page.replace("> <", "><")
    assert " 0 1 0 0 21 " in without_tags(page.replace("</td>", " "))


def test_what_is_too_big_to_restore_is_not_exported(desk, night, monkeypatch):
    exported = export_event(night).encode()
    monkeypatch.setattr(archive, "LARGEST_FILE", len(exported))
    assert (
        restore_event(night.owner, export_event(night).encode()).players.count() == 11
    )

    monkeypatch.setattr(archive, "LARGEST_FILE", len(exported) - 1)
    assert "too big" in desk.get(url(night, "export", "event.json")).text
    with pytest.raises(RuleError, match="too big"):
        restore_event(night.owner, exported)


def test_scores_are_checked_before_anything_is_written(night, monkeypatch):
    send(night, 1, 9, 7, 5, 3)
    data = json.loads(export_event(night))
    data["scores"][0]["points"] = 10
    monkeypatch.setattr(archive, "writing", lambda: pytest.fail("It took the lock."))
    with pytest.raises(RuleError, match="not what was entered"):
        restore_event(night.owner, json.dumps(data).encode())


def test_a_second_event_of_the_same_name_is_pointed_out(desk):
    twin = {"name": "Twin", "on_paper": "no"}
    pages = [desk.post("/new/", twin, follow=True) for _ in range(2)]
    assert ["already had an event" in page.text for page in pages] == [False, True]


def test_the_erase_page_says_when_it_has_been_done(night, desk):
    assert "is left in this event" not in desk.get(url(night, "erase")).text
    page = desk.post(url(night, "erase"), {"sure": ""}, follow=True)
    assert "is left in this event" in page.text


def test_level_cards_can_share_the_booby_prize(desk):
    event = make_night("ABC", on_paper=True)
    for number, total in enumerate([30, 9, 9], 1):
        desk.post(url(event, "card", number), {"base": 0, "total": total})
    desk.post(url(event, "finish"), {"round": 1, "go_on": ""})
    booby = event.prizes.get(kind="booby")
    choice = {"prize": booby.pk, "player": 2}
    page = desk.post(url(event, "choose-winners"), choice, follow=True)
    page = button(page, "Share it between all 2").press()
    assert "Booby prize: B and C" in page.text


def test_a_file_of_countless_tiny_values_is_refused_unread(night, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_VALUES", 20)
    with pytest.raises(RuleError, match="too big"):
        archive.restore_event(night.owner, b"[" + b"{}," * 10 + b"0]")
    with pytest.raises(RuleError, match="too big"):
        archive.export_event(night)
