"""What a family can do: book, accept an offer, change and cancel.

Each counts the places inside the event's lock, so no two can be given the last one.
"""

from decimal import Decimal

from events.bookings.services.lines import LARGEST_PRICE
from events.core.services.changes import OutOfDate, log
from events.core.services.limits import mailbox_of, network_of, take_daily_turn
from events.models import Event, Guest
from events.online.queries.guests import situation_of, situations
from events.online.queries.orders import order_of, total_for
from events.online.queries.room import free_places, is_taking_bookings, page_of, room_in
from events.online.services.bookings import (
    create_booking,
    empty_booking,
    update_booking,
)
from events.online.services.letters import write_to
from events.online.services.waiting import make_offers
from events.seating.services.replanning import rearranging
from scoring.errors import RuleError
from scoring.language import gettext

Status = Guest.Status

LONGEST_LIST = 500
# In a day. A whole school's families may book from its one address.
MOST_FROM_AN_ADDRESS = 1000
MOST_FOR_A_MAILBOX = 10
CHANGEABLE = ["name", "adults", "children", "extras", "team", "notes"]


def book(
    event: Event, party: Guest, total_shown: Decimal | None, address: str
) -> Guest | None:
    """Book a party, or put it on the waiting list if it does not fit.

    Return None if that name and email have booked already. They are then sent their
    link again, but it is not shown, since anyone could have typed the two.
    """
    with rearranging(event):
        if not is_taking_bookings(page_of(event)):
            raise RuleError(gettext("Bookings have closed."))
        _count_booking(party, address)
        if earlier := _booked_already(event, party):
            write_to([earlier])
            return None
        _expect_total(event, total_for(event, party), total_shown)
        _expect_to_fit_one_day(event, party)

        make_offers(event)  # those who are waiting come first
        party.event = event
        if party.size <= room_in(event).left:
            create_booking(event, party)
        else:
            _join_the_list(event, party)
        write_to([party])
        return party


def accept_offer(event: Event, guest: Guest, total_shown: Decimal | None) -> None:
    """Book the places that were offered, unless the organiser has since filled them."""
    with rearranging(event, guest):
        if situation_of(guest).status != Status.OFFERED:
            raise OutOfDate
        if not is_taking_bookings(page_of(event)):
            raise RuleError(gettext("Bookings have closed."))
        _expect_total(event, total_for(event, guest), total_shown)
        if guest.size <= free_places(event):
            create_booking(event, guest)
        else:
            guest.status, guest.offer_ends = Status.WAITING, None
            guest.save(update_fields=["status", "offer_ends"])
        write_to([guest])


def change_booking(
    event: Event, guest: Guest, party: Guest, total_shown: Decimal | None
) -> None:
    """Replace what a guest asked for. They keep their place on the waiting list."""
    with rearranging(event, guest):
        if not situation_of(guest).can_change:
            raise OutOfDate
        order = order_of(event, party, guest)
        _expect_total(event, order.total, total_shown)
        _expect_to_fit_one_day(event, party)
        if guest.status != Status.WAITING:
            _expect_room(event, more=party.size - guest.size)

        for field in CHANGEABLE:
            setattr(guest, field, getattr(party, field))
        guest.save()
        if guest.status == Status.BOOKED:
            update_booking(event, guest, order)
        log(event, "A family changed what it had asked for")
        write_to([guest])
        make_offers(event)


def cancel_booking(event: Event, guest: Guest) -> None:
    with rearranging(event, guest):
        if not situation_of(guest).can_cancel:
            raise OutOfDate
        if guest.booking:
            empty_booking(event, guest.booking)
        else:
            log(event, "A family left the waiting list")
        guest.status, guest.offer_ends = Status.CANCELLED, None
        guest.save(update_fields=["status", "offer_ends"])
        write_to([guest])
        make_offers(event)


def _count_booking(party: Guest, address: str) -> None:
    limits = {
        f"bookings from {network_of(address)}": MOST_FROM_AN_ADDRESS,
        f"bookings for {mailbox_of(party.email)}": MOST_FOR_A_MAILBOX,
    }
    if not take_daily_turn(limits):
        raise RuleError(
            gettext("That is too many bookings for one day. Ask the organiser.")
        )


def _booked_already(event: Event, party: Guest) -> Guest | None:
    with_that_email = event.guests.filter(email=party.email)
    namesakes = [
        each
        for each in with_that_email
        if each.name.casefold() == party.name.casefold()
    ]
    if not namesakes:
        return None
    standing = [each.guest for each in situations(event, namesakes) if not each.is_over]
    return standing[0] if standing else None


def _expect_total(event: Event, total: Decimal | None, shown: Decimal | None) -> None:
    if total and total > LARGEST_PRICE:
        raise RuleError(gettext("That is too large a booking. Ask the organiser."))
    if total and total != shown:
        raise RuleError(
            gettext(
                "That comes to %(amount)s. Nothing has been saved yet: check it, "
                "and press the button again.",
                amount=event.short_money(total),
            )
        )


def _expect_to_fit_one_day(event: Event, party: Guest) -> None:
    """Refuse a party that is larger than the event, since it would wait for ever."""
    if event.places and party.size > event.places:
        raise RuleError(gettext("That is too large a booking. Ask the organiser."))


def _expect_room(event: Event, more: int) -> None:
    left = room_in(event).left
    if more <= left:
        return
    if not left:
        raise RuleError(gettext("There are no more places, so nothing was changed."))
    raise RuleError(
        gettext(
            "There is room for only %(count)s more, so nothing was changed.", count=left
        )
    )


def _join_the_list(event: Event, party: Guest) -> None:
    if event.guests.filter(status=Status.WAITING).count() >= LONGEST_LIST:
        raise RuleError(gettext("The waiting list is full."))
    party.save()
    log(event, "A family joined the waiting list")
