"""What was played is kept, whoever leaves or changes seats."""

import pytest

from events.rounds.queries.progress import owed_sheets
from events.rounds.services import next_round
from events.scores.queries.tables import sitting
from events.scores.services.sheets import Question
from events.seating.services.room import Played, swap_players
from tests.nights import (
    captain_url,
    make_night,
    play_round,
    seats,
    send,
    sheet_form,
    totals,
    url,
)
from tests.pages import button, said


def test_a_leaver_who_played_keeps_her_round(night, tap, desk, client):
    page = tap(night, "They have left", "player", 1)
    assert "Did <bdi>A</bdi> play round 1?" in page.text
    assert "still needs their score" in desk.get(url(night, "home")).text
    client.post(
        captain_url(night, 1, "sheet", 1), sheet_form({1: 13, 2: 7, 3: 5, 4: 3})
    )
    next_round(night, 1, movers={})
    assert totals(night)["A"] == 13
    assert seats(night) == "DIJ BCGH EFK"  # B and C go up, as A has gone


def test_a_leaver_who_did_not_play_comes_off_the_sheet(night, tap):
    page = button(tap(night, "They have left", "player", 1), "No").press()
    assert (said(page), seats(night)) == ("A missed round 1.", "BCD EFGH IJK")


def test_someone_wrongly_marked_missing_is_given_her_score(night, tap, client, desk):
    client.post(captain_url(night, 1, "who", 1), {"missing": 1})
    play_round(night)
    next_round(night, 1)
    before = seats(night)
    assert url(night, "score", 1, 1) in desk.get(url(night, "player", 1)).text
    assert "A cannot have 14" in tap(night, "Save", "score", 1, 1, total=14).text
    tap(night, "Save", "score", 1, 1, total=13, table=1)
    assert (totals(night)["A"], totals(night)["B"], seats(night)) == (13, 7, before)
    assert sitting(night.rounds.first(), night.tables.first()).winners.startswith("A ")


def test_a_score_can_be_set_with_no_table_and_cleared(night, tap):
    play_round(night)
    next_round(night, 1)
    tap(night, "They missed this round: clear their 9", "score", 1, 1)
    assert (totals(night)["A"], totals(night)["B"], owed_sheets(night)) == (0, 7, [])
    tap(night, "Save", "score", 1, 1, total=4)
    assert totals(night)["A"] == 4


def test_the_desk_cannot_give_a_table_a_second_finisher(night, tap):
    send(night, 1, 13, 7, 5, 3)
    assert "A and B cannot both" in tap(night, "Save", "score", 2, 1, total=13).text
    assert totals(night)["B"] == 7


def test_a_phone_asks_before_it_replaces_a_score_that_the_desk_set(night, tap, client):
    tap(night, "Save", "score", 1, 1, total=12)
    sheet = sheet_form({1: 9, 2: 7, 3: 5, 4: 3})
    page = client.post(captain_url(night, 1, "sheet", 1), sheet)
    assert "Other scores were saved first" in page.text
    assert totals(night)["A"] == 12


def test_an_old_page_does_not_replace_a_score_that_it_never_showed(night, desk):
    save = button(desk.get(url(night, "score", 1, 1)), "Save")
    send(night, 1, 9, 7, 5, 3)
    assert "out of date" in save.press(total=2).text
    assert totals(night)["A"] == 9


@pytest.fixture
def swap_question(night, tap):
    """A has 13 at table 1 and H has 1 at table 2, and the desk is swapping them."""

    def ask(top_of_table_2=9):
        send(night, 1, 13, 7, 5, 3)
        send(night, 2, top_of_table_2, 6, 4, 1)
        send(night, 3, 9, 7, 5)
        page = tap(night, "H", "seating", query={"pick": 1})
        assert "Who really played where?" in page.text
        assert seats(night) == "ABCD EFGH IJK"
        return page

    return ask


@pytest.mark.parametrize(
    ("answer", "scores", "round_1", "round_2"),
    [
        ("Swap them and their", (1, 13), "BCDH AEFG IJK", "CDIJ ABGH EFK"),
        ("Move them with their own", (13, 1), "BCDH AEFG IJK", "DHIJ BCFG AEK"),
    ],
)
def test_a_swap_after_scoring_follows_the_answer(
    night, swap_question, answer, scores, round_1, round_2
):
    button(swap_question(), answer).press()
    assert (totals(night)["A"], totals(night)["H"]) == scores
    assert seats(night) == round_1
    next_round(night, 1)
    assert seats(night) == round_2


def test_a_swap_from_the_next_round_exchanges_their_next_tables(night, tap):
    play_round(night)
    page = button(tap(night, "K", "seating", query={"pick": 1}), "Change from").press()
    assert said(page) == (
        "A: table 3, from the next round. K: table 2, from the next round."
    )
    next_round(night, 1)
    assert seats(night) == "CDIJ BGHK AEF"


def test_a_swap_from_the_next_round_takes_no_table_s_lane(night, tap):
    send(night, 1, 13, 8, 3, 1)
    page = button(tap(night, "H", "seating", query={"pick": 4}), "Change from").press()
    assert (
        said(page) == "D: table 2, from the next round. H: table 2 now, then table 1."
    )
    send(night, 2, 12, 9, 4, 2)
    send(night, 3, 9, 7, 5)
    next_round(night, 1)
    assert seats(night) == "CHIJ ABDG EFK"


def test_two_who_are_heading_for_one_table_cannot_swap_from_the_next_round(night, tap):
    send(night, 1, 13, 8, 3, 1)
    assert "Change from" not in tap(night, "E", "seating", query={"pick": 1}).text


def test_a_swap_does_not_trouble_a_phone_whose_table_has_no_scores(night):
    send(night, 1, 13, 8, 3, 1)
    swap_players(night, 1, 1, 9, played=Played.WRONG_NAME)
    assert send(night, 3, 9, 7, 5, base=0).is_in


def test_a_new_partner_does_not_get_a_score_unasked(db):
    night = make_night("ABCDEFGH", partners=True)
    send(night, 1, 13, 2)
    swap_players(night, 1, 1, 5)
    with pytest.raises(Question) as asked:
        send(night, 2, 13, 7)
    assert asked.value.doubt == "G would share their partner's 13. Is that right?"


def test_a_swap_cannot_put_two_finishers_at_one_table(night, swap_question):
    page = button(swap_question(top_of_table_2=13), "Move them with their own").press()
    assert "cannot both have finished" in said(page)
    assert seats(night) == "ABCD EFGH IJK"


def test_a_partner_s_hidden_score_is_named_before_it_changes(db, client):
    night = make_night("ABCDEFGH", partners=True)
    send(night, 1, 13, 4)
    send(night, 2, 2, 6)
    swap_players(night, 1, 1, 5)  # E, who has 2, now partners C, who has 13
    correct = client.get(captain_url(night, 1, "sheet", 1), {"correct": ""})
    page = button(correct, "Send scores").press(**{"p2-total": 5})
    assert "C&#x27;s 13 would become 2. Is that right?" in page.text
    assert (totals(night)["B"], totals(night)["C"]) == (4, 13)


# A captain's "Not the right people?"


def test_a_captain_cannot_empty_an_owed_sheet(night, client):
    next_round(night, 1, movers={})
    for missing in 9, 10, 11:
        page = client.post(captain_url(night, 3, "who", 1), {"missing": missing})
    assert "That would leave nobody on this sheet" in page.text
    assert (1, 3) in owed_sheets(night)


def test_the_desk_is_told_when_a_captain_changes_another_table(
    night, client, desk, tap
):
    client.post(captain_url(night, 3, "who", 1), {"missing": 9})
    assert "says that" not in desk.get(url(night, "home")).text
    client.post(captain_url(night, 1, "who", 1), {"missing": 1, "extra": 5})
    old_done = button(desk.get(url(night, "home")), "Done")
    client.post(captain_url(night, 3, "who", 1), {"extra": 2})
    page = old_done.press()
    assert "E is there, and not at table 2, where A is now listed instead." in page.text
    assert "In round 1, table 3 says that B is there, and not at table 1." in page.text
    assert "says that" not in tap(night, "Done", "home").text


def test_a_captain_cannot_swap_out_someone_who_has_a_score(night, client):
    send(night, 1, 9, 7, 5, 3)
    page = client.post(captain_url(night, 1, "who", 1), {"missing": 1, "extra": 5})
    assert "Ask the desk" in page.text
    assert (seats(night), totals(night)["A"]) == ("ABCD EFGH IJK", 9)
