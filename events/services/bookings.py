"""What a booking is for: its tickets and extras, at their agreed prices."""

from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

from django.db.models import Model, QuerySet

from events.models import Booking, Event, Line, Player, Ticket
from events.queries.accounts import NOTHING, account_of
from events.queries.facts import field_facts
from events.queries.prices import PriceList
from events.services.changes import OutOfDate, changing, log
from events.services.edits import as_typed, save_edits
from events.services.staleness import expect_as_shown
from scoring.errors import RuleError
from scoring.words import counted

MOST_EXTRAS = 50  # on one booking
LINE_FIELDS = ["name", "quantity", "price"]


def book(event: Event, players: Sequence[Player]) -> None:
    """Save the bookings and tickets that these unsaved players have been given.

    Anyone without a booking gets their own, and without a ticket the usual one.
    """
    prices = PriceList(event)
    for player in players:
        if not hasattr(player, "booking"):
            player.booking = Booking(event=event)
        if not hasattr(player, "line"):
            usual = prices.usual(player.age_group)
            player.line = Line.for_ticket(player.booking, usual)
    Booking.objects.bulk_create(_unsaved(player.booking for player in players))
    Line.objects.bulk_create(_unsaved(player.line for player in players))


def whose(booking: Booking) -> str:
    """For the history, which holds no names."""
    return whose_given(list(booking.players.all()[:1]))


def whose_given(players: Sequence[Player]) -> str:
    return f"{players[0].token}'s booking" if players else "a booking with no players"


def update_booking(event: Event, booking: Booking, **details: Any) -> None:
    with changing(event, booking):
        for edit in save_edits(event, booking, details):
            action = f"Changed {whose(booking)}: {edit.noun}"
            log(event, action, edit.before, edit.after, personal=True)


def change_ticket(event: Event, player: Player, ticket: Ticket, by: str) -> None:
    """At today's price. A ticket for several takes in the rest of their family too."""
    with changing(event, player, ticket):
        if player.line.ticket == ticket:
            return
        family = player.booking.players.filter(line__booking=player.booking)
        others = family.exclude(pk=player.pk)[: ticket.admits - 1]
        line = Line.for_ticket(player.line.booking, ticket)
        _put_on(event, [player, *others], line, by)


def waive(event: Event, player: Player, by: str) -> None:
    """They come free."""
    with changing(event, player):
        if player.line.price == 0:
            return
        free = Line(booking=player.line.booking, name="Free", admits=1, price=NOTHING)
        _put_on(event, [player], free, by)


def follow_age(event: Event, player: Player, by: str) -> None:
    """An unpaid ticket for the wrong age becomes the usual one for theirs."""
    usual = PriceList(event).usual(player.age_group)
    if usual and _for_another_age(usual).filter(players=player).exists():
        change_ticket(event, player, usual, by)


def follow_ages(event: Event, players: QuerySet[Player], age_group: str) -> None:
    """As `follow_age`, for many who are now of one age group."""
    usual = PriceList(event).usual(age_group)
    if usual is None:
        return
    lines = _for_another_age(usual).filter(pk__in=players.values("line"))
    if count := lines.update(ticket=usual, name=usual.name, price=usual.price):
        after = as_typed(f"{usual.name}, {price_in_words(event, usual.price)}")
        log(event, f"Changed {counted(count, 'unpaid ticket')}", after=after)


def _for_another_age(usual: Ticket) -> QuerySet[Line]:
    """The tickets for one person towards which nothing has been paid."""
    lines = Line.objects.filter(ticket__event=usual.event_id, admits__lte=1)
    unpaid = lines.filter(booking__payments=None)
    return unpaid.exclude(ticket__is_for__in=[usual.is_for, Ticket.For.ANYONE])


def add_extra(event: Event, booking: Booking, extra: Line, by: str) -> None:
    with changing(event, booking):
        if booking.lines.exclude(kind=Line.Kind.TICKETS).count() >= MOST_EXTRAS:
            raise RuleError(f"A booking can have up to {MOST_EXTRAS} extras.")
        extra.booking = booking
        extra.save()
        log(event, f"Added to {whose(booking)}", after=_in_words(event, extra), by=by)


def keep_as_donation(event: Event, booking: Booking, by: str) -> None:
    """Whatever they have paid above their prices."""
    with changing(event, booking):
        account = account_of(event, booking)
        expect_as_shown(account.facts)
        if not account.overpaid:
            raise OutOfDate
        gift = Line(kind=Line.Kind.DONATIONS, name="Donation", price=account.overpaid)
        add_extra(event, booking, gift, by)


def update_line(event: Event, line: Line, by: str, **details: Any) -> None:
    with changing(event, line):
        before = _in_words(event, line)
        if save_edits(event, line, details):
            action = f"Changed {whose(line.booking)}"
            log(event, action, before, _in_words(event, line), by)


def remove_line(event: Event, line: Line, by: str) -> None:
    """Anything that was paid for it is then shown as paid too much."""
    with changing(event, line):
        expect_as_shown(field_facts(line, *LINE_FIELDS))
        if line.players.exists():
            raise RuleError("Somebody is on that ticket, so it cannot be taken off.")
        log(event, f"Took off {whose(line.booking)}", _in_words(event, line), by=by)
        line.delete()


def _put_on(event: Event, players: list[Player], line: Line, by: str) -> None:
    """Tickets that this leaves with nobody on them are given up."""
    line.save()
    for player in players:
        old = player.line
        player.line = line
        player.save(update_fields=["line"])
        action = f"Changed {player.token}: ticket"
        log(event, action, _in_words(event, old), _in_words(event, line), by)
        if not old.players.exists():
            old.delete()


def _in_words(event: Event, line: Line) -> str:
    return as_typed(f"{line}, {price_in_words(event, line.price)}")


def price_in_words(event: Event, price: Decimal | None) -> str:
    return "no price yet" if price is None else event.money(price)


def _unsaved(rows: Iterable[Model]) -> list[Any]:
    """Each once. An unsaved row cannot be hashed, so they go by identity."""
    return list({id(row): row for row in rows if row.pk is None}.values())
