"""The door's and the big screen's tests from Chromium, again."""

# ruff: noqa: F401
from tests.browser.test_fundraiser import (
    test_fifteen_families_from_a_list_to_the_treasurer_s_report,
)
from tests.browser.test_in_the_hall import (
    test_the_big_screen_follows_a_round_and_recovers_from_a_restart,
)
from tests.browser.test_the_show import test_a_phone_night
