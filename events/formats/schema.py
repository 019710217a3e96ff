"""The fields of an exported event.

They are listed here so that a new column cannot change the format unnoticed. To change
it, raise VERSION and add a step to UPGRADES. A field that names another row holds that
row's position in its list, and each list comes after those that it refers to.
"""

from events.formats import to_version_2, to_version_3, to_version_4
from scoring.versions import Steps

FORMAT = "beetledrive-event"
VERSION = 4
UPGRADES: Steps = {
    1: to_version_2.upgrade_export,
    2: to_version_3.upgrade_export,
    3: to_version_4.upgrade_export,
}

_FIELDS = {
    "event": """
        name date venue cause rules_data rehearsal on_paper finished finished_after
        paper_size screen full_names hidden_rounds notice interval_ends one_prize_each
        round_prize results_shown expected_players starts_at ends_by seconds_a_roll
        minutes_between interval_minutes currency cash_float cash_counted target
        show_raised helpers_see_notes families family_teams seed last_player_number
        totals_first how_to_book booking_link last_spare_number dropped_seats
        card_layout card_order outlines spare_cards spare_squares a3_chart
        chart_for_each_table slips_in_pack child_certificates adult_certificates
        poster_shape ink ticket_count first_ticket language bilingual time_zone places
        host_settles_ties has_pot
    """,
    "tables": "number key code closed",
    "tickets": "name price is_for admits",
    "extras": "name price kind",
    "bookings": "booker notes key reference",
    "lines": """
        booking kind name ticket quantity admits price cancelled list_price
        sold_by_helper prepaid_by
    """,
    "listings": "booking reference contents",
    "list_memories": "source replies fees",
    "players": """
        number name namesake age_group notes status fixed group team arrived booking
        line with_family shares_with own_name no_card
    """,
    "payments": "booking player kind amount method source note key at outside_tin",
    "prizes": """
        kind title gift donor chosen among announced kept_against revealed_at
        amount share
    """,
    "raffle_books": "colour first last",
    "raffle_draws": "colour number prize unclaimed at",
    "rounds": """
        number status movement started rearranged go_at shouted_at shouter shout_table
        false_call_at had_interval
    """,
    "seats": "round table position side player",
    "planned_seats": "round_number table_number player direction why was_told",
    "sheets": "round table",
    "revisions": "sheet number key payload author at",
    "scores": "round player revision entry points tallies place wins",
    "cards": "number owner is_in rounds total wins tallies",
    "card_revisions": "card number key payload author at",
    "history": "at author action before after personal for_the_desk",
}
FIELDS = {part: names.split() for part, names in _FIELDS.items()}
