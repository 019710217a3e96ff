"""A game ranked by rounds won, with a head table."""

import pytest

from events.models import Role
from events.services.sheets import Submission, save_sheet
from scoring.games import load
from tests.nights import make_night, send, url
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
        "Place Name Won Lost Buncos 1 Total 1 A 1 0 1 30 30 2= E 1 0 0 40 40"
        in page_texts(pdf(bunco, "results"))[0]
    )


def test_the_desk_points_out_a_head_table_where_nobody_reached_21(bunco, desk):
    send(bunco, 2, 40, 6)
    assert "ring the bell" not in desk.get(url(bunco, "home")).text
    send(bunco, 1, 15, 12)
    assert (
        "Nobody at table 1 scored enough to ring the bell"
        in desk.get(url(bunco, "home")).text
    )


def test_the_host_is_told_of_the_bell_and_partners_and_not_of_moving_up(bunco, pdf):
    (text,) = page_texts(pdf(bunco, "host"))
    assert [
        "a bell for table 1" in text,
        "change partners" in text,
        "Up is" in text,
    ] == [True, True, False]
