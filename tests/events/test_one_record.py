"""What was played is kept, and people sit where they were told."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from events.models import Player
from events.queries.printing import PrintOptions, print_job
from events.queries.rounds import current_round, homes, owed_sheets, room
from events.queries.tables import sitting, sittings
from events.services import rounds
from events.services.players import add_players, update_player, withdraw_player
from events.services.seating import Played, move_players, swap_players
from events.services.sheets import Question
from events.services.tables import close_table
from tests.nights import (
    captain_url,
    make_night,
    play_round,
    player,
    seats,
    send,
    sheet_form,
    totals,
    url,
)
from tests.pages import button, said

SIXTEEN = "ABCDEFGHIJKLMNOP"


@pytest.fixture
def tap(desk):
    """Open one of an event's pages, and press a button on it."""

    def tap(event, label, page, *args, query=None, **typed):
        pressed = button(desk.get(url(event, page, *args), query), label)
        answer = pressed.press(**typed)
        event.refresh_from_db()
        return answer

    return tap


@pytest.fixture
def phone(client):
    """What a table's phone says of each player, such as "A up 2" or "C stays"."""

    def phone(event, table):
        page = client.get(captain_url(event, table)).text
        lines = []
        for arrow, line in re.findall(r'<li class="(up|down|)">(.*?)</li>', page):
            name = re.search(r"<bdi>(.*?)</bdi>", line)[1]
            where = re.findall(r"<b[^>d]*>(?:Table )?(.*?)</b>", line)
            lines.append(" ".join(filter(None, [name, arrow, *where])))
        return lines

    return phone


# Scores


def test_a_leaver_who_played_keeps_her_round(night, tap, desk, client):
    page = tap(night, "They have left", "player", 1)
    assert "Did <bdi>A</bdi> play round 1?" in page.text
    assert "still needs their score" in desk.get(url(night, "home")).text
    client.post(
        captain_url(night, 1, "sheet", 1), sheet_form({1: 13, 2: 7, 3: 5, 4: 3})
    )
    rounds.next_round(night, 1, movers={})
    assert totals(night)["A"] == 13
    assert seats(night) == "DIJ BCGH EFK"  # B and C go up, as A has gone


def test_a_leaver_who_did_not_play_comes_off_the_sheet(night, tap):
    page = button(tap(night, "They have left", "player", 1), "No").press()
    assert (said(page), seats(night)) == ("A missed round 1.", "BCD EFGH IJK")


def test_someone_wrongly_marked_missing_is_given_her_score(night, tap, client, desk):
    client.post(captain_url(night, 1, "who", 1), {"missing": 1})
    play_round(night)
    rounds.next_round(night, 1)
    before = seats(night)
    assert url(night, "score", 1, 1) in desk.get(url(night, "player", 1)).text
    assert "A has 14" in tap(night, "Save", "score", 1, 1, total=14).text
    tap(night, "Save", "score", 1, 1, total=13, table=1)
    assert (totals(night)["A"], totals(night)["B"], seats(night)) == (13, 7, before)
    assert sitting(night.rounds.first(), night.tables.first()).winners.startswith("A ")


def test_a_score_can_be_set_with_no_table_and_cleared(night, tap):
    play_round(night)
    rounds.next_round(night, 1)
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
    rounds.next_round(night, 1)
    assert seats(night) == round_2


def test_a_swap_from_the_next_round_exchanges_their_next_tables(night, tap):
    play_round(night)
    page = button(tap(night, "K", "seating", query={"pick": 1}), "Change from").press()
    assert said(page) == (
        "A: table 3, from the next round. K: table 2, from the next round."
    )
    rounds.next_round(night, 1)
    assert seats(night) == "CDIJ BGHK AEF"


def test_a_swap_from_the_next_round_takes_no_table_s_lane(night, tap):
    send(night, 1, 13, 8, 3, 1)
    page = button(tap(night, "H", "seating", query={"pick": 4}), "Change from").press()
    assert (
        said(page) == "D: table 2, from the next round. H: table 2 now, then table 1."
    )
    send(night, 2, 12, 9, 4, 2)
    send(night, 3, 9, 7, 5)
    rounds.next_round(night, 1)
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


# Where next


def test_a_leaver_who_comes_back_gets_one_answer_everywhere(night, tap, desk, phone):
    play_round(night)
    tap(night, "They have left", "player", 1)
    assert "A has left" in phone(night, 1)
    answer = tap(night, "They are here", "player", 1)
    assert said(answer) == "A: table 2, from the next round."
    row = re.search(r"<bdi>A</bdi></a>.*?</tr>", answer.text)[0]
    assert '<td class="seat">2 <small>next round' in row
    assert "Table 2, from the next round." in desk.get(url(night, "player", 1)).text
    assert "then&nbsp;table&nbsp;2" in desk.get(url(night, "seating")).text
    assert "A up 2" in phone(night, 1)
    rounds.next_round(night, 1)
    assert seats(night) == "CDIJ ABGH EFK"


def test_undoing_a_round_forgets_guesses_and_keeps_what_people_were_told(night, desk):
    send(night, 1, 9, 7, 5, 3)
    rounds.next_round(night, 1, movers={3: [11, 10]})
    assert seats(night) == "CDJK ABGH EFI"
    swap_players(night, 2, 3, 1)
    rounds.undo_round(night, 2, scores=0)

    asked = desk.post(url(night, "next-round"), {"round": 1}).text
    assert ["Table 2: who moved?" in asked, "Table 3: who" in asked] == [True, False]
    send(night, 2, 1, 2, 8, 9)
    rounds.next_round(night, 1, movers={})
    assert seats(night) == "ADJK BCEF GHI"


def test_closing_a_table_that_is_in_redirects_and_lists_those_told(db, tap, phone):
    night = make_night(SIXTEEN + "QRST")
    play_round(night)
    tap(night, "Close table 5", "seating")
    told = {}
    for table in range(1, 6):
        for line in phone(night, table):
            told[line[0]] = table if line.endswith("stays") else int(line[-1])
    assert Counter(told.values()) == {1: 5, 2: 5, 3: 5, 4: 5}

    page = tap(night, "Call an interval", "home")
    listed = re.findall(
        r"<bdi>(.)</bdi>: table (\d) for round 2, not table 5", page.text
    )
    assert listed == [(name, str(told[name])) for name in "MNST"]
    assert "Please tell them" not in tap(night, "Done", "home").text

    rounds.next_round(night, 1)
    names = dict(night.players.values_list("number", "name"))
    assert {names[n]: at for n, at in homes(current_round(night)).items()} == told


def test_a_new_table_after_one_is_in_keeps_the_sizes(db):
    night = make_night(SIXTEEN)
    send(night, 4, 9, 7, 5, 3)
    add_players(night, [Player(name=name) for name in "QRS"])
    for table in 5, 1, 2, 3:
        send(night, table, 9, 7, 5, 3)
    rounds.next_round(night, 1)
    assert seats(night) == "CDMN ABGH EFKL IJOP QRS"


def test_leavers_do_not_strand_someone_who_has_been_told(db, desk, phone):
    night = make_night("ABCDEFGHI")
    play_round(night)
    for name in "AB":
        withdraw_player(night, player(night, name))
    assert "F 3" in phone(night, 2)
    assert "table 3 for round 2, not table 2" in desk.get(url(night, "home")).text
    rounds.next_round(night, 1)
    assert seats(night) == "CGH DEFI"


def test_phones_show_the_moves_of_a_round_that_is_added_late(db, tap, phone):
    night = make_night("ABCDEFGH", rounds=1)
    play_round(night)
    assert phone(night, 1) == ["A", "B", "C", "D"]
    tap(night, "Add a round", "home")
    assert phone(night, 1) == ["A up 2", "B up 2", "C stays", "D stays"]
    rounds.next_round(night, 1)
    assert seats(night) == "CDEF ABGH"


def test_the_arrow_is_the_lane_s_with_two_tables(db, phone):
    night = make_night("ABCDEFGH", movement="up-and-down")
    play_round(night)
    assert phone(night, 1)[:2] == ["A up 2", "D down 2"]
    assert phone(night, 2)[:2] == ["E up 1", "H down 1"]


def test_the_arrow_is_the_lane_s_with_table_1_closed(db, phone):
    night = make_night("ABCDEFGHIJKL", start=False, seats=3, movement="up-and-down")
    close_table(night, 1, 1)
    rounds.start_event(night)
    play_round(night)
    assert [line[2:] for line in phone(night, 4)[:2]] == ["up 2", "down 3"]
    assert [line[2:] for line in phone(night, 2)[:2]] == ["up 3", "down 4"]


def test_someone_who_sits_a_round_out_rejoins_her_printed_route(db, client):
    night = make_night(SIXTEEN, movement="mixer")
    printed = {
        each.number: each.route for each in print_job(night, PrintOptions()).people
    }
    mover = next(number for number in (1, 2, 3, 4) if printed[number][2] != 1)
    client.post(captain_url(night, 1, "who", 1), {"missing": mover})
    play_round(night)
    rounds.next_round(night, 1)
    assert homes(current_round(night)) == {n: route[2] for n, route in printed.items()}


def test_a_group_formed_after_scoring_sits_together_from_the_next_round(night):
    play_round(night)
    for name in "CG":
        update_player(night, player(night, name), group="Sample")
    assert totals(night)["G"] == 5
    rounds.next_round(night, 1)
    assert seats(night) == "CDGIJ ABH EFK"


# The edges of the night


def test_in_the_last_round_a_latecomer_is_told_that_there_is_no_next(db, tap, desk):
    night = make_night("ABCDE", rounds=1)
    withdraw_player(night, player(night, "E"))
    play_round(night)
    assert "From the next round" not in desk.get(url(night, "player", 5)).text
    assert said(tap(night, "They are here", "player", 5)) == (
        "E: no seat, as there is no next round to wait for. "
        "The desk can add a round, or move them to a table under Seating."
    )
    move_players(night, 1, {5: 1})
    send(night, 1, 9, 7, 5, 3, 11)
    assert totals(night)["E"] == 11


def test_in_the_last_round_a_latecomer_squeezes_in_where_play_goes_on(db):
    night = make_night("ABCDEFG", rounds=1)
    send(night, 2, 9, 7, 5)
    add_players(night, [Player(name="H")])
    assert seats(night) == "ABCDH EFG"


def test_with_everyone_gone_next_round_offers_to_finish(night, tap):
    play_round(night)
    for each in night.players.all():
        withdraw_player(night, each)
    page = tap(night, "Next round", "home")
    assert "Fewer than two players are left" in page.text
    button(page, "Finish").press()
    night.refresh_from_db()
    assert (night.finished, current_round(night).number) == (True, 1)


def test_the_second_roll_off_says_who_won_the_first(night, client):
    sheet = button(client.get(captain_url(night, 1)), "Send scores")
    first = sheet.press(**sheet_form({1: 5, 2: 5, 3: 5, 4: 1}))
    second = button(first, "B").press()
    assert "<b>B</b> won the roll-off for table 2." in second.text


def test_partners_at_a_table_of_three_take_turns_to_leave_it(db):
    night = make_night("ABCDEFG", partners=True, rounds=6)
    stayers = []
    for number in range(1, 6):
        for at in sittings(night, current_round(night)):
            # The single always wins, so one of the two partners is left behind.
            send(
                night, at.table.number, *(9 if len(s) == 1 else s[0] for s in at.sides)
            )
        before = set(room(current_round(night))[2])
        rounds.next_round(night, number)
        stayers += before & set(room(current_round(night))[2])
    assert len(stayers) == 5
    assert all(one != other for one, other in pairwise(stayers))


def test_the_waiting_page_says_who_partners_whom(db, client):
    night = make_night("ABC", partners=True, start=False)
    page = client.get(captain_url(night, 1)).text
    assert "<bdi>A</bdi> and <bdi>C</bdi></span> <small>partners" in page
    assert "<bdi>B</bdi></span> <small>on their own" in page


# A captain's "Not the right people?"


def test_a_captain_cannot_empty_an_owed_sheet(night, client):
    rounds.next_round(night, 1, movers={})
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
