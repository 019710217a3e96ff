"""Use an installed copy of beetledrive: its commands, its pages, its static files and its printing."""

import json
import socket
import subprocess
import sys
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

program = sys.argv[1]
slug = subprocess.check_output(
    [program, "demo", "--players", "8", "--played", "1"], text=True
).split()[-1]
links = json.loads(subprocess.check_output([program, "links", slug]))
with socket.create_server(("127.0.0.1", 0)) as probe:
    port = probe.getsockname()[1]

command = [program, "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
    try:
        server.stdout.readline()
        browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
        for path, expected in [
            ("/healthz", b"ok"),
            (links["desk"], b"Round 2 of 9"),
            (links["tables"][0], b"Send scores"),
            ("/static/site.css", b"--paper"),
            ("/static/django_htmx/htmx-2.min.js", b"htmx"),
            (f"/events/{slug}/print/pack.pdf", b"%PDF"),
        ]:
            assert (
                expected
                in browser.open(f"http://127.0.0.1:{port}{path}", timeout=60).read()
            ), path
    finally:
        server.terminate()
print("The installed wheel works.")
