"""Bookings: who is coming together, and what they agreed to pay."""

from collections.abc import Iterable

from django.db import models

from events.models.event import Event, money_field
from events.models.money import Ticket
from events.models.room import Player


class Booking(models.Model):
    """A family, or one person, with one balance. It may have no players."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="bookings")
    # If it is empty, the booking goes by the name of its first player.
    booker = models.CharField("booked by", max_length=60, blank=True)
    notes = models.CharField(max_length=200, blank=True)
    # What its bank transfer quotes, if it was made online. Joined bookings keep each.
    reference = models.CharField(max_length=200, blank=True)
    # The key of the form that made it, in old events only. Receipts now stop repeats.
    key = models.CharField(max_length=40, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name_from(self.players.all()[:1])

    def name_from(self, players: Iterable[Player]) -> str:
        """Return the booking's name, using players that the caller has already read."""
        if self.booker:
            return self.booker
        first = next(iter(players), None)
        return first.in_person if first else "A booking with no players"


class Line(models.Model):
    """One thing that was booked, at the price that was agreed for it."""

    class Kind(models.TextChoices):
        TICKETS = "tickets"
        REFRESHMENTS = "refreshments"
        RAFFLE = "raffle"
        DONATIONS = "donations"
        OTHER = "other", "Other income"

    booking = models.ForeignKey(Booking, models.CASCADE, related_name="lines")
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.TICKETS)
    name = models.CharField(max_length=60, blank=True)
    ticket = models.ForeignKey(
        Ticket, models.SET_NULL, null=True, blank=True, related_name="lines"
    )
    quantity = models.PositiveSmallIntegerField(default=1)  # always 1 for a ticket
    admits = models.PositiveSmallIntegerField(default=0)
    # The price of the whole line. Null means not priced yet, and 0 means free.
    price = money_field(null=True, blank=True)
    # What the price list said when it was booked. Any other price is a concession.
    list_price = money_field(null=True, blank=True)
    # Helpers can change or remove only the extras that a helper sold.
    sold_by_helper = models.BooleanField(default=False)
    # A cancelled line's price is the money that was kept.
    cancelled = models.BooleanField(default=False)
    # The payment method from an imported list, kept here until the line has a price
    # and a payment can be recorded.
    prepaid_by = models.CharField(max_length=10, blank=True)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(price__gte=0), name="prices_are_not_negative"
            )
        ]

    def __str__(self) -> str:
        if self.is_ticket:
            return self.ticket_name or "Ticket"
        name = self.name or self.get_kind_display()
        return f"{self.quantity} × {name}" if self.quantity > 1 else name

    @classmethod
    def for_ticket(cls, booking: Booking, ticket: Ticket | None) -> "Line":
        """Return an unsaved line for this ticket, at its current price."""
        if ticket is None:
            return cls(booking=booking, admits=1)
        return cls(
            booking=booking,
            name=ticket.name,
            ticket=ticket,
            admits=ticket.admits,
            price=ticket.price,
            list_price=ticket.price,
        )

    @property
    def is_ticket(self) -> bool:
        return self.kind == self.Kind.TICKETS

    @property
    def is_one_total(self) -> bool:
        """Whether it is one price for several people, other than a family ticket."""
        return self.admits > 1 and not (self.ticket and self.ticket.for_family)

    @property
    def ticket_name(self) -> str:
        return self.ticket.name if self.ticket else self.name


class Listing(models.Model):
    """What an imported list last said of one order.

    A later list is compared with this, so that only what is new in it is applied.
    """

    booking = models.ForeignKey(Booking, models.CASCADE, related_name="listings")
    reference = models.CharField(max_length=60, blank=True)
    contents = models.JSONField(default=dict)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Order {self.reference}"


class ListMemory(models.Model):
    """What an import remembers for the next list that has the same headings."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="list_memories")
    source = models.CharField(max_length=16)  # a digest of the headings
    replies = models.JSONField(default=dict)
    # The fees already recorded, by a digest of their order.
    fees = models.JSONField(default=dict)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["event", "source"], name="one_memory_a_source"
            )
        ]

    def __str__(self) -> str:
        return f"List {self.source}"
