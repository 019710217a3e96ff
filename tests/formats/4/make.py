"""How the files beside this one were made, when format 4 was the latest.

With BEETLEDRIVE_DATA naming an empty folder:

    python manage.py shell -c "import runpy; runpy.run_path('THIS FILE')"

It is one night of Bunco that goes from phones to paper, and uses every stored field.
"""

import datetime
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from random import Random

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from events.access.services.organisers import local_organiser
from events.bookings.services import lines
from events.bookings.services.cancelling import Refund, cancel
from events.bookings.services.prices import save_extras
from events.bookings.services.takings import record_payment
from events.door.services import add_walk_ins
from events.models import Event, Extra, Line, Payment, Player, RaffleBook
from events.players.services import players, sharing
from events.prizes.queries import prize_results
from events.prizes.services import (
    choose_winners,
    describe_prize,
    reveal_prize,
    settle_disputes,
    show_results,
)
from events.raffle.services import add_book, draw, redraw
from events.rounds.queries.progress import current_round
from events.rounds.services import finish_event, next_round, start_event
from events.scores.queries.standings import leaderboard
from events.scores.queries.tables import sitting
from events.scores.services import cards, corrections
from events.seating.services import room
from events.seating.services.tables import close_table
from events.setup.services.events import call_interval, create_event, switch_scoring
from events.setup.services.rules import change_rules
from events.show.services import count_in, put_up_notice, record_shout, take_back_shout
from events.storage.services.archive import export_event
from events.storage.services.database import prepare_database
from scoring.games import load
from scoring.rules import Rules
from tests.nights import player, send, set_prices

HERE = Path(__file__).parent
prepare_database()
rules = Rules.usual(load("bunco"), rounds=5, partners=False, movement="up-and-down")
event = create_event(
    local_organiser(), "Sample Night", rules, seed=1, host_settles_ties=False
)
set_prices(event, Adult="2.50", Child="1.50", Family="6")
save_extras(event, [Extra(name="Supper", price=Decimal("4.50"))], [])


def card(name, by_round, base=0, **whole):
    owner = player(event, name)
    cards.save_card(event, owner, by_round, whole, base, "helper")


names = ["Siân", "Łukasz", *"CDEFGHIJ"]
players.add_players(event, [Player(name=name, team="Sample") for name in names])
family = [Player(name="K", age_group="adult"), Player(name="K", age_group="child")]
ticket = event.tickets.get(name="Family")
add_walk_ins(event, family, ticket, "cash", "helper")
supper = Line(kind="refreshments", name="Supper", quantity=2, price=9)
lines.add_extra(event, family[0].booking, supper, "helper")
lines.update_booking(event, family[0].booking, booker="K Sample", notes="No nuts")
(absent,) = add_walk_ins(event, [Player(name="M")], None, "cheque", "helper")
listed = {"people": [{"name": "M", "player": absent.number}], "received": "2.50"}
absent.booking.listings.create(reference="101", contents=listed)
cancel(event, [absent], refund=Refund("cash", Decimal(1), outside_tin=True))
record_payment(event, Payment(kind="expense", amount=Decimal(4), note="Tea", key="a"))
players.add_players(event, [Player(name="N")])
sharing.share_card(event, player(event, "E"), player(event, "N"))
room.seat_players(event)
players.update_player(event, player(event, "C"), fixed=True, notes="By the door")
players.update_player(event, player(event, "J"), group="Samples")

start_event(event)
count_in(event, 1)
take_back_shout(event, 1)
record_shout(event, 1, player(event, "Siân"), table=1)
call_interval(event, 10)
send(event, 1, 23, 7, 5, 3, confirmed=True)
tied = sitting(current_round(event), event.tables.get(number=2)).sides[1]
send(event, 2, 9, 9, 5, 3, confirmed=True, roll_offs=tied)
next_round(event, 1, movers={})
corrections.set_score(event, player(event, "I"), 1, {"total": 21, "buncos": 1})
send(event, 1, 22, 7, 5, 3, confirmed=True)
close_table(event, 2, 2)
players.add_players(event, [Player(name="L")], at_once=False)
change_rules(event, replace(event.rules, movement="mixer"))
players.withdraw_player(event, player(event, "H"))

change_rules(event, replace(event.rules, rounds=4))
switch_scoring(event, on_paper=True)
cards.note_spares_printed(event, 30)
players.stop_waiting_for_card(event, player(event, "F"), "helper", came=True)
card("Siân", {3: 21}, wins=1, buncos=1)
card("Łukasz", {}, total=40, wins=1)
cards.clear_card(event, player(event, "Łukasz"), 1, "organiser")
card("C", {}, total=60, wins=2, buncos=2)
card("D", {}, total=60, wins=2, buncos=2)
finish_event(event, current_round(event).number, played=3)
first = prize_results(event, leaderboard(event))[0]
choose_winners(event, first.prize, [first.undecided[0].number])
reveal_prize(event, first.prize.pk, True)
card("D", {}, base=1, total=61, wins=2, buncos=2)
settle_disputes(event, follow_scores=False)
describe_prize(event, event.prizes.first(), gift="a hamper", donor="a sample")
add_book(event, RaffleBook(colour="pink", first=1, last=50))
drawn = draw(event, from_players=False, prize="A cake", rng=Random(1))
redraw(event, drawn, Random(1))
put_up_notice(event, "A sample notice")
show_results(event, True)

# What is left is set directly, so that no field keeps its usual value throughout.
event.log.filter(pk=event.log.last().pk).update(for_the_desk=True)
event.prizes.filter(kind="wins").update(amount=5)
event.prizes.filter(kind="losses").update(share=50)
event.bookings.update(key="a", reference="ACD346")
event.players.filter(name="K").update(with_family=True)
Line.objects.filter(players__name="L").update(price=None, prepaid_by="bank")
event.list_memories.create(source="0", replies={"column swm": "price"}, fees={"1": "2"})
Event.objects.update(
    date=datetime.date(2026, 10, 3),
    venue="The Sample Hall",
    cause="a sample cause",
    rehearsal=True,
    paper_size="letter",
    card_layout="large",
    card_order="name",
    outlines=True,
    spare_cards=4,
    spare_squares=1,
    a3_chart=True,
    chart_for_each_table=True,
    slips_in_pack=True,
    child_certificates=True,
    adult_certificates=True,
    poster_shape="flyers",
    ink="black",
    ticket_count=40,
    first_ticket=101,
    language="cy",
    bilingual=True,
    time_zone="Europe/London",
    places=40,
    host_settles_ties=True,
    has_pot=True,
    screen="leaders",
    full_names=True,
    hidden_rounds=1,
    interval_ends=timezone.now(),
    one_prize_each=True,
    round_prize="a lolly",
    family_teams=True,
    expected_players=12,
    starts_at="19:00",
    ends_by="21:30",
    seconds_a_roll=5,
    minutes_between=2,
    interval_minutes=10,
    currency="€",
    cash_float=20,
    cash_counted=21,
    target=100,
    helpers_see_notes=True,
    show_raised=True,
    totals_first=True,
    how_to_book="Ask at the sample office",
    booking_link="https://tickets.example/sample",
)
(HERE / "event.json").write_text(export_event(event), encoding="utf-8")
dump = "\n".join(connection.connection.iterdump())
(HERE / "database.sql").write_text(dump + "\n", encoding="utf-8")
with (HERE / "standings.csv").open("w", encoding="utf-8", newline="") as file:
    call_command("standings", event.slug, stdout=file)
