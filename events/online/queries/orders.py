"""The people, tickets and extras that a guest has asked for."""

from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING, balance_of, price_of
from events.bookings.queries.prices import PriceList, charges_for_entry
from events.core.typed_names import guest_of
from events.door.queries.walk_ins import Quote, quote
from events.models import Event, Extra, Guest, Line, Player


@dataclass(frozen=True)
class Order:
    """What is to be bought. Whatever a change leaves alone keeps its agreed price."""

    people: list[Player]  # unsaved
    tickets: Quote | None  # None if those already bought stand
    extras: dict[Extra, int]  # only those that are new, or changed in number
    replaced: list[Line]
    total: Decimal | None  # None while a ticket awaits its price


def order_of(event: Event, party: Guest, instead_of: Guest | None = None) -> Order:
    before, balance = Guest(), None
    if instead_of and instead_of.booking and instead_of.status == Guest.Status.BOOKED:
        before, balance = instead_of, balance_of(event, instead_of.booking)

    # An extra that has left the price list is not among these, so it stays as it was.
    extras = {
        extra: party.extras.get(str(extra.pk), 0)
        for extra in event.extras.all()
        if party.extras.get(str(extra.pk), 0) != before.extras.get(str(extra.pk), 0)
    }
    lines = balance.lines if balance else []
    changed_lines = {before.extra_lines.get(str(extra.pk)) for extra in extras}
    replaced = [line for line in lines if line.pk in changed_lines]
    total = sum((each.price * count for each, count in extras.items()), NOTHING)

    people = people_in(party)
    if balance and _head_count(before) == _head_count(party):
        tickets, is_known = None, not balance.awaits_a_price
    else:
        tickets = quote(PriceList(event), people, None, cheapest=True)
        is_known = tickets.is_priced or not charges_for_entry(event)
        replaced += [line for line in lines if line.kind == Line.Kind.TICKETS]
        total += tickets.total
    total += price_of(lines) - price_of(replaced)
    return Order(people, tickets, extras, replaced, total if is_known else None)


def people_in(party: Guest) -> list[Player]:
    """Return the party as players. Whoever booked is the first adult with no name."""
    adults = list(party.adults)
    named = {name.casefold() for name in [*adults, *party.children]}
    if "" in adults and party.name.casefold() not in named:
        adults[adults.index("")] = party.name
    ages = {Player.AgeGroup.ADULT: adults, Player.AgeGroup.CHILD: party.children}
    return [
        Player(name=name or guest_of(party.name), age_group=age_group, team=party.team)
        for age_group, names in ages.items()
        for name in names
    ]


def total_for(
    event: Event, party: Guest, instead_of: Guest | None = None
) -> Decimal | None:
    """Return what a party would owe in all, or None if that is not known yet."""
    return order_of(event, party, instead_of).total


def _head_count(party: Guest) -> tuple[int, int]:
    return len(party.adults), len(party.children)
