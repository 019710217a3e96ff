"""The room: seating it, and moving people and tables."""

from random import Random

from django.contrib import messages
from django.http import HttpResponse

from events.forms.desk import RoundForm
from events.forms.seating import MoveForm, SeatForm
from events.models import Event, Player, Round, Table
from events.queries.facts import room_facts, seat_facts
from events.queries.rounds import current_round, seating_round, tables_in
from events.queries.seating import propose_moves, whereabouts
from events.queries.snapshot import snapshot
from events.queries.tables import Sitting, sittings
from events.services import door, tables
from events.services import seating as services
from events.views.access import acting, visiting
from events.views.visit import Visit
from scoring.words import listed

MOST_DIRECTED = 12  # moved players whose tables are named in the message


@visiting
@snapshot()
def seating(visit: Visit) -> HttpResponse:
    event = visit.event
    round = seating_round(event)
    playing = list(event.playing)
    context: dict[str, object] = {
        "round": round,
        "started": current_round(event) is not None,
        "playing": len(playing),
        "arrived": sum(player.arrived for player in playing),
        "room": room_facts(event),
    }
    if round and (seated := sittings(event, round)):
        context |= _room(visit, round, seated, playing)
    return visit.page("organiser/seating.html", 200, **context)


@acting("seating")
def seat(visit: Visit) -> None:
    sent = visit.read(SeatForm)
    rng = None if sent["in_order"] else Random()
    services.seat_players(visit.event, sent["tables"], rng)


@acting("seating")
def seat_arrivals(visit: Visit) -> HttpResponse:
    door.seat_arrivals(visit.event)
    news = "Those who are here are seated. For fewer, fuller tables, start again below."
    return visit.go_to("seating", say=news)


@acting("seating")
def move(visit: Visit) -> HttpResponse:
    event = visit.event
    sent = visit.read(MoveForm)
    were_in = tables_in(seating_round(event))
    if sent["swap"] is None:
        moved = sent["player"]
        services.move_players(event, sent["round"], dict(zip(moved, sent["table"])))
    else:
        one, other = moved = sent["player"][-1], sent["swap"]
        services.swap_players(event, sent["round"], one, other, sent["chair"])
    if reopened := sorted(were_in - tables_in(seating_round(event))):
        messages.warning(
            visit.request,
            f"The sheet for table {listed(reopened)} now needs its new player's score.",
        )
    players = list(event.players.filter(number__in=moved)[:MOST_DIRECTED])
    return visit.go_to("seating", say=whereabouts(event, players))


@acting("seating")
def add_table(visit: Visit) -> None:
    tables.add_table(visit.event, visit.read(RoundForm)["round"])


@acting("seating")
def close_table(visit: Visit, number: int) -> HttpResponse:
    event = visit.event
    round_number = visit.read(RoundForm)["round"]
    players = list(
        event.players.filter(
            seats__round__number=round_number, seats__table__number=number
        )
    )
    tables.close_table(event, round_number, number)
    where = whereabouts(event, players)
    return visit.go_to("seating", say=f"Table {number} is closed. {where}")


def _room(
    visit: Visit, round: Round, seated: list[Sitting], playing: list[Player]
) -> dict[str, object]:
    event = visit.event
    seats = {seat.player.number: seat for at in seated for seat in at.seats}
    context: dict[str, object] = {
        "tables": _tables_shown(event, seated),
        "unseated": [player for player in playing if player.number not in seats],
    }
    pick = visit.asked("pick")
    picked = next((player for player in playing if str(player.number) == pick), None)
    if picked:
        context["picked"] = picked
        context["picked_seat"] = seats.get(picked.number)
        context["seats"] = seat_facts(round, [player.number for player in playing])
    elif not event.finished:
        context |= _proposal(event, round, seated)
    return context


def _tables_shown(
    event: Event, seated: list[Sitting]
) -> list[tuple[Table, Sitting | None]]:
    """The open ones, and closed ones that still have players."""
    by_number = {at.table.number: at for at in seated}
    shown = []
    for table in event.tables.all():
        at = by_number.get(table.number)
        if at or not table.closed:
            shown.append((table, at))
    return shown


def _proposal(event: Event, round: Round, seated: list[Sitting]) -> dict[str, object]:
    proposal = propose_moves(event, round, use_empty_tables=True)
    if proposal is None:
        return {}
    places = {each.number: (each, at.table) for at in seated for each in at.players}
    proposed = []
    for number, destination in proposal.moves.items():
        player, table = places[number]
        proposed.append((player, table.number, destination))
    return {
        "proposal": proposal,
        "proposed": proposed,
        "proposed_seats": seat_facts(round, proposal.moves),
    }
