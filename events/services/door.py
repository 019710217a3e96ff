"""From the bookings to the seats: importing, checking in and taking money."""

import hashlib
from collections.abc import Mapping, Sequence
from decimal import Decimal
from random import Random
from typing import Any

from events.importing.bookings import Booking
from events.models import Event, Payment, Player, Round, Ticket
from events.queries.rounds import homes, room, seating_round
from events.queries.takings import accounts, tickets_by_name
from events.services.arrivals import find_seats
from events.services.chairs import reseat
from events.services.changes import changing, expect_round, log
from events.services.plan import plan_arrivals
from events.services.players import add_players, bring_back, update_player
from events.services.replanning import rearranging
from events.services.seating import move_players, seat_players
from events.services.takings import record_payment
from scoring.errors import RuleError
from scoring.seating import even_out
from scoring.words import counted


def booked_names(event: Event) -> list[str]:
    """As in the list, so that a guest who was named at the door is matched again."""
    names = event.players.values_list("booked_as", "name")
    return [booked_as or name for booked_as, name in names]


def import_bookings(
    event: Event,
    bookings: Sequence[Booking],
    last_number: int,
    method: str = Payment.Method.BANK,
) -> list[Player]:
    """All or none.

    `last_number` was the latest player's when the bookings were matched to the event.
    """
    with changing(event):
        if last_number != event.last_player_number:
            raise RuleError(
                "Players have been added since this preview was made. Check it again."
            )
        if not bookings:
            return []
        tickets = tickets_by_name(event)
        added = add_players(event, [_player_for(each, tickets) for each in bookings])
        _record_booked_payments(event, added, bookings, method)
        return added


def check_in(event: Event, player: Player, by: str) -> None:
    with changing(event, player):
        if not player.arrived:
            _set_arrived(player, True)
            log(event, f"Checked in {player.token}", by=by)
        if player.is_playing:
            find_seats(event, [player], by=by)
        else:
            bring_back(event, player, by=by)


def undo_check_in(event: Event, player: Player, by: str) -> None:
    with changing(event, player):
        if player.arrived:
            _set_arrived(player, False)
            log(event, f"Undid the check-in of {player.token}", by=by)


def admit(
    event: Event,
    player: Player,
    by: str,
    method: str = "",
    amount: Decimal | None = None,
    details: Mapping[str, Any] | None = None,
) -> None:
    """Correct their details, check them in and, given a method, take their money."""
    details = details or {}
    with changing(event, player, details.get("ticket")):
        if details:
            update_player(event, player, by, **details)
        check_in(event, player, by)
        if method:
            take_payment(event, player, method, amount, "", by)


def take_payment(
    event: Event, player: Player, method: str, amount: Decimal | None, key: str, by: str
) -> None:
    """With no amount, whatever they owe, so that a second tap takes nothing."""
    with changing(event, player):
        (account,) = accounts(event, [player])
        if amount is None and not account.is_unpaid:
            return
        player.ticket = account.ticket
        player.save(update_fields=["ticket"])
        payment = Payment(
            player=player,
            kind=Payment.Kind.TICKETS,
            amount=account.owes if amount is None else amount,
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
    """Without a ticket, each has the one for their age. Without a method, they owe.

    A call that is repeated with the same key and the same people counts once.
    """
    party = _party_mark(key, people) if key else ""
    with changing(event, ticket):
        if party and (already := list(event.players.filter(added_with=party))):
            return already
        for person in people:
            person.arrived = True
            person.added_with = party
            person.ticket = ticket
        if ticket and ticket.for_family:
            for person in people[1:]:
                person.exempt = True
        added = add_players(event, people, by=by)
        if method:
            for person in added:
                take_payment(event, person, method, None, "", by)
        return added


def seat_arrivals(event: Event) -> None:
    """Before the start, leave out those who have not come, moving few of the rest."""
    with rearranging(event):
        expect_round(event, 0)
        if event.playing.filter(arrived=True).count() < 2:
            raise RuleError("Check in at least two players first.")
        not_here = event.playing.filter(arrived=False)
        absent = set(not_here.values_list("number", flat=True))
        not_here.update(status=Player.Status.AWAY)
        log(event, f"Left out {counted(len(absent), 'player')} who had not arrived")
        round = seating_round(event)
        if round and round.seats.exists():
            _close_up(event, round, absent)
        else:
            seat_players(event, rng=Random())


def _player_for(booking: Booking, tickets: dict[str, Ticket]) -> Player:
    named_ticket = tickets.get(booking.ticket.casefold())
    return Player(
        name=booking.name,
        booked_as=booking.name,
        age_group=booking.age_group,
        notes=booking.notes,
        ticket=named_ticket or tickets.get(booking.age_group),
    )


def _record_booked_payments(
    event: Event, players: list[Player], bookings: Sequence[Booking], usual_method: str
) -> None:
    payments = []
    for player, booking in zip(players, bookings):
        if booking.paid is not None:
            payment = Payment(
                event=event,
                player=player,
                kind=Payment.Kind.TICKETS,
                amount=booking.paid,
                method=booking.method or usual_method,
            )
            payments.append(payment)
    if payments:
        Payment.objects.bulk_create(payments)
        total = event.money(sum(payment.amount for payment in payments))
        action = f"Recorded {counted(len(payments), 'payment')} from a list"
        log(event, action, after=total)


def _set_arrived(player: Player, arrived: bool) -> None:
    player.arrived = arrived
    player.save(update_fields=["arrived"])


def _party_mark(key: str, people: Sequence[Player]) -> str:
    text = repr([key, *(person.name for person in people)])
    return hashlib.sha256(text.encode()).hexdigest()[:40]


def _close_up(event: Event, round: Round, absent: set[int]) -> None:
    # So that a latecomer can still have the table on their printed card.
    printed = {
        player: table for player, table in homes(round).items() if player in absent
    }
    plan_arrivals(event, round.number, printed)
    present = {}
    for table, players in room(round).items():
        present[table] = [number for number in players if number not in absent]
    reseat(event, round, present)
    staying = {player.number for player in event.playing if player.stays_put}
    move_players(event, round.number, even_out(present, event.rules.seats, staying))
    event.tables.exclude(number__in=room(round)).update(closed=True)
