"""Writing to guests."""

from collections.abc import Iterable

from events.core.services.limits import mailbox_of, take_daily_turn
from events.mail.services import queue
from events.models import Guest, Letter

MOST_A_DAY = 20  # to one mailbox, since anyone can book with any address


def write_to(guests: Iterable[Guest], kind: str = Letter.Kind.NEWS) -> int:
    """Queue a letter to each guest whose mailbox has room today, and count them."""
    letters = []
    for guest in guests:
        if take_daily_turn({f"mail to {mailbox_of(guest.email)}": MOST_A_DAY}):
            letters.append(
                Letter(kind=kind, to=guest.email, guest=guest, event_id=guest.event_id)
            )
    # An earlier one that has not gone would now say the same.
    written_to = [letter.guest for letter in letters]
    Letter.objects.filter(guest__in=written_to, kind=kind).delete()
    queue(*letters)
    return len(letters)
