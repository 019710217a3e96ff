"""Real servers that run a site, and Caddy in front of them."""

import json
import os
import re
import subprocess
from contextlib import contextmanager

from tests.servers import ROOT, Phone, eventually, free_port

SITE = "https://drives.example"
OPENING = """
from tests.hosting.sites import open_event
print(open_event(places={places}).booking_key)
"""


def as_a_site(server, mail_server, address=SITE):
    server.environment |= {
        "BEETLEDRIVE_SITE_URL": address,
        "BEETLEDRIVE_MAIL_SERVER": f"127.0.0.1:{mail_server.port}",
    }
    return server


def proxied(server, **options):
    """A phone whose requests look as the proxy would pass them on."""
    headers = {"Host": "drives.example", "Origin": SITE, "X-Forwarded-Proto": "https"}
    return Phone(server, **headers, **options)


def open_a_page(server, places):
    key = server.output("shell", "-v0", "-c", OPENING.format(places=places)).strip()
    return f"/book/{key}/"


def start_as_the_image_does(server):
    """Run the Dockerfile's command, but on loopback and a free port."""
    dockerfile = (ROOT / "Dockerfile").read_text()
    _, *command = json.loads(re.search(r"^CMD (.*)", dockerfile, re.MULTILINE)[1])
    here = {"0.0.0.0": "127.0.0.1", "8000": str(server.port)}
    assert here.keys() <= set(command)
    return server.start([here.get(word, word) for word in command])


@contextmanager
def caddy(servers, https_port, folder):
    """Run the real Caddyfile, with a certificate of its own. Yield its HTTP port."""
    http_port = free_port()
    options = [
        "admin off",
        "local_certs",
        "skip_install_trust",
        "default_bind 127.0.0.1",
    ]
    options += [f"http_port {http_port}", f"https_port {https_port}"]
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "CADDY_OPTIONS": "\n".join(options),
        "BEETLEDRIVE_SITE_URL": servers[0].environment["BEETLEDRIVE_SITE_URL"],
        "BEETLEDRIVE_SERVERS": " ".join(f"127.0.0.1:{each.port}" for each in servers),
    }
    command = ["caddy", "run", "--config", ROOT / "hosting" / "Caddyfile"]
    with (folder / "caddy.log").open("w") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log)
    try:
        eventually(lambda: "certificate obtained" in (folder / "caddy.log").read_text())
        yield http_port
    finally:
        process.kill()
        process.wait()
