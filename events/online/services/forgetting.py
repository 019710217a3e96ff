"""Deleting guests' email addresses, 90 days after their night."""

from datetime import timedelta

from django.db.models import Q
from django.utils import timezone

from events.core.services.locks import one_writer
from events.models import Guest
from events.storage.services.purging import Unwanted, purge_after_commit

DAYS_KEPT = 90


def forget_old_guests() -> None:
    """Delete guests, with their links and unsent mail. Their bookings stay."""
    long_ago = timezone.now() - timedelta(days=DAYS_KEPT)
    is_old = Q(event__date__lte=long_ago.date()) | Q(event__date=None, at__lte=long_ago)
    with one_writer():
        old = Guest.objects.filter(is_old)
        if emails := dict(old.values_list("key", "email")):
            purge_after_commit(
                Unwanted("events_guest", "key", emails.keys(), emails.values())
            )
            old.delete()
