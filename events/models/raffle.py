"""The raffle: the tickets that were sold, and those that have been drawn."""

from django.core.validators import MaxValueValidator
from django.db import models
from django.db.models import UniqueConstraint
from django.utils import timezone
from django.utils.translation import gettext_lazy

from events.models.event import Event
from scoring.language import gettext

HIGHEST_TICKET = 999_999


class Colour(models.TextChoices):
    WHITE = "white", gettext_lazy("White")
    PINK = "pink", gettext_lazy("Pink")
    YELLOW = "yellow", gettext_lazy("Yellow")
    GREEN = "green", gettext_lazy("Green")
    BLUE = "blue", gettext_lazy("Blue")
    ORANGE = "orange", gettext_lazy("Orange")
    PURPLE = "purple", gettext_lazy("Purple")
    RED = "red", gettext_lazy("Red")
    GREY = "grey", gettext_lazy("Grey")
    BUFF = "buff", gettext_lazy("Buff")


class RaffleBook(models.Model):
    """A run of cloakroom tickets."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="raffle_books")
    colour = models.CharField(max_length=10, choices=Colour, default=Colour.WHITE)
    first = models.PositiveIntegerField(
        "first number sold", validators=[MaxValueValidator(HIGHEST_TICKET)]
    )
    last = models.PositiveIntegerField(
        "last number sold", validators=[MaxValueValidator(HIGHEST_TICKET)]
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = "run of tickets"
        constraints = [
            models.CheckConstraint(
                condition=models.Q(first__lte=models.F("last")),
                name="a_book_counts_upwards",
                violation_error_message="The last number is lower than the first.",
            )
        ]

    def __str__(self) -> str:
        return f"{self.get_colour_display()} {self.first} to {self.last}"


class RaffleDraw(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="raffle_draws")
    # Empty if `number` is a player's number instead of a ticket's.
    colour = models.CharField(max_length=10, choices=Colour, blank=True)
    number = models.PositiveIntegerField()
    prize = models.CharField(max_length=60, blank=True)
    unclaimed = models.BooleanField(default=False)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            UniqueConstraint(fields=["event", "colour", "number"], name="drawn_once")
        ]

    def __str__(self) -> str:
        if not self.colour:
            return gettext("Player %(number)s", number=self.number)
        return f"{self.get_colour_display()} {self.number}"
