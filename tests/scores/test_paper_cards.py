import pytest

from events.players.queries.finding import missing_cards
from events.rounds.services import next_round
from events.scores.queries.standings import leaderboard
from events.setup.services.events import switch_scoring
from scoring.errors import RuleError
from tests.nights import make_night, play_round, totals, url


@pytest.fixture
def paper(db):
    return make_night(["Siân Sample", "Tom Sample", "Tom Example"], on_paper=True)


def test_a_score_a_round_or_just_the_total(paper, card):
    card(paper, 1, round_1=13, round_3=4)
    card(paper, 2, total=30)
    assert totals(paper) == {"Tom Sample": 30, "Siân Sample": 17, "Tom Example": 0}
    assert [player.number for player in missing_cards(paper)] == [3]
    assert [row.record.tallies for row in leaderboard(paper).standings[:2]] == [
        None,
        {"finished": 1},
    ]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"total": 40}, "nobody can score in 3 rounds"),
        ({"round_2": 14}, "Round 2: Siân Sample cannot have 14"),
        ({"round_1": 5, "total": 9}, "add up to 5, not 9"),
        ({}, "no scores yet"),
    ],
)
def test_cards_are_checked_by_the_same_rules(paper, fields, message, card):
    assert message in card(paper, 1, **fields).text
    assert not paper.scores.exists()


def test_a_card_is_found_by_number_or_name(paper, desk):
    for wanted, number in ("3", 3), ("sian", 1), ("tom ex", 3):
        assert desk.get(url(paper, "cards"), {"player": wanted}).url == url(
            paper, "card", number
        )
    assert "Which one?" in desk.get(url(paper, "cards"), {"player": "tom"}).text


def test_a_walk_in_is_added_once_and_only_with_a_good_card(paper, card):
    card(paper, None, name="Ada Sample", total=99)
    assert paper.players.count() == 3
    for _ in range(2):
        card(paper, None, name="Ada Sample", total=20)
    assert (paper.players.count(), totals(paper)["Ada Sample"]) == (4, 20)


def test_a_second_typist_is_shown_the_saved_card(paper, card):
    card(paper, 1, total=20)
    assert "just saved this card as total: 20" in card(paper, 1, total=21).text
    card(paper, 1, base=1, total=21)
    assert totals(paper)["Siân Sample"] == 21


def test_switching_midway_keeps_the_rounds_that_came_in(night, card):
    play_round(night)
    next_round(night, 1)
    switch_scoring(night, on_paper=True)
    next_round(night, 2)
    card(night, 1, round_1=1, round_2=2, round_3=3)
    card(night, 2, total=30)
    assert [totals(night)[name] for name in "ABC"] == [9 + 2 + 3, 30, 5]
    with pytest.raises(RuleError, match="stays on paper"):
        switch_scoring(night, on_paper=False)


def test_ranking_by_rounds_won_asks_for_each_card_s_wins(db, card):
    paper = make_night("AB", on_paper=True, ranking="wins")
    assert "The rounds that A won" in card(paper, 1, total=30).text
    card(paper, 1, total=30, wins=1)
    card(paper, 2, total=10, wins=2)
    assert list(totals(paper)) == ["B", "A"]


def test_saving_says_what_the_card_came_to(paper, desk, card):
    assert (
        "Siân Sample: 17 in all."
        in desk.get(card(paper, 1, round_1=13, round_3=4).url).text
    )
    assert "Tom Sample: 30 in all." in desk.get(card(paper, 2, total=30).url).text


def test_the_night_can_go_back_to_phones_only_if_seats_were_tracked(
    night, paper, press
):
    press(night, "scoring", paper="")
    press(night, "scoring")
    assert not night.on_paper
    assert "without seats being tracked" in press(paper, "scoring")
