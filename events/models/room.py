"""Tables, players and rounds, and who sits where in each."""

from datetime import timedelta
from typing import Self

from django.db import models
from django.db.models import Q, UniqueConstraint
from django.urls import reverse

from events.models.event import Event
from events.models.keys import new_code, new_key
from scoring.language import gettext

HEARD_EVERY = timedelta(minutes=1)  # how often `Table.last_heard` is written


def stays_put(fixed: bool, group: str, with_family: bool = False) -> bool:
    """Whether a player keeps their table from round to round."""
    return fixed or bool(group) or with_family


def token(player_number: int) -> str:
    """Return a player's placeholder in the history, used so names can be erased."""
    return "{" + str(player_number) + "}"


class Table(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    # The secret in the link that the table's QR code holds.
    key = models.CharField(max_length=40, unique=True, default=new_key)
    # The short code that a captain can type on the join page instead.
    code = models.CharField(max_length=10, unique=True, default=new_code)
    closed = models.BooleanField(default=False)
    # Goes up when this table's page changes, so one score does not redraw every phone.
    version = models.PositiveIntegerField(default=0)
    last_heard = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            UniqueConstraint(fields=["event", "number"], name="one_table_per_number")
        ]

    def __str__(self) -> str:
        return gettext("Table %(table)s", table=self.number)

    def get_absolute_url(self) -> str:
        return reverse("captain:table", args=[self.key, self.number])

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


class PlayerQuerySet(models.QuerySet["Player"]):
    def playing(self) -> Self:
        return self.filter(status=Player.Status.PLAYING)


class Player(models.Model):
    class AgeGroup(models.TextChoices):
        ADULT = "adult"
        CHILD = "child"

    class Status(models.TextChoices):
        PLAYING = "playing"
        AWAY = "away", "Not here"
        LEFT = "left"
        SHARING = "sharing", "Shares a card"

    event = models.ForeignKey(Event, models.CASCADE, related_name="players")
    number = models.PositiveIntegerField()
    name = models.CharField(max_length=60)
    namesake = models.BooleanField(default=False)  # another player has the same name
    age_group = models.CharField(max_length=5, choices=AgeGroup, blank=True)
    notes = models.CharField(max_length=200, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    fixed = models.BooleanField("stays at one table", default=False)
    group = models.CharField("stays together with", max_length=30, blank=True)
    # Whether they have a family and the event keeps families together all night.
    with_family = models.BooleanField(default=False)
    # The number of the player whose card they share.
    shares_with = models.PositiveIntegerField(null=True, blank=True)
    # Their own name, set only while they hold a shared card and `name` has both.
    own_name = models.CharField(max_length=60, blank=True)
    team = models.CharField(max_length=40, blank=True)
    arrived = models.BooleanField(default=False)
    # They came, but have no paper card to hand in.
    no_card = models.BooleanField(default=False)
    # The booking is also their family.
    booking = models.ForeignKey("Booking", models.RESTRICT, related_name="players")
    # The ticket that admits them. It stays on the booking that paid for it, if they
    # are moved to another family.
    line = models.ForeignKey("Line", models.RESTRICT, related_name="players")

    objects = PlayerQuerySet.as_manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            UniqueConstraint(fields=["event", "number"], name="one_player_per_number")
        ]

    def __str__(self) -> str:
        return self.label(self.name, self.number, self.namesake)

    @staticmethod
    def label(name: str, number: int, namesake: bool) -> str:
        """Return the name to show, with the player's number if another has it too."""
        if namesake:
            label = gettext("no. %(number)s", number=number)
            return f"{name} ({label})"
        return name

    @property
    def in_person(self) -> str:
        """The player's own name, even if they hold a card that has two names."""
        return self.own_name or str(self)

    @property
    def token(self) -> str:
        return token(self.number)

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def stays_put(self) -> bool:
        return stays_put(self.fixed, self.group, self.with_family)


class Round(models.Model):
    class Status(models.TextChoices):
        PLANNED = "planned"
        OPEN = "open"
        CLOSED = "closed"

    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    status = models.CharField(max_length=10, choices=Status, default=Status.PLANNED)
    # The movement that follows this round. It is fixed once any table has been told.
    movement = models.CharField(max_length=20, blank=True)
    started = models.DateTimeField(null=True, blank=True)
    # Whether the room has changed so that a table's moves must be worked out from all
    # the tables, which is slower than from its neighbours.
    rearranged = models.BooleanField(default=False)

    # What the host has told the room.
    go_at = models.DateTimeField(null=True, blank=True)
    shouted_at = models.DateTimeField(null=True, blank=True)
    shouter = models.PositiveIntegerField(null=True, blank=True)  # a player's number
    shout_table = models.PositiveSmallIntegerField(null=True, blank=True)
    false_call_at = models.DateTimeField(null=True, blank=True)
    had_interval = models.BooleanField(default=False)

    class Meta:
        ordering = ["number"]
        constraints = [
            UniqueConstraint(fields=["event", "number"], name="one_round_per_number"),
            UniqueConstraint(
                fields=["event"], condition=Q(status="open"), name="one_open_round"
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    @property
    def is_open(self) -> bool:
        return self.status == self.Status.OPEN

    @property
    def is_planned(self) -> bool:
        return self.status == self.Status.PLANNED


class Seat(models.Model):
    """A player's chair at a table in one round. Partners have the same `side`."""

    round = models.ForeignKey(
        Round, models.CASCADE, related_name="seats", db_index=False
    )
    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    position = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="seats")

    class Meta:
        constraints = [
            UniqueConstraint(fields=["round", "player"], name="one_seat_per_player"),
            UniqueConstraint(
                fields=["round", "table", "position"], name="one_player_per_chair"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} at {self.table}"

    @property
    def chair(self) -> str:
        """An id for the chair, by which a form can check who is still in it."""
        return f"{self.table_id}-{self.position}"
