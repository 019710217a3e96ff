"""Use an installed copy of beetledrive: commands, pages, static files and printing."""

import json
import re
import socket
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import urlencode
from urllib.request import (
    HTTPCookieProcessor,
    OpenerDirector,
    ProxyHandler,
    build_opener,
)

WORKBOOK = Path(__file__).parents[1] / "tests/importing/lists/microsoft-forms.xlsx"


def _output(*command: str) -> str:
    return subprocess.check_output(command, encoding="utf-8")


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def _check_pages(
    browser: OpenerDirector, site: str, slug: str, links: dict[str, Any]
) -> None:
    expected_by_path = {
        "/healthz": b"ok",
        links["desk"]: b"Round 2 of 9",  # this signs in, which the PDF needs
        links["tables"][0]: b"Anfon sgoriau",
        "/help/first-drive/": b"Your first Beetle Drive",
        "/static/images/desk.png": b"PNG",
        "/static/core/site.css": b"--paper",
        "/static/django_htmx/htmx-2.min.js": b"htmx",
        f"/events/{slug}/print/pack.pdf": b"%PDF",
    }
    for path, expected in expected_by_path.items():
        response = browser.open(site + path, timeout=60)
        assert expected in response.read(), path


def _quit(browser: OpenerDirector, site: str) -> None:
    """Press the Quit button. On Windows, terminating a .cmd leaves Python running."""
    page = browser.open(f"{site}/quit/", timeout=60).read().decode()
    form = re.findall(r'name="(csrfmiddlewaretoken|key)" value="(.*?)"', page)
    browser.open(f"{site}/quit/", urlencode(form).encode(), timeout=60).read()


def _main(program: str) -> None:
    # tests/windows cannot try this, since Wine 8 lacks a library that calamine needs.
    assert "Nora Quinn" in _output(program, "players", str(WORKBOOK))

    said = _output(
        program, "demo", "--players", "8", "--played", "1", "--language", "cy"
    )
    slug = said.split()[-1]
    links = json.loads(_output(program, "links", slug))

    port = _free_port()
    site = f"http://127.0.0.1:{port}"
    browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
    command = [program, "--host", "127.0.0.1", "--port", str(port), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            assert server.stdout
            server.stdout.readline()  # it says nothing until it is listening
            _check_pages(browser, site, slug, links)
            _quit(browser, site)
            assert server.wait(timeout=60) == 0
        finally:
            server.terminate()
    print("The installed copy works.")


if __name__ == "__main__":
    _main(sys.argv[1])
