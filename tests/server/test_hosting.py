"""A site's real servers: two processes, on SQLite or on PostgreSQL."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.hosting.post_office import MailServer
from tests.hosting.servers import as_a_site, open_a_page, proxied
from tests.servers import ROOT, Phone, Server, eventually

pytestmark = pytest.mark.slow


@pytest.fixture
def mail_server():
    with MailServer() as server:
        yield server


@pytest.fixture
def hosted(database, tmp_path, mail_server):
    servers = [
        as_a_site(Server(tmp_path / "data", **database), mail_server) for _ in range(2)
    ]
    for server in servers:
        server.start()
    yield servers
    for server in servers:
        server.stop()


def test_a_hosted_site_passes_the_deployment_checks_and_keeps_organisers_apart(hosted):
    one, other = hosted
    assert "no issues" in one.output("check", "--deploy", "--fail-level", "WARNING")
    assert Phone(one).request("/healthz") == (200, "ok")
    assert Phone(one, Host="drives.example").request("/")[0] == 301
    ann, tom = proxied(one), proxied(other)
    for name, browser in ("ann", ann), ("tom", tom):
        typed = {"username": name, "password": one.output("adduser", name).split()[-1]}
        assert browser.request("/login/", typed)[0] == 302
    assert ann.cookies["sessionid"]["secure"]
    ann.request("/new/", {"name": "Private Night", "on_paper": "no"})
    assert ["Private Night" in each.request("/")[1] for each in (ann, tom)] == [
        True,
        False,
    ]
    assert [each.request("/events/private-night/")[0] for each in (ann, tom)] == [
        200,
        404,
    ]
    assert ann.request("/backups/")[0] == 404
    if not one.environment["DATABASE_URL"]:
        refusal = one.run("rollback", one.folder / "beetledrive.sqlite3").stderr
        assert "Another copy of beetledrive is running" in refusal


def test_a_rush_on_two_processes_sells_each_place_once_while_mail_hangs(
    hosted, mail_server, tmp_path
):
    page = open_a_page(hosted[0], places=20)
    mail_server.hangs = True

    def book(number):
        phone = proxied(hosted[number % 2])
        typed = {
            "adults": 2,
            "total": 8,
            "name": "Sample",
            "email": f"{number}@example.org",
        }
        assert phone.request(page, typed)[0] == 302
        return "You have booked 2 places" in phone.request(phone.location)[1]

    with ThreadPoolExecutor(12) as families:
        assert sum(families.map(book, range(36))) == 10
    assert mail_server.is_hanging.wait(60)
    assert len(hosted[1].output("standings", "sample-drive").splitlines()) == 1 + 20

    mail_server.hangs = False
    eventually(lambda: len(mail_server.received) >= 36, seconds=120)
    assert len({each["To"] for each in mail_server.received}) == len(
        mail_server.received
    )

    if address := hosted[0].environment["DATABASE_URL"]:
        environment = {**os.environ, "DATABASE_URL": address}
        subprocess.run(
            [ROOT / "hosting" / "dump", tmp_path], env=environment, check=True
        )
        (dump,) = tmp_path.glob("*.dump")
        assert b"35@example.org" in subprocess.check_output(["pg_restore", "-f-", dump])
