"""Bunco nights of four or eight, and what their phones send."""

from events.rounds.queries.progress import current_round
from events.scores.queries.tables import sitting
from scoring.games import load
from tests.clients import Client
from tests.nights import captain_url, make_night
from tests.pages import button

BUNCO = {"partners": True, "movement": "head-table", "ranking": "wins"}


def bunco_night(names="ABCD", rounds=1, **more):
    return make_night(names, game=load("bunco"), rounds=rounds, **BUNCO, **more)


def sides(event, table=1):
    return sitting(current_round(event), event.tables.get(number=table)).sides


def say_who_won(event, winner, table=1, **typed):
    """As the phone's own form sends it. `winner` is a side's first player."""
    sheet = button(Client().get(captain_url(event, table)), "Send scores")
    fields = {name.replace("_", "-", 1): value for name, value in typed.items()}
    return sheet.press(**{"p0-winner": winner, **fields})
