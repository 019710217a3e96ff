"""A game ranked by rounds won, with a head table."""

import pytest

from events.models import Role
from events.scores.queries.tables import sitting
from events.scores.services.sheets import Question, Submission, save_sheet
from scoring.games import load
from tests.nights import captain_url, make_night, send, sheet_form, totals, url
from tests.pages import button
from tests.printing.reading import page_texts


@pytest.fixture
def bunco(db):
    """A and C win with 30, of which A has a Bunco. Table 2 is still playing."""
    event = make_night(
        "ABCDEFGH",
        game=load("bunco"),
        partners=True,
        movement="head-table",
        ranking="wins",
    )
    entries = {
        1: {"total": 30, "buncos": 1},
        3: {"total": 30},
        2: {"total": 5},
        4: {"total": 5},
    }
    save_sheet(event, event.tables.get(number=1), 1, Submission(entries), Role.CAPTAIN)
    return event


def test_what_decides_the_order_is_shown_wherever_the_order_is(bunco, desk, pdf):
    send(bunco, 2, 40, 6)
    assert "1 won, 1 Bunco<" in desk.get(f"/screen/{bunco.display_key}/").text
    assert "1 won, 0 Buncos · 40" in desk.get(url(bunco, "home")).text
    assert (
        "Won Lost Buncos Baby Buncos 1 Total 1 A 1 0 1 0 30 30 2= E 1 0 0 0 40 40"
        in page_texts(pdf(bunco, "results"))[0]
    )


def test_the_desk_points_out_a_head_table_where_nobody_reached_21(bunco, desk):
    send(bunco, 2, 40, 6)
    assert "ring the bell" not in desk.get(url(bunco, "home")).text
    send(bunco, 1, 15, 12, confirmed=True)
    assert (
        "Nobody at table 1 scored enough to ring the bell"
        in desk.get(url(bunco, "home")).text
    )


def test_the_host_is_told_of_the_bell_and_partners_and_not_of_moving_up(bunco, pdf):
    (text,) = page_texts(pdf(bunco, "host"))
    assert "rings the bell" in text
    assert "Change partners" in text
    assert "leads round to table 1" not in text
    assert "A bell, for table 1" in page_texts(pdf(bunco, "plan"))[0]


def test_a_corrected_score_is_the_partners_too_so_neither_beats_the_other(bunco, desk):
    button(desk.get(url(bunco, "score", 3, 1)), "Save").press(total=31)
    scores = bunco.scores.order_by("player__number")
    assert list(scores.values_list("points", "wins")) == [(31, 1), (5, 0)] * 2
    assert scores[0].tallies == {"buncos": 1}


def test_one_partners_score_can_still_be_set_alone(bunco, desk):
    desk.post(url(bunco, "score", 3, 1), {"total": 31})
    assert (totals(bunco)["A"], totals(bunco)["C"]) == (30, 31)


@pytest.mark.parametrize("typed", [{"total": 30, "buncos": 1}, {"total": 20}])
def test_partners_buncos_must_fit_their_one_score(bunco, desk, typed):
    page = button(desk.get(url(bunco, "score", 3, 1)), "Save").press(**typed)
    assert "That needs at least" in page.text
    assert (totals(bunco)["A"], totals(bunco)["C"]) == (30, 30)


def test_a_slip_of_210_for_21_is_queried(bunco):
    with pytest.raises(Question) as asked:
        send(bunco, 2, 210, 12)
    assert asked.value.doubt == "210 is a very high score for one round. Is that right?"


def test_whose_bunco_it_was_is_shown_and_kept_in_the_history(bunco, client):
    form = sheet_form({1: 30, 2: 5}, side=["1+3", "2+4"], **{"p3-buncos": 1})
    page = client.post(captain_url(bunco, 1, "sheet", 1), form).text
    assert "<bdi>A</bdi> ·&nbsp;30 with 1 Bunco" in page
    assert "<bdi>A</bdi> 30, <bdi>B</bdi> 5, <bdi>C</bdi> 30 with 1 Bunco" in page
    assert bunco.log.last().after == "{1} 30 with 1 Bunco, {2} 5, {3} 30, {4} 5"


def test_the_way_to_the_head_table_is_up(bunco):
    send(bunco, 2, 40, 6)
    ways = {}
    for table in bunco.tables.all():
        lines = sitting(bunco.rounds.get(), table).lines
        ways |= {line.player.name: line.direction for line in lines if line.is_moving}
    assert ways == {"B": "down", "D": "down", "E": "up", "G": "up"}
