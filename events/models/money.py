"""The price list, and money in and out."""

from decimal import Decimal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from events.models.event import Event, money_field
from scoring.language import gettext, gettext_noop

WHOLE_FAMILY = 12  # the most that one ticket admits
# A new event's tickets. They are stored in English, and translated for its guests.
USUAL_TICKETS = (gettext_noop("Adult"), gettext_noop("Child"), gettext_noop("Family"))


class Ticket(models.Model):
    """A kind of ticket on the price list. Its price applies to new bookings."""

    class For(models.TextChoices):
        ANYONE = "anyone"
        ADULT = "adult", "An adult"
        CHILD = "child", "A child"

    event = models.ForeignKey(Event, models.CASCADE, related_name="tickets")
    name = models.CharField(max_length=40)
    price = money_field(null=True, blank=True)
    is_for = models.CharField("for", max_length=10, choices=For, default=For.ANYONE)
    admits = models.PositiveSmallIntegerField(default=1)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        return gettext(self.name) if self.name in USUAL_TICKETS else self.name

    @property
    def for_family(self) -> bool:
        return self.admits > 1


class Extra(models.Model):
    """Something on the price list that admits nobody, such as a supper."""

    class Kind(models.TextChoices):
        REFRESHMENTS = "refreshments", "Food or drink"
        RAFFLE = "raffle", "Raffle tickets"
        OTHER = "other", "Something else"

    event = models.ForeignKey(Event, models.CASCADE, related_name="extras")
    name = models.CharField(max_length=40)
    price = money_field("price for one")
    kind = models.CharField(max_length=20, choices=Kind, default=Kind.REFRESHMENTS)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(price__gte=0), name="extras_are_not_negative"
            )
        ]

    def __str__(self) -> str:
        return self.name


class Payment(models.Model):
    """Money that came in, or that went out as an expense or a refund."""

    class Kind(models.TextChoices):
        RAFFLE = "raffle"
        REFRESHMENTS = "refreshments"
        DONATIONS = "donations"
        OTHER = "other", "Other income"
        TICKETS = "tickets"
        EXPENSE = "expense", "An expense"
        REFUND = "refund"

    class Method(models.TextChoices):
        CASH = "cash"
        CARD = "card"
        BANK = "bank", "Online or bank"
        CHEQUE = "cheque", gettext_lazy("Cheque")

    class Source(models.TextChoices):
        DESK = "desk"  # the organiser
        DOOR = "door"  # a helper
        LIST = "list"  # an imported list

    event = models.ForeignKey(Event, models.CASCADE, related_name="payments")
    # A booking's payments are all TICKETS or REFUND. Its lines say what was bought.
    booking = models.ForeignKey(
        "Booking", models.RESTRICT, null=True, blank=True, related_name="payments"
    )
    # Who handed it over, where that is known.
    player = models.ForeignKey(
        "Player", models.SET_NULL, null=True, blank=True, related_name="payments"
    )
    kind = models.CharField("for", max_length=20, choices=Kind, default=Kind.RAFFLE)
    amount = money_field()
    method = models.CharField(
        "paid by", max_length=10, choices=Method, default=Method.CASH
    )
    source = models.CharField(max_length=10, choices=Source, default=Source.DESK)
    # Whether cash bypassed the tin. Null unless someone has said: see `is_outside_tin`.
    outside_tin = models.BooleanField(null=True, blank=True)
    note = models.CharField(max_length=80, blank=True)
    # The key of the form that made it, in old events only. Receipts now stop repeats.
    key = models.CharField(max_length=40, blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=models.Q(amount__gte=0), name="amounts_are_not_negative"
            )
        ]

    def __str__(self) -> str:
        amount = self.event.money(self.amount)
        method = self.get_method_display().lower()
        if self.booking_id and self.kind == self.Kind.TICKETS:
            return f"{amount}, {method}"
        return f"{self.get_kind_display()}: {amount}, {method}"

    @property
    def is_outside_tin(self) -> bool:
        """Whether this is cash that never passed through the night's tin.

        A list's cash changed hands before the night, unless someone says otherwise.
        """
        if self.method != self.Method.CASH:
            return False
        if self.outside_tin is None:
            return self.source == self.Source.LIST
        return self.outside_tin

    @property
    def money_in(self) -> Decimal:
        """The amount, made negative for an expense or a refund."""
        amount: Decimal = self.amount
        return -amount if self.kind in MONEY_OUT else amount


MONEY_OUT = {Payment.Kind.EXPENSE, Payment.Kind.REFUND}
