"""Real servers, real threads and real kills."""

import json
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException

import pytest

from tests.servers import Phone

pytestmark = pytest.mark.slow


def at_once(*jobs):
    gun = threading.Barrier(len(jobs))

    def run(job):
        gun.wait()
        return job[0].request(*job[1:])

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def sheet(server, table, scores=(9, 7, 5, 3)):
    phone = Phone(server, **{"HX-Request": "true"})
    return phone, *phone.fill_in(table, scores)


def desk(server, event):
    phone = Phone(server)
    phone.request(server.links(event["slug"])["desk"])
    return phone


def stored(server, event):
    server.output("export", event["slug"], "-o", server.folder / "event.json")
    return json.loads((server.folder / "event.json").read_text(encoding="utf-8"))


def test_two_phones_on_one_table_have_one_winner(site):
    event = site[0].demo("--players", 24, "--played", 0)
    for table in event["tables"]:
        answers = at_once(sheet(site[0], table), sheet(site[1], table, (1, 2, 3, 4)))
        assert sorted(status for status, _ in answers) == [200, 422]
        assert "Other scores were saved first" in max(answers)[1]
    assert len(stored(site[0], event)["revisions"]) == 6


def test_sheets_against_next_round_from_two_desks_land_in_their_own_round(site):
    event = site[0].demo("--players", 24, "--played", 0)
    desks, home = [desk(server, event) for server in site], f"/events/{event['slug']}/"
    for number in 1, 2, 3:
        sheets = [
            sheet(site[index % 2], table) for index, table in enumerate(event["tables"])
        ]
        presses = [
            (each, f"{home}next-round/", {"round": number, "go_on": ""})
            for each in desks
        ]
        readers = [(Phone(site[1]), event[page]) for page in ("display", "standings")]
        statuses = [
            status
            for status, _ in at_once(*sheets[:3], *presses, *sheets[3:], *readers)
        ]
        assert statuses == [200] * 3 + [302] * 2 + [200] * 5
    data = stored(site[0], event)
    assert [round["status"] for round in data["rounds"]] == ["closed"] * 3 + ["open"]
    assert Counter(score["round"] for score in data["scores"]) == {0: 24, 1: 24, 2: 24}
    assert set(
        Counter((seat["round"], seat["table"]) for seat in data["seats"]).values()
    ) == {4}


def test_one_form_sent_to_two_servers_at_once_counts_once(site):
    event = site[0].demo("--players", 4, "--played", 0)
    desks = [desk(server, event) for server in site]
    takings = f"/events/{event['slug']}/takings/"
    for amount in range(1, 6):
        form = {"key": "sample", "kind": "raffle", "amount": amount, "method": "cash"}
        answers = at_once(*[(each, takings, form) for each in desks])
        assert [status for status, _ in answers] == [302, 302]
    amounts = [payment["amount"] for payment in stored(site[0], event)["payments"]]
    assert amounts == ["1.00", "2.00", "3.00", "4.00", "5.00"]


def test_an_import_during_a_burst(site):
    event = site[0].demo("--players", 40, "--played", 0)
    names = {
        "names": "\n".join(f"Late Sample {n}x" for n in range(20)),
        "next_round": "on",
    }
    adding = desk(site[1], event), f"/events/{event['slug']}/players/", names
    sheets = [sheet(site[0], table) for table in event["tables"]]
    answers = at_once(adding, *sheets, (Phone(site[0]), event["standings"]))
    assert [status for status, _ in answers] == [302] + [200] * 11
    data = stored(site[0], event)
    assert (len(data["players"]), len(data["scores"])) == (60, 40)


def test_every_sheet_that_was_answered_saved_survives_a_kill(site):
    server = site[0]
    event, acknowledged = server.demo("--players", 240, "--played", 0), set()
    sheets = [sheet(server, table) for table in event["tables"]]

    def send(job, enough):
        phone, address, form = job
        try:
            if "Saved." in phone.request(address, form)[1]:
                acknowledged.add(form["key"])
        except (OSError, HTTPException):
            return
        if len(acknowledged) >= enough:
            server.process.kill()

    for _ in range(4):
        waiting = [job for job in sheets if job[2]["key"] not in acknowledged]
        with ThreadPoolExecutor(6) as pool:
            list(pool.map(send, waiting, [len(acknowledged) + 5] * len(waiting)))
        server.stop()
        server.start()
        data = stored(server, event)
        assert len(acknowledged) < 60, "the kill came too late to test anything"
        assert acknowledged <= {revision["key"] for revision in data["revisions"]}
        assert Counter(score["revision"] for score in data["scores"]) == dict.fromkeys(
            range(len(data["revisions"])), 4
        )
        assert len(data["planned_seats"]) == len(data["scores"])
    assert len(acknowledged) >= 20
