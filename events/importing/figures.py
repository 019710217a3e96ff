"""What a column of figures counts: one ticket, its row, or its whole order.

Headings seldom say, since one site's "Total paid" is a row's and another's is the
order's, repeated. So the figures are compared with each other.
"""

from collections import defaultdict
from collections.abc import Sequence
from decimal import Decimal

from events.importing import statuses, values, vocabulary
from events.importing.entries import Entry, in_orders
from events.importing.headings import is_of_the_order, site_roles, words
from events.importing.items import price_in
from events.importing.orders import Doubt
from events.importing.roles import TALLY_ROLES, Columns, column_of
from scoring.errors import RuleError

Orders = Sequence[Sequence[Entry]]


def settle_figures(
    columns: Columns, headings: Sequence[str], entries: Sequence[Entry]
) -> list[Doubt]:
    """Correct the roles in `columns`, and return what is still a guess."""
    orders = in_orders(entries)
    certain = site_roles(headings)
    doubts = []
    for index, role in list(columns.items()):
        heading = headings[index]
        if index in certain:
            continue
        if role == "price":
            columns[index] = _role_of_price(entries, columns)
        if role == "quantity" and _counts_the_order(orders, heading):
            columns[index] = "order_quantity"
        elif role == "quantity" and "guest" in words(heading):
            doubts.append(_settle_guests(columns, index, heading, entries))
        if role in ("paid", "cost") and f"order_{role}" not in columns.values():
            is_for_order = _is_for_the_order(orders, role, heading)
            if is_for_order is None:
                is_for_order = _likelier_the_orders(orders, heading)
                doubts.append(_doubt_about_repeats(index, heading, role, is_for_order))
            if is_for_order:
                columns[index] = f"order_{role}"
    return doubts + _settle_whether_paid(columns, headings)


def _settle_guests(
    columns: Columns, index: int, heading: str, entries: Sequence[Entry]
) -> Doubt:
    """If someone who is coming has no guests, the figure leaves out who booked."""
    if any(_count(entry) == 0 and _is_coming(entry) for entry in entries):
        columns[index] = "more"
        question = f"“{heading}” is taken as extra to who booked. Is that right?"
        return Doubt(question, None, index, "quantity", "No, it includes them")
    question = f"“{heading}” is taken to include who booked. Is that right?"
    return Doubt(question, None, index, "more", "No, they are extra")


def _is_coming(entry: Entry) -> bool:
    status = entry.text("status")
    return not statuses.is_not_coming(status) and not statuses.is_no(status)


def _doubt_about_repeats(
    index: int, heading: str, role: str, is_for_order: bool
) -> Doubt:
    fact = f"“{heading}” is the same on every row of an order"
    if is_for_order:
        question = f"{fact}, so it is counted once. Is that right?"
        return Doubt(question, None, index, role, "No, count every row")
    question = f"{fact}, and every row is counted. Is that right?"
    return Doubt(question, None, index, f"order_{role}", "No, count it once")


def _settle_whether_paid(columns: Columns, headings: Sequence[str]) -> list[Doubt]:
    cost = column_of(columns, "order_cost", "cost", "each")
    says = ("paid", "order_paid", "is_paid", "status", "balance", "method", "order")
    if cost is None or column_of(columns, *says) is not None:
        return []
    for index, role in columns.items():
        is_tally = role in TALLY_ROLES | {"quantity"}
        if is_tally and columns[cost] == "cost" and price_in(headings[index]):
            columns[cost] = "due"  # a form that quotes prices takes no money
    fact = "The list does not say who has paid"
    if columns[cost] == "due":
        question = f"{fact}, so “{headings[cost]}” is taken as owed. Is that right?"
        return [Doubt(question, None, cost, "cost", "No, it has been paid")]
    question = f"{fact}, so “{headings[cost]}” is taken as paid. Is that right?"
    if columns[cost] != "cost":
        return [Doubt(question, None, cost)]
    return [Doubt(question, None, cost, "due", "No, it is owed")]


def _role_of_price(entries: Sequence[Entry], columns: Columns) -> str:
    """It is the price of one if it stays the same as the number changes."""
    if "cost" in columns.values():
        return "each"
    counts_at_price = defaultdict(set)
    for entry in entries:
        price = _figure(entry, "price")
        count = _count(entry)
        if not price:
            continue
        totals = [_figure(entry, role) for role in ("paid", "order_cost")]
        if count > 1 and price * count in totals:
            return "each"
        counts_at_price[entry.text("ticket"), price].add(count)
    if any(len(counts) > 1 for counts in counts_at_price.values()):
        return "each"
    return "cost"


def _counts_the_order(orders: Orders, heading: str) -> bool:
    """Whether each order has one row for a ticket, yet gives the number of them."""
    if "item" in words(heading):
        return False
    several = [rows for rows in orders if len(rows) > 1]
    for rows in several:
        counts = {_count(row) for row in rows if row.text("quantity")}
        if len(counts) != 1 or min(counts) < 2:
            return False
        names = {row.own_name for row in rows} - {""}
        kinds = {row.text("ticket") for row in rows}
        is_row_each = counts == {len(rows)} and len(kinds) == 1
        is_name_each = len(names) > 1 and min(counts) >= len(names)
        if not is_row_each and not is_name_each and "total" not in words(heading):
            return False
    return bool(several)


def _is_for_the_order(orders: Orders, role: str, heading: str) -> bool | None:
    """None if the figures could be read either way."""
    if is_of_the_order(heading):
        return True
    if vocabulary.SURELY_FOR_THE_ROW.search(words(heading)):
        return False

    repeating = []
    is_given_once = False
    for rows in orders:
        figures = [_figure(row, role) for row in rows if row.text(role)]
        if len(set(figures)) > 1:
            return False
        if len(figures) > 1 and figures[0]:
            repeating.append(rows)
        if len(figures) == 1 and len(rows) > 1 and rows[0].text("order"):
            is_given_once = True
    if not repeating:
        return is_given_once
    return _by_comparison(orders, repeating, role)


def _by_comparison(orders: Orders, repeating: Orders, role: str) -> bool | None:
    """Judge repeated figures by the rows' own prices, or by what others paid."""
    for rows in repeating:
        prices = [_own_price(row) for row in rows]
        if all(prices):
            return (_figure(rows[0], role) or 0) > max(prices)

    sizes_at_figure = defaultdict(set)
    figures_of_kind = defaultdict(set)
    for rows in orders:
        for row in rows:
            if figure := _figure(row, role):
                kind = (row.text("ticket"), row.text("age"), _count(row))
                sizes_at_figure[kind, figure].add(len(rows))
                figures_of_kind[kind].add(figure)
    if any(len(figures) > 1 for figures in figures_of_kind.values()):
        grows_with_size = all(len(sizes) == 1 for sizes in sizes_at_figure.values())
        return True if grows_with_size else None
    if any(len(sizes) > 1 for sizes in sizes_at_figure.values()):
        return False
    return None


def _likelier_the_orders(orders: Orders, heading: str) -> bool:
    """An adult and a child seldom cost the same, and "Total" is seldom one ticket's."""
    for rows in orders:
        if rows[0].text("order") and len({row.text("ticket") for row in rows}) > 1:
            return True
    totals_a_quantity = "quantity" in orders[0][0].cells
    return "total" in words(heading) and not totals_a_quantity


def _own_price(entry: Entry) -> Decimal:
    each = _figure(entry, "each") or _figure(entry, "price") or Decimal(0)
    return each * _count(entry)


def _figure(entry: Entry, role: str) -> Decimal | None:
    """One that is unclear is refused later, with its line."""
    try:
        return entry.amount(role)
    except RuleError:
        return None


def _count(entry: Entry) -> int:
    text = entry.text("quantity")
    return values.count(text) if values.is_count(text) else 1
