"""What each stored format wrote still opens whole, as a database and as an export."""

import json
from io import StringIO

import pytest
from django.core.management import call_command

from events.formats.schema import VERSION
from events.scores.queries.standings import leaderboard
from events.scores.services.cards import save_card
from events.storage.services.archive import export_event
from tests.nights import make_night, player
from tests.playing_on import as_released, play_on
from tests.servers import Server
from tests.storage.stored import connect, exported, load, read, restore

EXPORTS = json.loads(read("1/nights/exports.json"))
EXPECTED = json.loads(read("1/nights/expected.json"))
MOVED_IN_FORMAT_2 = [
    ("players", "joins"),
    ("players", "route"),
    ("players", "booked_as"),
    ("players", "added_with"),
    ("players", "ticket"),
    ("players", "exempt"),
    ("tickets", "for_family"),
    ("seats", "moves_to"),
    ("sheets", "player"),
]
PLAY_EVERY_NIGHT = """
import json
from django.db import transaction
from events.models import Event
from events.storage.services.database import prepare_database
from tests.playing_on import play_on

prepare_database()
with transaction.atomic():
    print(json.dumps({event.slug: play_on(event) for event in Event.objects.all()}))
    transaction.set_rollback(True)  # which spares a backup of every round
"""
DIE_AT_THE_LAST_STEP = """
import os
from events.storage.services import database

database.bring_up_to_date = lambda *_: os._exit(9)
database.prepare_database()
"""


def standings(event):
    output = StringIO()
    call_command("standings", event.slug, stdout=output)
    return output.getvalue().splitlines()


def assert_keeps(data, old):
    """Every row of an older export is there, with whatever fields it had."""
    for part in old.keys() - {"format", "version", "event"}:
        kept = [{field: row[field] for field in old[part][0]} for row in data[part]]
        assert kept == old[part], part
    assert old["event"].items() <= data["event"].items()


def format_1_as_it_should_be_kept():
    """Without the fields and rows that became planned seats, cards and bookings."""
    old = json.loads(read("1/event.json"))
    for part, field in MOVED_IN_FORMAT_2:
        for row in old[part]:
            del row[field]
    old["sheets"] = [sheet for sheet in old["sheets"] if sheet["round"] is not None]
    old["revisions"] = [r for r in old["revisions"] if r["sheet"] < len(old["sheets"])]
    old["scores"] = [s for s in old["scores"] if s["revision"] < len(old["revisions"])]
    return old


@pytest.fixture(scope="module")
def migrated_nights(tmp_path_factory):
    app = Server(tmp_path_factory.mktemp("nights"))
    load(app, "1/nights/database.sql")
    return json.loads(app.output("shell", "-v0", "-c", PLAY_EVERY_NIGHT))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_database_plays_on_as_the_release_did(migrated_nights, name):
    assert as_released(migrated_nights[name]) == as_released(EXPECTED[name])


@pytest.mark.parametrize("name", EXPECTED)
def test_a_released_export_plays_on_as_the_release_did(db, name):
    played = play_on(restore(EXPORTS[name]))
    assert as_released(played) == as_released(EXPECTED[name])


@pytest.mark.slow
def test_an_upgrade_that_is_killed_changes_nothing_and_is_done_next_time(app):
    load(app, "1/database.sql")
    with connect(app) as database:
        before = list(database.iterdump())
    assert app.run("shell", "-c", DIE_AT_THE_LAST_STEP).returncode == 9
    with connect(app) as database:
        assert list(database.iterdump()) == before
    assert_keeps(exported(app), format_1_as_it_should_be_kept())


def test_an_export_of_format_1_opens_whole(db):
    old = json.loads(read("1/event.json"))
    event = restore(old)
    assert standings(event) == read("1/standings.csv").splitlines()
    data = json.loads(export_event(event))
    assert_keeps(data, format_1_as_it_should_be_kept())
    saves = [*data["revisions"], *data["card_revisions"]]
    for field in "number", "key", "payload", "author", "at":
        assert [save[field] for save in saves] == [r[field] for r in old["revisions"]]


@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_an_export_of_a_later_format_opens_whole(db, version):
    old = json.loads(read(f"{version}/event.json"))
    event = restore(old)
    assert standings(event) == read(f"{version}/standings.csv").splitlines()
    assert_keeps(json.loads(export_event(event)), old)


@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_a_database_of_a_later_format_opens_whole(app, version):
    load(app, f"{version}/database.sql")
    assert_keeps(exported(app), json.loads(read(f"{version}/event.json")))


def test_a_bare_migrate_backs_up_and_pins_the_prizes(app):
    load(app, "1/nights/database.sql")
    app.output("migrate")
    with connect(app) as database:
        query = "SELECT announced FROM events_prize WHERE chosen = '[7]'"
        assert database.execute(query).fetchall() == [("[7]",)]
    assert "before-upgrade" in app.output("rollback")


def test_a_card_with_more_wins_than_rounds_is_restored(db):
    """Version 1 let rounds be dropped from under such a card."""
    night = make_night("AB", on_paper=True, ranking="wins", rounds=5)
    save_card(night, player(night, "A"), {}, {"total": 20, "wins": 5}, 0, "helper")
    data = json.loads(export_event(night))
    data["event"]["rules_data"]["rounds"] = 3
    (first, _) = leaderboard(restore(data)).standings
    assert (first.total, first.shown_counts) == (20, (5, 0))


def test_a_prize_from_format_1_keeps_its_tie_and_its_announced_winner(db):
    first = restore(EXPORTS["finished"]).prizes.first()
    assert (first.chosen, sorted(first.among), first.announced) == ([7], [4, 7], [7])


def test_moves_from_format_1_are_given_their_lanes_arrows(db):
    moving = restore(EXPORTS["last-round"]).planned_seats.exclude(direction="")
    scores = moving.filter(player__scores__round__number=1)
    arrows = set(scores.values_list("player__scores__points", "direction"))
    assert arrows == {(12, "up"), (6, "down")}


def test_a_guess_from_format_1_is_known_for_one(db):
    guesses = restore(EXPORTS["sheet-owed"]).planned_seats.filter(why="guessed")
    assert list(guesses.values_list("player__number", flat=True)) == [5, 6, 7, 8]


@pytest.mark.slow
def test_the_latest_sample_can_be_made_again(app, db, tmp_path):
    """The next format's starts as a copy of it."""
    script = tmp_path / "make.py"
    script.write_text(read(f"{VERSION}/make.py"), encoding="utf-8")
    made = app.run("shell", "-c", f"import runpy; runpy.run_path({str(script)!r})")
    assert made.returncode == 0, made.stderr
    event = restore(json.loads((tmp_path / "event.json").read_bytes()))
    assert standings(event) == read(f"{VERSION}/standings.csv").splitlines()


def test_a_stored_club_opens_with_the_season_that_it_had(db, run, tmp_path):
    """Made by `demo --game bunco --players 4 --rounds 2 --nights 2 --seed 1`."""
    file = tmp_path / "club.json"
    file.write_text(read("4/club.json"), encoding="utf-8")
    slug = run("restore", file).split()[-1]
    assert run("season", slug).splitlines() == read("4/season.csv").splitlines()
