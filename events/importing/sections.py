"""The lines of a typed list that are not people: its title, and its subheadings."""

import re
from dataclasses import dataclass

from events.importing import statuses, values
from events.importing.entries import Entry
from events.importing.headings import is_group

_TITLE = re.compile(
    r"\b(beetle|drive|list|bookings?|names|attendees|players|rsvps?|sign.?ups?|pta"
    r"|fundraiser|night|evening|who.s coming|20\d\d|\d+(st|nd|rd|th)"
    r"|(mon|tues|wednes|thurs|fri|satur|sun)day \d+)\b",
    re.IGNORECASE,
)
_AGES = re.compile(r"adults|children|kids|juniors|grown.ups", re.IGNORECASE)
_STATUS = re.compile(
    r"wait(ing)? ?list|reserve list|cancell(ed|ations)|not coming|apologies|invited",
    re.IGNORECASE,
)
_PAYING = re.compile(r"paid|unpaid|not paid( yet)?|(still )?to pay", re.IGNORECASE)
_AFTER_A_NAME = re.compile(
    r"(?:\(|\s[-–] ?|, ?)(?P<remark>[a-z ]+|£[\d.]+(?: paid)?|paid £[\d.]+)\)?$", re.I
)


@dataclass
class Sections:
    """Goes down the lines, giving each what the last subheading said."""

    role: str = ""
    text: str = ""
    has_begun: bool = False

    def is_heading(self, entry: Entry) -> bool:
        text = entry.text("name")
        label, colon, rest = text.partition(":")
        if not entry.mark and self._begin(label.strip()):
            if not rest.strip():
                return True
            text = rest.strip()
        elif not entry.mark and self._is_title(text, bool(colon and not rest)):
            return True

        self.has_begun = True
        entry.cells.pop("name", None)
        entry.put("name", _without_remark(text, entry))
        if self.role:
            entry.put(self.role, self.text)
        return False

    def _begin(self, label: str) -> bool:
        if _AGES.fullmatch(label):
            self.role = "age"
        elif _STATUS.fullmatch(label):
            self.role = "status"
        elif _PAYING.fullmatch(label):
            self.role = "is_paid"
        elif is_group(label) and (label[-1].isdigit() or not _could_be_a_name(label)):
            self.role = "" if "table" in label.lower() else "team"
        else:
            return False
        self.text = label
        return True

    def _is_title(self, text: str, ends_in_colon: bool) -> bool:
        if ends_in_colon:
            self.role = ""
            return True
        if self.has_begun or "@" in text:
            return False
        return bool(_TITLE.search(text))


def _could_be_a_name(label: str) -> bool:
    return label.lower().endswith(" house")


def _without_remark(text: str, entry: Entry) -> str:
    """Move "(paid)", "- cancelled" or "- £5" to where a column would have put it."""
    found = _AFTER_A_NAME.search(text)
    if not found:
        return text
    remark = found["remark"].strip()
    sum_paid = remark.lower().replace("paid", "").strip()
    if "£" in remark and values.is_amount(sum_paid):
        entry.put("paid", sum_paid)
    elif _STATUS.fullmatch(remark):
        entry.put("status", remark)
    elif _PAYING.match(remark) or (remark.islower() and statuses.is_unpaid(remark)):
        entry.put("is_paid", remark)
    else:
        return text
    return text[: found.start()].strip()
