"""Reading one cell."""

import re
from decimal import Decimal

from scoring.errors import RuleError

ADULT_FROM = 18
_CURRENCY = r"[£€$¥₹]|\b(gbp|eur|usd|aud|cad|nzd)\b|\b[a-z]{1,2}\$"
_NUMBER_WORDS = [
    "none",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
]
_EXTRAS = r"donation|raffle|supper|meal|drink|fee"
_METHODS = {
    "cash": "cash",
    "card": "card|contactless|visa|mastercard|amex",
    "bank": "bank|transfer|bacs|online|paypal|stripe|cheque",
}
_BLANKS = {"", "-", "–", "—", "n/a", "#n/a"}  # not "na" or "null", which are surnames


def is_blank(text: str) -> bool:
    return text.lower() in _BLANKS


def is_amount(text: str) -> bool:
    return bool(re.fullmatch(r"[-−(+]?[\d.,]*\d[.,]?[-)p]?|free", _bare(text)))


def amount(text: str) -> Decimal:
    """With a point or a comma for the pence. Raises RuleError where the two cannot be told apart."""
    bare = _bare(text)
    if bare == "free":
        return Decimal("0.00")
    digits, sign = (
        bare.strip("+-−()p").rstrip(".,"),
        -1 if re.search(r"[-−(]", bare.removesuffix(",-")) else 1,
    )
    found = re.fullmatch(
        r"(\d{0,6}|\d{1,3}[.,]\d{3})(?:([.,])(\d{1,2})(?:00+)?)?", digits
    )
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        raise RuleError(
            f"“{text}” could be pounds and pence, or thousands. Write it with two figures for the pence."
        )
    if not found or (found[2] and found[2] in found[1]):
        raise RuleError(f"“{text}” is not an amount of money that can be read.")
    value = Decimal(f"{re.sub('[.,]', '', found[1]) or 0}.{found[3] or 0}")
    return (sign * value / (100 if bare.endswith("p") else 1)).quantize(Decimal("0.01"))


def count(text: str) -> int:
    if text.lower() in _NUMBER_WORDS:
        return _NUMBER_WORDS.index(text.lower())
    if found := re.fullmatch(r"\+?([0-9]{1,6})(?:[.,]0+)?(?: ?[a-z ]+)?", text.lower()):
        return int(found[1])
    raise RuleError(f"“{text}” is not a number of people.")


def age_group(text: str) -> str:
    """`adult`, `child`, or nothing if the text says neither or both."""
    if re.fullmatch(r"[0-9]{1,3}([.,]0+)?", text):
        return "adult" if count(text) >= ADULT_FROM else "child"
    child = re.search(
        r"\b(child(ren|s)?|kids?|juniors?|infants?|pupils?|youth|under[ -]?1?\ds?|u1?\d)\b|^c$",
        text.lower(),
    )
    adult = re.search(
        r"\b(adults?|seniors?|oaps?|parents?|grown[ -]?ups?)\b|^a$", text.lower()
    )
    return "" if bool(child) == bool(adult) else "child" if child else "adult"


def payment_method(text: str) -> str:
    """`cash`, `card`, `bank`, or nothing if the text says none of them or several."""
    found = [
        method
        for method, words in _METHODS.items()
        if re.search(rf"\b({words})\b", text.lower())
    ]
    return found[0] if len(found) == 1 else ""


def items(order: str) -> list[tuple[int, str]]:
    """The count and age group of each part of an order such as "2 x Adult, 1 x Child"."""
    found = re.findall(r"\b([0-9]{1,6}) ?[x×] ?([^,;\n]+)", order, re.IGNORECASE)
    return [
        (int(number), age_group(kind))
        for number, kind in found
        if not re.search(_EXTRAS, kind.lower())
    ]


def is_cancelled(status: str) -> bool:
    gone = r"refund|cancel|void|not (attending|coming)|declined|deleted|abandoned|transferred|failed|can.?t|^no\b|^false$"
    return bool(re.search(gone, status.lower())) and not re.search(
        r"partial|\bnot? (refund|cancel)", status.lower()
    )


def is_yes(text: str) -> bool:
    return not is_blank(text) and not re.fullmatch(
        r"n|no|false|0+([.,]0+)?", _bare(text)
    )


def _bare(text: str) -> str:
    return re.sub(r"[\s']", "", re.sub(_CURRENCY, "", text.lower()))
