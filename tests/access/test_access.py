from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.db.models import F

from beetledrive.logs import DiscreetFormatter
from events.access.services.guesses import code_limits, note_wrong_guess
from events.access.services.hall import turn_on_hall_link
from events.access.services.organisers import (
    add_organiser,
    local_organiser,
    make_sign_in_link,
)
from events.clubs.services.clubs import start_club
from events.models import Attempt
from tests.access.routes import KNOWN, SIGNED_IN, addresses, refs, routes
from tests.clients import Client
from tests.nights import captain_url, make_night, url


def test_every_route_is_known():
    found = {
        namespace: {name for space, name, _ in routes() if space == namespace}
        for namespace, _, _ in routes()
    }
    assert found == KNOWN


@pytest.mark.parametrize(
    "who",
    [
        "stranger",
        "display",
        "captain",
        "other captain",
        "hall",
        "helper",
        "host",
        "booking",
        "guest",
        "season",
        "other organiser",
    ],
)
def test_nobody_gets_in_where_they_do_not_belong(who, db, any_form):
    night, client = make_night([f"Private {n}" for n in range(8)]), Client()
    night.guests.create(name="Private guest", email="private@example.org", adults=[""])
    club = start_club(night, "Private club", "monthly", has_pot=False)
    turn_on_hall_link(night)
    held = {**refs(night), "other captain": night.tables.get(number=2).key}
    if who == "other organiser":
        client.force_login(User.objects.create_user("other"))
    if who in held:
        client.get(next(addresses(who.split()[-1], held[who]))[1])
    night.refresh_from_db()
    version = night.version
    for namespace in KNOWN.keys() - {"", who}:
        # They try their own key, the slug, which is no secret, and a guess.
        for ref in {
            held.get(who, "guess"),
            club.slug if namespace == "club" else night.slug,
            "guess",
        }:
            for name, address in addresses(namespace, ref):
                for response in client.get(address), client.post(address, any_form):
                    turned_away = (
                        response.status_code in (404, 405)
                        or response.get("Location", "")[:7] == "/?next="
                    )
                    assert turned_away, (namespace, name)
                    assert "Private" not in response.text
    for name, address in addresses(""):
        response = client.get(address)
        assert b"Private" not in response.content
        assert night.name.encode() not in response.content
        if name in SIGNED_IN and who != "other organiser":
            assert client.post(address, any_form).url.startswith("/?next=")
    night.refresh_from_db()
    assert night.version == version


def test_a_sign_in_link_works_once(night):
    link = make_sign_in_link(local_organiser(), url(night, "home"))
    assert "Round 1 of 3" in Client().get(link, follow=True).text
    assert Client().get(link).status_code == 403


def test_a_code_is_found_however_it_is_typed(night, client):
    typed = f" {night.tables.get(number=2).spaced_code.lower()} "
    assert client.post("/join/", {"code": typed}).url == captain_url(night, 2)
    assert "No table has that code" in client.post("/join/", {"code": ""}).text


def test_replaced_links_and_codes_stop_working(night, desk, client):
    old = [
        captain_url(night, 1),
        f"/helper/{night.helper_key}/",
        f"/screen/{night.display_key}/",
        f"/host/{night.host_key}/",
    ]
    code = night.tables.get(number=1).code
    assert [client.get(link).status_code for link in old] == [200] * 4
    desk.post(url(night, "replace-code"), {"table": 1})
    for role in "helper", "display", "host":
        desk.post(url(night, "replace-link"), {role: ""})
    assert [client.get(link).status_code for link in old] == [404] * 4
    assert client.post("/join/", {"code": code}).status_code == 422


@pytest.mark.parametrize(
    ("host", "status"),
    [("192.168.4.2:8000", 200), ("[::1]", 200), ("elsewhere.test", 400)],
)
def test_addresses_are_welcome_but_unknown_names_are_not(db, client, host, status):
    assert client.get("/", headers={"host": host}).status_code == status


def test_a_post_without_its_token_is_refused(night, any_form):
    response = Client(enforce_csrf_checks=True).post(
        captain_url(night, 1, "sheet", 1), any_form
    )
    assert (response.status_code, night.scores.count()) == (403, 0)


def test_secret_links_stay_out_of_logs_and_referrers(night, client, caplog):
    caplog.set_level("WARNING", "django")
    night.guests.create(name="Ada Sample", email="ada@example.org", adults=[""])
    start_club(night, "Sample Club", "monthly", has_pot=False)
    turn_on_hall_link(night)
    for role, ref in refs(night).items():
        if role not in ("organiser", "club"):
            address = next(addresses(role, ref))[1]
            assert client.get(address)["Referrer-Policy"] == "same-origin"
            client.get(f"{address}missing/")
            assert ref in caplog.records[-1].getMessage()
            assert ref not in DiscreetFormatter().format(caplog.records[-1])


def test_one_guesser_is_stopped_without_locking_out_the_hall(night):
    code, guesser, neighbour = night.tables.get(number=1).code, Client(), Client()
    for phone in guesser, neighbour:
        phone.get("/join/")
    assert [
        guesser.post("/join/", {"code": "GUESS"}).status_code for _ in range(12)
    ] == [422] * 10 + [429] * 2
    assert guesser.post("/join/", {"code": code}).status_code == 429
    assert neighbour.post("/join/", {"code": code}).status_code == 302
    Attempt.objects.update(expires=F("expires") - timedelta(minutes=5))
    assert guesser.post("/join/", {"code": code}).status_code == 302


def test_clearing_cookies_only_goes_so_far_and_qr_links_still_work(night):
    for browser in range(300):
        note_wrong_guess(code_limits("127.0.0.1", str(browser)))
    code = {"code": night.tables.get(number=1).code}
    assert Client().post("/join/", code).status_code == 429
    assert Client(REMOTE_ADDR="192.0.2.9").post("/join/", code).status_code == 302
    assert Client().get(captain_url(night, 1)).status_code == 200


def test_password_guessing_is_throttled_for_that_name_alone(db, client):
    passwords = {name: add_organiser(name) for name in ("ann", "tom")}
    for _ in range(5):
        assert (
            "do not match"
            in client.post("/login/", {"username": "ann", "password": "guess"}).text
        )
    assert (
        "too many"
        in client.post(
            "/login/", {"username": "ann", "password": passwords["ann"]}
        ).text
    )
    assert (
        client.post(
            "/login/", {"username": "tom", "password": passwords["tom"]}
        ).status_code
        == 302
    )


def test_an_error_page_reveals_nothing(night, monkeypatch):
    monkeypatch.setattr(
        "events.scores.views.table.seating_round", lambda event: {}["secret detail"]
    )
    page = Client(raise_request_exception=False).get(captain_url(night, 1))
    assert (
        page.status_code,
        "Something went wrong" in page.text,
        "secret detail" in page.text,
    ) == (500, True, False)


@pytest.mark.parametrize("address", ["/rehearse/", "/new/plan/", "/logout/"])
def test_opening_the_address_of_a_button_leads_back_to_the_front_page(desk, address):
    page = desk.get(address)
    assert (
        page.status_code,
        "POST" in page["Allow"],
        "Go to the front page" in page.text,
    ) == (405, True, True)
