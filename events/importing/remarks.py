"""What the organiser is told of a list: why a row is left out, and what was guessed."""

from collections.abc import Collection, Sequence

from events.importing import statuses, values
from events.importing.entries import Entry
from events.importing.items import is_entry
from events.importing.orders import NOTHING, Doubt, Order
from events.importing.parties import LONGEST_NOTE, notes_in
from events.importing.people import Booked
from events.importing.roles import AMOUNT_ROLES, Columns
from events.importing.shape import Shape, quoted

_SHOWN_OF_CELL = 40  # letters that a message repeats


def on_shape(shape: Shape, columns: Columns) -> list[str]:
    notes = []
    for line, cells in shape.above:
        notes.append(
            f"Line {line} is above the headings, and was not read: {quoted(cells)}"
        )
    if not shape.headings and shape.width > 1:
        notes.append("There are no headings, so the columns were guessed.")
        for index, label in enumerate(shape.labels()):
            if index not in columns:
                notes.append(f"Not used: {label}")
    if "separate" in columns.values():
        notes.append("Each name is its own booking. Nobody is seated by their column.")
    return notes


def why_cancelled(entry: Entry, roles: Collection[str]) -> str:
    """Nothing if they are coming. Reading the amounts also refuses any unclear one."""
    amounts = {role: entry.amount(role) or NOTHING for role in AMOUNT_ROLES}
    refund = abs(entry.amount("refunded") or NOTHING)
    if any(amount < 0 for amount in amounts.values()):
        return "it is money off, such as a refund or a discount"
    if entry.mark:
        return ""

    for text in entry.texts("status"):
        if statuses.is_not_coming(text) or statuses.is_no(text):
            return f"it is marked {_shown(text)}"
    for text in (entry.text("is_paid"), entry.text("paid")):
        if statuses.is_not_coming(text):
            return f"it is marked {_shown(text)}"
    if values.is_yes(entry.text("cancelled")):
        if "list" in entry.cells["cancelled"][0].heading.lower():
            return "it is on the waiting list"
        return "it was cancelled or refunded"

    charged = ("order_paid", "order_cost", "paid", "cost")
    most_paid = max(amounts[role] for role in charged)
    has_total_elsewhere = not most_paid and any(role in roles for role in charged[:2])
    if refund and refund >= most_paid and not has_total_elsewhere:
        return "it was refunded"
    return ""


def on_row(row: Booked) -> list[str]:
    entry = row.entry
    notes = []
    for role in sorted(AMOUNT_ROLES):
        text = entry.text(role)
        is_an_answer = role == "paid" and _is_an_answer(text)
        if text and not values.is_amount(text) and not is_an_answer:
            notes.append(f"{_shown(text)} is not an amount, so no payment is recorded.")
    method = entry.text("method")
    is_understood = values.payment_method(method) or statuses.is_known(method)
    if method and not is_understood and not method.endswith("Payments"):
        notes.append(
            f"{_shown(method)} is not cash, card, bank or cheque, so was not used."
        )
    if len(notes_in(row)) > LONGEST_NOTE:
        notes.append(f"only the first {LONGEST_NOTE} letters of the note are kept.")
    return [f"Line {entry.line}: {note}" for note in notes]


def doubts_about(
    order: Order, rows: Sequence[Booked], sells_extras: bool
) -> list[Doubt]:
    doubts = []
    for row in rows:
        if row.entry.mark:
            continue  # the organiser has answered
        questions = row.doubts + _about_status(row.entry)
        if sells_extras and not row.entry.kind:
            questions += _about_kind(order, row)
        doubts += [Doubt(question, row.entry.line) for question in questions]
    for ticket in order.tickets:
        if ticket.is_family and len(ticket.people) == 1:
            question = (
                f"Who else is on {order.booker}’s ticket, “{ticket.name}”? "
                "They can be added at the door, at no more cost."
            )
            doubts.append(Doubt(question, ticket.people[0].line))
    return doubts


def _about_status(entry: Entry) -> list[str]:
    questions = []
    for text in entry.texts("status"):
        if not statuses.is_known(text):
            questions.append(f"Does {_shown(text)} mean that they are coming?")
    answer = entry.text("is_paid")
    if answer and not _is_an_answer(answer):
        questions.append(f"Does {_shown(answer)} mean paid? It is taken as owed.")
    has_amount = "paid" in entry.cells or "order_paid" in entry.cells
    for text in [answer, *entry.texts("status")]:
        if statuses.is_part_paid(text) and not has_amount:
            questions.append("How much has been paid? It is all taken as owed.")
    return questions


def _about_kind(order: Order, row: Booked) -> list[str]:
    name = row.entry.text("ticket")
    if not name:
        return []
    is_nameless = not any(ticket.people[0].name for ticket in row.tickets)
    is_beside_others = len(order.lines) > 1
    is_strange = row.tickets and is_nameless and is_beside_others and not is_entry(name)
    is_all_they_have = not order.tickets and values.age_group(name)
    if is_strange or is_all_they_have:
        return [f"Is {_shown(name)} a ticket to play, or an extra?"]
    return []


def _is_an_answer(text: str) -> bool:
    return statuses.answers_paid(text) or statuses.is_known(text) or text == "0"


def _shown(text: str) -> str:
    return f"“{text[:_SHOWN_OF_CELL]}”"
