"""An order's money: what was agreed for each thing, and what has been received."""

import re
from collections.abc import Collection, Sequence
from decimal import Decimal

from events.importing import statuses, values
from events.importing.entries import Entry
from events.importing.orders import NOTHING, Admission, Extra, Order, equal_shares
from events.importing.people import Booked
from scoring.errors import RuleError

SURPLUS = "Fees or other extras"

_MOST = 1_000_000
_DISCOUNT = re.compile(r"discount|coupon|voucher|promo|offer", re.IGNORECASE)


def settle_money(
    order: Order,
    rows: Sequence[Booked],
    all_rows: Sequence[Entry],
    roles: Collection[str],
) -> None:
    """`all_rows` includes those left out, since one may hold the order's total."""
    by_row = _price_rows(order, rows, roles)
    entries = [row.entry for row in rows]
    says_paid = _says_paid(entries[0], roles)
    cost = _given_once(all_rows, "order_cost")
    paid = _given_once(all_rows, "order_paid")
    if cost is None and paid is not None:
        cost = _cost_given(paid, _known_total(order.purchases), entries[0])
    if cost is not None:
        _agree(order.tickets, order.extras, cost, order.lines[0])

    if paid is not None:
        order.received = None if _is_only_promised(entries[0]) else paid
    elif cost is not None and "paid" not in roles and "balance" not in roles:
        order.received = cost if says_paid else None
    elif cost is not None and "balance" in roles and "paid" not in roles:
        balance = _given_once(all_rows, "balance") or NOTHING
        order.received = max(cost - balance, NOTHING)
    else:
        order.received = by_row
        order.is_paid_by_row = cost is None
    if order.received and order.received > order.total:
        _agree(order.tickets, order.extras, order.received, order.lines[0])

    order.is_marked_paid = not order.is_priced and _is_marked_paid(entries[0])
    order.refunded = _refunded(order, entries, all_rows)
    order.method = _method(entries)
    if order.is_paid_by_row:
        _take_off_credits(order, all_rows)
    if order.total > _MOST:
        raise RuleError("that is too much money for one booking.")


def _take_off_credits(order: Order, entries: Sequence[Entry]) -> None:
    """A row with a negative amount is a discount or a refund, and not a booking."""
    for entry in entries:
        amount = entry.amount("paid") or entry.amount("cost") or NOTHING
        if amount >= 0 or entry.mark == "out":
            continue
        if order.received and not _DISCOUNT.search(entry.text("ticket")):
            order.refunded = min(order.refunded - amount, order.received)
        elif order.is_priced:
            total = max(order.total + amount, NOTHING)
            _agree(order.tickets, order.extras, total, entry.line)
            if order.received:
                order.received = min(order.received, total)
                order.refunded = min(order.refunded, order.received)


def _price_rows(
    order: Order, rows: Sequence[Booked], roles: Collection[str]
) -> Decimal | None:
    """Put each row's purchases in the order. Returns what the rows say was paid."""
    received = []
    for row in rows:
        paid = _price_row(row, roles)
        if paid is not None:
            received.append(paid)
        order.tickets += row.tickets
        order.extras += row.extras
    return sum(received, NOTHING) if received else None


def _price_row(row: Booked, roles: Collection[str]) -> Decimal | None:
    entry = row.entry
    paid = entry.amount("paid")
    balance = entry.amount("balance")
    cost = entry.amount("cost")
    if cost is None:
        cost = entry.amount("due")
        if paid and cost is not None and cost < paid:
            cost += paid  # it is what is still to pay
    if cost is None and balance and "order_cost" not in roles:
        cost = balance + (paid or NOTHING)
    if cost is None and paid is not None:
        cost = _cost_given(paid, _known_total(row.purchases), entry)
    if cost is not None:
        _agree(row.tickets, row.extras, max(cost, paid or NOTHING), entry.line)

    if paid is not None:
        return None if _is_only_promised(entry) else paid
    total = _known_total(row.purchases)
    if total is None:
        return None
    if "balance" in roles and "paid" not in roles and entry.text("cost"):
        return max(total - (balance or NOTHING), NOTHING)
    return total if _says_paid(entry, roles) else None


def _cost_given(paid: Decimal, listed: Decimal | None, entry: Entry) -> Decimal | None:
    """An amount stands as the price, unless it may be only part of a listed one."""
    if not paid and _says_unpaid(entry):
        return listed
    if listed is None or paid > listed or _is_marked_paid(entry):
        return paid
    is_from_a_site = entry.text("order") and not _says_unpaid(entry)
    return paid if is_from_a_site and paid else listed  # a discount


def _agree(
    tickets: list[Admission], extras: list[Extra], total: Decimal, line: int
) -> None:
    """Make the prices add up to the total, keeping those that are known if they can."""
    left = total
    for extra in extras:
        if extra.price is not None:
            extra.price = min(extra.price, left)
            left -= extra.price
    unpriced_extras = [extra for extra in extras if extra.price is None]
    unpriced = [ticket for ticket in tickets if ticket.price is None]
    known = sum((ticket.price or NOTHING for ticket in tickets), NOTHING)

    if known > left:
        _share(tickets, list(tickets), left)
        left = NOTHING
    elif unpriced:
        _share(tickets, unpriced, left - known)
        left = NOTHING
    else:
        left -= known
    for extra in unpriced_extras:
        extra.price = left
        left = NOTHING
    if left:
        extras.append(Extra(line, "other", SURPLUS, 1, left))


def _share(tickets: list[Admission], sharing: list[Admission], total: Decimal) -> None:
    """Like tickets cost alike. Mixed ones become one, as no price of each is known."""
    kinds = {(ticket.name, ticket.people[0].age_group) for ticket in sharing}
    if len(kinds) == 1 or not total:
        for ticket, price in zip(sharing, equal_shares(total, len(sharing))):
            ticket.price = price
        return
    first, *others = sharing
    first.stated_size = sum(ticket.admits for ticket in sharing)
    first.name = ""
    first.price = total
    for ticket in others:
        first.people += ticket.people
    merged = {id(ticket) for ticket in others}
    tickets[:] = [ticket for ticket in tickets if id(ticket) not in merged]


def _known_total(purchases: Sequence[Admission | Extra]) -> Decimal | None:
    """None unless every ticket has a price. An extra with none is taken as included."""
    prices = []
    for purchase in purchases:
        if purchase.price is not None:
            prices.append(purchase.price)
        elif isinstance(purchase, Admission):
            return None
    return sum(prices, NOTHING) if prices else None


def _given_once(entries: Sequence[Entry], role: str) -> Decimal | None:
    """With no order numbers, different totals under one buyer are different orders."""
    amounts = [entry.amount(role) for entry in entries]
    given = [amount for amount in amounts if amount is not None and amount >= 0]
    if not given:
        return None
    return max(given) if entries[0].text("order") else sum(set(given), NOTHING)


def _refunded(
    order: Order, entries: Sequence[Entry], all_rows: Sequence[Entry]
) -> Decimal:
    if order.is_paid_by_row:
        refunds = [abs(entry.amount("refunded") or NOTHING) for entry in entries]
    else:
        given = {abs(entry.amount("refunded") or NOTHING) for entry in all_rows}
        refunds = list(given)
    return min(sum(refunds, NOTHING), order.received or NOTHING)


def _method(entries: Sequence[Entry]) -> str:
    for entry in entries:
        for role in ("method", "is_paid", "paid", "status"):
            if method := values.payment_method(entry.text(role)):
                return method
    return ""


def _says_paid(entry: Entry, roles: Collection[str]) -> bool:
    """For a cost with no amount paid beside it."""
    if _is_marked_paid(entry):
        return True
    if _says_unpaid(entry):
        return False
    if any(role in roles for role in ("is_paid", "paid", "order_paid", "due")):
        return False
    return any(role in roles for role in ("cost", "order_cost", "each"))


def _is_marked_paid(entry: Entry) -> bool:
    answer = entry.text("is_paid")
    if not answer and not values.is_amount(entry.text("paid")):
        answer = entry.text("paid")
    if answer:
        return statuses.answers_paid(answer)
    texts = entry.texts("status")
    return any(map(statuses.is_paid, texts)) and not _says_unpaid(entry)


def _says_unpaid(entry: Entry) -> bool:
    texts = [*entry.texts("status"), entry.text("is_paid"), entry.text("method")]
    return any(map(statuses.is_unpaid, texts)) or statuses.is_no(entry.text("is_paid"))


def _is_only_promised(entry: Entry) -> bool:
    """Some sites fill in "Total paid" for an order that is still pending."""
    texts = [*entry.texts("status"), entry.text("is_paid")]
    if any(map(statuses.is_part_paid, texts)) or _is_marked_paid(entry):
        return False
    return any(map(statuses.is_unpaid, texts)) or statuses.is_no(entry.text("is_paid"))
