from copy import copy

from django.http import HttpResponse
from django.shortcuts import get_object_or_404

from events.forms import show_refusal
from events.forms.bookings import ListForm
from events.forms.players import PlayerForm
from events.importing.bookings import read_bookings
from events.models import Player, Round
from events.queries.rounds import current_round, seating_round
from events.queries.seating import whereabouts
from events.services import players as services
from events.views.access import Visit, acting, visiting
from events.views.organiser.bookings import preview
from scoring.errors import RuleError
from scoring.words import counted


@visiting
def players(visit: Visit) -> HttpResponse:
    event, form = visit.event, ListForm(visit.posted, visit.request.FILES or None)
    if form.is_valid():
        rows = form.cleaned_data["rows"]
        reading = read_bookings(rows)
        # Typed names go straight in. Anything that had to be interpreted is shown first.
        if (
            form.cleaned_data["file"]
            or reading.refusal
            or len(reading.headings) > 1
            or len(reading.bookings) != len(rows)
        ):
            return preview(visit, rows, reading, form.cleaned_data["notes"])
        try:
            new = [Player(name=booking.name) for booking in reading.bookings]
            added = services.add_players(
                event, new, at_once=not form.cleaned_data["next_round"]
            )
            return visit.go_to(
                "players",
                say=f"Added {counted(len(added), 'player')}. {whereabouts(event, added[:8])}",
            )
        except RuleError as error:
            show_refusal(form, error)
    round = seating_round(event)
    tables = dict(round.seats.values_list("player", "table__number")) if round else {}
    return visit.page(
        "organiser/players.html",
        422 if form.errors else 200,
        form=form,
        players=[(player, tables.get(player.pk)) for player in event.players.all()],
        seated=bool(tables),
        started=current_round(event) is not None,
    )


@visiting
def player(visit: Visit, number: int) -> HttpResponse:
    player = get_object_or_404(visit.event.players, number=number)
    form = PlayerForm(visit.posted, instance=copy(player))
    if form.is_valid():
        services.update_player(visit.event, player, **form.cleaned_data)
        return visit.go_to(
            "players", say=f"Saved {whereabouts(visit.event, [player]) or player}"
        )
    seats = player.seats.exclude(round__status=Round.Status.PLANNED)
    return visit.page(
        "organiser/player.html",
        422 if form.errors else 200,
        form=form,
        player=player,
        has_played=services.has_played(player),
        seats=seats.select_related("round", "table").order_by("round__number"),
    )


@acting("players")
def withdraw(visit: Visit, number: int) -> HttpResponse:
    player = get_object_or_404(visit.event.players, number=number)
    services.withdraw_player(visit.event, player)
    return visit.go_to(
        "players", say=f"{player} has left. Their scores stay in the standings."
    )


@acting("players")
def bring_back(visit: Visit, number: int) -> HttpResponse:
    player = get_object_or_404(visit.event.players, number=number)
    services.bring_back(
        visit.event, player, at_once="next_round" not in visit.request.POST
    )
    return visit.go_to(
        "players", say=whereabouts(visit.event, [player]) or f"{player} is playing."
    )


@acting("players")
def remove(visit: Visit, number: int) -> HttpResponse:
    player = get_object_or_404(visit.event.players, number=number)
    services.remove_player(visit.event, player)
    return visit.go_to("players", say=f"Removed {player.name}.")
