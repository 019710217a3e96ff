"""Read an amount of money, as people type it."""

import re
from decimal import Decimal

from scoring.errors import RuleError
from scoring.language import gettext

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


def is_amount(text: str) -> bool:
    return bool(_LIKE_MONEY.fullmatch(_bare(text)))


def read_amount(text: str) -> Decimal:
    """Read an amount such as £2.50 or 2,50. Raise RuleError if it is unclear."""
    bare = _bare(text)
    if bare == "free":
        return Decimal("0.00")

    digits = bare.strip("+-−()p").rstrip(".,")
    if _PENCE_OR_THOUSANDS.fullmatch(digits):
        raise RuleError(
            gettext(
                "“%(amount)s” could be pounds and pence, or thousands. "
                "Write it with two figures for the pence.",
                amount=text,
            )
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


def _not_an_amount(text: str) -> RuleError:
    return RuleError(f"“{text}” is not an amount of money that can be read.")


def _bare(text: str) -> str:
    """Lower the case, and remove currency signs, spaces and the apostrophe of 1'000."""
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
