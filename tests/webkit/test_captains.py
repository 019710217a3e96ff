"""The captain's tests from Chromium, again. The rest need a second tab or a clock."""

# ruff: noqa: F401
from tests.browser.test_in_the_hall import (
    test_a_phone_says_when_a_proxy_cannot_reach_the_app,
    test_a_send_while_offline_lands_once_after_the_room_has_moved_on,
)
from tests.browser.test_outbox import (
    event,
    test_a_held_correction_is_not_taken_for_saved,
    test_a_sheet_whose_link_was_replaced_says_so_until_dismissed,
    test_another_table_s_page_goes_on_sending,
    test_another_table_s_page_leads_back_to_a_roll_off,
    test_switching_to_parts_does_not_stop_a_send,
)
from tests.browser.test_sheet import (
    table,
    test_a_part_fills_in_what_it_needs_and_goes_when_that_does,
    test_a_phone_keeps_its_own_way_until_the_organiser_chooses_another,
    test_either_part_will_do,
)
from tests.browser.test_whole_night import test_a_night_of_fourteen
