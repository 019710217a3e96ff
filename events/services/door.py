"""From the bookings to the seats: importing, checking in and taking money."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random

from events.importing.bookings import Booking
from events.models import Event, Payment, Player, Ticket
from events.queries.rounds import room, seating_round
from events.queries.takings import accounts
from events.services import routes
from events.services.arrivals import find_seats
from events.services.chairs import reseat
from events.services.changes import changing, expect_round, log
from events.services.players import add_players, bring_back
from events.services.seating import move_players, seat_players
from events.services.takings import record_payment
from scoring.errors import RuleError
from scoring.seating import even_out
from scoring.words import counted


def booked_names(event: Event) -> list[str]:
    """As they were in the list, so that a guest who was named at the door is not imported again."""
    return [
        booked or name
        for booked, name in event.players.values_list("booked_as", "name")
    ]


def import_bookings(
    event: Event,
    bookings: Sequence[Booking],
    last_number: int,
    method: str = Payment.Method.BANK,
) -> list[Player]:
    """All or none. `last_number` is the latest player when the bookings were matched against the event."""
    with changing(event):
        if last_number != event.last_player_number:
            raise RuleError(
                "Players have been added since this preview was made. Check it again."
            )
        tickets = {ticket.name.casefold(): ticket for ticket in event.tickets.all()}
        players = [
            Player(
                name=each.name,
                booked_as=each.name,
                age_group=each.age_group,
                notes=each.notes,
                ticket=tickets.get(each.ticket.casefold())
                or tickets.get(each.age_group),
            )
            for each in bookings
        ]
        added = add_players(event, players) if players else []
        Payment.objects.bulk_create(
            Payment(
                event=event,
                player=player,
                kind=Payment.Kind.TICKETS,
                amount=each.paid,
                method=each.method or method,
            )
            for player, each in zip(added, bookings)
            if each.paid is not None
        )
        return added


def check_in(event: Event, player: Player, by: str) -> None:
    with changing(event):
        if event.players.filter(pk=player.pk, arrived=False).update(arrived=True):
            log(event, f"Checked in {player.token}", by=by)
        player.refresh_from_db()
        if player.is_playing:
            find_seats(event, [player], by=by)
        else:
            bring_back(event, player, by=by)


def undo_check_in(event: Event, player: Player, by: str) -> None:
    with changing(event):
        if event.players.filter(pk=player.pk, arrived=True).update(arrived=False):
            log(event, f"Undid the check-in of {player.token}", by=by)


def take_payment(
    event: Event, player: Player, method: str, amount: Decimal | None, key: str, by: str
) -> None:
    """With no amount, whatever they owe, so that a second tap takes nothing."""
    with changing(event):
        account = accounts(event, [event.players.get(pk=player.pk)])[0]
        if amount is not None or account.is_unpaid:
            event.players.filter(pk=player.pk).update(ticket=account.ticket)
            due = account.owes if amount is None else amount
            payment = Payment(
                player=player,
                kind=Payment.Kind.TICKETS,
                amount=due,
                method=method,
                key=key,
            )
            record_payment(event, payment, by)


def add_walk_ins(
    event: Event,
    people: Sequence[Player],
    ticket: Ticket | None,
    method: str,
    key: str,
    by: str,
) -> list[Player]:
    """Without a ticket, each has the one for their age. Without a method, they have not paid yet."""
    with changing(event):
        if already := list(event.players.filter(added_with=key)):
            return already
        for index, person in enumerate(people):
            person.arrived, person.added_with, person.ticket = True, key, ticket
            person.exempt = bool(index and ticket and ticket.for_family)
        added = add_players(event, people, by=by)
        for person in added if method else ():
            take_payment(event, person, method, None, "", by)
        return added


def seat_arrivals(event: Event) -> None:
    """Before the start, leave out those who have not come, moving as few of the others as can be."""
    with changing(event):
        expect_round(event, 0)
        if event.playing.filter(arrived=True).count() < 2:
            raise RuleError("Check in at least two players first.")
        absent = set(
            event.playing.filter(arrived=False).values_list("number", flat=True)
        )
        event.playing.filter(arrived=False).update(status=Player.Status.AWAY)
        log(event, f"Left out {counted(len(absent), 'player')} who had not arrived")
        round = seating_round(event)
        if round is None or not (printed := room(round)):
            seat_players(event, rng=Random())
            return
        for (
            table,
            players,
        ) in (
            printed.items()
        ):  # so that a latecomer can still have the table on their card
            event.players.filter(number__in=absent.intersection(players)).update(
                joins=table
            )
        present = {
            table: [number for number in players if number not in absent]
            for table, players in printed.items()
        }
        reseat(event, round, present)
        fixed = {player.number for player in event.playing if player.stays_put}
        move_players(event, 1, even_out(present, event.rules.seats, fixed))
        event.tables.exclude(number__in=room(round)).update(closed=True)
        routes.fill_gaps(event, round)
