"""axe on every page, on the narrowest phone, with the longest names."""

import pytest

from tests.browser.hall import press, sees, tap_totals

pytestmark = pytest.mark.slow

LONG_NAMES = [f"{letter}<b>".ljust(60, "W") for letter in "AB"]
DESK_PAGES = """
    . night/ players/ players/15/ seating/ seating/?pick=1 print/ connect/ big-screen/
    standings/ prizes/ history/ settings/ settings/chart/ settings/delete/
    table/1/round/1/ table/1/round/2/?keys table/1/round/2/who/ door/ door/15/
    door/walk-in/ takings/ takings/prices/ takings/report/ takings/kitchen/
    settings/erase/ raffle/ prizes/1/ seating/round/1/ standings/share/
    table/1/round/1/?correct settings/creatures/ print/poster/ print/tickets/
    print/summary/ door/booking/1/ door/booking/1/pay/ door/booking/1/people/
    door/booking/1/extra/ door/booking/1/cancel/ door/booking/1/details/ door/line/1/
    door/payment/1/ takings/paid/ players/15/round/1/ players/remove/?numbers=15-16
    print/cards.pdf?card_layout=none
"""
OTHER_PAGES = """
    / /new/ /games/ /restore/ /join/ /kit/ /new/from-kit/ /chart/ /missing/ /login/
    /password/ /play/ /dice/?roll=1&game=beetle&dice=6 /classroom/ /odds/ /backups/
    /quit/ /help/ /help/first-drive/ /help/creatures/ /help/installing/ /help/organiser/
    /help/lists/ /help/fundraising/ /help/printing/ /help/phones/ /help/night/
    /help/host/ /help/captain/ /help/games/ /help/languages/
"""


def test_no_page_has_a_violation_or_overflows(hall, faults):
    event = hall.server.demo("--players", 14, "--played", 1)
    page, home = (
        hall.phone(event["desk"], width=320, reduced_motion="reduce"),
        f"/events/{event['slug']}/",
    )
    page.goto(f"{home}players/")
    page.get_by_label("Add players").fill("\n".join(LONG_NAMES))
    press(page, "Add them")
    page.goto(f"{home}takings/")
    page.get_by_label("Amount").fill("1234.50")
    page.get_by_label("Note").fill("Sample tombola, from the cloakroom")
    press(page, "Record it")
    found = []
    remote = [event["host"] + each for each in ("", "shout/", "notice/", "raffle/")]
    links = [*remote, event["helper"], event["standings"], event["tables"][3]]
    for path in [
        *(home + each for each in DESK_PAGES.split()),
        *OTHER_PAGES.split(),
        *links,
    ]:
        page.goto(path)
        found += faults(page)
    tap_totals(page, [5, 5, 5, 5])
    found += faults(page)
    for button, result in ("Send scores", "A tie!"), ("Roll for us", "Saved."):
        press(page, button)
        sees(page, result)
        found += faults(page)
    page.goto(f"{home}night/")
    for button in "Next round", "Wait for them":
        press(page, button)
        found += faults(page)
    page.get_by_text("Change or undo something").click()
    press(page, "Switch to paper")
    for path in "cards/", "cards/15/", "cards/walk-in/":
        page.goto(home + path)
        found += faults(page)
    assert found + faults(hall.laptop(event["display"])) == []


def test_nor_has_the_start_or_end_of_a_night(hall, faults):
    event = hall.server.demo("--players", 8, "--rounds", 1, "--played", 0)
    desk, screen, found = (
        hall.laptop(event["desk"]),
        hall.laptop(event["display"], reduced_motion="reduce"),
        [],
    )

    def check(heading):
        screen.reload()
        sees(screen, heading)
        found.extend(faults(desk) + faults(screen))

    desk.get_by_text("Change or undo something").click()
    for button in "Undo the start", "Undo it", "Bookings":
        press(desk, button)
    desk.get_by_label("Add players").fill("Name,Paid\nAda Sample,5")
    press(desk, "Add them")
    check("Welcome!")
    for button in "The night", "Start round 1", "Call an interval", "Finish":
        press(desk, button)
    check("Interval")
    for button in "No, go back", "Roll the dice":
        press(desk, button)
    sees(desk, "All tables are in")
    press(desk, "Finish")
    check("Prizes next")
    screen.goto("/classroom/chart/")
    check("How to play")
    assert found == []


def test_nor_have_the_pages_that_only_a_mishap_leads_to(hall, faults):
    event = hall.server.demo("--players", 8, "--rounds", 2, "--played", 1)
    home = f"/events/{event['slug']}/"
    page = hall.phone(event["desk"], width=320, reduced_motion="reduce")
    found = []

    def check(words):
        sees(page, words)
        found.extend(faults(page))

    page.goto(f"{home}players/1/")
    press(page, "They have left")
    check("play round 2?")
    page.goto(f"{home}night/")
    press(page, "Roll the dice")
    sees(page, "All tables are in")
    page.goto(f"{home}seating/?pick=2")
    page.locator("button[name=swap]").first.click()
    check("Who really played where?")
    page.goto(f"{home}connect/")
    press(page, "Sign in my own phone")
    check("Scan this with your phone")
    page.goto(f"{home}print/poster.pdf?card_layout=round")
    check("That cannot be done")
    page.goto(f"{home}prizes/")
    page.locator("[name=kind]").select_option("judged")
    press(page, "Add the prize")
    sees(page, "For the judges")
    page.goto(f"{home}night/")
    press(page, "Finish")
    sees(page, "Settle the prizes")
    page.goto(f"{event['host']}settle/")
    check("Back to the remote")
    page.goto("/quit/")
    press(page, "Yes, quit")
    check("is closing")
    assert found == []
