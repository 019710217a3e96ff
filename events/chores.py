"""What a site does by itself: mail, offers, reminders, and forgetting old addresses.

Every process does them all, so each is safe to do twice at once.
"""

import logging
import threading
import time
from collections.abc import Callable

from django.db import close_old_connections

from events.accounts.services.accounts import delete_unused_accounts
from events.mail.services import send_due
from events.online.services.forgetting import forget_old_guests
from events.online.services.reminders import remind_of_tomorrow
from events.online.services.waiting import offer_freed_places

# The seconds between each one's runs. Each has a thread, since mail can hang.
CHORES: dict[Callable[[], None], int] = {
    send_due: 1,
    offer_freed_places: 10,
    remind_of_tomorrow: 600,
    forget_old_guests: 3600,
    delete_unused_accounts: 3600,
}

logger = logging.getLogger(__name__)


def start_chores() -> None:
    for chore, pause in CHORES.items():
        threading.Thread(target=_repeat, args=[chore, pause], daemon=True).start()


def _repeat(chore: Callable[[], None], pause: int) -> None:
    while True:
        try:
            close_old_connections()
            chore()
        except Exception:
            logger.exception("The site could not %s.", chore.__name__.replace("_", " "))
            time.sleep(30)  # so that a database that is down does not fill the log
        time.sleep(pause)
