"""Saying only who won, the bell, and Bunco's prizes and paper."""

import pytest

from events.models import Event
from events.printing.drawing.render import render
from events.printing.queries.kit import kit_job
from events.prizes.queries import prize_results
from events.rounds.services import finish_event, next_round
from events.scores.queries.standings import leaderboard
from events.show.services import record_shout
from scoring.games import load
from scoring.rules import Rules
from tests.clubs.nights import bunco_night, say_who_won, sides
from tests.nights import captain_url, make_night, send, url
from tests.pages import button
from tests.printing.reading import page_texts

pytestmark = pytest.mark.django_db


def result(event, kind):
    (found,) = [
        each
        for each in prize_results(event, leaderboard(event))
        if each.prize.kind == kind
    ]
    return [str(each) for each in found.winners], [
        str(each) for each in found.undecided
    ]


def test_a_table_sends_only_who_won_and_no_points_are_made_up(run, round_trip, client):
    event = bunco_night("ABCDEFGH", rounds=2)
    assert sides(event) == [(1, 3), (2, 4)]
    page = say_who_won(event, 2, p4_buncos=1, p1_babies=2)
    assert "B and D win the table" in page.text
    assert "L with 2 baby Buncos" in page.text
    assert list(
        event.planned_seats.filter(table_number=2).values_list(
            "player__name", flat=True
        )
    ) == ["A", "C"]
    assert "slide shout" in client.get(f"/screen/{event.display_key}/").text

    send(event, 2, 30, 4)
    lines = run("standings", event.slug).splitlines()
    # D has a Bunco. Points part nobody, since one table kept none.
    assert lines[1:5] == ["1,D,0,W", "2=,B,0,W", "2=,E,30,30", "2=,G,30,30"]
    assert run("standings", round_trip(event).slug).splitlines() == lines


def test_a_sheet_with_no_winner_or_absurd_counts_is_refused_and_kept():
    event = bunco_night()
    page = say_who_won(event, None, p1_buncos=1)
    assert "Choose who won" in page.text
    assert 'name="p1-buncos" value="1"' in page.text
    assert "Nobody rolls 99 Buncos" in say_who_won(event, 1, p1_buncos=99).text
    assert not event.scores.exists()


def test_the_wrong_winner_can_be_corrected_on_the_phone_or_at_the_desk(client, desk):
    event = bunco_night()
    say_who_won(event, 1)
    again = button(
        client.get(captain_url(event, 1, "sheet", 1) + "?correct"), "Send scores"
    )
    assert again.fields["p0-winner"] == ["1"]
    again.press(**{"p0-winner": 2})
    button(desk.get(url(event, "score", 2, 1)), "Save").press(babies=1)
    rows = {player.name: row for row, player in leaderboard(event).rows}
    assert [(rows[name].shown_counts, rows[name].shown_total) for name in "AB"] == [
        ((0, 1, 0, 0), "–"),
        ((1, 0, 0, 1), "–"),
    ]


def test_only_the_head_table_rings_the_bell_and_can_take_back_only_its_own(client):
    event = bunco_night("ABCDEFGH")

    def ring(table, player):
        client.post(captain_url(event, table, "bell", 1), {"player": player})
        return 'data-cue="bell"' in client.get(f"/screen/{event.display_key}/").text

    assert [ring(2, 5), ring(1, 1), ring(1, "")] == [False, True, False]
    record_shout(event, 1, table=1)
    assert ring(1, "")
    assert not event.scores.exists()


@pytest.mark.parametrize(
    ("last_round", "expected"),
    [
        ({}, (["A"], [])),
        ({"p2_buncos": 1}, (["B"], [])),
        ({"p2_buncos": 1, "p3_buncos": 1}, ([], ["B", "C"])),
        (
            {
                "p2_buncos": 1,
                "p3_buncos": 1,
                "p2_rolled_at": 1_800_000_009,
                "p3_rolled_at": 1_800_000_008,
            },
            (["B"], []),
        ),
        (
            {"p2_buncos": 1, "p3_buncos": 1, "p2_rolled_at": 9, "p3_rolled_at": "NaN"},
            ([], ["B", "C"]),
        ),
    ],
)
def test_the_travelling_prize_goes_to_the_last_bunco_or_is_asked(last_round, expected):
    event = bunco_night(rounds=2)
    say_who_won(event, 1, p1_buncos=3)
    next_round(event, 1)
    say_who_won(event, sides(event)[0][0], **last_round)
    winners, undecided = result(event, "travelling")
    assert (winners, sorted(undecided)) == expected


def test_a_tied_prize_is_the_hosts_to_settle_unless_they_prefer_the_standings(tap):
    event = bunco_night()
    say_who_won(event, 1, p3_buncos=1)
    finish_event(event, 1)
    assert result(event, "wins") == ([], ["C", "A"])
    tap(event, "Go by the standings first", "prizes")
    assert result(event, "wins") == (["C"], [])


def test_a_card_with_only_wins_and_buncos_counts(card, round_trip):
    event = bunco_night(rounds=6, on_paper=True)
    assert card(event, 1, wins=4, buncos=2, babies=1).status_code == 302
    card(event, 2, wins=1)
    for each in event, round_trip(event):
        best = leaderboard(each).standings[0]
        assert (best.shown_counts, best.shown_total) == ((4, 2, 2, 1), "–")
        assert result(each, "losses") == (["B"], [])


def test_the_kit_has_the_card_that_players_know_with_tally_sheets_and_a_sign():
    job = kit_job(Rules.usual(load("bunco"), rounds=18), 11)
    card = page_texts(render(job, "cards"))[0]
    for words in (
        "Set 3",
        "Wins",
        "Losses",
        "Baby Buncos",
        "sit beside your last partner",
    ):
        assert words in card
    assert card.split().count("W") == 18 + 1  # and one in the reminder
    pack = page_texts(render(job, "pack"))
    assert sum(": tally sheet" in page for page in pack) == 3 * 2
    assert sum("Head table" in page for page in pack) == 1


def test_other_games_show_nothing_of_this(desk):
    event = make_night()
    assert "tally" not in desk.get(captain_url(event, 1)).text
    assert url(event, "pot") not in desk.get(url(event, "prizes")).text
    assert not Event.objects.get().host_settles_ties


def test_one_table_plays_in_partners(client):
    start = button(client.get("/play/?game=bunco"), "Start the game")
    assert "four players" in start.press(names="A\nB", partners="on").text
    page = start.press(names="A\nB\nC\nD", partners="on")
    for face in 6, 1, 1, 1:  # for who goes first
        page = client.post(
            "/play/", {"match": page.context["match"].pack(), "face": face}
        )
    assert "Your partner is C." in page.text
