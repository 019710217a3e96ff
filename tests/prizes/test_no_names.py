"""A paper night with only a head count: its winners' names, or its best cards."""

import pytest

from events.bookings.queries.takings import report
from events.models import Player
from events.players.services.players import add_players
from events.printing.queries.job import print_job
from events.printing.queries.summary import summary
from events.printing.queries.thanks import thank_you
from events.prizes.queries import prize_results
from events.prizes.services import add_prize, reveal_prize, show_results
from events.rounds.services import finish_event
from events.scores.queries.standings import leaderboard
from events.setup.services.events import update_event
from scoring.games import GAMES, load
from scoring.rules import Rules
from tests.nights import make_night, set_prices, url
from tests.pages import button, said
from tests.printing.reading import page_texts
from tests.showing import host_url, main_button, screen, to_say, without_tags, words


def no_names(finished=True, **rules):
    event = make_night("", start=False, on_paper=True, **rules)
    update_event(event, expected_players=36)
    if finished:
        finish_event(event, 0)
    return event


@pytest.fixture
def night(db):
    """Three rounds have been played, for a first prize and a booby prize."""
    return no_names()


def boxes(event, **names):
    """By the first word of each prize's title."""
    prizes = {prize.title.split()[0]: prize.pk for prize in event.prizes.all()}
    return {f"prize{prizes[title]}": name for title, name in names.items()}


@pytest.fixture
def name(tap):
    def name(event, **names):
        return tap(event, "Save the winners", "winners", **boxes(event, **names))

    return name


@pytest.fixture
def best(tap):
    def best(event, name, total, **more):
        return tap(event, "Save the card", "best-cards", name=name, total=total, **more)

    return best


def winners(event):
    results = prize_results(event, leaderboard(event))
    return [" & ".join(map(str, result.winners)) for result in results]


def test_names_alone_reach_the_wall_one_at_a_time(night, client, name):
    page = name(night, First="Ada Sample", Booby="Bo Sample")
    assert "Sample" not in words(screen(client, night))
    page = button(page, "Reveal: Booby prize").press()
    assert to_say(page) == "Booby prize goes to Bo Sample!"
    assert words(screen(client, night)) == "Booby prize Bo S."
    button(client.get(host_url(night)), "Reveal: First place").press()
    assert words(screen(client, night)) == "First place Ada S."
    button(client.get(host_url(night)), "Show the results").press()
    assert words(screen(client, night)) == (
        "Ada S. 1 First place Ada S. Booby prize Bo S."
    )
    assert (
        "First place: Ada S." in client.get(f"/standings/{night.standings_key}/").text
    )


def test_names_alone_are_printed_and_exported(night, name, pdf, round_trip):
    name(night, First="Ada Sample", Booby="Bo Sample")
    first, booby = page_texts(pdf(night, "certificates"))
    assert ("Ada Sample" in first, "Bo Sample" in booby) == (True, True)
    assert "First place Ada Sample" in page_texts(pdf(night, "results"))[0]
    assert "Ada S. (First place) and Bo S. (Booby prize)" in thank_you(night)
    assert winners(round_trip(night)) == ["Ada Sample", "Bo Sample"]


def test_the_host_can_type_the_names(night, client):
    assert main_button(client.get(host_url(night))) == "Type the winners"
    form = button(client.get(host_url(night, "winners")), "Save the winners")
    page = form.press(**boxes(night, First="Ada", Booby="Bo"))
    assert main_button(page) == "Reveal: Booby prize"


def test_the_best_cards_decide_the_places_but_never_the_booby(night, best, name, desk):
    add_prize(night, "place")
    for player, total in ("Ada", 30), ("Cy", 34), ("Di", 28):
        best(night, player, total)
    assert winners(night) == ["Cy", "Ada", ""]
    assert "the cards give it to Cy" in desk.get(url(night, "winners")).text
    assert "Cy" not in thank_you(night)  # a better card may yet be handed in
    name(night, Booby="Bo")
    assert winners(night) == ["Cy", "Ada", "Bo"]


def test_the_booby_s_card_takes_no_place(night, best, name, client):
    add_prize(night, "place")
    best(night, "Ada", 30)
    best(night, "Bo", 4)
    name(night, Booby="bo")
    assert winners(night) == ["Ada", "", "Bo"]
    show_results(night, True)
    assert words(screen(client, night)).startswith("Ada 1 30 points First place")
    placings = print_job(night, "results").placings
    assert [(row.place, row.total) for row in placings] == [("", 30), ("", 4)]


def test_with_every_card_in_it_is_a_night_like_any_other(night, best, desk):
    update_event(night, expected_players=2)
    best(night, "Ada", 30)
    best(night, "Bo", 4)
    assert main_button(desk.get(url(night, "home"))) == "Decide: Booby prize"
    assert "There were 2 of us." in thank_you(night)


def test_bunco_s_best_cards_decide_only_the_most_wins(db, best, name):
    night = no_names(game=load("bunco"), ranking="wins")
    best(night, "Ada", 60, wins=3, buncos=0)
    best(night, "Cy", 63, wins=2, buncos=1)
    assert winners(night) == ["Ada", "", "", ""]


@pytest.mark.parametrize("key", GAMES)
def test_every_game_s_prizes_can_be_named(db, desk, key):
    rules = Rules.usual(load(key))
    night = no_names(game=rules.game, ranking=rules.ranking, stop=rules.stop)
    form = button(desk.get(url(night, "winners")), "Save the winners")
    form.press(**dict.fromkeys(form.choices, "Ada"))
    assert set(winners(night)) == {"Ada"}


@pytest.mark.parametrize("typed", ["nothing", "names", "cards"])
def test_no_page_claims_what_is_not_known(night, desk, name, best, typed):
    set_prices(night, Adult=4)
    if typed == "names":
        name(night, First="Ada", Booby="Bo")
    if typed == "cards":
        best(night, "Ada", 30)
        best(night, "Cy", 20)
    show_results(night, True)
    pages = "home cards prizes standings raffle summary report"
    addresses = [url(night, page) for page in pages.split()]
    addresses += [host_url(night), f"/screen/{night.display_key}/"]
    for address in addresses:
        text = without_tags(desk.get(address, follow=True).text)
        for claim in "missing", "qualifies", "Came", "of us", "2 players", "Not paid":
            assert claim not in text, address
    facts = summary(night)
    assert [(fact.value, fact.label) for fact in facts.headlines[1:]] == [
        ("36", "people expected"),
        ("3", "rounds played"),
    ]
    assert report(night).owed == 0


def test_someone_who_never_touched_the_desk_types_and_finishes(db, best, name):
    night = no_names(finished=False)
    best(night, "Ada", 30)
    page = button(name(night, Booby="Bo"), "Finish").press()
    assert main_button(page) == "Reveal: Booby prize"
    night.refresh_from_db()
    assert summary(night).headlines[-1].value == "3"


def test_a_mistyped_name_is_mended_and_leaves_nobody_behind(night, name, client):
    name(night, First="Ada Smaple", Booby="bo sample")
    show_results(night, True)
    name(night, First="Ada Sample", Booby="Bo Sample")
    assert sorted(map(str, night.players.all())) == ["Ada Sample", "Bo Sample"]
    assert "Ada" not in words(screen(client, night))


def test_a_prize_can_be_shared_and_names_stay_text(night, name, desk):
    name(night, First="<b>Ada</b> , Cy,Cy,")
    assert winners(night) == ["<b>Ada</b> & Cy", ""]
    for page in "home", "winners", "prizes", "standings":
        assert "<b>Ada" not in desk.get(url(night, page)).text


def test_a_name_that_is_too_long_saves_nothing_and_keeps_the_typing(night, name):
    page = name(night, First="Ada", Booby="B" * 61)
    assert 'value="Ada"' in page.text
    assert not night.players.exists()


def test_two_tabs_keep_each_other_s_names(night, desk, name):
    other_tab = button(desk.get(url(night, "winners")), "Save the winners")
    name(night, First="Ada")
    other_tab.press(**boxes(night, Booby="Bo"))
    assert winners(night) == ["Ada", "Bo"]
    refusal = other_tab.press(**boxes(night, First="Cy"))
    assert "First place is now “Ada”" in refusal.text
    button(refusal, "Save the winners").press()
    assert winners(night) == ["Cy", "Bo"]


def test_a_name_stands_against_a_better_card_with_a_warning(night, name, best, desk):
    best(night, "Ada", 30)
    name(night, First="Ada")
    best(night, "Cy", 34)
    assert winners(night)[0] == "Ada"
    assert "someone else has a better card" in desk.get(url(night, "winners")).text
    name(night, First="")
    assert winners(night)[0] == "Cy"


def test_a_roll_off_counts_only_while_the_tie_lasts(night, best, desk):
    best(night, "Ada", 30)
    best(night, "Cy", 30)
    roll_off = button(desk.get(url(night, "prizes")), "Give it to those ticked")
    best(night, "Di", 31)
    assert "out of date" in said(roll_off.press(player=1))
    assert winners(night)[0] == "Di"


def test_a_late_better_card_does_not_unseat_a_revealed_winner(night, best, desk):
    best(night, "Ada", 30)
    reveal_prize(night, night.prizes.first().pk, shown=True)
    best(night, "Cy", 34)
    assert winners(night)[0] == "Ada"
    assert main_button(desk.get(url(night, "home"))) == "Say which winner stands"


def test_a_second_card_with_the_same_name_is_queried(night, best, name):
    best(night, "Ada", 30)
    question = best(night, "Ada", 20)
    assert night.cards.count() == 1
    button(question, "Save the card").press(whose="new")
    assert "Type “Ada (no. 1)” or “Ada (no. 2)”" in name(night, Booby="Ada").text
    name(night, Booby="Ada (no. 2)")
    assert winners(night) == ["Ada (no. 1)", "Ada (no. 2)"]


def test_a_cleared_card_is_not_waited_for(night, best, tap, desk):
    best(night, "Ada", 30)
    tap(night, "Clear this card", "card", 1)
    assert main_button(desk.get(url(night, "home"))) == "Type the winners"


def test_named_winners_outlast_the_start_of_a_list(night, name):
    name(night, First="Ada", Booby="Bo")
    add_players(night, [Player(name="Cy")])
    assert winners(night) == ["Ada", "Bo"]


def test_a_helper_sees_no_totals_or_order_if_the_leaders_are_hidden(
    night, best, client
):
    update_event(night, hidden_rounds=1)
    best(night, "Ada", 20)
    best(night, "Cy", 34)
    page = client.get(f"/helper/{night.helper_key}/cards/", follow=True)
    assert "2 cards typed in Ada Cy Type" in without_tags(page.text)
