"""All that importing a list would do."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from events.importing.matching import Match, match_orders
from events.importing.orders import NOTHING, LeftOut, Order
from events.models import Event, Player
from events.queries.facts import Facts
from events.queries.imports.change import Answers, draft_for
from events.queries.imports.draft import Draft
from events.queries.imports.known import Known
from events.queries.imports.lines import price_of_admission
from events.queries.imports.offers import Offer, offers_for
from events.queries.snapshot import snapshot


@dataclass(frozen=True)
class Figures:
    """Of a list or an order by itself, to check against the ticket site."""

    players: int = 0
    received: Decimal = NOTHING
    owed: Decimal = NOTHING
    is_unpriced: bool = False


@dataclass(frozen=True)
class Plan:
    known: Known
    drafts: list[Draft]
    offers: list[Offer]
    facts: Facts  # on which it depends

    @property
    def added(self) -> list[Player]:
        return [player for draft in self.drafts for player in draft.added]

    @property
    def already_there(self) -> int:
        entrants = [each for draft in self.drafts for each in draft.entrants]
        return sum(each.pair.is_matched and not each.added for each in entrants)

    @property
    def updated(self) -> list[Draft]:
        return [each for each in self.drafts if each.changes_anything and each.accounts]

    @property
    def queried(self) -> list[Draft]:
        return [draft for draft in self.drafts if draft.is_queried]

    @property
    def payments(self) -> Decimal:
        return sum((draft.payment for draft in self.drafts), NOTHING)

    @property
    def refunds(self) -> Decimal:
        return sum((draft.refund for draft in self.drafts), NOTHING)

    @property
    def figures(self) -> Figures:
        each = [self.figures_of(draft.order) for draft in self.drafts]
        return Figures(
            players=sum(figures.players for figures in each),
            received=sum((figures.received for figures in each), NOTHING),
            owed=sum((figures.owed for figures in each), NOTHING),
            is_unpriced=any(figures.is_unpriced for figures in each),
        )

    def figures_of(self, order: Order) -> Figures:
        prices = [price_of_admission(each, self.known.prices) for each in order.tickets]
        is_unpriced = None in prices
        prices += [extra.price for extra in order.extras]
        total = sum((price or NOTHING for price in prices), NOTHING)
        received = order.received or NOTHING
        if order.is_marked_paid and not received:
            received = total
        owed = max(total - received, NOTHING)
        return Figures(len(order.people), received - order.refunded, owed, is_unpriced)


@snapshot()
def plan_import(
    event: Event,
    orders: Sequence[Order],
    left_out: Sequence[LeftOut] = (),
    answers: Answers | None = None,
) -> Plan:
    known = Known(event)
    matches = match_orders(orders, known.records, known.names)
    facts = _facts(matches, known)  # before the drafts alter anything
    drafts = [draft_for(match, known, answers or Answers()) for match in matches]
    return Plan(known, drafts, offers_for(drafts, left_out, known), facts)


def _facts(matches: Sequence[Match], known: Known) -> Facts:
    """Money taken from walk-ins meanwhile does not make a preview stale."""
    facts: list[object] = [[each.pk, each.price] for each in known.prices.tickets]
    bookings = {listing.booking_id for listing in known.listings.values()}
    for match in matches:
        for pair in match.pairs:
            if player := known.player(pair.player):
                facts.append([pair.position, player.number])
                bookings.add(player.booking_id)
    for pk in sorted(bookings):
        facts.append([pk, known.accounts[pk].due, known.accounts[pk].paid])
    for pk in sorted(known.listings):
        facts.append(known.listings[pk].contents)
    return {"list": repr(facts)}
