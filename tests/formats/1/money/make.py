"""How the files beside this one were made. It runs only under release 1.0.0.

From a checkout of that release, with BEETLEDRIVE_DATA naming an empty folder:

    python manage.py shell -c "import runpy; runpy.run_path('THIS FILE')"

It is one event with every way of paying, or not, that the release had. `report.csv`
is the treasurer's report as that release gave it.
"""

from decimal import Decimal
from pathlib import Path

from django.db import connection

from events.importing.bookings import read_bookings
from events.importing.files import read_rows
from events.models import Payment, Player
from events.queries.exports import report_rows
from events.services import door, players
from events.services.accounts import local_organiser
from events.services.archive import export_event
from events.services.database import prepare_database
from events.services.events import create_event
from events.services.takings import record_payment
from events.spreadsheets import as_csv
from scoring.rules import Rules

HERE = Path(__file__).parent
LIST = b"""\
Name,Adults,Children,Paid,Payment method
Family Sample,2,2,15.00,
Early Sample,1,0,3.00,cash
Free Sample,1,0,0.00,
Unpaid Sample,1,1,,
Later Sample,1,0,,
Removed Sample,1,0,5.00,card
"""
prepare_database()
event = create_event(local_organiser(), "Sample Night", Rules(), cash_float=20, seed=1)
for name, price in ("Adult", 5), ("Child", Decimal("2.50")), ("Family", 12):
    event.tickets.filter(name=name).update(price=price)


def who(name):
    return event.players.filter(name=name).first()


def walk_in(names, ticket, method):
    people = [Player(name=name, age_group="adult") for name in names]
    chosen = event.tickets.filter(name=ticket).first()
    door.add_walk_ins(event, people, chosen, method, names[0], "helper")


door.import_bookings(event, read_bookings(read_rows(LIST)[0]).bookings, 0)
players.update_player(event, who("Guest of Family Sample"), name="Named Sample")
players.remove_player(event, who("Removed Sample"))
door.take_payment(event, who("Later Sample"), "card", None, "", "helper")
players.add_players(event, [Player(name=name) for name in ("Typed", "Part", "Host")])
door.take_payment(event, who("Part"), "cash", Decimal(2), "part", "helper")
players.update_player(event, who("Host"), exempt=True)
walk_in(["Mum", "Bo", "Cy"], "Family", "cash")
walk_in(["Pair", "Friend"], None, "")
record_payment(event, Payment(kind="raffle", amount=Decimal("31.20"), key="raffle"))
record_payment(event, Payment(kind="expense", amount=Decimal("7.45"), key="milk"))

(HERE / "event.json").write_text(export_event(event), encoding="utf-8")
(HERE / "report.csv").write_text(as_csv(report_rows(event)), encoding="utf-8")
dump = "\n".join(connection.connection.iterdump())
(HERE / "database.sql").write_text(dump + "\n", encoding="utf-8")
