"""The list of players, and each one's own page."""

from copy import copy

from django.http import HttpResponse

from events.forms import refusals_on
from events.forms.bookings import ListForm
from events.forms.players import BringBackForm, PlayerForm
from events.importing.bookings import Reading, read_bookings
from events.importing.files import Row
from events.models import Player, Round
from events.queries.rounds import current_round, homes, seating_round
from events.queries.seating import whereabouts
from events.services import players as services
from events.views.access import acting, visiting, visiting_from
from events.views.organiser.bookings import preview
from events.views.visit import Visit
from scoring.words import counted

MOST_DIRECTED = 8  # new players whose tables are named in the message


@visiting
def players(visit: Visit) -> HttpResponse:
    event = visit.event
    form = ListForm(visit.posted, visit.request.FILES or None)
    if form.is_valid():
        data = form.cleaned_data
        reading = read_bookings(data["rows"])
        if data["file"] or not _is_just_names(data["rows"], reading):
            return preview(visit, data["rows"], reading, data["notes"])
        with refusals_on(form):
            return _add(visit, reading, at_once=not data["next_round"])
    round = seating_round(event)
    tables = homes(round) if round else {}
    return visit.form_page(
        "organiser/players.html",
        form=form,
        players=[(player, tables.get(player.number)) for player in event.players.all()],
        seated=bool(tables),
        started=current_round(event) is not None,
    )


@visiting_from("players")
def player(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    form = PlayerForm(visit.posted, instance=copy(player))
    if form.is_valid():
        with refusals_on(form):
            services.update_player(visit.event, player, **form.cleaned_data)
            where = whereabouts(visit.event, [player])
            return visit.go_to("players", say=f"Saved {where or player}")
        player = visit.player(number)  # the refusal undid any changes to this copy
    seats = player.seats.exclude(round__status=Round.Status.PLANNED)
    return visit.form_page(
        "organiser/player.html",
        form=form,
        player=player,
        has_played=services.has_played(player),
        seats=seats.select_related("round", "table").order_by("round__number"),
    )


@acting("players")
def withdraw(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    services.withdraw_player(visit.event, player)
    news = f"{player} has left. Their scores stay in the standings."
    return visit.go_to("players", say=news)


@acting("players")
def bring_back(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    at_once = not visit.read(BringBackForm)["next_round"]
    services.bring_back(visit.event, player, at_once)
    where = whereabouts(visit.event, [player])
    return visit.go_to("players", say=where or f"{player} is playing.")


@acting("players")
def remove(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    services.remove_player(visit.event, player)
    return visit.go_to("players", say=f"Removed {player.name}.")


def _is_just_names(rows: list[Row], reading: Reading) -> bool:
    """Those go straight in. Anything that had to be interpreted is shown first."""
    if reading.refusal or len(reading.headings) > 1:
        return False
    return len(reading.bookings) == len(rows)


def _add(visit: Visit, reading: Reading, at_once: bool) -> HttpResponse:
    new = [Player(name=booking.name) for booking in reading.bookings]
    added = services.add_players(visit.event, new, at_once)
    where = whereabouts(visit.event, added[:MOST_DIRECTED])
    return visit.go_to("players", say=f"Added {counted(len(added), 'player')}. {where}")
