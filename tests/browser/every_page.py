"""Sample nights at each point in the calendar, and the pages to look at for each."""

import json

MAKING = """
import json
from datetime import date, time, timedelta
from events.access.services.organisers import local_organiser
from events.bookings.services.takings import record_payment
from events.models import Payment, Player
from events.players.services.players import add_players
from events.setup.services.events import create_event
from scoring.games import load
from scoring.rules import Rules
from tests.nights import set_prices

def make(name, game, days, **details):
    day = date.today() + timedelta(days)
    rules = Rules.usual(load(game))
    return create_event(local_organiser(), name, rules, date=day, **details)

booked = make("Sample Christmas Drive", "reindeer", 12, venue="The Sample Hall",
              starts_at=time(18), expected_players=20)
set_prices(booked, Adult="4", Child="2")
names = "Ada Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit Lou".split()
add_players(booked, [Player(name=f"{name} Sample") for name in names])
first = booked.players.first()
record_payment(booked, Payment(player=first, kind="tickets", amount=4))
paper = make("Sample Autumn Drive", "pumpkin", 0, on_paper=True, expected_players=30)
bunco = make("Sample Bunco Night", "bunco", 30)
print(json.dumps([booked.slug, paper.slug, bunco.slug]))
"""
BOOKED = """
    . settings/ players/ players/1/ seating/ door/ door/walk-in/ door/booking/1/
    door/booking/2/pay/ door/booking/1/cancel/ print/ print/poster/ print/tickets/
    night/ connect/ big-screen/ prizes/ raffle/ takings/ takings/prices/ takings/paid/
    takings/report/ takings/kitchen/ settings/chart/ settings/creatures/
"""
PAPER = ". night/ players/ cards/winners/ cards/best/"
PLAYING = ". night/ seating/ standings/ table/1/ history/"
FINISHED = ". night/ prizes/ print/summary/ settings/erase/ settings/delete/"
CLUB = ". next/ members/ members/1/ settings/"
NO_EVENT = """
    / /new/ /new/?game=bunco /kit/ /games/ /play/ /dice/ /classroom/ /classroom/chart/
    /odds/ /chart/ /join/ /login/ /backups/ /restore/ /quit/ /help/ /help/night/
    /missing/
"""


def every_page(hall):
    """Yields a name and an address for each. The first is seen before any event."""
    yield "first page", "/"
    made = hall.server.output("shell", "-v0", "-c", MAKING)
    booked, paper, bunco = json.loads(made)
    playing = hall.server.demo("--players", 22, "--played", 2)
    finished = hall.server.demo("--players", 12, "--rounds", 2, "--game", "snowman")
    for address in NO_EVENT.split():
        yield address, address
    for state, slug, pages in [
        ("booked", booked, BOOKED),
        ("paper", paper, PAPER),
        ("bunco", bunco, "."),
        ("playing", playing["slug"], PLAYING),
        ("finished", finished["slug"], FINISHED),
    ]:
        for page in pages.split():
            yield f"{state} {page}", f"/events/{slug}/{page}"
    club = hall.server.output("demo", "--game", "bunco", "--players", 8, "--nights", 2)
    for page in CLUB.split():
        yield f"club {page}", f"/clubs/{club.split()[-1]}/{page}"
    yield "captain", playing["tables"][0]
    yield "captain, at the end", finished["tables"][0]
    for role in "host", "helper", "standings", "display":
        yield role, playing[role]
