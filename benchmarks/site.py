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

ARRIVING = 15  # seconds, in which every page is opened
ROUND = 60  # seconds. A real one takes about six minutes.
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
        *_, page = await self.request(address)
        while True:
            polled = unescape(_POLLED.search(page)[1])
            await asyncio.sleep(every - (perf_counter() + delay) % every)
            status, head, redrawn = await self.request(polled)
            if status == 200:
                page = redrawn
            elif "table-changed" in head:
                *_, page = await self.request(address)

    def close(self):
        if self.streams:
            self.streams[1].transport.abort()


async def send_sheet(port, table, delay):
    """Return how many milliseconds the save took."""
    await asyncio.sleep(delay)
    phone = Device(port)
    page = without_layout((await phone.request(table))[2])
    sides = re.findall(r'name="side" value="(\d+)"', page)
    form = dict(re.findall(r'name="(base|key)" value="(.*?)"', page), side=sides)
    form |= {f"p{side}-total": score for side, score in zip(sides, [9, 7, 5, 3])}
    address = re.search(r'id="sheet" method="post" action="(.*?)"', page)[1]
    start = perf_counter()
    *_, answer = await phone.request(address, {**form, "by_totals": "on"})
    took = (perf_counter() - start) * 1000
    phone.close()
    assert "Saved." in answer
    return took


async def play_round(port, night, random):
    stopped = ARRIVING + random.uniform(0, ROUND - SENDING)
    sheets = [
        send_sheet(port, table, stopped + random.uniform(0, SENDING))
        for table in night["tables"]
    ]
    times = await asyncio.gather(*sheets)
    desk = Device(port, night["session"])
    address = night["desk"].replace("night/", "next-round/")
    assert (await desk.request(address, {"round": 4}, htmx=False))[0] == 302
    desk.close()
    return times


async def play_nights(port, nights):
    random = Random(1)
    devices, watching = [], []
    for night in nights:
        pages = [(night["wall"], 0.4, ""), (night["desk"], 2, night["session"])]
        pages += [(table, 2, "") for table in night["tables"]]
        for address, every, session in pages:
            devices.append(Device(port, session))
            watch = devices[-1].watch(address, every, random.uniform(0, ARRIVING))
            watching.append(asyncio.create_task(watch))
    rounds = await asyncio.gather(*(play_round(port, each, random) for each in nights))
    for task, device in zip(watching, devices):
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


def _measure(servers, port, counts):
    def shell(program):
        return json.loads(servers[0].output("shell", "-v0", "-c", program))

    print("| | Median | p95 | |\n| --- | --- | --- | --- |")
    for count in counts:
        nights = shell(MAKING.format(nights=count))
        times = asyncio.run(play_nights(port, nights))
        scores = shell(COUNTING.format(events=[night["id"] for night in nights]))
        print(
            f"| {count} nights | {_times(times)} | {count * 60 - scores} lost |",
            flush=True,
        )
    times = asyncio.run(rush(port, open_a_page(servers[0], places=80)))
    sold = len(servers[0].output("standings", "sample-drive").splitlines()) - 1
    print(f"| 200 families | {_times(times)} | {sold} of 80 places sold |")


def _main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, nargs="*", default=[30])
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
        _measure(servers, port, options.nights)


if __name__ == "__main__":
    _main()
