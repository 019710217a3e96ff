"""The list of players, and each one's own page."""

from copy import copy

from django.http import HttpResponse

from events.bookings.queries.balances import balance_of
from events.bookings.views.ticket_news import TicketBefore
from events.core.forms.refusals import refusals_on
from events.core.services.changes import OutOfDate
from events.core.views.guard import acting, visiting, visiting_from
from events.core.views.visit import Visit
from events.importing.forms import ListForm
from events.importing.views import add_or_preview
from events.models import Event, Player, Round, Seat
from events.players.forms import BringBackForm, PlayerForm
from events.players.queries.roster import roster
from events.players.services import players as services
from events.players.services.sharing import card_holder
from events.rounds.forms import RoundForm
from events.rounds.queries.progress import current_round, started_rounds, unscored_seats
from events.scores.queries.tables import result_in_words
from events.scores.queries.teams import team_names
from events.seating.queries.plan import is_last_round, places, whereabouts
from events.seating.services.room import round_to_change, sit_out


@visiting
def players(visit: Visit) -> HttpResponse:
    event = visit.event
    form = ListForm(visit.posted, visit.request.FILES or None)
    if form.is_valid():
        with refusals_on(form):
            return add_or_preview(visit, form)
    return visit.form_page(
        "players/players.html",
        form=form,
        roster=roster(event),
        teams=team_names(event),
        started=current_round(event) is not None,
        is_last_round=is_last_round(event),
    )


@visiting_from("players")
def player(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    form = PlayerForm(visit.posted, instance=copy(player))
    if form.is_valid():
        before = TicketBefore.of(visit.event, player)
        with refusals_on(form):
            services.update_player(visit.event, player, **form.cleaned_data)
            where = whereabouts(visit.event, [player])
            news = before.news(player)
            if not news:
                return visit.go_to("players", say=f"Saved {where or player}")
            news = f"Saved {where or f'{player}.'} {news}"
            if before.balance.paid:  # the booking's page asks about any overpayment
                return visit.go_to("booking", before.balance.booking.pk, say=news)
            return visit.go_to("players", say=news)
        player = visit.player(number)  # the refused change may have altered this copy
    return visit.form_page(
        "players/player.html",
        form=form,
        player=player,
        balance=balance_of(visit.event, player.line.booking),
        teams=team_names(visit.event),
        holder=card_holder(player),
        has_played=services.has_played(player),
        place=places(visit.event).get(player.number),
        rounds=_points_by_round(visit.event, player),
        is_last_round=is_last_round(visit.event),
    )


@acting("players")
def withdraw(visit: Visit, number: int) -> HttpResponse:
    player = visit.player(number)
    services.withdraw_player(visit.event, player, may_have_played=True)
    news = f"{player} has left. Their scores stay in the standings."
    if _seat_without_a_score(player):
        return visit.go_to("played", number, say=news)
    return visit.go_to("players", say=news)


@visiting_from("players")
def played(visit: Visit, number: int) -> HttpResponse:
    """Ask whether a player who has left played the open round.

    Their table waits for their score unless the answer is no.
    """
    player = visit.player(number)
    seat = _seat_without_a_score(player)
    if visit.posted is None:
        if seat is None:
            return visit.go_to("players")
        return visit.page("players/played.html", player=player, seat=seat)
    round = round_to_change(visit.event, visit.read(RoundForm)["round"])
    if seat is None:
        raise OutOfDate
    sit_out(visit.event, round, player)
    return visit.go_to("players", say=f"{player} missed round {round.number}.")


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


def _seat_without_a_score(leaver: Player) -> Seat | None:
    if leaver.is_playing or leaver.event.on_paper:
        return None
    seats = unscored_seats().filter(player=leaver, round__status=Round.Status.OPEN)
    return seats.first()


def _points_by_round(event: Event, player: Player) -> list[tuple[Round, str | None]]:
    """Return each started round with the player's points in it.

    On paper, rounds with no seats are left out, since those scores are on the card.
    """
    rounds = started_rounds(event)
    if event.on_paper:
        rounds = rounds.exclude(seats=None)
    points = {
        score.round_id: result_in_words(event.rules.game, score.points, score.entry)
        for score in player.scores.all()
    }
    return [(round, points.get(round.pk)) for round in rounds]
