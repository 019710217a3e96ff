"""The Seating page, and its buttons for seating and moving people and tables."""

from random import Random
from typing import Any

from django.contrib import messages
from django.http import HttpResponse

from events.core.queries.facts import field_facts, room_facts, score_facts, seat_facts
from events.core.queries.snapshot import snapshot
from events.core.views.guard import acting, visiting
from events.core.views.visit import Visit
from events.models import Event, Player, Round, Table
from events.players.queries.families import family_bookings, parted_children
from events.rounds.forms import RoundForm
from events.rounds.queries.progress import (
    current_round,
    seating_round,
    tables_by_player,
    tables_in,
)
from events.scores.queries.tables import Sitting, sittings
from events.seating.forms import FamiliesForm, MoveForm, SeatForm
from events.seating.queries.plan import (
    exchanged_next_tables,
    has_next_round,
    places,
    whereabouts,
)
from events.seating.queries.room import propose_moves
from events.seating.services import absentees, tables, together
from events.seating.services.room import (
    WhoPlayedWhere,
    move_players,
    round_to_change,
    swap_players,
)
from scoring.formats import listed
from scoring.seating import table_sizes

MOST_DIRECTED = 12  # moved players whose tables are named in the message


@visiting
@snapshot()
def seating(visit: Visit) -> HttpResponse:
    event = visit.event
    round = seating_round(event)
    playing = list(event.players.playing())
    closed_rounds = event.rounds.filter(status=Round.Status.CLOSED)
    context: dict[str, object] = {
        "round": round,
        "started": current_round(event) is not None,
        "closed_rounds": closed_rounds.filter(seats__isnull=False).distinct(),
        "playing": len(playing),
        "arrived": sum(player.arrived for player in playing),
        "room": room_facts(event),
        "has_families": family_bookings(event).exists(),
        "families_shown": field_facts(event, "families"),
    }
    if round and (seated := sittings(event, round)):
        context |= _room_context(visit, round, seated, playing)
    return visit.page("seating/seating.html", 200, **context)


@acting("seating")
def seat(visit: Visit) -> None:
    sent = visit.read(SeatForm)
    rng = None if sent["in_order"] else Random()
    together.seat_with_choice(visit.event, sent["families"], sent["tables"], rng)


@acting("seating")
def families(visit: Visit) -> HttpResponse:
    together.choose_family_seating(visit.event, visit.read(FamiliesForm)["families"])
    choice = visit.event.get_families_display()
    return visit.go_to("seating", say=f"Saved: {choice.lower()}. Nobody was moved.")


@acting("seating")
def seat_arrivals(visit: Visit) -> HttpResponse:
    absentees.leave_out_absentees(visit.event)
    news = "Those who are here are seated. For fewer, fuller tables, start again below."
    return visit.go_to("seating", say=news)


@acting("seating")
def move(visit: Visit) -> HttpResponse:
    event = visit.event
    sent = visit.read(MoveForm)
    were_in = tables_in(seating_round(event))
    is_swap = sent["swap"] is not None
    moved = [sent["player"][-1], sent["swap"]] if is_swap else sent["player"]
    try:
        _move_or_swap(event, sent, moved)
    except WhoPlayedWhere:
        return _ask_who_played_where(visit, sent, moved)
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


def _move_or_swap(event: Event, sent: dict[str, Any], players: list[int]) -> None:
    round, played = sent["round"], sent["played"]
    if sent["swap"] is None:
        moves = dict(zip(players, sent["table"]))
        move_players(event, round, moves, played=played)
    else:
        one, other = players
        swap_players(event, round, one, other, sent["chair"], played=played)


def _ask_who_played_where(
    visit: Visit, sent: dict[str, Any], numbers: list[int]
) -> HttpResponse:
    event = visit.event
    round = round_to_change(event, sent["round"])
    tables = tables_by_player(round)
    points = dict(round.scores.values_list("player__number", "points"))
    is_swap = sent["swap"] is not None
    next_tables = {}
    if is_swap:
        next_tables = exchanged_next_tables(event, round, *numbers)
    elif has_next_round(event, round):
        next_tables = dict(zip(numbers, sent["table"]))
    people = []
    for number, other in zip(numbers, reversed(numbers)):
        person = {
            "player": visit.player(number),
            "table": tables.get(number),
            "points": points.get(number),
            "next_table": next_tables.get(number),
            "other_points": points.get(other),
        }
        people.append(person)
    fields = [("player", number) for number in sent["player"]]
    fields += [("table", number) for number in sent["table"]]
    if is_swap:
        fields.append(("swap", sent["swap"]))
    return visit.page(
        "seating/who_played.html",
        round=round,
        people=people,
        fields=fields,
        is_swap=is_swap,
        can_wait=bool(next_tables),
        seats=seat_facts(round, numbers),
        scores=score_facts(round, numbers),
    )


def _room_context(
    visit: Visit, round: Round, seated: list[Sitting], playing: list[Player]
) -> dict[str, object]:
    event = visit.event
    seats = {seat.player.number: seat for at in seated for seat in at.seats}
    where = places(event)
    context: dict[str, object] = {
        "places": where,
        "tables": _tables_shown(event, seated),
        "unseated": [
            (player, where.get(player.number))
            for player in playing
            if player.number not in seats
        ],
    }
    if round.is_planned:
        context |= _families_context(event, round, seated)
    pick = visit.asked("pick")
    picked = next((player for player in playing if str(player.number) == pick), None)
    if picked:
        context["picked"] = picked
        context["picked_seat"] = seats.get(picked.number)
        context["seats"] = seat_facts(round, [player.number for player in playing])
    elif not event.finished:
        context |= _proposal_context(event, round, seated)
    return context


def _families_context(
    event: Event, round: Round, seated: list[Sitting]
) -> dict[str, object]:
    """Return the warnings about families to show before the cards are printed."""
    tables = [list(at.names) for at in seated]
    players = sum(map(len, tables))
    fewest = len(table_sizes(players, event.rules.seats)) if players > 1 else 1
    return {
        "nobody_moves": event.rules.lanes and not any(at.free_players for at in seated),
        "parted": parted_children(event, round, tables),
        "fewest_tables": fewest,
        "has_extra_tables": len(tables) > fewest,
    }


def _tables_shown(
    event: Event, seated: list[Sitting]
) -> list[tuple[Table, Sitting | None]]:
    """Return the open tables, and closed ones with players, each with its sitting."""
    by_number = {at.table.number: at for at in seated}
    shown = []
    for table in event.tables.all():
        at = by_number.get(table.number)
        if at or not table.closed:
            shown.append((table, at))
    return shown


def _proposal_context(
    event: Event, round: Round, seated: list[Sitting]
) -> dict[str, object]:
    proposal = propose_moves(event, round, use_empty_tables=True)
    if proposal is None:
        return {}
    sitting_at = {each.number: (each, at.table) for at in seated for each in at.players}
    proposed = []
    for number, destination in proposal.moves.items():
        player, table = sitting_at[number]
        proposed.append((player, table.number, destination))
    return {
        "proposal": proposal,
        "proposed": proposed,
        "proposed_seats": seat_facts(round, proposal.moves),
    }
