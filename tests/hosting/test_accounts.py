"""Signing in by email, committees, and managing accounts."""

import io
import json
import re
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.utils import timezone

from events.accounts.services.accounts import (
    delete_unused_accounts,
    invite_to_committee,
)
from events.models import Event, SignInLink
from tests.clients import Client
from tests.hosting.sites import book, open_event
from tests.nights import url
from tests.pages import button, said


@pytest.fixture
def sign_in(sent):
    """Ask for a code, and type it if one comes. Return the last page."""

    def sign_in(email, start="/login/"):
        sent()
        page = button(Client().get(start, follow=True), "Email me a code").press(
            email=email
        )
        for message in sent():
            code = message.body.split("\n\n")[1]
            page = button(page, "Sign in").press(code=code.lower())
        return page

    return sign_in


def user_of(page):
    return page.wsgi_request.user.get_username()


def test_only_those_who_are_invited_get_a_code(db, run, sign_in, sent):
    page = sign_in("alex@example.org")
    assert "If <b>alex@example.org</b> has been invited" in page.text
    assert (user_of(page), User.objects.count()) == ("", 0)
    assert user_of(button(page, "Sign in").press(code="")) == ""

    run("invite", "Alex@Example.org")
    assert "https://drives.example/login/" in sent()[0].body
    page = sign_in("ALEX@example.org", start="/new/")
    assert (user_of(page), page.wsgi_request.path) == ("alex@example.org", "/new/")


def test_three_wrong_codes_spend_the_right_one(event, client, sent):
    typing = button(
        button(client.get("/login/"), "Email me").press(email="ann@example.org"),
        "Sign in",
    )
    code = sent()[0].body.split("\n\n")[1]
    pages = [typing.press(code=each) for each in ["A", "B", "C", code]]
    assert "That is not the code" in pages[0].text
    assert "three wrong codes" in pages[2].text
    assert user_of(pages[3]) == ""


def test_one_stranger_cannot_flood_a_mailbox_or_lock_it_out(event, sent, sign_in):
    stranger = Client(REMOTE_ADDR="192.0.2.9")
    for _ in range(12):
        page = stranger.post("/login/email/", {"email": "ann@example.org"})
    assert "Too many codes" in page.text
    assert len(sent()) == 10
    assert user_of(sign_in("ann@example.org")) == "ann@example.org"


def test_an_open_site_takes_anyone_and_forgets_those_who_never_came(
    db, settings, client, sign_in, travel
):
    settings.SIGN_UP_IS_OPEN = True
    assert user_of(sign_in("alex@example.org")) == "alex@example.org"
    client.post("/login/email/", {"email": "mistyped@example.org"})
    travel(timezone.now() + timedelta(days=31))
    delete_unused_accounts()
    assert User.objects.get().email == "alex@example.org"


def test_a_password_still_works_in_any_case_and_after_an_address_is_added(
    db, run, sign_in
):
    password = run("adduser", "Alex").split()[-1]
    run("invite", "alex@example.org", "--name", "alex")
    assert user_of(sign_in("alex@example.org")) == "Alex"
    for name in "Alex", "alex", "ALEX@example.org":
        page = button(Client().get("/login/"), "Sign in").press(
            username=name, password=password
        )
        assert user_of(page) == "Alex"


def test_two_old_accounts_that_differ_only_in_case_keep_their_passwords(db):
    for name in "alex", "Alex":
        User.objects.create_user(name, password=f"for {name}")
    for name in "alex", "Alex":
        typed = {"username": name, "password": f"for {name}"}
        assert user_of(Client().post("/login/", typed, follow=True)) == name


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["adduser", "Organiser"], "reserved"),
        (["adduser", "ANN@example.org"], "already exists"),
        (["invite", "ann"], "not an email address"),
        (["invite", "bo@example.org", "--name", "bo"], "no account called bo"),
        (["accounts", "--disable", "bo"], "no account called bo"),
    ],
)
def test_the_hosts_commands_refuse_in_a_sentence(event, run, arguments, message):
    with pytest.raises(CommandError, match=message):
        run(*arguments)


def test_a_disabled_account_is_shut_out_with_its_booking_page(
    event, owner, client, run, sign_in
):
    links = [f"/book/{event.booking_key}/", book(event, "Ada").get_absolute_url()]
    run("accounts", "--disable", "Ann@example.org")
    assert re.search(
        r"\nann@example.org,ann@example.org,disabled,1,20", run("accounts")
    )
    assert owner.get(url(event, "overview")).url.startswith("/login/")
    assert user_of(sign_in("ann@example.org")) == ""
    assert [client.get(link).status_code for link in links] == [404, 404]
    run("accounts", "--enable", "ann@example.org")
    assert [client.get(link).status_code for link in links] == [200, 200]


def test_a_committee_member_runs_one_event_until_removed(event, owner, sign_in, sent):
    other = open_event(event.owner)
    page = button(owner.get(url(event, "committee")), "Invite").press(
        email="bo@example.org"
    )
    assert "committee of Sample Drive" in sent()[0].body
    front = sign_in("bo@example.org")
    member = front.client
    assert [each for each, _ in front.context["events"]] == [event]
    assert member.get(url(other, "overview")).status_code == 404
    member.post(url(event, "players"), {"names": "Ada Sample"})
    assert event.players.count() == 1
    assert "off the committee" in said(button(page, "Remove").press())
    assert member.get(url(event, "overview")).status_code == 404


def test_a_committee_member_gains_nothing_that_is_the_owners(event, client):
    for email in "bo@example.org", "cy@example.org":
        invite_to_committee(event, email)
    bo, cy = event.committee.order_by("pk")
    book(event, "Ada Sample")
    client.force_login(bo)
    client.post(url(event, "delete"), {"scores": 0})
    client.post(url(event, "erase"), {"sure": ""})
    client.post(url(event, "committee"), {"email": "di@example.org"})
    client.post(url(event, "remove-member", cy.pk))
    assert (event.players.get().name, event.committee.count()) == ("Ada Sample", 2)
    client.post(url(event, "sign-in-phone"))
    assert SignInLink.objects.get().user == bo
    client.post(url(event, "copy"))
    copy = bo.events.get()
    assert (copy.booking_page.is_open, copy.booking_page.held_by) == (
        False,
        "Sample PTA",
    )
    button(client.get(url(event, "committee")), "Leave").press()
    assert list(event.committee.all()) == [cy]


def test_an_organiser_downloads_everything_of_theirs_and_nothing_else(event, owner):
    book(event, "=Ada", email="ada@example.org")
    invite_to_committee(open_event(User.objects.create_user("bo")), "ann@example.org")
    files = ZipFile(io.BytesIO(owner.get("/account/everything.zip").content))
    names = ["event.json", "booking-page.json", "guests.csv"]
    assert files.namelist() == [
        "account.json",
        *[f"sample-drive/{each}" for each in names],
    ]
    assert (
        json.loads(files.read("sample-drive/event.json"))["players"][0]["name"]
        == "=Ada"
    )
    assert b"'=Ada,ada@example.org,booked,1," in files.read("sample-drive/guests.csv")


def test_deleting_an_account_takes_only_the_events_that_it_named(event, owner):
    others = open_event(User.objects.create_user("bo"))
    invite_to_committee(others, "ann@example.org")
    stale = button(owner.get("/account/delete/"), "Delete my account")
    book(open_event(event.owner), "Ada Sample")
    asked_again = stale.press()
    assert Event.objects.count() == 3
    assert "are deleted" in said(button(asked_again, "Delete my account").press())
    assert (Event.objects.get(), User.objects.get().username) == (others, "bo")
