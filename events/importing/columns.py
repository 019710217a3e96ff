"""What each column holds, from its heading or, with no headings, from its contents."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from events.importing import statuses, values, vocabulary
from events.importing.headings import (
    are_groups,
    is_group,
    meaning,
    site_roles,
    words,
)
from events.importing.items import extra_kind, is_entry, items_in, price_in
from events.importing.roles import (
    AMOUNT_ROLES,
    BUYER_ROLES,
    SHARED_ROLES,
    TALLY_ROLES,
    Columns,
    column_of,
)

Cells = Sequence[Sequence[str]]

_REFERENCE = re.compile(r"#?[A-Za-z]{0,4}[-_]?\d[\w-]*")
_TICKET_WORDS = re.compile(
    r"((adult|child|children|family|concession|senior|student|standard|general"
    r"|admission|early|bird|tickets?|entry)\b\W*)+",
    re.IGNORECASE,
)


@dataclass(frozen=True, order=True)
class _Claim:
    """A column's claim to a role. The fields are in order, and the lowest wins."""

    rank: int
    index: int
    role: str


def from_headings(headings: Sequence[str], rows: Cells) -> Columns:
    if are_groups(headings):
        return {
            index: "separate" for index, text in enumerate(headings) if is_group(text)
        }

    certain = site_roles(headings)
    claims = []
    for index, heading in enumerate(headings):
        if index in certain:
            claims.append(_Claim(-1, index, certain[index]))
        elif claim := _claim(index, heading, filled_cells(rows, index)):
            claims.append(claim)

    columns: Columns = {}
    for claim in sorted(claims):
        is_free = claim.role in SHARED_ROLES or claim.role not in columns.values()
        if claim.role and is_free:
            columns[claim.index] = claim.role
    _settle_status(columns, rows)
    _settle_numbered_names(columns, headings, claims)
    _settle_names(columns, headings, claims)
    _settle_email(columns, headings)
    return dict(sorted(columns.items()))


def from_contents(rows: Cells) -> Columns:
    columns: Columns = {}
    text_columns = []
    width = max(map(len, rows), default=0)
    for index in range(width):
        cells = filled_cells(rows, index)
        if not cells or (width > 1 and _mostly(_is_only_an_email, cells)):
            continue
        if role := role_of_cells(cells):
            if role not in columns.values():
                columns[index] = role
            continue
        with_letters = [cell for cell in cells if re.search(r"[^\W\d]", cell)]
        if width == 1 or len(with_letters) > len(rows) / 2:
            text_columns.append(index)
    return _name_columns(rows, text_columns) | columns


def filled_cells(rows: Cells, index: int) -> list[str]:
    cells = [row[index] for row in rows if index < len(row)]
    return [cell for cell in cells if not values.is_blank(cell)]


def role_of_cells(cells: Sequence[str]) -> str | None:
    """For cells that are plainly not names."""
    if all(map(_is_age_word, cells)):
        return "age"
    if all(map(_is_ticket, cells)):
        return "ticket"
    if all(map(_is_about_paying, cells)):
        return "is_paid"
    if all(map(_is_status, cells)):
        return "status"
    # Whole numbers alone could as well be ages, counts or the numbers of the lines.
    if all(cell.rstrip(".").isdigit() for cell in cells):
        return None
    if all(map(values.is_amount, cells)):
        return "paid"
    if all(map(_is_only_a_count, cells)):
        return "quantity"
    return None


def _claim(index: int, heading: str, cells: Sequence[str]) -> _Claim | None:
    cells = [cell for cell in cells if cell.lower() != "anonymous"]
    found = meaning(heading)
    if not found:
        return None
    if not cells:
        # Under "Paid", a column of blanks says that nobody has.
        is_about_paying = found.role in ("paid", "is_paid")
        return _Claim(found.rank, index, found.role) if is_about_paying else None
    role = _role_borne_out(found.role, heading, cells)
    if not role:
        return None
    return _Claim(found.rank, index, role)


def _role_borne_out(role: str, heading: str, cells: Sequence[str]) -> str | None:
    """A heading's role, corrected by what is under it: "Children" may hold names."""
    has_counts = any(map(_is_count_of_people, cells))
    has_amounts = any(map(values.is_amount, cells))
    only_counts = all(map(values.is_count, cells))
    only_answers = all(statuses.is_yes(cell) or statuses.is_no(cell) for cell in cells)

    if role == "name" and words(heading) == "guests" and only_counts:
        return "more"
    if role == "name" and words(heading).endswith("s") and only_counts:
        return "quantity"
    if role in ("name", "buyer") and all(map(_REFERENCE.fullmatch, cells)):
        return "order"
    if role in ("name", "buyer") and all(map(_is_ticket, cells)):
        return "ticket"
    if role in ("name", "buyer") and all(map(_is_only_an_email, cells)):
        return None
    if role == "buyer" and only_answers:
        return None
    if role == "quantity" and (not has_counts or _mostly(items_in, cells)):
        return None if only_answers else "ticket"
    if role in ("adults", "children", "more") and not has_counts and not only_answers:
        return "young" if role == "children" else "guests"
    if role == "places" and not has_counts and not only_answers:
        return None
    if role in ("paid", "cost") and not has_amounts:
        return "is_paid"
    if role == "paid" and heading.endswith("?") and set(cells) <= {"0", "1"}:
        return "is_paid"
    if role in AMOUNT_ROLES | {"price"} and not has_amounts:
        return None
    if role == "donation" and not has_amounts:
        return "extra" if price_in(heading) else None
    if role == "cancelled" and "refund" in heading.lower() and _are_sums(cells):
        return "refunded"
    is_a_state = role == "status" and words(heading).endswith("state")
    if is_a_state and not _mostly(statuses.is_known, cells):
        return None  # it is part of an address
    if role == "method" and not any(map(_is_about_paying, cells)):
        return None  # "Paid by" can be a person
    if role == "order" and words(heading) == "order" and _mostly(items_in, cells):
        return "ticket"
    return role


def _settle_status(columns: Columns, rows: Cells) -> None:
    """Where a status only ever says who has paid, a blank means that they have not."""
    index = column_of(columns, "status")
    if index is None or column_of(columns, "is_paid", "order") is not None:
        return
    cells = {cell.lower() for cell in filled_cells(rows, index)}
    others = cells - {"paid"}
    unpaid = set(filter(statuses.is_unpaid, others))
    if "paid" in cells and all(map(statuses.is_not_coming, others - unpaid)):
        columns[index] = "is_paid"


def _settle_numbered_names(
    columns: Columns, headings: Sequence[str], claims: Sequence[_Claim]
) -> None:
    """Under "Player 2" or "Child 1 name" is more of the same party."""
    name_claims = [claim for claim in claims if claim.role == "name"]
    numbered = []
    others = []
    for claim in name_claims:
        heading = headings[claim.index].lower()
        is_numbered = re.search(r"[a-z] ?#?\d\b|second|third|fourth|partner", heading)
        if is_numbered and words(heading) != "name":
            numbered.append(claim.index)
        else:
            others.append(claim)
    for index in numbered:
        is_child = values.age_group(words(headings[index])) == "child"
        columns[index] = "young" if is_child else "guests"
    if numbered and others:
        columns[min(others).index] = "name"
    elif numbered and columns[numbered[0]] == "guests":
        columns[numbered[0]] = "name"


def _settle_names(
    columns: Columns, headings: Sequence[str], claims: Sequence[_Claim]
) -> None:
    name = column_of(columns, "name")
    if name is None:
        return
    heading = words(headings[name])
    roles = set(columns.values())
    if heading == "name" and "last" in roles and "first" not in roles:
        columns[name] = "first"
        return

    # Beside "Attendee name" or "Child's name", a plainer name is whoever booked.
    plainer = []
    for claim in sorted(claims):
        if claim.role == "name" and claim.index not in columns:
            plainer.append(claim.index)
    if plainer and roles.isdisjoint(BUYER_ROLES):
        columns[plainer[0]] = "buyer"
    is_a_child = values.age_group(heading) == "child" and "last" not in roles
    if is_a_child and (plainer or not roles.isdisjoint(BUYER_ROLES | TALLY_ROLES)):
        columns[name] = "young"


def _settle_email(columns: Columns, headings: Sequence[str]) -> None:
    """An order's total must count once, even where its rows share only an email."""
    has_total = column_of(columns, "order_cost") is not None
    if not has_total or column_of(columns, "order", *BUYER_ROLES) is not None:
        return
    for index, heading in enumerate(headings):
        if index not in columns and vocabulary.EMAIL.search(words(heading)):
            columns[index] = "email"
            return


def _name_columns(rows: Cells, text_columns: list[int]) -> Columns:
    """The first column of text or, if that is mostly single words, the first two."""
    if not text_columns:
        return {}
    first, *others = text_columns
    columns = {first: "name"}
    for index in others:
        if all(map(is_group, filled_cells(rows, index))):
            columns[index] = "team"
    single_words = [cell for cell in filled_cells(rows, first) if " " not in cell]
    if others and others[0] not in columns and len(single_words) > len(rows) / 2:
        columns |= {first: "first", others[0]: "last"}
    return columns


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return len(list(filter(test, cells))) > len(cells) / 2


def _are_sums(cells: Sequence[str]) -> bool:
    return all(map(values.is_amount, cells)) and not set(cells) <= {"0", "1"}


def _is_count_of_people(cell: str) -> bool:
    """Not "None", which answers "Who else?" as well as "How many?"."""
    return cell[0].isdigit() or (values.is_count(cell) and values.count(cell) > 0)


def _is_only_a_count(cell: str) -> bool:
    """Not "1 Ada Sample", which is a numbered name."""
    return values.is_count(cell) and not re.search(r"\d.*[A-Z]", cell)


def _is_only_an_email(cell: str) -> bool:
    return " " not in cell and values.is_email(cell)


def _is_age_word(cell: str) -> bool:
    if len(cell.split()) != 1 or cell.isdigit():
        return False
    return bool(values.age_group(cell))


def _is_ticket(cell: str) -> bool:
    if items := items_in(cell):
        return all(is_entry(item.name) or item.kind for item in items) and (
            cell[0].isdigit()
        )
    return bool(_TICKET_WORDS.fullmatch(cell)) or extra_kind(cell) in (
        "raffle",
        "donations",
    )


def _is_about_paying(cell: str) -> bool:
    if statuses.is_unpaid(cell) and cell.lower().startswith(("pay", "not", "cash")):
        return True
    is_one_word = " " not in cell
    if is_one_word and (statuses.is_unpaid(cell) or cell.lower() == "paid"):
        return True
    return bool(values.payment_method(cell)) and not _could_be_a_name(cell)


def _could_be_a_name(cell: str) -> bool:
    """As "Johnny Cash" could, though "Debit Card" could not."""
    first, *others = cell.lower().split()
    opens_a_method = first in ("debit", "credit", "paid", "by", "pay")
    return bool(others) and not opens_a_method and not values.payment_method(first)


def _is_status(cell: str) -> bool:
    text = cell.lower().removeprefix("not ")
    return " " not in text and len(text) > 1 and statuses.is_known(text)
