"""How each guest's booking stands, in words that their page and their mail share."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.utils import timezone

from events.bookings.queries.balances import NOTHING, Balance, balances
from events.core.queries.facts import digest
from events.core.queries.snapshot import snapshot
from events.core.spreadsheets import Rows
from events.models import BookingPage, Event, Guest, Player
from events.online.queries.room import has_begun, is_taking_bookings, page_of
from scoring.formats import clock_time, full_date
from scoring.language import gettext, ngettext

Status = Guest.Status


@dataclass(frozen=True)
class Situation:
    guest: Guest
    page: BookingPage
    players: list[Player]  # those whom they booked, and who are still on the list
    # None if the organiser has mixed their booking with other people, whose money and
    # places are not theirs to see or change.
    balance: Balance | None
    position: int  # on the waiting list

    @property
    def status(self) -> str:
        """The stored status, allowing for what has happened since."""
        guest = self.guest
        if guest.status == Status.BOOKED and not self.players:
            return Status.CANCELLED
        has_run_out = guest.offer_ends and guest.offer_ends <= timezone.now()
        return (
            Status.LAPSED
            if guest.status == Status.OFFERED and has_run_out
            else guest.status
        )

    @property
    def is_over(self) -> bool:
        return self.status in (Status.CANCELLED, Status.LAPSED)

    @property
    def is_in_the_queue(self) -> bool:
        return self.status in (Status.WAITING, Status.OFFERED)

    @property
    def size(self) -> int:
        return len(self.players) or self.guest.size

    @property
    def reference(self) -> str:
        return self.balance.booking.reference.partition(" ")[0] if self.balance else ""

    @property
    def owes(self) -> Decimal:
        is_known = self.balance and not self.balance.awaits_a_price
        return self.balance.owes if self.balance and is_known else NOTHING

    @property
    def can_cancel(self) -> bool:
        if self.status != Status.BOOKED:
            return self.is_in_the_queue
        has_come = any(player.arrived for player in self.players)
        return bool(self.balance) and not (has_come or has_begun(self.page.event))

    @property
    def can_change(self) -> bool:
        """Whether a change would undo nothing that the organiser has done since."""
        if not (self.can_cancel and is_taking_bookings(self.page)):
            return False
        return not self.balance or booking_digest(self.balance) == self.guest.as_booked

    @property
    def headline(self) -> str:
        match self.status:
            case Status.BOOKED:
                return ngettext(
                    "You have booked %(count)s place",
                    "You have booked %(count)s places",
                    self.size,
                )
            case Status.WAITING:
                return gettext("You are on the waiting list")
            case Status.OFFERED:
                return gettext("There is room for you now")
            case Status.LAPSED:
                return gettext("The offer has run out")
        return gettext("Your booking is cancelled")

    @property
    def explanation(self) -> str:
        if self.status == Status.WAITING:
            if not is_taking_bookings(self.page):
                return gettext("Bookings have closed.")
            return gettext(
                "There were not enough places, "
                "so nothing is booked and there is nothing to pay. "
                "You are number %(position)s on the list. "
                "If there is room for you all, we will email you.",
                position=self.position,
            )
        if self.status == Status.OFFERED and self.guest.offer_ends:
            return gettext(
                "Nothing is booked until you accept. The offer ends on %(moment)s.",
                moment=in_words(self.guest.offer_ends, self.page.event),
            )
        return self._money

    @property
    def _money(self) -> str:
        balance, event = self.balance, self.page.event
        if balance is None:
            is_booked = self.status == Status.BOOKED
            return (
                gettext("Ask the organiser if there is anything to pay.")
                if is_booked
                else ""
            )
        if balance.awaits_a_price:
            return gettext("The organiser will tell you the price.")
        if balance.owes:
            return gettext(
                "There is %(amount)s to pay.", amount=event.short_money(balance.owes)
            )
        if balance.overpaid:
            return gettext(
                "You have paid %(amount)s too much. Ask the organiser about a refund.",
                amount=event.short_money(balance.overpaid),
            )
        if self.is_over:
            return ""
        return (
            gettext("You have paid. Thank you!")
            if balance.paid
            else gettext("There is nothing to pay.")
        )


def in_words(moment: datetime, event: Event) -> str:
    """Word a moment as the event's own clocks show it."""
    local = moment.astimezone(event.zone)
    return gettext(
        "%(date)s at %(time)s",
        date=full_date(local.date()),
        time=clock_time(local.time()),
    )


def booking_digest(balance: Balance) -> str:
    """Sum up what a guest's change would overwrite. Payments are no part of it."""
    people = [
        (each.pk, each.name, each.age_group, each.team) for each in balance.players
    ]
    # A ticket that is priced later, from the price list, has not been altered.
    lines = [
        (line.pk, line.quantity, None if line.price == line.list_price else line.price)
        for line in balance.lines
    ]
    return digest([balance.booking.booker, balance.booking.notes, people, lines])


def situation_of(guest: Guest) -> Situation:
    return situations(guest.event, [guest])[0]


@snapshot()
def situations(event: Event, guests: Sequence[Guest]) -> list[Situation]:
    page = page_of(event)
    bookings = [guest.booking_id for guest in guests if guest.booking_id]
    by_booking = {each.booking.pk: each for each in balances(event, bookings)}
    numbers = [number for guest in guests for number in guest.player_numbers]
    players = {each.number: each for each in event.players.filter(number__in=numbers)}
    carried = event.players.filter(line__booking__in=bookings)
    ticket_holders: dict[int, set[int]] = {pk: set() for pk in bookings}
    for booking, number in carried.values_list("line__booking", "number"):
        ticket_holders[booking].add(number)
    waiting = event.guests.filter(status=Status.WAITING).values_list("pk", flat=True)
    positions = {pk: position for position, pk in enumerate(waiting, 1)}

    found = []
    for guest in guests:
        own = {number for number in guest.player_numbers if number in players}
        balance = by_booking.get(guest.booking_id or 0)
        if balance:
            family = {player.number for player in balance.players}
            if not own == family == ticket_holders[balance.booking.pk]:
                balance = None
        theirs = [players[number] for number in sorted(own)]
        found.append(
            Situation(guest, page, theirs, balance, positions.get(guest.pk, 0))
        )
    return found


def everyone(event: Event) -> list[Situation]:
    return situations(event, list(event.guests.all()))


def guests_rows(event: Event) -> Rows:
    yield ["name", "email", "status", "people", "reference", "owes", "class", "notes"]
    for each in everyone(event):
        guest = each.guest
        yield [
            guest.name,
            guest.email,
            str(each.status),
            each.size,
            each.reference,
            each.owes,
            guest.team,
            guest.notes,
        ]
