"""Receipts, which record that a form has been acted on.

views/once.py sets the current request, so that services need not be passed it. A
command has no request: it may write freely, and leaves no receipt.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import timedelta
from time import monotonic, sleep

from django.db import DatabaseError, IntegrityError
from django.db.models import QuerySet
from django.utils import timezone

from events.core.services.locks import one_writer
from events.models import Event, Receipt, Role
from scoring.errors import RuleError

LONGEST_WAIT = 2  # seconds, for the answer to a form that is still being handled
_LOOK_EVERY = 0.05
RECEIPTS_LAST = timedelta(days=30)  # far longer than a browser keeps a form to resend


@dataclass
class CurrentRequest:
    """What services need to know of the request that they are working for."""

    is_only_looking: bool = False  # a GET
    fingerprint: str = ""  # empty if the form had no key
    counts_itself: bool = False  # a sheet, which has revisions in place of receipts
    seen: dict[str, str] = field(default_factory=dict)  # see staleness.py
    role: str = Role.ORGANISER  # whom the history names, unless it is told otherwise
    has_written: bool = False
    event_id: int | None = None


class AlreadySent(Exception):
    """This very form has been acted on already."""


class UnsafeWrite(RuntimeError):
    """A fault in the code: a write that a receipt could not cover."""


_current: ContextVar[CurrentRequest | None] = ContextVar("request", default=None)


def current_request() -> CurrentRequest | None:
    return _current.get()


def current_role() -> str:
    current = current_request()
    return current.role if current else Role.ORGANISER


@contextmanager
def working_for(current: CurrentRequest) -> Iterator[None]:
    token = _current.set(current)
    try:
        yield
    finally:
        _current.reset(token)


@contextmanager
def receipted() -> Iterator[None]:
    """Store the form's receipt. Use it inside the change's transaction."""
    current = current_request()
    if current is None:
        yield
        return
    if current.is_only_looking:
        raise UnsafeWrite("A GET must change nothing.")
    if current.has_written:
        raise UnsafeWrite("One form is one transaction, so it must call one service.")
    if not current.counts_itself:
        _write_receipt(current)
    yield
    current.has_written = True


def _write_receipt(current: CurrentRequest) -> None:
    if not current.fingerprint:
        raise RuleError(
            "That form was incomplete, so nothing was changed. "
            "Reload the page, and try again."
        )
    try:
        # A twin in another process waits here, and is then refused.
        Receipt.objects.create(fingerprint=current.fingerprint)
    except IntegrityError:
        raise AlreadySent from None


def has_receipt(current: CurrentRequest) -> bool:
    return _receipt_for(current).exists()


def keep_answer(current: CurrentRequest, location: str, said: str) -> None:
    """Add the answer to the form's receipt, and delete receipts that have expired."""
    # The change is saved, so a failure here must not make it look as if it was not.
    with suppress(DatabaseError), one_writer():
        # The event may have been deleted since it was changed.
        event = Event.objects.filter(pk=current.event_id or 0).values("pk")
        _receipt_for(current).update(event=event, location=location, said=said)
        Receipt.objects.filter(at__lt=timezone.now() - RECEIPTS_LAST).delete()


def earlier_answer(current: CurrentRequest) -> Receipt | None:
    """Return the receipt with the first answer to this form.

    A double tap's second post can overtake that answer, so this waits for it a little.
    """
    answered = _receipt_for(current).exclude(location="")
    deadline = monotonic() + LONGEST_WAIT
    while (receipt := answered.first()) is None and monotonic() < deadline:
        sleep(_LOOK_EVERY)
    return receipt


def _receipt_for(current: CurrentRequest) -> QuerySet[Receipt]:
    return Receipt.objects.filter(fingerprint=current.fingerprint)
