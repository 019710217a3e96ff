"""A club from its first night: the rota, substitutes, the season, and its end."""

import json
import re
from datetime import date, timedelta

import pytest
from django.contrib.auth.models import User
from django.utils import timezone

from events.accounts.services.accounts import invite_to_committee, remove_from_committee
from events.bookings.services.cancelling import cancel
from events.bookings.services.takings import record_payment
from events.clubs.queries import table_of
from events.clubs.services.archive import export_club, restore_either
from events.clubs.services.clubs import start_club, start_season
from events.clubs.services.members import add_members, delete_member, erase_member
from events.clubs.services.nights import Coming
from events.clubs.services.nights import make_night as make_club_night
from events.models import Club, Event, Member, Payment, Player
from events.players.services.players import add_players, update_player
from events.players.services.sharing import share_card
from events.printing.drawing.render import render
from events.printing.queries.season import season_job
from events.prizes.services import show_results
from events.rounds.services import finish_event, start_event, undo_finish
from events.scores.services.corrections import set_score
from events.seating.services.room import seat_players
from events.setup.services.erasing import delete_event, erase_names
from events.setup.services.events import update_event
from scoring.errors import RuleError
from tests.nights import make_night, player, send, set_prices, url
from tests.pages import button
from tests.printing.reading import page_texts


def play(event, **points):
    """Play the night's one round, at its one table."""
    if not event.rounds.exists():
        seat_players(event)
        start_event(event)
    seats = event.rounds.get().seats.order_by("position")
    send(event, 1, *(points[seat.player.name] for seat in seats))
    finish_event(event, 1)
    return event


@pytest.fixture
def first(db):
    event = make_night(["Ann", "Bea", "Cat", "Dot"], rounds=1)
    update_event(event, date=date(2020, 1, 10), venue="The Sample Hall")
    set_prices(event, Adult=5)
    return play(event, Ann=9, Bea=7, Cat=5, Dot=3)


@pytest.fixture
def club(first, tap):
    tap(first, "Start the club", "regular", name="Sample Club")
    club = Club.objects.get()
    add_members(club, ["Sue"], Member.Kind.SUBSTITUTE)
    return club


@pytest.fixture
def next_night(club, desk):
    def next_night(**substitutes):
        typed = {}
        for absent, stand_in in substitutes.items():
            pk = member(absent).pk
            typed |= {f"coming{pk}": None, f"substitute{pk}": member(stand_in).pk}
        button(desk.get(f"/clubs/{club.slug}/next/"), "Make the night").press(**typed)
        return Event.objects.latest("pk")

    return next_night


@pytest.fixture
def second(next_night):
    """Sue comes in place of Ann."""
    event = play(next_night(Ann="Sue"), Sue=12, Bea=8, Cat=2, Dot=6)
    show_results(event, True)
    return event


@pytest.fixture
def season(run):
    return lambda slug="sample-club": run("season", slug).splitlines()[1:]


def member(name):
    return Member.objects.filter(name=name).first()


def test_the_next_night_has_the_usual_set_up_and_the_rotas_date_and_host(
    club, next_night
):
    Member.objects.filter(name="Bea").update(kind="member")
    Member.objects.filter(name="Cat").update(venue="Cat's kitchen")
    nights = [next_night() for _ in range(4)]
    assert [each.night.host.name for each in nights] == ["Ann", "Cat", "Dot", "Ann"]
    assert [each.venue for each in nights[:2]] == ["The Sample Hall", "Cat's kitchen"]
    assert nights[0].date >= timezone.localdate()
    assert {(each.date.weekday(), (each.date.day - 1) // 7) for each in nights} == {
        (4, 1)
    }
    assert (
        len({each.date for each in nights}) == len({each.seed for each in nights}) == 4
    )
    night = nights[0]
    assert (night.rules.rounds, night.has_pot, night.host_settles_ties) == (
        1,
        True,
        True,
    )
    assert [(each.name, each.line.price) for each in night.players.all()] == [
        ("Ann", 5),
        ("Bea", 5),
        ("Cat", 5),
        ("Dot", 5),
    ]


def test_mistakes_on_the_next_night_are_refused_and_a_repeat_counts_once(club, desk):
    make = button(desk.get(f"/clubs/{club.slug}/next/"), "Make the night")
    ann, bea, sue = (member(name).pk for name in ("Ann", "Bea", "Sue"))
    assert "one or the other" in make.press(**{f"substitute{ann}": sue}).text
    twice = {
        f"coming{ann}": None,
        f"coming{bea}": None,
        f"substitute{ann}": sue,
        f"substitute{bea}": sue,
    }
    assert "Sue is chosen twice" in make.press(**twice).text
    make.press()
    make.press()
    assert "already has a night" in make.press(key="after going back").text
    assert Event.objects.count() == 2


def test_a_substitute_scores_as_themselves_unless_the_club_says_otherwise(
    second, season, desk
):
    assert season() == [
        "1,Bea,2,15,7,8",
        "2,Sue,1,12,,12",
        "3,Ann,1,9,9,",
        "3,Dot,2,9,3,6",
        "5,Cat,2,7,5,2",
    ]
    save = button(desk.get("/clubs/sample-club/settings/"), "Save")
    save.press(substitutes_score_for_members="on", **{"season-best": 1})
    assert season() == [
        "1,Ann,2,12,9,12",
        "2,Bea,2,8,7,8",
        "3,Dot,2,6,3,6",
        "4,Cat,2,5,5,2",
    ]


def test_a_member_is_known_by_identity_and_a_correction_reaches_the_season(
    first, second, season
):
    update_player(second, player(second, "Dot"), name="Ann")
    set_score(first, player(first, "Cat"), 1, {"total": 13}, confirmed=True)
    assert season()[:2] == ["1,Bea,2,15,7,8", "1,Cat,2,15,13,2"]
    assert season()[3:] == ["4,Ann,1,9,9,", "4,Dot,2,9,3,6"]


def test_a_walk_in_counts_once_the_host_says_who_they_are(
    club, next_night, season, desk, tap
):
    event = next_night()
    add_players(event, [Player(name="Sue")])
    play(event, Ann=1, Bea=2, Cat=3, Dot=4, Sue=12)
    assert not any("Sue" in line for line in season())
    assert "Not everyone is counted" in desk.get(club.get_absolute_url()).text
    box = f"player{player(event, 'Sue').pk}"
    assert (
        "chosen twice" in tap(event, "Save", "regular", **{box: member("Ann").pk}).text
    )
    tap(event, "Save", "regular", **{box: member("Sue").pk})
    assert season()[0] == "1,Sue,1,12,,12"


def test_the_link_and_the_wall_keep_back_tonights_winner(club, next_night, client):
    event = play(next_night(), Ann=1, Bea=2, Cat=3, Dot=13)
    update_event(event, screen="season")
    pages = [f"/season/{club.seasons.get().key}/", f"/screen/{event.display_key}/"]

    def shows_dots_total():
        return ["<b>16</b>" in client.get(page).text for page in pages]

    assert "Season 1" in client.get(pages[1]).text
    assert shows_dots_total() == [False, False]
    show_results(event, True)
    assert shows_dots_total() == [True, True]


def test_the_season_prints_with_certificates(club, second):
    job = season_job(table_of(club.seasons.get()))
    (results,) = page_texts(render(job, "results"))
    assert "1 Bea 7 8 15 2 nights" in " ".join(results.split())
    certificates = page_texts(render(job, "certificates"))
    winners = (
        ["First place", "Bea"],
        ["Second place", "Sue"],
        ["Third", "Ann"],
        ["Third", "Dot"],
    )
    assert len(certificates) == len(winners)
    for page, words in zip(certificates, winners):
        assert all(word in " ".join(page.split()) for word in [*words, "Season 1"])


def test_a_new_season_starts_empty_and_the_old_one_stays(
    club, next_night, desk, season
):
    coming_up = next_night()
    start = button(desk.get("/clubs/sample-club/seasons/new/"), "Start a new season")
    start.press()
    assert "no nights yet" in start.press(key="again").text
    old, new = club.seasons.all()
    assert (season(), new.nights.get().event) == ([], coming_up)
    assert [row.standing.total for row in table_of(old).rows] == [9, 7, 5, 3]


def test_a_club_exports_and_restores_whole(club, second, run, season, tmp_path):
    Club.objects.update(substitutes_score_for_members=True, repeats="weekly")
    Member.objects.filter(name="Ann").update(venue="Ann's kitchen", age_group="adult")
    club.seasons.update(best=5)
    run("export", club.slug, "-o", tmp_path / "club.json")
    slug = run("restore", tmp_path / "club.json").split()[-1]
    assert season(slug) == season()

    def without_codes(text):
        data = json.loads(text)
        for night in data["seasons"][0]["nights"]:
            night["event"].pop("tables")
        return data

    again = export_club(Club.objects.get(slug=slug))
    assert without_codes(again) == without_codes((tmp_path / "club.json").read_text())


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data["seasons"].clear(),
        lambda data: data["club"].update(repeats="hourly"),
        lambda data: data["members"].pop(0),
        lambda data: data["seasons"][0]["nights"][1]["attendances"][0].update(
            player=99
        ),
        lambda data: data["seasons"][0]["nights"][1]["attendances"][0].update(member=1),
        lambda data: data["set_up"].pop("prizes"),
        lambda data: data.update(version=2),
    ],
)
def test_a_damaged_club_restores_nothing(club, second, damage):
    data = json.loads(export_club(club))
    damage(data)
    with pytest.raises(RuleError):
        restore_either(club.owner, json.dumps(data).encode())
    assert (Club.objects.count(), Event.objects.count()) == (1, 2)


def test_an_erased_or_deleted_night_leaves_the_season(first, second, season):
    erase_names(first)
    assert season()[0] == "1,Sue,1,12,12"
    assert not any("Ann" in line for line in season())
    delete_event(second)
    assert season() == []


@pytest.mark.parametrize(
    ("label", "name_stays"), [("Delete them", True), ("Delete them, and erase", False)]
)
def test_a_deleted_member_leaves_the_season_and_an_erased_one_every_night(
    club, first, second, desk, season, label, name_stays
):
    update_player(first, player(first, "Bea"), notes="Bea has no nuts")
    button(
        desk.get(f"/clubs/sample-club/members/{member('Bea').pk}/delete/"), label
    ).press()
    assert [line.split(",")[1] for line in season()] == ["Sue", "Ann", "Dot", "Cat"]
    assert ("Bea" in export_club(club)) == name_stays
    assert first.scores.count() == second.scores.count() == 4


def test_erasing_reaches_what_names_a_member_who_did_not_play(first, tap):
    update_event(first, venue="Ann's house", how_to_book="Ring Ann on 01632 960000")
    club = start_club(first, "Sample Club", "monthly", has_pot=True)
    Member.objects.filter(name="Bea").update(venue="4 Sample Road")
    everyone = [Coming(each) for each in club.members.all()]
    event = make_club_night(club, date(2020, 2, 14), member("Bea"), everyone)
    Member.objects.filter(name="Bea").update(venue="")
    add_players(event, [Player(name="Guest of Ann")])
    for name in "Bea", "Cat":
        paid = Payment(kind="tickets", amount=5, note=f"From {name}")
        paid.booking = player(event, name).booking
        record_payment(event, paid)
    cancel(event, [player(event, "Cat"), player(event, "Dot")])

    for name in "Ann", "Bea", "Cat", "Dot":
        erase_member(club, member(name))
    assert re.findall("Ann|Bea|Cat|Dot|Sample Road|01632", export_club(club)) == []
    assert [each.amount for each in event.payments.all()] == [5, 5]


def test_both_who_share_a_card_get_its_score(club, next_night, season):
    event = next_night()
    share_card(event, player(event, "Ann"), player(event, "Bea"))
    play(event, **{"Ann and Bea": 9, "Cat": 7, "Dot": 5})
    assert season()[:2] == ["1,Ann,2,18,9,9", "2,Bea,2,16,7,9"]


def test_a_late_substitute_scores_for_a_member_even_once_deleted(
    club, next_night, tap, season
):
    Club.objects.update(substitutes_score_for_members=True)
    event = next_night()
    cancel(event, [player(event, "Ann")])
    (eve,) = add_players(event, [Player(name="Eve")])
    typed = {f"player{eve.pk}": "new", f"player{eve.pk}-for": member("Ann").pk}
    tap(event, "Save", "regular", **typed)
    play(event, Eve=12, Bea=8, Cat=2, Dot=6)
    assert season()[0] == "1,Ann,2,21,9,12"
    delete_member(club, member("Eve"))
    assert season()[0] == "1,Ann,2,21,9,12"


def test_a_night_that_is_being_corrected_stays_in_its_season(club, second):
    undo_finish(second)
    assert not start_season(club).nights.exists()


@pytest.mark.parametrize("day", ["0026-01-09", "9999-12-31"])
def test_a_mistyped_year_is_refused(club, first, desk, day):
    for address, label in [
        (f"/clubs/{club.slug}/next/", "Make the night"),
        (url(first, "settings"), "Save"),
    ]:
        assert "Check the year" in button(desk.get(address), label).press(date=day).text


def test_deleting_a_club_keeps_its_nights(club, second, desk):
    assert second.name not in desk.get("/").text
    page = button(desk.get("/clubs/sample-club/delete/"), "Delete the club").press()
    assert second.name in page.text
    assert not Member.objects.exists()


def test_on_a_site_a_club_is_shared_with_all_its_nights(club, second, client):
    invite_to_committee(club, "bo@example.org")
    bo = User.objects.get(email="bo@example.org")
    client.force_login(bo)
    pages = [club.get_absolute_url(), url(second, "players")]
    assert [client.get(page).status_code for page in pages] == [200, 200]
    button(client.get("/clubs/sample-club/next/"), "Make the night").press()
    client.post("/clubs/sample-club/delete/")
    assert Club.objects.get().owner.events.count() == 3
    remove_from_committee(club, bo)
    assert [client.get(page).status_code for page in pages] == [404, 404]


def test_the_demo_prints_each_night_and_then_a_club_whose_season_adds_them_up(db, run):
    arguments = [
        "--players",
        8,
        "--rounds",
        2,
        "--game",
        "bunco",
        "--language",
        "en-us",
    ]
    *nights, club = run("demo", "--nights", 3, "--seed", 1, *arguments).splitlines()
    by_night = [
        dict(line.split(",")[1:3] for line in run("standings", slug).splitlines()[1:])
        for slug in nights
    ]
    heading, *lines = run("season", club).splitlines()
    assert (heading, len(lines)) == (
        "place,name,nights,total,night 1,night 2,night 3",
        8,
    )
    for _, name, played, total, *each in (line.split(",") for line in lines):
        assert (played, each) == ("3", [night[name] for night in by_night])
        assert int(total) == sum(map(int, each))
    assert Event.objects.latest("date").date == timezone.localdate() - timedelta(1)


def test_a_clubs_pages_write_dates_as_its_nights_do(club, first, desk):
    assert "10 Jan" in desk.get(f"/clubs/{club.slug}/").text
    update_event(first, language="en-us")
    assert "Jan 10" in desk.get(f"/clubs/{club.slug}/").text
