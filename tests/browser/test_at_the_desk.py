"""Forms whose page follows their fields."""

import re

from playwright.sync_api import expect

from tests.browser.hall import press, sees


def test_the_planner_agrees_with_its_form_after_going_back(hall):
    desk = hall.laptop(hall.sign_in)
    press(desk, "Make an event")
    players = desk.locator("[name=expected_players]")
    players.fill("60")
    desk.get_by_label("Name of the event").fill("Sample Night")
    sees(desk, "For 60 players")
    press(desk, "Make the event")
    expect(desk.get_by_label("Add players")).to_be_visible()
    desk.go_back()
    expect(players).to_have_value("60")
    sees(desk, "For 60 players")


def test_the_print_room_follows_its_choices_and_remembers_the_paper(hall):
    desk = hall.laptop(hall.server.demo("--players", 4, "--played", 0)["desk"])
    press(desk, "Print")
    paper = desk.get_by_label("Paper", exact=True)
    document = desk.locator("#documents a.main")
    for size in "letter", "a4", "letter":
        paper.select_option(size)
        chosen = re.compile(f"paper={size}")
        expect(document).to_have_attribute("href", chosen)
        expect(desk).to_have_url(chosen)
    press(desk, "Next: the desk")
    press(desk, "Print")
    expect(paper).to_have_value("letter")
