"""Reading one cell."""

import re
from decimal import Decimal

from scoring.errors import RuleError

ADULT_FROM = 18

_BLANKS = {"", "-", "–", "—", "n/a", "#n/a"}  # not "na" or "null", which are surnames
_NO = re.compile(r"n|no|false|0+([.,]0+)?")

_CURRENCY = re.compile(r"[£€$¥₹]|\b(gbp|eur|usd|aud|cad|nzd)\b|\b[a-z]{1,2}\$")
_LIKE_MONEY = re.compile(r"[-−(+]?[\d.,]*\d[.,]?[-)p]?|free")
_MINUS = re.compile(r"[-−(]")  # accounts put a negative amount in brackets
_PENCE_OR_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_POUNDS_AND_PENCE = re.compile(
    r"(?P<pounds>\d{0,6}|[1-9]\d{0,2}[.,]\d{3})"
    r"(?:(?P<point>[.,])(?P<pence>\d{1,2})0*)?"
)
# A gap among figures that does not mark thousands, as in "5 50".
_STRAY_GAP = re.compile(r"\d[\s']+(?!\d{3}(?!\d))\d")

_NUMBER_WORDS = {
    "none": 0,
    "one": 1,
    "two": 2,
    "three": 3,
    "four": 4,
    "five": 5,
    "six": 6,
    "seven": 7,
    "eight": 8,
    "nine": 9,
    "ten": 10,
}
_COUNT = re.compile(r"\+?([0-9]{1,6})(?:[.,]0+)?(?: ?[a-z ]+)?")  # +2, 2.0, 2 tickets

_YEARS = re.compile(r"[0-9]{1,3}([.,]0+)?")
_CHILD = re.compile(
    r"\b(child(ren|s)?|kids?|juniors?|infants?|pupils?|youth|under[ -]?1?\ds?|u1?\d)\b"
    r"|^c$"
)
_ADULT = re.compile(r"\b(adults?|seniors?|oaps?|parents?|grown[ -]?ups?)\b|^a$")

_METHODS = {
    "cash": re.compile(r"\bcash\b"),
    "card": re.compile(r"\b(card|contactless|visa|mastercard|amex)\b"),
    "bank": re.compile(r"\b(bank|transfer|bacs|online|paypal|stripe|cheque)\b"),
}

_ORDER_ITEM = re.compile(r"\b([0-9]{1,6}) ?[x×] ?([^,;\n]+)", re.IGNORECASE)
_NOT_A_PLACE = re.compile(r"donation|raffle|supper|meal|drink|fee")

_CANCELLED = re.compile(
    r"refund|cancel|void|not (attending|coming)|declined|deleted|abandoned"
    r"|transferred|failed|can.?t|^no\b|^false$"
)
_STILL_COMING = re.compile(r"partial|\bnot? (refund|cancel)")


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def is_amount(text: str) -> bool:
    return bool(_LIKE_MONEY.fullmatch(_bare(text)))


def amount(text: str) -> Decimal:
    """With a point or a comma for the pence. Raises RuleError if it is unclear."""
    bare = _bare(text)
    if bare == "free":
        return Decimal("0.00")

    digits = bare.strip("+-−()p").rstrip(".,")
    if _PENCE_OR_THOUSANDS.fullmatch(digits):
        raise RuleError(
            f"“{text}” could be pounds and pence, or thousands. "
            "Write it with two figures for the pence."
        )
    value = _decimal(digits)
    if value is None or not is_amount(text) or _STRAY_GAP.search(text):
        raise _not_an_amount(text)

    is_pounds_and_pence = "£" in text and "." in digits  # as in "£2.50p"
    if bare.endswith("p") and not is_pounds_and_pence:
        if not digits.isdigit():
            raise _not_an_amount(text)
        value /= 100
    if _MINUS.search(re.sub(r"[.,]-$", "", bare)):  # "5,-" is a round five
        value *= -1
    return value.quantize(Decimal("0.01"))


def count(text: str) -> int:
    lowered = text.lower()
    if lowered in _NUMBER_WORDS:
        return _NUMBER_WORDS[lowered]
    if found := _COUNT.fullmatch(lowered):
        return int(found[1])
    raise RuleError(f"“{text}” is not a number of people.")


def age_group(text: str) -> str:
    """`adult`, `child`, or nothing if the text says neither or both."""
    if _YEARS.fullmatch(text):
        return "adult" if count(text) >= ADULT_FROM else "child"
    says_child = _CHILD.search(text.lower())
    says_adult = _ADULT.search(text.lower())
    if says_child and not says_adult:
        return "child"
    if says_adult and not says_child:
        return "adult"
    return ""


def payment_method(text: str) -> str:
    """`cash`, `card`, `bank`, or nothing if the text says none of them or several."""
    lowered = text.lower()
    named = [method for method, words in _METHODS.items() if words.search(lowered)]
    if len(named) != 1:
        return ""
    return named[0]


def items(order: str) -> list[tuple[int, str]]:
    """The count and age group of each part of an order like "2 x Adult, 1 x Child"."""
    places = []
    for number, kind in _ORDER_ITEM.findall(order):
        if not _NOT_A_PLACE.search(kind.lower()):
            places.append((int(number), age_group(kind)))
    return places


def is_cancelled(status: str) -> bool:
    if _STILL_COMING.search(status.lower()):
        return False
    return bool(_CANCELLED.search(status.lower()))


def is_yes(text: str) -> bool:
    """Anything but a blank, a no or a nought."""
    return not is_blank(text) and not _NO.fullmatch(_bare(text))


def _not_an_amount(text: str) -> RuleError:
    return RuleError(f"“{text}” is not an amount of money that can be read.")


def _bare(text: str) -> str:
    """In lower case, without currency, spaces or the apostrophe of 1'000."""
    without_currency = _CURRENCY.sub("", text.lower())
    return re.sub(r"[\s']", "", without_currency)


def _decimal(digits: str) -> Decimal | None:
    found = _POUNDS_AND_PENCE.fullmatch(digits)
    if not found:
        return None
    if found["point"] and found["point"] in found["pounds"]:
        return None  # one mark cannot part both the thousands and the pence
    pounds = re.sub(r"[.,]", "", found["pounds"]) or "0"
    pence = found["pence"] or "0"
    return Decimal(f"{pounds}.{pence}")
