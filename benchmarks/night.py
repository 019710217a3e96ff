"""One night on the real server, over loopback."""

import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from statistics import median, quantiles
from time import perf_counter, sleep

from tests.servers import Phone, Server

PLAYED = 12
BURST = 250  # tables
BURSTS = 5
HTMX = {"HX-Request": "true"}
_POLL_EVERY = 2  # seconds, for phones and the desk
_SCREEN_POLL_EVERY = 0.4

# The rounds that follow those already played: three quiet ones, then the bursts.
_QUIET_ROUNDS = range(PLAYED + 1, PLAYED + 4)
_BURST_ROUNDS = range(_QUIET_ROUNDS.stop, _QUIET_ROUNDS.stop + BURSTS)
_PRINTING_ROUND = _BURST_ROUNDS.stop


def timed(phone, path, form=None, expect=200):
    """How many milliseconds one request takes."""
    start = perf_counter()
    status, _ = phone.request(path, form)
    assert status == expect, (path, status)
    return (perf_counter() - start) * 1000


def floor(folder):
    server = Server(folder)
    command = [sys.executable, "-m", "benchmarks.floor", str(server.port)]
    environment = {**server.environment, "DJANGO_SETTINGS_MODULE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            process.stdout.readline()
            poll = median(timed(Phone(server), "/", expect=204) for _ in range(300))
            return {"poll": f"{poll:.1f} ms", "memory": memory(process)}
        finally:
            process.kill()


def measure(folder, players):
    server = Server(folder)
    event = server.demo("--players", players, "--rounds", 24, "--played", PLAYED)
    try:
        starts = [start_up(server, event) for _ in range(3)]
        return {
            "start": f"{median(starts):.2f} s",
            **Night(server, event).figures(),
            "memory": memory(server.process),
        }
    finally:
        server.stop()


def start_up(server, event):
    server.stop()
    start = perf_counter()
    server.start()
    timed(Phone(server), event["tables"][0])
    return perf_counter() - start


def memory(process):
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])
    return f"{int(kilobytes) / 1024:.0f} MB"


@dataclass(frozen=True)
class _Outcome:
    """How one burst went."""

    wait: float  # the seconds that 95 in 100 saves came within
    slowest_redraw: float  # seconds
    lost: int  # sheets


class _Room:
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
        sleep(_POLL_EVERY * moment)
        with closing(phone.connection):
            while not self.done.is_set():
                seconds = timed(phone, address, expect=204) / 1000
                self.done.wait(_POLL_EVERY - seconds % _POLL_EVERY)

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
        sleep(_POLL_EVERY + moment)  # by when every phone is polling
        return timed(Phone(self.server, **HTMX), address, form)


class Night:
    def __init__(self, server, event):
        self.server = server
        self.event = event
        self.home = f"/events/{event['slug']}/"
        self.phone = Phone(server, **HTMX)
        self.desk = Phone(server)
        self.desk.request(event["desk"])

    def figures(self):
        standings = median(timed(self.desk, self.event["standings"]) for _ in range(15))
        poll = self.poll_address(self.event["tables"][0])
        polls = median(timed(self.phone, poll, expect=204) for _ in range(300))
        weight = self.page_weight()
        return {
            "standings": f"{standings:.0f} ms",
            "poll": f"{polls:.1f} ms",
            "page": f"{weight / 1000:.0f} KB",
            **self._quiet_rounds(),
            **self._bursts(),
            **self.cards(),
        }

    def _quiet_rounds(self):
        """The tables send their sheets one at a time."""
        saves = []
        seatings = []
        for number in _QUIET_ROUNDS:
            for table in self.event["tables"]:
                address, form = self.sheet(table)
                saves.append(timed(self.phone, address, form))
            seatings.append(self._next_round({"round": number}))
        return {"save": f"{median(saves):.1f} ms", "next": f"{median(seatings):.0f} ms"}

    def _bursts(self):
        outcomes = [self.burst(number) for number in _BURST_ROUNDS]
        waits = [outcome.wait for outcome in outcomes]
        redraws = [outcome.slowest_redraw for outcome in outcomes]
        lost = sum(outcome.lost for outcome in outcomes)
        return {
            "burst": f"{median(waits):.2f} s, {lost} lost",
            "worst": f"{max(waits):.2f} s",
            "redraw": f"{median(redraws):.2f} s",
        }

    def _next_round(self, form):
        return timed(self.desk, f"{self.home}next-round/", form, expect=302)

    def sheet(self, table):
        return self.phone.fill_in(table, [9, 7, 5, 3, 1])

    def poll_address(self, table):
        _status, page = self.phone.request(table)
        return re.search(r'hx-get="(.*?)"', page)[1]

    def page_weight(self):
        """The bytes in a table's page and the static files that it names."""
        _status, page = Phone(self.server).request(self.event["tables"][0])
        weight = len(page.encode())
        for address in re.findall(r'"(/static/.*?)"', page):
            _status, asset = self.phone.request(address)
            weight += len(asset.encode())
        return weight

    def burst(self, round):
        """Each phone sends at its own moment within one second.

        Meanwhile they, the desk and the big screen all poll.
        """
        tables = self.event["tables"][:BURST]
        moments = [index / len(tables) for index in range(len(tables))]
        addresses = [self.poll_address(table) for table in tables]
        sheets = [self.sheet(table) for table in tables]
        room = _Room(self.server, len(tables), self.desk.cookies)

        with ThreadPoolExecutor(room.threads) as pool:
            polls = pool.map(room.keep_polling, addresses, moments)
            desk = pool.submit(room.keep_redrawing, self.home, _POLL_EVERY)
            screen = pool.submit(
                room.keep_redrawing, self.event["display"], _SCREEN_POLL_EVERY
            )
            try:
                times = list(pool.map(room.send, sheets, moments))
            finally:
                room.done.set()
            list(polls)  # raises whatever a poller raised

        lost = self._count_unsaved(tables)
        self._next_round({"round": round, "go_on": ""})
        return _Outcome(
            wait=quantiles(times, n=20)[-1] / 1000,
            slowest_redraw=max(desk.result(), screen.result()),
            lost=lost,
        )

    def _count_unsaved(self, tables):
        unsaved = 0
        for table in tables:
            _status, page = self.phone.request(table)
            if "Saved." not in page:
                unsaved += 1
        return unsaved

    def cards(self):
        """Alone, and then with a phone correcting its sheet over and over."""
        pdf = f"{self.home}print/cards.pdf"
        alone = median(timed(self.desk, pdf) for _ in range(3))

        sheet = f"{self.event['tables'][0]}round/{_PRINTING_ROUND}/?correct"
        saves = []
        with ThreadPoolExecutor(1) as pool:
            printing = pool.submit(timed, self.desk, pdf)
            while not printing.done():
                top_score = 10 + len(saves) % 2  # so that each save is a change
                address, form = self.phone.fill_in(sheet, [top_score, 7, 5, 3, 1])
                saves.append(timed(self.phone, address, form))
        return {"cards": f"{alone / 1000:.2f} s", "printing": f"{max(saves):.0f} ms"}
