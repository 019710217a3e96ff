"""A site's booking page, those who book on it, and the mail that is still to go.

None of this is exported. What a guest books is an ordinary booking, which is.
"""

from datetime import datetime, time

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone

from events.models.booking import Booking
from events.models.event import Event
from events.models.keys import new_key


class BookingPage(models.Model):
    event = models.OneToOneField(Event, models.CASCADE, related_name="booking_page")
    is_open = models.BooleanField(default=False)
    closes_at = models.DateTimeField(null=True, blank=True)
    offer_hours = models.PositiveSmallIntegerField(
        default=24, validators=[MinValueValidator(1), MaxValueValidator(168)]
    )
    welcome = models.CharField(max_length=400, blank=True)
    held_by = models.CharField(max_length=80)  # who holds the guests' details
    contact = models.EmailField(blank=True)

    bank_details = models.CharField(max_length=200, blank=True)
    pay_at_door = models.BooleanField(default=True)
    payment_link = models.URLField(
        max_length=300, blank=True, validators=[URLValidator(["http", "https"])]
    )

    asks_class = models.BooleanField(default=False)
    # One on each line. With none, a family types its own.
    classes = models.CharField(max_length=2000, blank=True)

    reminds_day_before = models.BooleanField(default=True)
    # The date that everyone was reminded of, so that a postponed night has another.
    reminded_of = models.DateField(null=True, blank=True)

    def __str__(self) -> str:
        return f"The booking page of {self.event}"

    @property
    def closing_time(self) -> datetime | None:
        """When bookings close, which is at the start of the night at the latest."""
        event = self.event
        if event.date is None:
            return None
        start = datetime.combine(event.date, event.starts_at or time.max, event.zone)
        return min(start, self.closes_at or start).astimezone(event.zone)


class Guest(models.Model):
    """Someone who has booked online, or is waiting to, with what they asked for."""

    class Status(models.TextChoices):
        BOOKED = "booked"
        WAITING = "waiting"
        OFFERED = "offered"
        LAPSED = "lapsed"  # they let an offer run out
        CANCELLED = "cancelled"

    event = models.ForeignKey(Event, models.CASCADE, related_name="guests")
    key = models.CharField(max_length=40, unique=True, default=new_key)
    at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    offer_ends = models.DateTimeField(null=True, blank=True)

    name = models.CharField(max_length=60)
    email = models.EmailField()
    # A name for each person, which is empty if none was given.
    adults = models.JSONField(default=list)
    children = models.JSONField(default=list)
    extras = models.JSONField(default=dict)  # how many, by the extra's primary key
    team = models.CharField(max_length=40, blank=True)
    notes = models.CharField(max_length=200, blank=True)

    # The organiser can join bookings, so one may have several guests.
    booking = models.ForeignKey(
        Booking, models.SET_NULL, null=True, blank=True, related_name="guests"
    )
    player_numbers = models.JSONField(default=list)
    extra_lines = models.JSONField(default=dict)  # each line's key, by its extra's
    # A digest of the booking as the guest left it, to tell if the organiser alters it.
    as_booked = models.CharField(max_length=8, blank=True)

    class Meta:
        ordering = ["pk"]  # which is the order of the waiting list

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("guest:home", args=[self.key])

    @property
    def private_link(self) -> str:
        return settings.SITE_URL + self.get_absolute_url()

    @property
    def size(self) -> int:
        return len(self.adults) + len(self.children)


class Letter(models.Model):
    """An email that has not gone yet. It is worded as it goes, and then deleted."""

    class Kind(models.TextChoices):
        NEWS = "news", "How their booking stands"
        OWING = "owing", "A reminder to pay"
        SOON = "soon", "A reminder of the night"
        CODE = "code", "A code to sign in with"
        INVITATION = "invitation", "An invitation"

    kind = models.CharField(max_length=10, choices=Kind)
    to = models.EmailField()
    event = models.ForeignKey(
        Event, models.CASCADE, null=True, blank=True, related_name="letters"
    )
    guest = models.ForeignKey(
        Guest, models.CASCADE, null=True, blank=True, related_name="letters"
    )
    code = models.CharField(max_length=20, blank=True)

    tries = models.PositiveSmallIntegerField(default=0)
    # Null once it has been given up.
    next_try = models.DateTimeField(null=True, default=timezone.now, db_index=True)
    send_by = models.DateTimeField()
    fault = models.CharField(max_length=100, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.get_kind_display()
