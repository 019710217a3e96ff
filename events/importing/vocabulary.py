"""The headings that lists use, and the role that each gives its column.

To teach a new heading, add a pattern to `RULES`. Patterns see a heading as
`headings.words` leaves it, so "Child's name(s)" is "child s name s".
"""

import re

_COUNT = r"(how many|number of|no of|^no|num|#|qty|quantity|^total)"
_YOUNG = r"(child(ren)?|kids?|juniors?|pupils?)"
_PLAYER = r"(player|attendee|participant|guest|child|pupil|ticket ?holder)"
_ORDER = r"(order|booking|transaction|basket|purchase|invoice|registration)"
_CURRENCY = r"( gbp| eur| usd| aud| nzd| cad)?"
_OTHERS = r"(extra|additional|other|more|further)"

NOT_A_PERSON = re.compile(
    r"event|ticket (type )?name|venue|school|organi[sz]|company|team|table|teacher"
    r"|user ?name|product|item|class|house\b|patrol|emergency|\bseat|\bfile|account"
    r"|price point|varia(nt|tion)"
)
BUYER = re.compile(
    r"buyer|purchaser|booker|billing|invoice|contact|parent|guardian|carer|customer"
    r"|^booking|^order|^lead"
)
IGNORED = re.compile(
    r"e ?mail|phone|mobile|(?<!invoice )address|post ?code|\bdate\b|time ?stamp"
    r"|\btime\b|\bfees?\b|\btax\b|^(id|no|#)$"
)
CAN_STAND_ALONE = re.compile(
    r"((your|full|first|player|attendee|guest)s? )?names?"
    r"|players?|attendees?|guests|e ?mail( address)?"
)
# The heading of a column that lists one table or team.
GROUP = re.compile(
    r"(table|team|class|year|group|house|patrol) ?(\d\w{0,2}|[a-z]|one|two|three|four"
    r"|five|six|seven|eight|nine|ten)|\w+ (table|team|class|house|patrol)|reception"
)
SEAT_NUMBER = re.compile(r"(seat|place|chair)( no| number)?|no|number|#")
EMAIL = re.compile(r"\be ?mail\b")
SURELY_FOR_THE_ORDER = re.compile(rf"{_ORDER}|grand")
SURELY_FOR_THE_ROW = re.compile(r"ticket|line|item|attendee|price")


class Rule:
    """A heading that has any of these patterns in it gives its column this role."""

    def __init__(self, role: str, *patterns: str) -> None:
        self.role = role
        self.pattern = re.compile("|".join(patterns))


# Tried in order. Where two columns fit one role, the earlier rule wins.
RULES = [
    Rule("first", r"(first|given|christian|fore) ?names?\b(?! and)"),
    Rule("last", r"(?<!and )\b((last|family|second) ?name|surname)"),
    Rule("young", rf"\bnames\b.*\b{_YOUNG}\b", rf"\b{_YOUNG}\b.*\bnames\b"),
    Rule(
        "guests",
        r"\bnames\b.*\b(other|guests?)\b",
        r"\b(other|guests?|additional)\b.*\bnames\b",
        r"^who else",
        r"^(other|additional) (adults?|parents?|grown ups?|players?|people)$",
    ),
    Rule(
        "name",
        rf"\b{_PLAYER}s?( s)?( full)? names?\b",
        r"^names of\b",
        rf"^name of {_PLAYER}$",
    ),
    Rule(
        "name",
        r"\b(your|full) names?\b",
        r"name and surname",
        r"name and last name",
        r"who is (coming|playing)",
    ),
    Rule(
        "name",
        r"^(\w+ ){0,2}names?( s)?( \w+){0,3}$",
        rf"^({_PLAYER}(?<!child)|person|customer|who)s?$",
    ),
    Rule(
        "buyer",
        r"^(buyer|purchaser|booker|payer|parent|family|household)$",
        r"^(booked|ordered|purchased|bought) by$",
    ),
    Rule(
        "refunded",
        r"refund(ed)? (amount|total)",
        r"(amount|total) refunded",
        r"^refunds$",
    ),
    Rule(
        "cancelled",
        r"^(order |is |ticket |booking |date )?(cancell?ed|refund(ed)?|void(ed)?)"
        r"( at| on| date)?$",
        r"^(on )?(wait(ing)? ?list(ed)?|reserve list)$",
    ),
    Rule(
        "is_paid",
        r"^(payment|paid|financial) (status|state)$",
        r"^(has|have you|already) paid",
        r"^paid (yes|y|yet|in full)\b",
    ),
    Rule(
        "status",
        rf"^((attendee|{_ORDER}|ticket|approval|guest|rsvp) )?(status|state)$",
        r"^(attending|coming|rsvp)$",
        r"^(will|can|are) you (be )?(attend|com|join)",
    ),
    Rule("age", r"^age\b", r"adult (or )?child$", r"child (or )?adult$"),
    Rule(
        "more",
        rf"{_OTHERS} (guests|people|players|places|attendees)",
        rf"{_COUNT} guests.*(bring|with you|not including|excluding|besides)",
        r"^(plus ones?|bringing)$",
    ),
    Rule(
        "adults",
        rf"{_COUNT} adults?\b",
        r"^adults?$",
        r"^adults? (tickets?|places?|qty|quantity|attending|coming|at|each)\b",
    ),
    Rule(
        "children",
        rf"{_COUNT} {_YOUNG}\b",
        rf"^{_YOUNG}$",
        rf"^{_YOUNG}( s)? (tickets?|places?|qty|quantity|attending|coming)\b",
        rf"^{_YOUNG} (at|each|under|aged?)\b",
    ),
    Rule(
        "places",
        rf"^({_COUNT} )?(family|concession|senior|oap|student)s? (tickets?|places?)\b",
        rf"^({_COUNT} )?(families|concessions?|seniors?|oaps?|under s)$",
    ),
    Rule(
        "order_quantity", rf"(tickets|items|quantity) in {_ORDER}", r"^order quantity"
    ),
    Rule(
        "quantity",
        rf"{_COUNT} (tickets|places|people|players|seats|attend|guests|in )",
        r"^(party|group) size$",
        r"^(number|no) (attending|coming|in (the |your )?(party|group|family))",
        r"^(head ?|guest |ticket )count$",
        r"^total (tickets|places|people|guests)$",
    ),
    Rule(
        "quantity",
        r"^(tickets|places|seats) (purchased|bought|sold|ordered|booked)$",
        r"^(tickets|places|seats) (required|wanted|needed|at|each)\b",
    ),
    Rule(
        "quantity",
        r"^(ticket |item |line ?item |product )?(quantity|qty)( refund)?$",
        r"^(tickets|places|seats|people|how many)$",
    ),
    Rule(
        "ticket",
        r"ticket (type|name|class|tier|description|category)",
        r"type of ticket",
        r"which ticket",
        r"^(line ?item|item|product)( name| title| description)?$",
        r"^price (category|band|type)$",
    ),
    Rule("ticket", r"^(ticket|type|category|description|(order |line )?items)$"),
    Rule("variant", r"^((line ?item|product) )?(variation|variant)( name| title)?$"),
    Rule("variant", r"^price point( name)?$"),
    Rule("donation", r"\bdonat"),
    Rule(
        "paid",
        rf"^(total|amount|amt|{_ORDER}( total)?) (paid|received)",
        rf"^(paid|received|payment received)( amount)?{_CURRENCY}$",
    ),
    Rule("is_paid", r"^(date paid|paid (on|date))$"),
    Rule("balance", r"^(amount |still )?(balance|outstanding)( due| balance)?$"),
    Rule("due", rf"^(amount |total )?(due|to pay|owed|owes|owing|payable){_CURRENCY}$"),
    Rule(
        "each",
        rf"^(unit|ticket|item|line ?item) (price|cost){_CURRENCY}$",
        r"^(price|cost) (each|per \w+)$",
    ),
    Rule(
        "order_cost", rf"^({_ORDER}|grand) (total|value|amount)( amount)?{_CURRENCY}$"
    ),
    Rule(
        "cost",
        r"^(ticket |line |item )?(total( cost| price| amount)?|amount|payment|cost"
        rf"|value|gross sales){_CURRENCY}$",
    ),
    Rule("price", rf"^price{_CURRENCY}$"),  # of one or of all: the figures decide
    Rule(
        "method",
        r"^(payment|pay) (method|type)( title)?$",
        r"^method( of payment)?$",
        r"^(paid|paying) (by|with|via)$",
        r"^how .*\bpa(y|id)",
    ),
    Rule(
        "notes",
        r"\b(notes?|comments?|allerg\w+|dietary|access\w* (needs|requirements))\b",
    ),
    Rule(
        "team",
        r"^(which |your |(child|pupil)( s|s)? )?(team|class|house|patrol|six|form)"
        r"( name)?$",
        r"^(reg|tutor|form) group$",
        r"^(which|what) (team|class|house|patrol)\b",
    ),
    Rule("team", r"^((child|pupil)( s|s)? |school )?year( group)?$"),
    Rule(
        "order",
        rf"^{_ORDER}( (id|no|number|ref|reference|code|#))?$",
        r"^(ref|reference)( no| number)?$",
        r"^confirmation (code|number)$",
    ),
]
