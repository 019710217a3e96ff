"""`check --deploy`, the settings that it reads, and taking turns at slow work."""

import threading
from types import SimpleNamespace

import pytest

from beetledrive import checks, hosting, queues
from events.printing.views import pdfs
from tests.hosting.servers import SITE
from tests.nights import url
from tests.servers import free_port


@pytest.mark.parametrize(
    "address",
    [
        "",
        "drives.example",
        "http://drives.example",
        f"{SITE}/pta",
        "https://[",
        "https://a b",
    ],
)
def test_a_bad_address_fails_the_check(settings, address):
    assert checks.check_address() == []
    settings.SITE_URL = address
    assert "BEETLEDRIVE_SITE_URL" in checks.check_address()[0].msg


def test_mail_passes_the_check_only_if_its_server_answers(settings, mail_server):
    assert checks.check_mail() == []
    settings.EMAIL_USE_TLS = True  # which this server does not offer
    assert "STARTTLS" in checks.check_mail()[0].msg
    settings.EMAIL_PORT = free_port()
    assert "cannot be used" in checks.check_mail()[0].msg
    settings.EMAIL_HOST = ""
    assert "cannot send mail" in checks.check_mail()[0].msg


@pytest.mark.parametrize(
    ("typed", "server"),
    [
        ("smtp.example.org", ("smtp.example.org", 587)),
        (" SMTP.example.org:465 ", ("smtp.example.org", 465)),
        ("smtp://smtp.example.org", ("", 587)),
        ("smtp.example.org:many", ("", 587)),
    ],
)
def test_a_mail_server_is_a_host_and_perhaps_a_port(typed, server):
    assert hosting.mail_server(typed) == server


@pytest.mark.slow
def test_the_command_names_each_fault_without_a_traceback(app):
    app.environment["BEETLEDRIVE_SITE_URL"] = "https://["
    app.environment["DATABASE_URL"] = (
        f"postgres://u:secret@127.0.0.1:{free_port()}/drives"
    )
    done = app.run("check", "--deploy")
    assert done.returncode == 1
    for words in "site's address", "database cannot be reached", "cannot send mail":
        assert words in done.stderr
    assert "Traceback" not in done.stderr
    assert "secret" not in done.stderr


def test_one_organisers_flood_of_slow_work_holds_up_only_their_own():
    dispatcher = queues.for_a_site()
    let_go = threading.Event()
    done = threading.Semaphore(0)

    def ask_for(path, session, work, kind=""):
        headers = {"COOKIE": f"sessionid={session}", "CONTENT_TYPE": kind}
        request = SimpleNamespace(command="GET", path=path, headers=headers)
        dispatcher.add_task(SimpleNamespace(requests=[request], service=work))

    for _ in range(10):
        ask_for("/events/a/print/pack.pdf", "ann", let_go.wait)
        ask_for("/restore/", "ann", let_go.wait, "multipart/form-data")
    ask_for("/events/a/print/pack.pdf", "ann", done.release)
    ask_for("/events/b/print/pack.pdf", "bo", done.release)
    ask_for("/events/a/night/", "ann", done.release)
    try:
        assert [done.acquire(timeout=wait) for wait in (60, 60, 0)] == [
            True,
            True,
            False,
        ]
        let_go.set()
        assert done.acquire(timeout=60)
    finally:
        let_go.set()
        dispatcher.shutdown(cancel_pending=False)


def test_an_organiser_prints_one_thing_at_a_time_however_many_devices_ask(
    event, owner, desk
):
    address = url(event, "document", "chart")
    event.committee.add(desk.get("/").wsgi_request.user)
    with pdfs._own_slots[event.owner_id]:
        assert [each.get(address).status_code for each in (owner, desk)] == [429, 200]
