"""Keeping a page that was out of date from overwriting what it never showed.

A form carries a digest of each fact that its page showed (see queries/facts.py). Call
these checks inside `changing`, where nobody else can alter the facts. A fact that the
form did not carry is not checked.
"""

from collections.abc import Callable, Mapping
from typing import Any

from events.core.queries.facts import Facts, digest, fact_name
from events.core.services.changes import OutOfDate
from events.core.services.receipts import current_request
from scoring.formats import listed


def expect_as_shown(facts: Facts) -> None:
    """Refuse a button's press unless these facts are as its page showed them."""
    seen = _seen()
    for name, value in facts.items():
        # Once checked it is forgotten, since this same service may go on to change it.
        shown = seen.pop(name, None)
        if shown is not None and shown != digest(value):
            raise OutOfDate


def own_changes(
    subject: str, stored: Facts, sent: Mapping[str, Any], describe: Callable[[str], str]
) -> dict[str, Any]:
    """Return the fields of `sent` that its sender really changed.

    A field that was left as the page showed it keeps whatever is stored now. One that
    somebody else has changed too is refused, with `describe` saying to what.
    """
    seen = _seen()
    changes = {}
    clashes = []
    for field, value in sent.items():
        name = fact_name(subject, field)
        shown = seen.get(name)
        if digest(value) in (shown, digest(stored[field])):
            continue
        changes[field] = value
        if shown is not None and shown != digest(stored[field]):
            clashes.append(describe(field))
            del seen[name]  # they are about to be told, and may then insist
    if clashes:
        raise OutOfDate(
            "Nothing was saved, because somebody else changed this while your page "
            f"was open: {listed(clashes)}. Save again to replace that with yours."
        )
    return changes


def is_as_shown(subject: str, field: str, sent: object) -> bool:
    """Whether the sender left this field as the page showed it."""
    return _seen().get(fact_name(subject, field)) == digest(sent)


def forget_what_was_shown() -> None:
    """Drop the sent digests, for a form that goes back with fresh values."""
    _seen().clear()


def _seen() -> dict[str, str]:
    current = current_request()
    return current.seen if current else {}
