"""Counting what strangers may do only so often, across all of a site's processes."""

import hashlib
from collections.abc import Mapping
from datetime import timedelta
from ipaddress import ip_network

from django.utils import timezone

from events.core.services.locks import one_writer
from events.models import Attempt

Limits = Mapping[str, int]  # what is counted, and whose -> how many are allowed
A_DAY = timedelta(days=1)


def is_used_up(limits: Limits) -> bool:
    """Whether any of these limits has been reached."""
    recent = Attempt.objects.filter(expires__gt=timezone.now())
    for counted, allowed in limits.items():
        if recent.filter(by=_digest(counted)).count() >= allowed:
            return True
    return False


def count_attempt(limits: Limits, memory: timedelta) -> None:
    now = timezone.now()
    with one_writer():
        Attempt.objects.filter(expires__lt=now).delete()
        Attempt.objects.bulk_create(
            Attempt(by=_digest(counted), expires=now + memory) for counted in limits
        )


def take_daily_turn(limits: Limits) -> bool:
    """Count one more today and return True, unless a limit has been reached."""
    if is_used_up(limits):
        return False
    count_attempt(limits, A_DAY)
    return True


def network_of(address: str) -> str:
    """Return an IP address, or for IPv6 the block that one household is given."""
    try:
        return str(ip_network((address, 64), strict=False))
    except ValueError:
        return address


def mailbox_of(email: str) -> str:
    """Return one spelling for all that may reach a mailbox, as a.b+c@ reaches ab@."""
    name, _, domain = email.casefold().rpartition("@")
    return f"{name.partition('+')[0].replace('.', '')}@{domain}"


def _digest(counted: str) -> str:
    return hashlib.sha256(counted.encode(errors="replace")).hexdigest()
