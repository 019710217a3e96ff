import json
import re

import pytest

from tests.browser.hall import expect, press, sees

pytestmark = pytest.mark.slow


def begin(hall, game, names="Ann\nTom"):
    page = hall.phone(f"/play/?game={game}", width=320)
    page.get_by_label("Players or teams").fill(names)
    press(page, "Start the game")
    tap(page, "6221"[: len(names.split())])
    return page


def choose(page, selector):
    before = page.locator("[name=match]").input_value()
    page.locator(selector).click()
    expect(page.locator("[name=match]")).not_to_have_value(before)
    expect(page.locator(".htmx-added")).to_have_count(0)


def tap(page, faces):
    for face in faces:
        choose(page, f"#face-{face}")


def keep(page, *positions):
    for position in positions:
        page.locator("[name=kept]").nth(position).check()


def test_beetle_to_its_end_from_tapped_in_rolls(hall, faults):
    page = begin(hall, "beetle")
    tap(page, "64")
    sees(page, "Tom needs a body before a leg.")
    tap(page, "1")
    choose(page, "#undo")
    page.reload()
    sees(page, "Your turn, Ann")
    expect(page.locator(".drawings .drawn")).to_have_count(1)
    assert faults(page) == []
    tap(page, "1".join("514444443322"))
    expect(page.get_by_role("heading", name="Ann wins!")).to_be_focused()
    expect(page.locator(".last-throw .die")).to_have_attribute("aria-label", "2")
    assert faults(page) == []
    press(page, "Play on")
    sees(page, "Your turn, Tom")


def test_dice_tapped_during_a_slow_request_all_count(hall):
    page = begin(hall, "pig")
    held = []
    page.route("**/play/*", lambda route: held.append(route), times=1)
    for face in "4425":
        page.locator(f"#face-{face}").click()
    held[0].continue_()
    sees(page, "15 this turn")


def test_bank_does_not_appear_under_the_finger(hall):
    page = begin(hall, "pig")
    four = page.locator("#face-4").bounding_box()
    tap(page, "4")
    assert page.locator("#face-4").bounding_box() == pytest.approx(four, abs=1)


def test_a_class_keeps_its_tables_until_it_is_shuffled_or_forgotten(hall, faults):
    page = hall.laptop("/classroom/")
    names = [f"Pupil {number}" for number in range(1, 30)]
    page.get_by_label("The class list").fill("\n".join(names))
    press(page, "Make the tables")
    sees(page, "29 players")
    tables = page.locator(".groups")
    dealt = tables.text_content()
    assert faults(page) == []

    press(page, "Dragon")
    sees(page, "How to play")
    page.go_back()
    expect(tables).to_have_text(dealt)
    page.reload()
    expect(tables).to_have_text(dealt)

    press(page, "Shuffle again")
    expect(tables).not_to_have_text(dealt)
    press(page, "Forget this class")
    sees(page, "In the classroom")
    assert page.evaluate("localStorage.length") == 0


def test_back_does_not_refill_a_forgotten_class(hall):
    page = hall.laptop("/classroom/")
    page.get_by_label("The class list").fill("Ann\nTom")
    press(page, "Make the tables")
    press(page, "Forget this class")
    sees(page, "In the classroom")
    page.go_back()
    expect(page.get_by_label("The class list")).to_have_value("")


def test_a_die_tapped_with_no_connection_is_sent_when_it_returns(hall):
    page = begin(hall, "beetle")
    page.context.set_offline(True)
    page.locator("#face-6").click()
    sees(page, "Trying again…")
    page.context.set_offline(False)
    sees(page, "Your turn, Tom")
    expect(page.locator(".drawings .drawn")).to_have_count(1)
    expect(page.get_by_text("Trying again…")).to_be_hidden()


def test_a_turn_of_farkle(hall, faults):
    page = begin(hall, "farkle")
    tap(page, "612666")
    keep(page, 1)
    expect(page.locator("#keep")).to_be_disabled()
    page.locator("[name=kept]").nth(1).uncheck()
    keep(page, 0, 2, 3, 4, 5)
    assert faults(page) == []
    press(page, "Keep these for 1,300")
    press(page, "Bank 1,300")
    sees(page, "Your turn, Tom")


def test_a_turn_of_dicey(hall, faults):
    page = begin(hall, "dicey", "Ann\nTom\nChristopher\nMargaret")
    tap(page, "33251")
    keep(page, 2, 3)
    assert faults(page) == []
    choose(page, "#keep")
    tap(page, "366")
    assert faults(page) == []
    press(page, "Full house, for 25")
    sees(page, "Ann scores 25 for full house.")


def test_the_space_bar_rolls_the_dice(hall):
    page = hall.laptop("/dice/?dice=3")
    page.keyboard.press("Space")
    expect(page.get_by_role("status").get_by_role("img")).to_have_count(3)


def test_a_bunco_round_as_a_drive(hall):
    event = hall.server.demo("--game", "bunco", "--players", 8, "--played", 1)
    phone, screen = hall.phone(event["tables"][0]), hall.laptop(event["display"])
    for page in phone, screen:
        sees(page, "Roll 2s")
    phone.get_by_text("Keep a tally instead").click()
    for side, points in zip(
        phone.get_by_placeholder("points").all(), ["20", "9"], strict=True
    ):
        side.fill(points)
    phone.locator("[name$=buncos]").first.fill("1")
    press(phone, "Send scores")
    sees(phone, "1 Bunco but a score of only 20")
    phone.locator(".typed input").first.fill("23")
    press(phone, "Send scores")
    sees(phone, "Saved.")
    expect(phone.get_by_role("listitem").filter(has_text="Table 2")).to_have_text(
        [re.compile(r"·\s9")] * 2
    )
    sees(screen, "Waiting for table 2")


def moves(page):
    return len(json.loads(page.locator("[name=match]").input_value())[3])


def test_a_held_key_rolls_for_one_player(hall):
    page = begin(hall, "beetle")
    page.locator("#go").focus()
    for _ in range(5):
        page.keyboard.down("Enter")
        page.wait_for_timeout(200)
    page.keyboard.up("Enter")
    page.wait_for_load_state("networkidle")
    assert moves(page) == 3


def test_a_new_game_starts_with_the_last_ones_names(hall):
    page = begin(hall, "pig")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "New game")
    expect(page.get_by_label("Players or teams")).to_have_value("Ann\nTom")
