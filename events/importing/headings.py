"""The headings that lists use, and the role that each gives its column.

To teach a new heading, add a pattern to `_RULES`. Patterns see a heading as `words`
leaves it, so "Child's name(s)" is "child s name s".
"""

import re
from dataclasses import dataclass

_LONGEST_HEADING = 200
_PERSON_ROLES = {"name", "first", "last", "guests", "young"}

_COUNT = r"(how many|number of|no of|num|#|qty|quantity)"
_YOUNG = r"(child(ren)?|kids?|juniors?|pupils?)"
_PLAYER = r"(player|attendee|participant|guest|child|pupil|ticket holder)"
_CURRENCY = r"( gbp| eur| usd)?"

_NOT_A_PERSON = re.compile(
    r"event|ticket (type )?name|venue|school|organi[sz]|company|team|table"
    r"|user ?name|product|item|class"
)
_OTHER_PERSON = re.compile(
    r"buyer|purchaser|booker|billing|contact|emergency|parent|guardian"
)
_IGNORED = re.compile(
    r"e ?mail|phone|mobile|address|post ?code|\bdate\b|time ?stamp|\btime\b"
    r"|\bfees?\b|\btax\b|^(id|no|#)$"
)
_CAN_STAND_ALONE = re.compile(
    r"((your|full|first|player|attendee|guest)s? )?names?"
    r"|players?|attendees?|guests|e ?mail( address)?"
)


class _Rule:
    """A heading that has any of these patterns in it gives its column this role."""

    def __init__(self, role: str, *patterns: str) -> None:
        self.role = role
        self.pattern = re.compile("|".join(patterns))


# Tried in order. Where two columns fit one role, the earlier rule wins.
_RULES = [
    _Rule("first", r"(first|given|christian|fore) ?names?\b(?! and)"),
    _Rule("last", r"(?<!and )\b((last|family|second) ?name|surname)"),
    _Rule("young", rf"\bnames\b.*\b{_YOUNG}\b", rf"\b{_YOUNG}\b.*\bnames\b"),
    _Rule(
        "guests",
        r"\bnames\b.*\b(other|guests?)\b",
        r"\b(other|guests?|additional)\b.*\bnames\b",
    ),
    _Rule("name", rf"\b{_PLAYER}s?( s)?( full)? names?\b", r"^names of\b"),
    _Rule(
        "name",
        r"\b(your|full) names?\b",
        r"name and surname",
        r"name and last name",
        r"who is (coming|playing)",
    ),
    _Rule(
        "name",
        r"^(\w+ ){0,2}names?( s)?( \w+){0,3}$",
        r"^(player|attendee|participant|guest|person|customer|who)s?$",
    ),
    _Rule("refunded", r"refund(ed)? (amount|total)", r"(amount|total) refunded"),
    _Rule("cancelled", r"^(order |is |ticket )?(cancell?ed|refund(ed)?|void(ed)?)$"),
    _Rule("status", r"^(attendee|order|booking|ticket) status$", r"^status$"),
    _Rule(
        "status",
        r"status$",
        r"^(attending|coming|rsvp)$",
        r"^(will|can|are) you (be )?(attend|com|join)",
    ),
    _Rule("age", r"^age\b", r"adult (or )?child", r"child (or )?adult"),
    _Rule("adults", rf"{_COUNT} adults?\b", r"^adults$", r"^adult (tickets|places)"),
    _Rule(
        "children",
        rf"{_COUNT} {_YOUNG}\b",
        r"^(children|kids)$",
        rf"^{_YOUNG} (tickets|places)",
    ),
    _Rule("quantity", rf"{_COUNT} (tickets|places|people|players|seats|attending)"),
    _Rule(
        "quantity",
        r"^(tickets|places|seats) (purchased|bought|sold|ordered|booked)$",
        r"^(tickets|places|seats) (required|wanted|needed)$",
    ),
    _Rule(
        "quantity",
        r"^(ticket )?(quantity|qty)$",
        r"^(tickets|places|people|how many)$",
    ),
    _Rule(
        "ticket",
        r"ticket (type|name|class|tier|description)",
        r"type of ticket",
        r"which ticket",
    ),
    _Rule("ticket", r"^(ticket|type|category|description|(order |line )?items)$"),
    _Rule("paid", r"^(total|amount|amt) paid", rf"^paid( amount)?{_CURRENCY}$"),
    _Rule(
        "paid",
        r"^(order |ticket )?(total|amount|payment|price|cost|value|gross sales)"
        rf"{_CURRENCY}$",
    ),
    _Rule(
        "method",
        r"^(payment|pay) (method|type)$",
        r"^method( of payment)?$",
        r"^(paid|paying) (by|with|via)$",
        r"^how .*\bpa(y|id)",
    ),
    _Rule(
        "notes",
        r"\b(notes?|comments?|allerg\w+|dietary|access\w* (needs|requirements))\b",
    ),
    _Rule("order", r"^(order|booking)( (id|no|number|ref|reference|#))?$"),
]


@dataclass(frozen=True)
class Meaning:
    role: str
    rank: int  # of the rule that gave it: lower is surer


def words(heading: str) -> str:
    """In lower case, without figures or punctuation: "FirstName_2" is "first name"."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading[:_LONGEST_HEADING])
    return " ".join(re.findall(r"[^\W\d_]+|#", spaced.lower()))


def meaning(heading: str) -> Meaning | None:
    text = words(heading)
    cannot_be_people = _NOT_A_PERSON.search(text) or _IGNORED.search(text)
    for rank, rule in enumerate(_RULES):
        if cannot_be_people and rule.role in _PERSON_ROLES:
            continue
        if rule.pattern.search(text):
            return Meaning(rule.role, rank)
    return None


def is_ignored(heading: str) -> bool:
    """Whether it is a usual heading, such as "Email", of a column that is not read."""
    return bool(_IGNORED.search(words(heading)))


def is_for_someone_else(heading: str) -> bool:
    """Whether it is about someone who may not be playing, such as the buyer."""
    return bool(_OTHER_PERSON.search(words(heading)))


def can_stand_alone(heading: str) -> bool:
    """Whether it is plainly a heading, though nothing else is on its line."""
    return bool(_CAN_STAND_ALONE.fullmatch(words(heading)))
