"""Removing people who are not coming, and keeping or refunding their money."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.cancelling import Cancellation, cancellations
from events.bookings.services.lines import booking_in_history, lower_shared_price
from events.bookings.services.takings import record_payment
from events.core.services.changes import log
from events.core.services.staleness import expect_as_shown
from events.models import Booking, Event, Line, Payment, Player
from events.players.queries.finding import have_played
from events.players.services.namesakes import mark_namesakes
from events.players.services.sharing import release
from events.players.services.teams import keeping_team_prizes
from events.rounds.queries.progress import room, seating_round
from events.seating.services.arrivals import find_seats
from events.seating.services.chairs import reseat
from events.seating.services.replanning import rearranging
from scoring.errors import RuleError


@dataclass(frozen=True)
class Refund:
    """How money is to be given back when people cancel."""

    method: str
    # None refunds all that was paid for what is cancelled. An amount can be given
    # only when one booking is affected.
    amount: Decimal | None = None
    source: str = Payment.Source.DESK
    outside_tin: bool | None = None


def cancel(
    event: Event,
    players: Sequence[Player] = (),
    bookings: Sequence[Booking] = (),
    refund: Refund | None = None,
    prices: Mapping[int, Decimal] | None = None,
) -> None:
    """Remove these players, and cancel these bookings with everyone on them.

    What they had not paid is no longer owed. What they had paid is kept, or refunded. A
    ticket that others still use keeps its price, less any refund, unless `prices` has a
    lower one under its primary key.
    """
    with rearranging(event, *players, *bookings):
        going = list({*players, *event.players.filter(booking__in=bookings)})
        going.sort(key=lambda player: player.number)
        if player := have_played(event).filter(pk__in=[p.pk for p in going]).first():
            raise RuleError(
                f"{player} has played, so cannot be removed. "
                "Mark them as having left instead."
            )
        plans = cancellations(event, going, bookings)
        if refund and refund.amount is not None and len(plans) > 1:
            raise RuleError("To choose a refund's amount, take one booking at a time.")
        for plan in plans:
            expect_as_shown(plan.balance.facts)
            _split_off_shares(event, plan, going, prices or {})
            _settle(event, plan, going, refund)
        remove_players(event, going)
        for plan in plans:
            plan.balance.booking.lines.filter(cancelled=True, price=0).delete()
            close_if_empty(plan.balance.booking, plan.balance.name)


def close_if_empty(booking: Booking, name: str = "") -> None:
    """Delete a booking that has no players, money, reference or imported orders.

    One that lacks only players is kept, and takes `name` if it has no booker.
    """
    if booking.players.exists():
        return
    has_money = booking.lines.exists() or booking.payments.exists()
    # A bank transfer that quotes the reference may be on its way.
    if has_money or booking.reference or booking.listings.exists():
        booking.booker = booking.booker or name[:60]
        booking.save(update_fields=["booker"])
    else:
        booking.delete()


def _split_off_shares(
    event: Event, plan: Cancellation, going: list[Player], prices: Mapping[int, Decimal]
) -> None:
    """Lower each shared ticket to its new price, and cancel the difference.

    The difference becomes a line of its own, so that it is settled like any other.
    """
    for line in list(plan.shared):
        price = prices.get(line.pk)
        if price is None or line.price is None or price == line.price:
            continue
        if price > line.price:
            raise RuleError("Removing someone cannot raise a price.")
        share = Line.objects.create(
            booking=line.booking,
            name=line.name,
            ticket=line.ticket,
            price=line.price - price,
        )
        lower_shared_price(event, line, price, _count_staying(line, going))
        plan.shared.remove(line)
        plan.ended.append(share)
        plan.balance.lines.append(share)


def _count_staying(line: Line, going: list[Player]) -> int:
    return line.players.exclude(pk__in=[player.pk for player in going]).count()


def _settle(
    event: Event, plan: Cancellation, going: list[Player], refund: Refund | None
) -> None:
    """Record any refund, cancel the lines that end, and reprice the shared ones."""
    booking = plan.balance.booking
    refunded = _record_refund(event, plan, refund) if refund else Decimal(0)
    kept = max(Decimal(0), plan.freed - refunded)
    _cancel_lines(plan.ended, kept)
    _lower_prices(event, plan.shared, going, refunded - plan.freed)
    if plan.ended:
        money = f"{event.money(kept)} kept" if kept else ""
        log(event, f"Cancelled from {booking_in_history(booking)}", after=money)


def _record_refund(event: Event, plan: Cancellation, refund: Refund) -> Decimal:
    amount = plan.freed if refund.amount is None else refund.amount
    if amount > plan.most_refund:
        most = event.money(plan.most_refund)
        raise RuleError(f"They paid {most}, so no more can be refunded.", "amount")
    if amount:
        payment = Payment(
            booking=plan.balance.booking,
            kind=Payment.Kind.REFUND,
            amount=amount,
            method=refund.method,
            source=refund.source,
            outside_tin=refund.outside_tin,
        )
        record_payment(event, payment)
    return amount


def _cancel_lines(lines: list[Line], kept: Decimal) -> None:
    """Cancel lines, pricing each at its share of the money kept so nothing is owed."""
    for line in lines:
        if line.price is None or line is lines[-1]:
            share = kept
        else:
            share = min(kept, line.price)
        line.price = share
        line.cancelled = True
        line.save(update_fields=["price", "cancelled"])
        kept -= share


def _lower_prices(
    event: Event, lines: list[Line], going: list[Player], refunded: Decimal
) -> None:
    """Take a refund off shared tickets' prices, so the others are not left in debt."""
    for line in lines:
        if refunded > 0 and line.price:
            less = min(refunded, line.price)
            lower_shared_price(
                event, line, line.price - less, _count_staying(line, going)
            )
            refunded -= less


def remove_players(event: Event, players: list[Player]) -> None:
    """Unseat and delete players. The caller sees to their tickets and money."""
    going = {player.number for player in players}
    seatless = release(event, going)
    _unseat(event, going)
    for player in players:
        log(event, f"Removed player {player.number}", player.name, personal=True)
    with keeping_team_prizes(event):
        event.players.filter(pk__in=[player.pk for player in players]).delete()
    mark_namesakes(event)
    find_seats(event, seatless)


def _unseat(event: Event, going: Collection[int]) -> None:
    round = seating_round(event)
    if round is None:
        return
    tables = {}
    for table, seated in room(round).items():
        staying = [number for number in seated if number not in going]
        if staying != seated:
            tables[table] = staying
    if tables:
        reseat(event, round, tables)
