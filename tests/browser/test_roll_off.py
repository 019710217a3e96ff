import pytest

from tests.browser.hall import expect, press, sees, tap_totals

pytestmark = pytest.mark.slow


def test_a_second_tap_cannot_answer_the_next_roll_off(hall):
    phone = hall.phone(hall.server.demo("--players", 8, "--played", 0)["tables"][0])
    tap_totals(phone, [5, 5, 5, 1])
    press(phone, "Send scores")
    sees(phone, "A tie!")
    phone.clock.install()
    phone.clock.pause_at("2100-01-01")
    first = phone.locator("button.choice").first
    winner = first.inner_text()
    first.click()
    sees(phone, f"{winner} won the roll-off for table 2")
    expect(phone.locator(".question button:enabled")).to_have_count(0)

    phone.clock.resume()
    phone.locator("button.choice").first.click()
    sees(phone, "Saved.")
