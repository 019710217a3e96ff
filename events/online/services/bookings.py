"""Keeping an ordinary booking in step with what its guest has asked for."""

from events.bookings.queries.balances import balance_of
from events.bookings.services.cancelling import remove_players
from events.bookings.services.lines import add_extra, booking_in_history
from events.core.services.changes import log
from events.door.queries.walk_ins import Quote
from events.models import Booking, Event, Guest, Line, Player, Role
from events.models.keys import new_code
from events.online.queries.guests import booking_digest
from events.online.queries.orders import Order, order_of
from events.players.services.players import add_players, update_player


def create_booking(event: Event, guest: Guest) -> None:
    order = order_of(event, guest)
    guest.booking = event.bookings.create(reference=_free_reference(event))
    guest.status = Guest.Status.BOOKED
    guest.offer_ends = None
    update_booking(event, guest, order)


def update_booking(event: Event, guest: Guest, order: Order) -> None:
    """Make the booking match its guest. Those who stay keep their numbers and seats."""
    booking = guest.booking
    assert booking
    booking.booker, booking.notes = guest.name, guest.notes
    booking.save(update_fields=["booker", "notes"])

    pairs, leaving = _paired(order.people, list(booking.players.all()))
    if order.tickets:
        _give_tickets(booking, order.tickets)
    for wanted, player in pairs:
        update_player(event, player, Role.GUEST, name=wanted.name, team=wanted.team)
        if order.tickets:
            player.line = wanted.line
            player.save(update_fields=["line"])
    if leaving:
        remove_players(event, leaving)
    kept = {id(wanted) for wanted, _ in pairs}
    if new := [person for person in order.people if id(person) not in kept]:
        add_players(event, new, by=Role.GUEST)
    _replace_lines(event, guest, booking, order)

    balance = balance_of(event, booking)
    guest.player_numbers = [player.number for player in balance.players]
    guest.as_booked = booking_digest(balance)
    guest.save()


def empty_booking(event: Event, booking: Booking) -> None:
    """Remove a booking's people and what they bought.

    Anything paid stays, and shows as overpaid, for the organiser to refund or keep.
    """
    log(event, f"Cancelled {booking_in_history(booking)} online")
    remove_players(event, list(booking.players.all()))
    booking.lines.filter(cancelled=False).exclude(kind=Line.Kind.DONATIONS).delete()


def _free_reference(event: Event) -> str:
    while True:
        reference = new_code()
        if not event.bookings.filter(reference__contains=reference).exists():
            return reference


def _paired(
    wanted: list[Player], present: list[Player]
) -> tuple[list[tuple[Player, Player]], list[Player]]:
    """Pair people with players of their age, by name first, and list spare players."""
    pairs: list[tuple[Player, Player]] = []
    unpaired = list(wanted)
    for by_name in True, False:
        waiting, unpaired = unpaired, []
        for person in waiting:
            alike = [each for each in present if each.age_group == person.age_group]
            if by_name:
                alike = [each for each in alike if each.name == person.name]
            if alike:
                pairs.append((person, alike[0]))
                present = [each for each in present if each != alike[0]]
            else:
                unpaired.append(person)
    return pairs, present


def _give_tickets(booking: Booking, tickets: Quote) -> None:
    for sale in tickets.sales:
        line = Line.for_ticket(booking, sale.ticket)
        line.save()
        for person in sale.holders:
            person.booking, person.line = booking, line


def _replace_lines(event: Event, guest: Guest, booking: Booking, order: Order) -> None:
    booking.lines.filter(pk__in=[line.pk for line in order.replaced]).delete()
    for extra, quantity in order.extras.items():
        if quantity:
            price = extra.price * quantity
            line = Line(
                kind=extra.kind, name=extra.name, quantity=quantity, price=price
            )
            add_extra(event, booking, line, Role.GUEST)
            guest.extra_lines[str(extra.pk)] = line.pk
    if order.replaced:
        due = event.money(balance_of(event, booking).due)
        log(event, f"Changed {booking_in_history(booking)} online", after=due)
