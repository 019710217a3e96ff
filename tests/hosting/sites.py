"""An event that is taking bookings, and a real mail server on loopback."""

import asyncio
import socket
import threading
import time
from datetime import time as clock
from datetime import timedelta
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller
from django.contrib.auth.models import User
from django.utils import timezone

from events.models import Guest
from events.online.queries.orders import total_for
from events.online.services import guests
from events.online.services.page import open_page
from events.setup.services.events import create_event
from scoring.rules import Rules
from tests.nights import set_prices

SITE = "https://drives.example"


def open_event(owner=None, places=10, language="en-gb", **choices):
    """It is in ten days, at 18:30. Adults pay 4, children 2 and a family 11."""
    owner = owner or User.objects.create_user("ann@example.org", "ann@example.org")
    event = create_event(
        owner, "Sample Drive", Rules(rounds=3), language=language, seed=1
    )
    set_prices(event, Adult=4, Child=2, Family=11)
    open_its_page(event, places, **choices)
    return event


def open_its_page(event, places=10, **choices):
    night = {"date": timezone.localdate() + timedelta(10), "starts_at": clock(18, 30)}
    usual = {"held_by": "Sample PTA", "bank_details": "00-00-00 00000000"}
    open_page(event, {**night, "places": places}, usual | choices)


def book(event, name, adults=1, children=0, email=None, address="192.0.2.1"):
    email = email or f"{name.split()[0].lower()}@example.org"
    party = Guest(
        name=name, email=email, adults=[""] * adults, children=[""] * children
    )
    return guests.book(event, party, total_for(event, party), address)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(find, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := find()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return found


class MailServer:
    """It takes mail, unless it is given a `refusal` to reply with, or told to hang."""

    def __init__(self):
        self.received, self.refusal = [], None
        self.hangs, self.is_hanging = False, threading.Event()
        self.port = free_port()
        self.controller = Controller(self, "127.0.0.1", self.port)

    def __enter__(self):
        self.controller.start()
        return self

    def __exit__(self, *error):
        self.controller.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):
        while self.hangs:
            self.is_hanging.set()
            await asyncio.sleep(0.02)
        if self.refusal:
            return self.refusal
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        self.received.append(
            message_from_bytes(envelope.content, policy=policy.default)
        )
        return "250 OK"

    def to(self, address):
        return [each for each in self.received if each["To"] == address]


def words_of(message):
    return message.get_body().get_content()
