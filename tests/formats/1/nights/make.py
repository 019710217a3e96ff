"""How the files beside this one were made. It runs only under release 1.0.0.

From a checkout of that release, with BEETLEDRIVE_DATA naming an empty folder:

    python manage.py shell -c "import runpy; runpy.run_path('THIS FILE')"

Each function below plays one night, and stops. `database.sql` holds them all, and
`exports.json` has each one's export. `expected.json` is what that release then showed,
and what it went on to give when tests/playing_on.py played the night to its end.
"""

import json
import runpy
import sys
from decimal import Decimal
from pathlib import Path

from django.db import connection

from events.models import Payment, Player
from events.queries import standings
from events.queries.rounds import current_round
from events.services import door, players, prizes, rounds, seating
from events.services.accounts import local_organiser
from events.services.archive import export_event
from events.services.cards import save_card
from events.services.database import prepare_database
from events.services.events import create_event, switch_scoring
from events.services.takings import record_payment
from scoring.games import load
from scoring.rules import Rules

HERE = Path(__file__).parent
sys.modules["events.queries.prizes"] = standings  # where that release had them
playing_on = runpy.run_path(HERE.parents[2] / "playing_on.py")
NIGHTS = []


def night(names="ABCDEFGHIJK", on_paper=False, game="beetle", fixed="", **rules):
    def define(play):
        def make():
            usual = Rules.usual(load(game), **{"rounds": 3, **rules})
            name = play.__name__.replace("_", "-")
            owner = local_organiser()
            event = create_event(owner, name, usual, on_paper=on_paper, seed=1)
            people = [Player(name=each, fixed=each in fixed) for each in names]
            players.add_players(event, people)
            if not on_paper:
                seating.seat_players(event)
            play(event)
            return event

        NIGHTS.append(make)

    return define


def who(event, name):
    return event.players.get(name=name)


def send(event, *tables):
    playing_on["send_sheets"](event, current_round(event), tables or None)


def open_round(event, number):
    rounds.start_event(event)
    for earlier in range(1, number):
        send(event)
        rounds.next_round(event, earlier)


def card(event, name, by_round=(), base=0, **whole):
    typed = dict(enumerate(by_round, 1))
    save_card(event, who(event, name), typed, whole, base, f"{name}{base}", "helper")


def leave_out(event, names):
    for player in event.players.exclude(name__in=list(names)):
        door.check_in(event, player, "helper")
    door.seat_arrivals(event)


@night("ABCDEFGHIJKL")
def before_the_start(event):
    event.tickets.update(price=3)
    door.take_payment(event, who(event, "A"), "cash", Decimal(3), "a", "helper")
    record_payment(event, Payment(kind="expense", amount=Decimal("1.50"), note="Tea"))
    leave_out(event, "BK")


@night("ABCDEFGHIJKL", movement="mixer")
def mixer_with_no_shows(event):
    leave_out(event, "BK")
    rounds.start_event(event)


@night(movement="up-and-down", fixed="B")
def round_just_opened(event):
    open_round(event, 2)


@night(movement="up-and-down", fixed="F")
def some_sheets_in(event):
    open_round(event, 1)
    send(event, 1, 3)


@night("ABCDEFGH", partners=True)
def partners_all_in(event):
    open_round(event, 2)
    send(event)


@night(movement="mixer", fixed="A", rounds=4)
def mixer_with_a_latecomer(event):
    open_round(event, 2)
    send(event, 2)
    players.add_players(event, [Player(name="L")], at_once=False)


@night("ABCDEFGHIJKL")
def latecomer_and_leaver(event):
    open_round(event, 1)
    send(event, 1)
    players.withdraw_player(event, who(event, "C"))
    players.add_players(event, [Player(name="M")], at_once=False)


@night()
def sheet_owed(event):
    open_round(event, 1)
    send(event, 1, 3)
    rounds.next_round(event, 1, movers={})
    send(event, 2)


@night()
def after_an_undo(event):
    open_round(event, 2)
    players.add_players(event, [Player(name="L")])
    send(event, 1)
    rounds.undo_round(event, 2, scores=4)


@night()
def missed_then_undone_and_replayed(event):
    open_round(event, 2)
    seating.sit_out(event, current_round(event), who(event, "A"))
    rounds.undo_round(event, 2, scores=0)
    rounds.replay_round(event, 1, scores=11)


@night("ABCDEFGH", movement="up-and-down", rounds=2)
def last_round(event):
    open_round(event, 2)
    send(event, 2)


@night("ABCDEFGH", rounds=1)
def finished(event):
    """Both tables have the same scores, so first place is tied."""
    open_round(event, 1)
    send(event)
    rounds.finish_event(event, 1)
    first = event.prizes.first()
    tied = standings.prize_results(event, standings.leaderboard(event))[0].undecided
    prizes.choose_winners(event, first, [tied[-1].number])
    prizes.reveal_prize(event, first.pk, True)


@night("ABCDE", on_paper=True)
def paper(event):
    open_round(event, 1)
    card(event, "A", [13, 2, 5])
    card(event, "B", [4, "", 6])
    card(event, "C", total=12)
    card(event, "C", base=1, total=21)


@night("ABCD", on_paper=True, ranking="wins")
def paper_with_wins(event):
    card(event, "A", [13, 2, 5], wins=1)
    card(event, "B", total=15, wins=2)


@night("ABCDEFGH")
def switched_to_paper(event):
    open_round(event, 2)
    send(event, 1)
    switch_scoring(event, on_paper=True)
    card(event, "A", ["", 7, 13])
    card(event, "E", ["", 3, 4])
    card(event, "H", total=30)


@night("ABCD", on_paper=True, game="bunco")
def bunco_on_paper(event):
    open_round(event, 1)
    (tally,) = event.rules.game.asked_tallies
    card(event, "A", [21, 4, 23], wins=2, **{tally: 1})
    card(event, "B", total=40, wins=2, **{tally: 2})
    card(event, "C", total=9, wins=0)


def write(name, texts):
    lines = [f'"{slug}":{text}' for slug, text in texts.items()]
    (HERE / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def compact(data):
    return json.dumps(data, separators=(",", ":"))


prepare_database()
events = {event.slug: event for event in [make() for make in NIGHTS]}
exports = {slug: json.loads(export_event(event)) for slug, event in events.items()}
write("exports.json", {slug: compact(data) for slug, data in exports.items()})
dump = "\n".join(connection.connection.iterdump())
(HERE / "database.sql").write_text(dump + "\n", encoding="utf-8")
play_on = playing_on["play_on"]
write("expected.json", {slug: compact(play_on(each)) for slug, each in events.items()})
