"""What a list says of a booking's progress: "Pending", "Waiting list", "Paid: no"."""

import re

from events.importing.values import payment_method

_NOT_COMING = re.compile(
    r"refund|cancel|void|not (attending|coming|going)|declined|deleted|abandoned"
    r"|transferred|failed|can.?t|cannot|expired|invited|wait(ing)? ?-?list|^waiting$"
    r"|reserve list|rejected|incomplete|draft|(pending|awaiting) approval|withdrawn"
    r"|timed out|unsuccessful|charge ?back|reversed|apologies|invit(e|ation) sent"
)
_FELL_THROUGH = re.compile(r"expired|failed|abandoned|incomplete|timed out")
_STILL_COMING = re.compile(r"\bpart(ial|ly|\b)|\bnot? (refund|cancel)")
_NO = re.compile(r"no\b.*|n|false|[✗✘☐]")
_YES = re.compile(r"yes\b.*|y|true|x|[✓✔☑✅]\ufe0f?")
_UNPAID = re.compile(
    r"pending|unpaid|not (yet|paid)|awaiting|\bow(es|ed|ing)\b|\b(over)?due\b"
    r"|to pay|will pay|on hold|reserved|invoiced|outstanding|\blater\b|requires payment"
    r"|^(?!paid).*\b(on|at) (the )?(door|night|day|arrival|event)\b"
)
_PART_PAID = re.compile(r"\bpart(ial|ially|ly)?[ -]paid|deposit")
_PAID = re.compile(r"\bpaid\b|complete|succe(ss|ed)|received|settled|refunded")
_COMING = re.compile(
    r"attending|confirmed|approved|going|coming|checked in|valid|active|booked"
    r"|registered|accepted|processing|issued|\bok\b|free|placed|attended"
)
_DATE = re.compile(
    r"\d[/.-]\d+[/.-]\d|\d/\d"
    r"|^\d{1,2}(st|nd|rd|th)?[ -](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
)


def is_not_coming(text: str) -> bool:
    plain = _plain(text)
    return bool(_NOT_COMING.search(plain)) and not _STILL_COMING.search(plain)


def is_of_an_order(text: str) -> bool:
    """One person can cancel, but it is a whole order that expires or is unpaid."""
    return bool(_FELL_THROUGH.search(_plain(text))) or is_unpaid(text)


def is_no(text: str) -> bool:
    return bool(_NO.fullmatch(_plain(text)))


def is_yes(text: str) -> bool:
    return bool(_YES.fullmatch(_plain(text)))


def is_unpaid(text: str) -> bool:
    return bool(_UNPAID.search(_plain(text))) or is_part_paid(text)


def is_part_paid(text: str) -> bool:
    return bool(_PART_PAID.search(_plain(text)))


def is_paid(text: str) -> bool:
    return bool(_PAID.search(_plain(text))) and not is_unpaid(text)


def answers_paid(text: str) -> bool:
    """Under "Paid?", a method or a date is as good as a yes."""
    if is_no(text) or is_unpaid(text):
        return False
    is_date = _DATE.search(text.lower())
    return bool(
        is_yes(text) or is_paid(text) or payment_method(text) or is_date or text == "1"
    )


def is_known(text: str) -> bool:
    tests = [is_not_coming, is_no, is_yes, is_unpaid, is_paid]
    return any(test(text) for test in tests) or bool(_COMING.search(_plain(text)))


def _plain(text: str) -> str:
    return text.lower().replace("_", " ")
