"""Who waits for whom, on a laptop."""

import socket
import sqlite3
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from beetledrive import queues
from tests.servers import Phone

pytestmark = pytest.mark.slow


def test_the_big_screen_is_answered_while_more_sheets_wait_than_there_are_threads(app):
    event = app.demo("--players", 32, "--played", 0)
    app.start()
    phones = [Phone(app, **{"HX-Request": "true"}) for _ in event["tables"]]
    sheets = [
        phone.fill_in(table, [9, 7, 5, 3])
        for phone, table in zip(phones, event["tables"])
    ]
    with closing(sqlite3.connect(app.folder / "beetledrive.sqlite3")) as other_writer:
        other_writer.execute("BEGIN IMMEDIATE")
        for phone, sheet in zip(phones, sheets):
            phone.send(*sheet)
        screen = Phone(app).request(event["display"])[1]
    assert ["Saved." in phone.answer()[1] for phone in phones] == [True] * 8
    assert screen.count('<li class="out">') == 8


def test_a_request_that_is_not_http_is_refused(app):
    app.start()
    with socket.create_connection(("127.0.0.1", app.port), timeout=30) as connection:
        connection.sendall(b"hello\r\n\r\n")
        assert b" 400 " in connection.recv(100)


def test_open_pages_wait_for_each_other_and_the_night_does_not(monkeypatch):
    monkeypatch.setattr(queues, "THREADS", 1)
    dispatcher = queues.for_a_laptop()
    let_go = threading.Event()
    helped = threading.Event()

    def ask_for(path, work):
        request = SimpleNamespace(path=path)
        dispatcher.add_task(SimpleNamespace(requests=[request], service=work))

    for path in "/odds/", "/play/", "/kit/", "/chart/", "/classroom/":
        ask_for(path, let_go.wait)
    ask_for("/helper/sample/", helped.set)
    try:
        assert helped.wait(timeout=60)
    finally:
        let_go.set()
        dispatcher.shutdown(cancel_pending=False)
