"""A whole room that sends its sheets in the same second."""

import re
import threading
from contextlib import closing
from time import perf_counter, sleep

from tests.servers import Phone

HTMX = {"HX-Request": "true"}
POLL_EVERY = 2  # seconds, for phones and the desk
SCREEN_POLL_EVERY = 0.4


def timed(phone, path, form=None, expect=200):
    """How many milliseconds one request takes."""
    start = perf_counter()
    status, _ = phone.request(path, form)
    assert status == expect, (path, status)
    return (perf_counter() - start) * 1000


class Room:
    """What each thread does during a burst. They all start together."""

    def __init__(self, server, table_count, desk_cookies):
        self.server = server
        self.desk_cookies = desk_cookies
        # Each table has a poller and a sender. The other two are the desk and screen.
        self.threads = 2 * table_count + 2
        self.gun = threading.Barrier(self.threads)
        self.done = threading.Event()

    def keep_polling(self, address, moment):
        phone = Phone(self.server, keep_alive=True, **HTMX)
        self.gun.wait()
        sleep(POLL_EVERY * moment)
        with closing(phone.connection):
            while not self.done.is_set():
                seconds = timed(phone, address, expect=204) / 1000
                self.done.wait(POLL_EVERY - seconds % POLL_EVERY)

    def keep_redrawing(self, address, every):
        """Returns the longest wait, in seconds."""
        watcher = Phone(self.server, **HTMX)
        watcher.cookies = self.desk_cookies
        waits = []
        query = ""
        self.gun.wait()
        while not self.done.is_set():
            start = perf_counter()
            status, page = watcher.request(address + query)
            seconds = perf_counter() - start
            waits.append(seconds)
            if status != 204:
                query = re.search(r"\?version=\d+", page)[0]
            self.done.wait(every - seconds % every)
        return max(waits)

    def send(self, sheet, moment):
        address, form = sheet
        self.gun.wait()
        sleep(POLL_EVERY + moment)  # by when every phone is polling
        return timed(Phone(self.server, **HTMX), address, form)
