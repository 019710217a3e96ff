"""What is new in an order since it was last listed. Only that is ever applied."""

from collections import defaultdict
from dataclasses import dataclass, replace
from decimal import Decimal

from events.importing.listings import Listed, ListedExtra, ListedPerson
from events.importing.matching import Match, Pair, name_key
from events.importing.orders import NOTHING, Extra

DETAILS = ["name", "age_group", "notes", "team"]


@dataclass(frozen=True)
class News:
    extras: list[Extra]
    dropped_extras: list[str]
    # How far the agreed total has risen. None if there is no total to compare.
    rise: Decimal | None
    payment: Decimal
    refund: Decimal


def news_in(match: Match) -> News:
    order = match.order
    before = match.before
    extras, dropped_extras = _compare_extras(order.extras, before.extras)
    rise = None
    paid_by_the_dropped = NOTHING
    if before.agreed is not None and order.is_priced:
        difference = order.total - before.agreed
        # A row that was cancelled can hide one that was added.
        dropped = match.dropped if order.is_paid_by_row else []
        hidden = sum((person.price for person in dropped), NOTHING)
        added = _price_of_new_tickets(match)
        added += sum(extra.price or NOTHING for extra in extras)
        rise = max(difference, min(difference + hidden, added), NOTHING)
        paid = sum((person.paid for person in dropped), NOTHING)
        paid_by_the_dropped = min(paid, rise - difference)

    still_listed = max(before.received - paid_by_the_dropped, NOTHING)
    payment = max((order.received or NOTHING) - still_listed, NOTHING)
    refund = max(order.refunded - before.refunded, NOTHING)
    return News(extras, dropped_extras, rise, payment, refund)


def new_details(pair: Pair) -> dict[str, str]:
    """What this list gives that no list has given before."""
    details = {}
    for detail in DETAILS:
        value = getattr(pair.person, detail)
        known = []
        if pair.listed:
            known = [getattr(pair.listed, detail), *pair.listed.was]
        if value and value not in known:
            details[detail] = value
    return details


def listed_after(match: Match, news: News) -> Listed:
    """Its people are in the order of `match.pairs`, and then those who were dropped."""
    order = match.order
    after = match.before
    after.booker = order.booker
    after.notes = order.notes or after.notes
    after.people = _people_after(match)
    after.extras = _extras_after(after.extras, news.extras)
    if after.agreed is not None:
        after.agreed += news.rise or NOTHING
    elif order.is_priced:
        after.agreed = order.total
    after.received += news.payment
    after.refunded += news.refund
    return after


def _people_after(match: Match) -> list[ListedPerson]:
    own_prices = {}
    for ticket in match.order.tickets:
        if len(ticket.people) == 1:
            own_prices[id(ticket.people[0])] = ticket.price or NOTHING

    people = []
    for pair, share in zip(match.pairs, match.order.shares()):
        earlier = pair.listed or ListedPerson(pair.name, pair.player)
        person = replace(earlier, player=pair.player, was=list(earlier.was))
        for detail, value in new_details(pair).items():
            if getattr(person, detail) not in ("", value):
                person.was.append(getattr(person, detail))
            setattr(person, detail, value)
        price = own_prices.get(id(pair.person), NOTHING)
        person.price = max(person.price, price)
        person.paid = max(person.paid, min(price, share or NOTHING))
        person.is_dropped = False
        people.append(person)
    return people + [replace(person, is_dropped=True) for person in match.dropped]


def _price_of_new_tickets(match: Match) -> Decimal:
    new = {id(pair.person) for pair in match.pairs if pair.listed is None}
    price = NOTHING
    for ticket in match.order.tickets:
        if all(id(person) in new for person in ticket.people):
            price += ticket.price or NOTHING
    return price


def _compare_extras(
    extras: list[Extra], listed: list[ListedExtra]
) -> tuple[list[Extra], list[str]]:
    """What has been added, and the names of those that there are fewer of."""
    known = {name_key(extra.name): extra for extra in _extras_after(listed, [])}
    alike = defaultdict(list)
    for extra in extras:
        alike[name_key(extra.name)].append(extra)

    added = []
    for key, group in alike.items():
        earlier = known.get(key, ListedExtra(""))
        quantity = sum(extra.quantity for extra in group) - earlier.quantity
        prices = [extra.price for extra in group if extra.price is not None]
        price = max(sum(prices) - earlier.price, NOTHING) if prices else None
        is_bigger_gift = group[0].kind == "donations" and price
        if quantity > 0 or is_bigger_gift:
            added.append(replace(group[0], quantity=max(quantity, 1), price=price))

    dropped = []
    for key, earlier in known.items():
        quantity = sum(extra.quantity for extra in alike[key])
        is_a_gift = quantity and alike[key][0].kind == "donations"
        if quantity < earlier.quantity and not is_a_gift:
            dropped.append(earlier.name)
    return added, dropped


def _extras_after(listed: list[ListedExtra], added: list[Extra]) -> list[ListedExtra]:
    totals: dict[str, ListedExtra] = {}
    extras: list[ListedExtra | Extra] = [*listed, *added]
    for extra in extras:
        total = totals.setdefault(name_key(extra.name), ListedExtra(extra.name))
        total.quantity += extra.quantity
        total.price += extra.price or NOTHING
    return list(totals.values())
