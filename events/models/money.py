"""Kinds of ticket, and money in and out."""

from django.db import models
from django.utils import timezone

from events.models.event import Event, money_field


class Ticket(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="tickets")
    name = models.CharField(max_length=40)
    price = money_field(default=0)
    for_family = models.BooleanField("covers a whole family", default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name


class Payment(models.Model):
    """Money in or, for an expense, out."""

    class Kind(models.TextChoices):
        RAFFLE = "raffle"
        REFRESHMENTS = "refreshments"
        DONATIONS = "donations"
        OTHER = "other", "Other income"
        TICKETS = "tickets"
        EXPENSE = "expense", "An expense"

    class Method(models.TextChoices):
        CASH = "cash"
        CARD = "card"
        BANK = "bank", "Online or bank"

    event = models.ForeignKey(Event, models.CASCADE, related_name="payments")
    player = models.ForeignKey(
        "Player", models.SET_NULL, null=True, blank=True, related_name="payments"
    )
    kind = models.CharField("for", max_length=20, choices=Kind, default=Kind.RAFFLE)
    amount = money_field()
    method = models.CharField(
        "paid by", max_length=10, choices=Method, default=Method.CASH
    )
    note = models.CharField(max_length=80, blank=True)
    # Given by a program that may repeat a call. Forms have receipts instead.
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
        return f"{self.get_kind_display()}: {amount}, {method}"
