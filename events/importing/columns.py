"""Working out what each column holds, from its heading or, with no headings, from its contents."""

import re
from collections.abc import Sequence

from events.importing.values import age_group, is_amount, is_cancelled, payment_method

ROLES = {
    "name": "Name",
    "first": "First name",
    "last": "Surname",
    "guests": "Other players' names",
    "young": "Children's names",
    "age": "Adult or child",
    "ticket": "Kind of ticket",
    "quantity": "Number of tickets",
    "adults": "Number of adults",
    "children": "Number of children",
    "paid": "Amount paid",
    "method": "How it was paid",
    "notes": "Notes",
    "status": "Status of the booking",
    "cancelled": "Cancelled? (yes or no)",
    "refunded": "Amount refunded",
    "order": "Order number",
}
Columns = dict[str, int]  # role -> column

_COUNT = r"(how many|number of|no of|num|#|qty|quantity)"
_YOUNG = r"(child(ren)?|kids?|juniors?|pupils?)"
_NOT_A_PERSON = r"event|ticket (type )?name|venue|school|organi[sz]|company|team|table|user ?name|product|item|class"
_OTHER_PERSON = r"buyer|purchaser|booker|billing|contact|emergency|parent|guardian"
_IGNORED = r"e ?mail|phone|mobile|address|post ?code|\bdate\b|time ?stamp|\btime\b|\bfees?\b|\btax\b|^(id|no|#)$"
# Tried in order. Where two columns fit one role, the earlier pattern wins.
_PATTERNS = [
    ("first", r"(first|given|christian|fore) ?names?\b(?! and)"),
    ("last", r"(?<!and )\b((last|family|second) ?name|surname)"),
    ("young", rf"\bnames\b.*\b{_YOUNG}\b|\b{_YOUNG}\b.*\bnames\b"),
    ("guests", r"\bnames\b.*\b(other|guests?)\b|\b(other|guests?|additional)\b.*\bnames\b"),
    ("name", r"\b(player|attendee|participant|guest|child|pupil|ticket holder)s?( s)?( full)? names?\b|^names of\b"),
    ("name", r"\b(your|full) names?\b|name and surname|name and last name|who is (coming|playing)"),
    ("name", r"^(\w+ ){0,2}names?( s)?( \w+){0,3}$|^(player|attendee|participant|guest|person|customer|who)s?$"),
    ("refunded", r"refund(ed)? (amount|total)|(amount|total) refunded"),
    ("cancelled", r"^(order |is |ticket )?(cancell?ed|refund(ed)?|void(ed)?)$"),
    ("status", r"^(attendee|order|booking|ticket) status$|^status$"),
    ("status", r"status$|^(attending|coming|rsvp)$|^(will|can|are) you (be )?(attend|com|join)"),
    ("age", r"^age\b|adult (or )?child|child (or )?adult"),
    ("adults", rf"{_COUNT} adults?\b|^adults$|^adult (tickets|places)"),
    ("children", rf"{_COUNT} {_YOUNG}\b|^(children|kids)$|^{_YOUNG} (tickets|places)"),
    ("quantity", rf"{_COUNT} (tickets|places|people|players|seats|attending)"),
    ("quantity", r"^(tickets|places|seats) (purchased|bought|sold|ordered|booked|required|wanted|needed)$"),
    ("quantity", r"^(ticket )?(quantity|qty)$|^(tickets|places|people|how many)$"),
    ("ticket", r"ticket (type|name|class|tier|description)|type of ticket|which ticket"),
    ("ticket", r"^(ticket|type|category|description|(order |line )?items)$"),
    ("paid", r"^(total|amount|amt) paid|^paid( amount)?( gbp| eur| usd)?$"),
    ("paid", r"^(order |ticket )?(total|amount|payment|price|cost|value|gross sales)( gbp| eur| usd)?$"),
    ("method", r"^(payment|pay) (method|type)$|^method( of payment)?$|^(paid|paying) (by|with|via)$|^how .*\bpa(y|id)"),
    ("notes", r"\b(notes?|comments?|allerg\w+|dietary|access\w* (needs|requirements))\b"),
    ("order", r"^(order|booking)( (id|no|number|ref|reference|#))?$"),
]  # fmt: skip


def header_score(cells: Sequence[str]) -> int:
    """How many of these cells read as headings. One that stands alone must plainly be a heading for names."""
    filled = [_words(cell) for cell in cells if cell.strip()]
    if len(filled) == 1:
        plain = r"((your|full|first|player|attendee|guest)s? )?names?|players?|attendees?|guests|e ?mail( address)?"
        return int(bool(re.fullmatch(plain, filled[0])))
    if any(
        "@" in cell or (is_amount(cell) and re.search(r"\d", cell)) for cell in cells
    ):
        return 0
    roles = [found[0] for cell in filled if (found := _role(cell))]
    score = len(roles) + sum(bool(re.search(_IGNORED, cell)) for cell in filled)
    return score if score > 1 or {"name", "first", "last"} & set(roles) else 0


def from_headings(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> Columns:
    candidates = []
    for index, heading in enumerate(map(_words, headings)):
        values = [
            value for value in _column(rows, index) if value.lower() != "anonymous"
        ]
        if values and (found := _role(heading)):
            role, rank = found
            if role == "quantity" and not any(
                re.search(r"\d", value) for value in values
            ):
                role = "ticket"
            if role in ("adults", "children") and all(
                len(value) > 2 and not value[0].isdigit() for value in values
            ):
                role = "guests" if role == "adults" else "young"
            if role == "method" and not any(
                map(payment_method, values)
            ):  # "Paid by" can be a person
                continue
            no_amounts = role == "paid" and not any(map(is_amount, values))
            candidates.append(
                (no_amounts, bool(re.search(_OTHER_PERSON, heading)), rank, index, role)
            )
    columns: Columns = {}
    for *_, index, role in sorted(candidates):
        columns.setdefault(role, index)
    whole, first = (
        _words(headings[columns[role]]) if role in columns else ""
        for role in ("name", "first")
    )
    if (
        whole
        and first
        and "last" in columns
        and (re.search(_OTHER_PERSON, whole) or not re.search(_OTHER_PERSON, first))
    ):
        if re.fullmatch(r"name", whole) or re.search(_OTHER_PERSON, whole):
            del columns["name"]
    elif whole == "name" and "last" in columns and not first:
        columns["first"] = columns.pop("name")
    return columns


def from_contents(rows: Sequence[Sequence[str]]) -> Columns:
    columns: Columns = {}
    texts = []
    for index in range(max(map(len, rows), default=0)):
        values = _column(rows, index)
        if not values or any("@" in value[1:] and "." in value for value in values):
            continue
        if all(
            age_group(value) and len(value.split()) == 1 and not value.isdigit()
            for value in values
        ):
            columns.setdefault("age", index)
        elif all(
            is_cancelled(value)
            or value.lower() in ("attending", "confirmed", "completed")
            for value in values
        ):
            columns.setdefault("status", index)
        elif all(map(is_amount, values)) and not all(
            value.rstrip(".").isdigit() for value in values
        ):
            columns.setdefault("paid", index)
        elif sum(bool(re.search(r"[^\W\d]", value)) for value in values) * 2 > len(
            rows
        ):
            texts.append(index)
    single_words = len(texts) > 1 and sum(
        " " not in value for value in _column(rows, texts[0])
    ) * 2 > len(rows)
    return {
        **dict(zip(["first", "last"] if single_words else ["name"], texts)),
        **columns,
    }


def _column(rows: Sequence[Sequence[str]], index: int) -> list[str]:
    return [row[index] for row in rows if index < len(row) and row[index]]


def _words(heading: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:200])
    return " ".join(re.findall(r"[^\W\d_]+|#", spaced.lower()))


def _role(heading: str) -> tuple[str, int] | None:
    for rank, (role, pattern) in enumerate(_PATTERNS):
        if role in ("name", "first", "last", "guests", "young") and re.search(
            f"{_NOT_A_PERSON}|{_IGNORED}", heading
        ):
            continue
        if re.search(pattern, heading):
            return role, rank
    return None
