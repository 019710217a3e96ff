from random import Random

from django.contrib import messages
from django.http import HttpResponse

from events.queries.rounds import current_round, seating_round, tables_in
from events.queries.seating import propose_moves, whereabouts
from events.queries.snapshot import snapshot
from events.queries.tables import sittings
from events.services import door, tables
from events.services import seating as services
from events.views.access import Visit, acting, visiting
from scoring.words import listed


@visiting
@snapshot()
def seating(visit: Visit) -> HttpResponse:
    event, round = visit.event, seating_round(visit.event)
    seated = {at.table.number: at for at in sittings(event, round)} if round else {}
    seats = {seat.player.number: seat for at in seated.values() for seat in at.seats}
    homes = {
        player.number: number for number, at in seated.items() for player in at.players
    }
    playing = {player.number: player for player in event.playing}
    pick = visit.request.GET.get("pick", "")
    picked = playing.get(int(pick)) if pick.isdecimal() and len(pick) < 9 else None
    proposal = (
        propose_moves(event, round, use_empty_tables=True)
        if round and seated and not event.finished
        else None
    )
    open_tables = [(table, seated.get(table.number)) for table in event.tables.all()]
    moves = proposal.moves.items() if proposal else ()
    return visit.page(
        "organiser/seating.html",
        round=round,
        started=current_round(event) is not None,
        playing=len(playing),
        arrived=sum(player.arrived for player in playing.values()),
        tables=[(table, at) for table, at in open_tables if at or not table.closed]
        if seated
        else [],
        unseated=[player for number, player in playing.items() if number not in seats]
        if seated
        else [],
        picked=picked,
        picked_seat=seats.get(picked.number) if picked else None,
        proposal=proposal,
        proposed=[
            (seats[player].player, homes[player], table) for player, table in moves
        ],
    )


@acting("seating")
def seat(visit: Visit) -> None:
    tables = visit.number("tables") if visit.request.POST.get("tables") else None
    services.seat_players(
        visit.event, tables, rng=None if "in_order" in visit.request.POST else Random()
    )


@acting("seating")
def seat_arrivals(visit: Visit) -> HttpResponse:
    door.seat_arrivals(visit.event)
    return visit.go_to(
        "seating",
        say="Those who are here are seated. For fewer, fuller tables, start again below.",
    )


@acting("seating")
def move(visit: Visit) -> HttpResponse:
    event, round, posted = visit.event, visit.number("round"), visit.request.POST
    were_in = tables_in(seating_round(event))
    if "swap" in posted:
        services.swap_players(
            event,
            round,
            visit.number("player"),
            visit.number("swap"),
            posted.get("chair", ""),
        )
    else:
        services.move_players(
            event, round, dict(zip(visit.numbers("player"), visit.numbers("table")))
        )
    if reopened := sorted(were_in - tables_in(seating_round(event))):
        messages.warning(
            visit.request,
            f"The sheet for table {listed(reopened)} now needs its new player's score.",
        )
    moved = event.players.filter(
        number__in=[*visit.numbers("player"), *visit.numbers("swap")]
    )
    return visit.go_to("seating", say=whereabouts(event, list(moved[:12])))


@acting("seating")
def add_table(visit: Visit) -> None:
    tables.add_table(visit.event, visit.number("round"))


@acting("seating")
def close_table(visit: Visit, number: int) -> HttpResponse:
    event, round = visit.event, visit.number("round")
    players = list(
        event.players.filter(seats__round__number=round, seats__table__number=number)
    )
    tables.close_table(event, round, number)
    return visit.go_to(
        "seating", say=f"Table {number} is closed. {whereabouts(event, players)}"
    )
