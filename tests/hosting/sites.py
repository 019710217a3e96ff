"""An event that is taking bookings."""

from datetime import time as clock
from datetime import timedelta

from django.contrib.auth.models import User
from django.utils import timezone

from events.models import Guest
from events.online.queries.orders import total_for
from events.online.services import guests
from events.online.services.page import open_page
from events.setup.services.events import create_event
from scoring.rules import Rules
from tests.nights import set_prices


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
