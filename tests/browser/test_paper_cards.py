"""Typing in cards by keyboard alone, without looking up."""

import pytest

from tests.browser.hall import expect, press, sees

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def cards(hall):
    """The address of the Cards page. There are three rounds, and a player a test."""
    event = hall.server.demo("--players", 8, "--rounds", 3, "--played", 0)
    desk = hall.laptop(event["desk"])
    desk.get_by_text("Change or undo something").click()
    press(desk, "Switch to paper")
    sees(desk, "Type in the cards")
    return event["helper"] + "cards/"


def open_card(page, number):
    expect(page.get_by_label("number or name")).to_be_focused()
    with page.expect_navigation():
        page.keyboard.type(f"{number}\n")


def type_card(hall, cards, number, keys):
    page = hall.laptop(cards)
    open_card(page, number)
    expect(page.get_by_label("Round 1")).to_be_focused()
    page.keyboard.type(keys)
    return page


def is_missing(page, cards, number):
    page.goto(f"{cards}{number}/")
    return not page.get_by_text("already in").is_visible()


def test_rounds_typed_straight_in(hall, cards):
    page = type_card(hall, cards, 1, "7\n\n9\n\n")
    sees(page, "16 in all. They missed round 2.")
    expect(page.get_by_label("number or name")).to_be_focused()


@pytest.mark.parametrize("keys", ["7\n8\n9\n4\n\n", "7\n8\n\n"], ids=["many", "few"])
def test_one_number_too_many_or_too_few_saves_nothing(hall, cards, keys):
    page = type_card(hall, cards, 2, keys + "3\n5\n5\n5\n\n")
    sees(page, "Nothing is saved yet")
    assert is_missing(page, cards, 2)
    assert is_missing(page, cards, 3)


@pytest.mark.parametrize(("number", "keys", "total"), [(4, "", 30), (5, "+", 12)])
def test_a_total(hall, cards, number, keys, total):
    page = type_card(hall, cards, number, f"{keys}{total}\n\n")
    sees(page, f"{total} in all.")
    page.goto(f"{cards}{number}/")
    expect(page.get_by_label("card's total")).to_have_value(str(total))


def test_a_card_that_is_already_in_is_not_typed_over(hall, cards):
    page = type_card(hall, cards, 6, "1\n2\n3\n\n")
    sees(page, "6 in all.")
    open_card(page, 6)
    page.keyboard.type("9\n9\n9\n\n")
    sees(page, "This card is already in.")
    expect(page.get_by_label("Round 1")).to_have_value("1")


def test_a_spare_keeps_its_number_and_its_name(hall, cards):
    page = hall.laptop(cards)
    open_card(page, 12)
    press(page, "Card 12 is a spare")
    expect(page.get_by_label("Name")).to_be_focused()
    page.keyboard.type("Ada Sample\n1\n2\n4\n\n")
    sees(page, "Ada Sample: 7 in all.")
    open_card(page, 12)
    sees(page, "no. 12")


def test_numbers_typed_before_a_card_has_opened_stop_the_rest(hall, cards):
    page = hall.laptop(cards)
    page.get_by_label("number or name").fill("7")
    with page.expect_navigation():
        # Playwright's own keyboard would wait for the new page.
        page.evaluate("""() => {
            document.querySelector("main form").requestSubmit();
            document.dispatchEvent(new KeyboardEvent("keydown", {key: "1"}));
        }""")
    sees(page, "You typed before this page was ready")
    page.keyboard.type("3\n5\n5\n\n")
    expect(page.get_by_label("Round 1")).to_have_value("")
