"""What is sent, and what happens when the mail server will not take it."""

from datetime import UTC, date, datetime, timedelta

import icalendar
import pytest
from django.contrib.auth.models import Group
from django.utils import timezone

from events.accounts.queries import UNVOUCHED
from events.accounts.services.accounts import invite_to_committee
from events.bookings.services.takings import take_money
from events.mail.services import send_due
from events.models import Guest, Letter
from events.online.services import guests
from events.online.services.letters import write_to
from events.online.services.reminders import remind_of_tomorrow
from events.setup.services.events import update_event
from tests.hosting.post_office import words_of
from tests.hosting.sites import book, open_event
from tests.nights import url
from tests.pages import button, said
from tests.servers import free_port


def test_a_booking_is_confirmed_in_its_language_with_a_link_and_a_calendar(
    db, mail_server
):
    event = open_event(language="cy", contact="pta@example.org")
    update_event(event, name="Gyrfa\nBcc: bo@example.org Tŷ")
    guest = book(event, "Ada Sample", adults=2)
    send_due()
    (message,) = mail_server.received
    assert (
        message["Subject"].strip()
        == "Rydych chi wedi archebu 2 le: Gyrfa Bcc: bo@example.org Tŷ"
    )
    assert (message["To"], message["Reply-To"]) == (
        "ada@example.org",
        "pta@example.org",
    )
    for words in guest.private_link, guest.booking.reference, "£8", "00-00-00":
        assert words in words_of(message)
    (attached,) = message.iter_attachments()
    (night,) = icalendar.Calendar.from_ical(attached.get_content()).events
    assert night.start.date() == event.date
    assert not Letter.objects.exists()


@pytest.mark.parametrize("trouble", ["refuses for now", "hangs", "is down"])
def test_mail_is_shown_as_unsent_and_goes_when_the_server_recovers(
    event, owner, client, mail_server, settings, travel, trouble
):
    settings.EMAIL_TIMEOUT = 0.3 if trouble == "hangs" else 20
    mail_server.hangs = trouble == "hangs"
    mail_server.refusal = "451 Try later"
    if trouble == "is down":
        settings.EMAIL_PORT = free_port()
    guest = book(event, "Ada Sample")
    send_due()
    assert "1 email could not be sent" in owner.get(url(event, "overview")).text
    assert "still trying" in owner.get(url(event, "booking-page")).text
    assert "could not email" in client.get(guest.get_absolute_url()).text

    mail_server.hangs, mail_server.refusal = False, None
    settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = mail_server.port, 20
    send_due()
    assert mail_server.received == []  # it waits before trying again
    travel(timezone.now() + timedelta(seconds=31))
    send_due()
    assert len(mail_server.received) == 1
    assert "could not be sent" not in owner.get(url(event, "overview")).text


def test_a_refused_address_is_given_up_until_the_organiser_asks(
    event, owner, mail_server, travel, caplog
):
    mail_server.refusal = "550 No such mailbox"
    book(event, "Ada Sample")
    send_due()
    assert "could not be sent" in caplog.text
    assert "ada@" not in caplog.text
    mail_server.refusal = None
    travel(timezone.now() + timedelta(days=1))
    send_due()
    page = owner.get(url(event, "booking-page"))
    assert "ada@example.org" in page.text
    assert "may be mistyped. The site has given up" in page.text
    button(page, "Try again").press()
    send_due()
    assert len(mail_server.received) == 1


def test_mail_that_went_late_says_how_things_stand_now(event, sent):
    guests.cancel_booking(event, book(event, "Ada Sample"))
    assert [each.subject for each in sent()] == [
        "Your booking is cancelled: Sample Drive"
    ]


def test_nothing_that_a_guest_types_is_mailed(event, sent):
    party = Guest(
        name="Spam", email="ada@example.org", adults=["Spam"], team="Spam", notes="Spam"
    )
    guests.book(event, party, 4, "192.0.2.1")
    (message,) = sent()
    assert "Spam" not in f"{message.subject} {message.body} {message.attachments}"


def test_nor_is_anything_from_an_organiser_who_signed_themselves_up(db, sent, run):
    event = open_event(bank_details="Spam", contact="spam@example.org", held_by="Spam")
    event.owner.groups.add(Group.objects.create(name=UNVOUCHED))
    update_event(event, name="Spam", venue="Spam")
    guest = book(event, "Ada Sample")
    invite_to_committee(event, "bo@example.org")
    everything = [str(message.message()).lower() for message in sent()]
    assert len(everything) == 2
    assert not any("spam" in each or "ann@" in each for each in everything)
    assert "bo@example.org,signed up" in run("accounts")

    run("invite", "ann@example.org")
    write_to([guest])
    assert "Spam" in sent()[-1].body


def test_one_mailbox_gets_twenty_a_day_at_most(event, sent):
    guest = book(event, "Ada Sample")
    count = 0
    for _ in range(25):
        count += len(sent())
        write_to([guest])
    assert count == 20


def test_those_who_owe_are_reminded_once_a_day(event, owner, sent):
    book(event, "Ada Sample")
    take_money(
        event,
        book(event, "Bo Sample").booking,
        amount=None,
        method="bank",
        by="organiser",
    )
    sent()
    for answer in "1 reminder will be sent", "not sent again":
        page = owner.get(url(event, "booking-page"))
        assert answer in said(button(page, "Email those who owe").press())
    (message,) = sent()
    assert (message.to, message.subject) == (
        ["ada@example.org"],
        "A reminder to pay: Sample Drive",
    )


def test_everyone_is_reminded_once_on_the_morning_before(db, sent, travel):
    event = open_event(places=1)
    quiet = open_event(event.owner, reminds_day_before=False)
    for each in event, quiet:
        update_event(each, date=date(2040, 7, 2), time_zone="America/Chicago")
        book(each, "Ada Sample")
    book(event, "Waiting Sample")
    sent()
    subjects = []
    for hour in 13, 14, 15:  # 8, 9 and 10 in Chicago
        travel(datetime(2040, 7, 1, hour, tzinfo=UTC))
        remind_of_tomorrow()
        subjects.append([message.subject for message in sent()])
    assert subjects == [[], ["See you soon: Sample Drive"], []]
