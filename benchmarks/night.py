"""One night on the real server, over loopback."""

import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median, quantiles
from time import perf_counter, sleep

from tests.servers import Phone, Server

PLAYED = 12
BURST, BURSTS = 250, 5  # tables, and times
HTMX = {"HX-Request": "true"}


def timed(phone, path, form=None, expect=200):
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


class Night:
    def __init__(self, server, event):
        self.server, self.event, self.home = server, event, f"/events/{event['slug']}/"
        self.phone, self.desk = Phone(server, **HTMX), Phone(server)
        self.desk.request(event["desk"])

    def figures(self):
        standings = median(timed(self.desk, self.event["standings"]) for _ in range(15))
        poll = self.poll_address(self.event["tables"][0])
        polls = median(timed(self.phone, poll, expect=204) for _ in range(300))
        weight, saves, rounds = self.page_weight(), [], []
        for number in range(PLAYED + 1, PLAYED + 4):
            saves += [
                timed(self.phone, *self.sheet(table)) for table in self.event["tables"]
            ]
            rounds.append(
                timed(
                    self.desk, f"{self.home}next-round/", {"round": number}, expect=302
                )
            )
        waits, redraws, lost = zip(
            *map(self.burst, range(PLAYED + 4, PLAYED + 4 + BURSTS))
        )
        return {
            "save": f"{median(saves):.1f} ms",
            "standings": f"{standings:.0f} ms",
            "poll": f"{polls:.1f} ms",
            "next": f"{median(rounds):.0f} ms",
            "page": f"{weight / 1000:.0f} KB",
            "burst": f"{median(waits):.2f} s, {sum(lost)} lost",
            "worst": f"{max(waits):.2f} s",
            "redraw": f"{median(redraws):.2f} s",
            **self.cards(),
        }

    def sheet(self, table):
        return self.phone.fill_in(table, [9, 7, 5, 3, 1])

    def poll_address(self, table):
        return re.search(r'hx-get="(.*?)"', self.phone.request(table)[1])[1]

    def page_weight(self):
        page = Phone(self.server).request(self.event["tables"][0])[1]
        assets = [
            self.phone.request(asset)[1]
            for asset in re.findall(r'"(/static/.*?)"', page)
        ]
        return sum(len(text.encode()) for text in [page, *assets])

    def burst(self, round):
        """Each phone sends at its own moment within one second, while they, the desk and the big screen all poll."""
        tables = self.event["tables"][:BURST]
        moments = [index / len(tables) for index in range(len(tables))]
        addresses, sheets = (
            list(map(self.poll_address, tables)),
            list(map(self.sheet, tables)),
        )
        gun, done = threading.Barrier(2 * len(tables) + 2), threading.Event()

        def keep_polling(address, moment):
            phone = Phone(self.server, keep_alive=True, **HTMX)
            gun.wait()
            sleep(2 * moment)
            with closing(phone.connection):
                while not done.is_set():
                    done.wait(2 - timed(phone, address, expect=204) / 1000 % 2)

        def keep_redrawing(address, every):
            watcher, waits, query = Phone(self.server, **HTMX), [], ""
            watcher.cookies = self.desk.cookies
            gun.wait()
            while not done.is_set():
                start = perf_counter()
                status, page = watcher.request(address + query)
                waits.append(perf_counter() - start)
                query = query if status == 204 else re.search(r"\?version=\d+", page)[0]
                done.wait(every - waits[-1] % every)
            return max(waits)

        def send(sheet, moment):
            gun.wait()
            sleep(2 + moment)
            return timed(Phone(self.server, **HTMX), *sheet)

        with ThreadPoolExecutor(gun.parties) as pool:
            polls = pool.map(keep_polling, addresses, moments)
            redraws = pool.map(
                keep_redrawing, [self.home, self.event["display"]], [2, 1]
            )
            try:
                times = list(pool.map(send, sheets, moments))
            finally:
                done.set()
            list(polls)
        lost = sum("Saved." not in self.phone.request(table)[1] for table in tables)
        timed(
            self.desk,
            f"{self.home}next-round/",
            {"round": round, "go_on": ""},
            expect=302,
        )
        return quantiles(times, n=20)[-1] / 1000, max(redraws), lost

    def cards(self):
        """Alone, and then with a phone correcting its sheet over and over."""
        address, saves = f"{self.home}print/cards.pdf", []
        alone = median(timed(self.desk, address) for _ in range(3))
        sheet = f"{self.event['tables'][0]}round/{PLAYED + 4 + BURSTS}/?correct"
        with ThreadPoolExecutor(1) as pool:
            printing = pool.submit(timed, self.desk, address)
            while not printing.done():
                saves.append(
                    timed(
                        self.phone,
                        *self.phone.fill_in(sheet, [10 + len(saves) % 2, 7, 5, 3, 1]),
                    )
                )
        return {"cards": f"{alone / 1000:.2f} s", "printing": f"{max(saves):.0f} ms"}
