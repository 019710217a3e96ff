"""People sit where they were told, to the end of the night."""

import re
from collections import Counter
from itertools import pairwise

import pytest

from events.models import Player
from events.players.services.players import add_players, update_player, withdraw_player
from events.printing.queries.job import print_job
from events.rounds.queries.progress import current_round, room, tables_by_player
from events.rounds.services import next_round, start_event, undo_round
from events.scores.queries.tables import sittings
from events.seating.services.room import move_players, swap_players
from events.seating.services.tables import close_table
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
    next_round(night, 1)
    assert seats(night) == "CDIJ ABGH EFK"


def test_undoing_a_round_forgets_guesses_and_keeps_what_people_were_told(night, desk):
    send(night, 1, 9, 7, 5, 3)
    next_round(night, 1, movers={3: [11, 10]})
    assert seats(night) == "CDJK ABGH EFI"
    swap_players(night, 2, 3, 1)
    undo_round(night, 2, scores=0)

    asked = desk.post(url(night, "next-round"), {"round": 1}).text
    assert ["Table 2: who moved?" in asked, "Table 3: who" in asked] == [True, False]
    send(night, 2, 1, 2, 8, 9)
    next_round(night, 1, movers={})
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

    next_round(night, 1)
    names = dict(night.players.values_list("number", "name"))
    assert {
        names[n]: at for n, at in tables_by_player(current_round(night)).items()
    } == told


def test_a_new_table_after_one_is_in_keeps_the_sizes(db):
    night = make_night(SIXTEEN)
    send(night, 4, 9, 7, 5, 3)
    add_players(night, [Player(name=name) for name in "QRS"])
    for table in 5, 1, 2, 3:
        send(night, table, 9, 7, 5, 3)
    next_round(night, 1)
    assert seats(night) == "CDMN ABGH EFKL IJOP QRS"


def test_leavers_do_not_strand_someone_who_has_been_told(db, desk, phone):
    night = make_night("ABCDEFGHI")
    play_round(night)
    for name in "AB":
        withdraw_player(night, player(night, name))
    assert "F 3" in phone(night, 2)
    assert "table 3 for round 2, not table 2" in desk.get(url(night, "home")).text
    next_round(night, 1)
    assert seats(night) == "CGH DEFI"


def test_phones_show_the_moves_of_a_round_that_is_added_late(db, tap, phone):
    night = make_night("ABCDEFGH", rounds=1)
    play_round(night)
    assert phone(night, 1) == ["A", "B", "C", "D"]
    tap(night, "Add a round", "home")
    assert phone(night, 1) == ["A up 2", "B up 2", "C stays", "D stays"]
    next_round(night, 1)
    assert seats(night) == "CDEF ABGH"


def test_the_arrow_is_the_lane_s_with_two_tables(db, phone):
    night = make_night("ABCDEFGH", movement="up-and-down")
    play_round(night)
    assert phone(night, 1)[:2] == ["A up 2", "D down 2"]
    assert phone(night, 2)[:2] == ["E up 1", "H down 1"]


def test_the_arrow_is_the_lane_s_with_table_1_closed(db, phone):
    night = make_night("ABCDEFGHIJKL", start=False, seats=3, movement="up-and-down")
    close_table(night, 1, 1)
    start_event(night)
    play_round(night)
    assert [line[2:] for line in phone(night, 4)[:2]] == ["up 2", "down 3"]
    assert [line[2:] for line in phone(night, 2)[:2]] == ["up 3", "down 4"]


def test_someone_who_sits_a_round_out_rejoins_her_printed_route(db, client):
    night = make_night(SIXTEEN, movement="mixer")
    printed = {each.number: each.route for each in print_job(night).people}
    mover = next(number for number in (1, 2, 3, 4) if printed[number][2] != 1)
    client.post(captain_url(night, 1, "who", 1), {"missing": mover})
    play_round(night)
    next_round(night, 1)
    assert tables_by_player(current_round(night)) == {
        n: route[2] for n, route in printed.items()
    }


def test_a_group_formed_after_scoring_sits_together_from_the_next_round(night):
    play_round(night)
    for name in "CG":
        update_player(night, player(night, name), group="Sample")
    assert totals(night)["G"] == 5
    next_round(night, 1)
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
        next_round(night, number)
        stayers += before & set(room(current_round(night))[2])
    assert len(stayers) == 5
    assert all(one != other for one, other in pairwise(stayers))


def test_the_waiting_page_says_who_partners_whom(db, client):
    night = make_night("ABC", partners=True, start=False)
    page = client.get(captain_url(night, 1)).text
    assert "<bdi>A and C</bdi> <small>partners" in page
    assert "<bdi>B</bdi> <small>on their own" in page
