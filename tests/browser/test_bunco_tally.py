"""Bunco's live tally, on the head table's phone."""

import pytest

from tests.browser.hall import expect, press, sees

pytestmark = pytest.mark.slow


def test_a_tally_survives_a_reload_rings_the_bell_at_21_and_is_sent(hall, faults):
    links = hall.server.demo("--game", "bunco", "--players", 8, "--played", 0)
    wall = hall.laptop(links["display"])
    phone = hall.phone(links["tables"][0], 320)
    found = faults(phone)
    phone.get_by_text("Keep a tally instead").click()
    roller, partner, *_ = phone.locator(".roller").all()
    points = phone.locator("#tally .side > .typed input")

    for _ in range(3):
        roller.get_by_role("button", name="+1").click()
    partner.get_by_role("button", name="Baby Bunco").click()
    expect(points.first).to_have_value("8")
    phone.reload()
    roller.get_by_role("button", name="Bunco!").click()
    sees(wall, "Stop rolling!")
    press(phone, "Undo")
    expect(wall.get_by_text("Stop rolling!")).to_have_count(0)
    expect(points.first).to_have_value("8")

    partner.get_by_role("button", name="Bunco!").click()
    sees(phone, "21! Ring the bell")
    sees(wall, "Stop rolling!")
    assert found + faults(phone) == []
    press(phone, "Send scores")
    sees(phone, "29 with 1 Bunco and 1 baby Bunco")
