"""The people, tickets and extras that a guest has asked for, at today's prices."""

from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import NOTHING, balance_of
from events.bookings.queries.prices import PriceList, charges_for_entry
from events.core.typed_names import guest_of
from events.door.queries.walk_ins import Quote, quote
from events.models import Event, Extra, Guest, Player


@dataclass(frozen=True)
class Order:
    people: list[Player]  # unsaved
    tickets: Quote
    extras: dict[Extra, int]
    total: Decimal | None  # None while a ticket awaits its price


def order_of(event: Event, party: Guest) -> Order:
    people = people_in(party)
    tickets = quote(PriceList(event), people, None, cheapest=True)
    extras = {}
    for extra in event.extras.all():
        if quantity := party.extras.get(str(extra.pk)):
            extras[extra] = quantity
    for_extras = sum((each.price * count for each, count in extras.items()), NOTHING)
    is_known = tickets.is_priced or not charges_for_entry(event)
    return Order(
        people, tickets, extras, tickets.total + for_extras if is_known else None
    )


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


def keeps_its_prices(guest: Guest, party: Guest) -> bool:
    """Whether a change leaves what was bought alone, as one to names or notes does."""

    def bought(each: Guest) -> object:
        return len(each.adults), len(each.children), each.extras

    return guest.status == Guest.Status.BOOKED and bought(guest) == bought(party)


def total_for(
    event: Event, party: Guest, instead_of: Guest | None = None
) -> Decimal | None:
    """Return what a party would owe in all, or None if that is not known yet."""
    if instead_of and instead_of.booking and keeps_its_prices(instead_of, party):
        balance = balance_of(event, instead_of.booking)
        return None if balance.awaits_a_price else balance.due
    return order_of(event, party).total
