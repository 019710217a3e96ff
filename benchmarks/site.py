"""Whole nights at once on one site, and a rush for places.

Run with `python -m benchmarks.site`. It needs Caddy. DATABASE_URL names an empty
PostgreSQL database to use in place of SQLite.
"""

import argparse
import asyncio
import gzip
import json
import os
import re
import ssl
from contextlib import ExitStack
from html import unescape
from pathlib import Path
from random import Random
from secrets import token_hex
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter
from urllib.parse import urlencode

from tests.hosting.post_office import MailServer
from tests.hosting.servers import as_a_site, caddy, open_a_page
from tests.markup import without_layout
from tests.servers import Server, free_port

ARRIVING = 10  # seconds, in which every page is opened
ROUND = 180  # seconds. A round of Beetle takes about twice as long.
WATCHED = 60  # seconds, in which some of the nights end a round
SENDING = 20  # seconds, in which a room's tables all send
MAKING = """
import json
from django.test import Client
from django.contrib.auth.models import User
from events.setup.services.rehearsal import create_rehearsal
from scoring.rules import Rules

nights = []
for number in range({nights}):
    owner = User.objects.create_user(f"sample{{User.objects.count()}}")
    event = create_rehearsal(owner, Rules(rounds=9), 60, 3, number)
    event.rehearsal = False
    event.save(update_fields=["rehearsal"])
    desk = Client()
    desk.force_login(owner)
    nights.append(dict(
        id=event.pk,
        session=desk.cookies["sessionid"].value,
        desk=event.desk_url,
        wall=f"/screen/{{event.display_key}}/",
        tables=[table.get_absolute_url() for table in event.tables.all()],
    ))
print(json.dumps(nights))
"""
COUNTING = """
from events.models import *
print(Score.objects.filter(round__event__in={events}, round__number=4).count())
"""
_POLLED = re.compile(r'hx-get="([^"]*\?version=\d+)"')
_ANY_CERTIFICATE = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_ANY_CERTIFICATE.check_hostname = False
_ANY_CERTIFICATE.verify_mode = ssl.CERT_NONE


class Device:
    """One HTTPS connection. It is written by hand, to take little of the processors."""

    def __init__(self, port, session=""):
        self.port, self.session, self.streams = port, session, None
        self.page, self.is_free = "", asyncio.Lock()

    async def request(self, path, form=None, htmx=True):
        self.streams = self.streams or await asyncio.open_connection(
            "127.0.0.1", self.port, ssl=_ANY_CERTIFICATE, server_hostname="hall.test"
        )
        reader, writer = self.streams
        token = "a" * 32
        fields = {"key": token_hex(8), **(form or {}), "csrfmiddlewaretoken": token}
        body = urlencode(fields, doseq=True) if form else ""
        lines = [
            f"{'POST' if form else 'GET'} {path} HTTP/1.1",
            f"Host: hall.test:{self.port}",
            f"Origin: https://hall.test:{self.port}",
            f"Cookie: csrftoken={token}; sessionid={self.session}",
            f"HX-Request: {str(htmx).lower()}",
            "Accept-Encoding: gzip",
            "Content-Type: application/x-www-form-urlencoded",
            f"Content-Length: {len(body)}",
        ]
        writer.write("\r\n".join([*lines, "", body]).encode())
        head = (await reader.readuntil(b"\r\n\r\n")).decode()
        length = re.search(r"Content-Length: (\d+)", head)
        page = await reader.readexactly(int(length[1]) if length else 0)
        if "Content-Encoding: gzip" in head:
            page = gzip.decompress(page)
        status = int(head.split()[1])
        assert status < 500, (path, status)
        return status, head, page.decode()

    async def watch(self, address, every, delay):
        """Poll as the page does, and redraw it when it changes."""
        await asyncio.sleep(delay)
        async with self.is_free:
            *_, self.page = await self.request(address)
        while True:
            await asyncio.sleep(every - (perf_counter() + delay) % every)
            async with self.is_free:
                polled = unescape(_POLLED.search(self.page)[1])
                status, head, redrawn = await self.request(polled)
                if status == 200:
                    self.page = redrawn
                elif "table-changed" in head:
                    *_, self.page = await self.request(address)

    def close(self):
        if self.streams:
            self.streams[1].transport.abort()


async def send_sheet(phone, delay):
    """Return the milliseconds from the tap until the phone says that it is saved."""
    await asyncio.sleep(delay)
    page = without_layout(phone.page)
    sides = re.findall(r'name="side" value="(\d+)"', page)
    form = dict(re.findall(r'name="(base|key)" value="(.*?)"', page), side=sides)
    form |= {f"p{side}-total": score for side, score in zip(sides, [9, 7, 5, 3])}
    address = re.search(r'id="sheet" method="post" action="(.*?)"', page)[1]
    start = perf_counter()
    async with phone.is_free:
        *_, phone.page = await phone.request(address, {**form, "by_totals": "on"})
    assert "Saved." in phone.page
    return (perf_counter() - start) * 1000


async def end_round(night, desk, phones, delay, random):
    sheets = [send_sheet(each, delay + random.uniform(0, SENDING)) for each in phones]
    times = await asyncio.gather(*sheets)
    address = night["desk"].replace("night/", "next-round/")
    async with desk.is_free:
        assert (await desk.request(address, {"round": 4}, htmx=False))[0] == 302
    return times


async def play_nights(port, nights, round_length):
    """Return each save's milliseconds. The nights' rounds end evenly, one by one."""
    random = Random(1)
    watching, endings = {}, []
    for number, night in enumerate(nights):
        desk = Device(port, night["session"])
        phones = {Device(port): (table, 2) for table in night["tables"]}
        pages = {desk: (night["desk"], 2), Device(port): (night["wall"], 0.4), **phones}
        for device, (address, every) in pages.items():
            watch = device.watch(address, every, random.uniform(0, ARRIVING))
            watching[device] = asyncio.create_task(watch)
        delay = round_length * number / len(nights)
        if delay < WATCHED:
            endings.append(end_round(night, desk, phones, 2 * ARRIVING + delay, random))
    rounds = await asyncio.gather(*endings)
    for device, task in watching.items():
        assert not task.done(), task.exception()
        task.cancel()
        device.close()
    return [took for times in rounds for took in times]


async def rush(port, page):
    """Have 200 families of two book in ten seconds. Return each one's milliseconds."""

    async def family(number):
        await asyncio.sleep(number / 20)
        phone = Device(port)
        await phone.request(page, htmx=False)
        form = {
            "adults": 2,
            "total": 8,
            "name": "Sample",
            "email": f"{number}@example.org",
        }
        start = perf_counter()
        status, head, _ = await phone.request(page, form, htmx=False)
        took = (perf_counter() - start) * 1000
        assert status == 302
        await phone.request(re.search(r"Location: (\S+)", head)[1], htmx=False)
        phone.close()
        return took

    return await asyncio.gather(*map(family, range(200)))


def _times(times):
    return f"{median(times):,.0f} ms | {quantiles(times, n=20)[-1]:,.0f} ms"


def _measure(servers, port, counts, round_length):
    def shell(program):
        return json.loads(servers[0].output("shell", "-v0", "-c", program))

    print("| | Median | p95 | |\n| --- | --- | --- | --- |")
    for count in counts:
        nights = shell(MAKING.format(nights=count))
        times = asyncio.run(play_nights(port, nights, round_length))
        scores = shell(COUNTING.format(events=[night["id"] for night in nights]))
        print(
            f"| {count} nights | {_times(times)} | {len(times) * 4 - scores} lost |",
            flush=True,
        )
    times = asyncio.run(rush(port, open_a_page(servers[0], places=80)))
    sold = len(servers[0].output("standings", "sample-drive").splitlines()) - 1
    print(f"| 200 families | {_times(times)} | {sold} of 80 places sold |")


def _main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, nargs="*", default=[30])
    parser.add_argument("--round", type=int, default=ROUND, help="its seconds")
    parser.add_argument("--processes", type=int, default=1)
    options = parser.parse_args()
    port = free_port()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        mail_server = stack.enter_context(MailServer())
        servers = []
        for _ in range(options.processes):
            server = Server(
                folder / "data", DATABASE_URL=os.environ.get("DATABASE_URL", "")
            )
            servers.append(as_a_site(server, mail_server, f"https://hall.test:{port}"))
            stack.callback(server.stop)
            server.start()
        stack.enter_context(caddy(servers, port, folder))
        _measure(servers, port, options.nights, options.round)


if __name__ == "__main__":
    _main()
