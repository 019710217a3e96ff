"""Back, to a page that a post produced."""

import pytest

from tests.browser.hall import expect, press, sees

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("who", ["desk", "host"])
def test_back_from_an_answered_question_shows_how_things_stand(hall, who):
    event = hall.server.demo("--players", 8, "--played", 0)
    page = hall.phone(event[who])
    press(page, "Next round")
    sees(page, "Go on without 2 tables?")
    press(page, "Start round 2")
    sees(page, "Round 2 of 9")
    page.go_back()
    expect(page.get_by_role("heading", name="Round 2 of 9")).to_be_visible()
