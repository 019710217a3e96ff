"""Running the real commands and the real server, on loopback."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing, nullcontext
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from secrets import token_hex
from urllib.parse import urlencode

from tests.markup import without_layout

ROOT = Path(__file__).parents[1]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(find, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return found


class Server:
    def __init__(self, folder, source=ROOT, **environment):
        self.manage = [sys.executable, str(source / "manage.py")]
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("BEETLEDRIVE_")
        }
        self.environment = {
            **inherited,
            "BEETLEDRIVE_DATA": str(folder),
            "BEETLEDRIVE_HOSTS": "hall.test",
        }
        self.environment.update(
            {
                "DJANGO_SETTINGS_MODULE": "beetledrive.settings",
                "DATABASE_URL": "",
                **environment,
            }
        )
        self.folder, self.process = Path(folder), None
        self.port = free_port()

    def run(self, *arguments):
        command = [*self.manage, *map(str, arguments)]
        return subprocess.run(
            command,
            env=self.environment,
            capture_output=True,
            encoding="utf-8",
            timeout=900,
        )

    def output(self, *arguments):
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def demo(self, *arguments):
        slug = self.output("demo", "--seed", 1, *arguments).split()[-1]
        return {"slug": slug, **self.links(slug)}

    def links(self, slug):
        return json.loads(self.output("links", slug))

    def start(self, arguments=None):
        """Returns what the console says."""
        usual = [
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--no-browser",
        ]
        command = [*self.manage, *(arguments or usual)]
        self.process = subprocess.Popen(
            command, env=self.environment, stdout=subprocess.PIPE, encoding="utf-8"
        )
        said = self.process.stdout.readline()
        while "is running" in said and "Your data" not in said:
            said += self.process.stdout.readline()
        assert said.startswith("beetledrive is"), said
        return said

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None


class Phone:
    """A plain HTTP client with cookies, for when a browser would be too slow."""

    def __init__(self, server, keep_alive=False, **headers):
        self.keep_alive = keep_alive
        self.connection = HTTPConnection("127.0.0.1", server.port, timeout=60)
        self.cookies, self.headers = SimpleCookie({"csrftoken": "a" * 32}), headers

    def request(self, path, form=None):
        """The status and the text."""
        self.send(path, form)
        return self.answer()

    def send(self, path, form=None):
        headers = {
            "Cookie": "; ".join(
                f"{name}={each.value}" for name, each in self.cookies.items()
            ),
            **self.headers,
        }
        if form is not None:
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            token = self.cookies["csrftoken"].value
            form = urlencode(
                {"key": token_hex(8), **form, "csrfmiddlewaretoken": token}, doseq=True
            ).encode()
        try:
            self.connection.request(
                "GET" if form is None else "POST", path, form, headers
            )
        except OSError:
            self.connection.close()
            raise

    def answer(self):
        with nullcontext() if self.keep_alive else closing(self.connection):
            response = self.connection.getresponse()
            self.location = response.headers.get("Location")
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return response.status, response.read().decode(errors="replace")

    def fill_in(self, table, scores):
        """Open a table's page. Returns its sheet's address, and the form filled in."""
        page = without_layout(self.request(table)[1])
        sides = re.findall(r'name="side" value="(\d+)"', page)
        form = dict(
            re.findall(r'name="(base|key)" value="(.*?)"', page),
            side=sides,
            by_totals="on",
        )
        form.update({f"p{side}-total": score for side, score in zip(sides, scores)})
        return re.search(r'id="sheet" method="post" action="(.*?)"', page)[1], form
