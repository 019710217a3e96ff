"""A club: its members, its seasons, and who was who on each of its nights.

A night is an ordinary event, which knows nothing of these and exports without them.
"""

import re
from typing import Self

from django.conf import settings
from django.contrib.auth.models import User
from django.db import models
from django.db.models import Q
from django.urls import reverse

from events.models.event import Event, bounded_field
from events.models.keys import new_key
from events.models.room import Player
from scoring.language import gettext

MOST_NIGHTS = 60  # in a season


class ClubQuerySet(models.QuerySet["Club"]):
    def run_by(self, user: User) -> Self:
        return self.filter(Q(owner=user) | Q(pk__in=user.shared_clubs.values("pk")))


class Club(models.Model):
    class Repeats(models.TextChoices):
        MONTHLY = "monthly", "Every month"
        FORTNIGHTLY = "fortnightly", "Every two weeks"
        WEEKLY = "weekly", "Every week"

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="clubs"
    )
    committee = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="shared_clubs"
    )
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=60)
    repeats = models.CharField(max_length=12, choices=Repeats, default=Repeats.MONTHLY)
    usual_date = models.DateField()  # any one of them, which the rest follow
    substitutes_score_for_members = models.BooleanField(default=False)
    # An exported event with no players, so that it is upgraded as any export is.
    set_up = models.TextField()
    version = models.PositiveIntegerField(default=0)  # goes up with every change

    objects = ClubQuerySet.as_manager()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club:home", args=[self.slug])


class Member(models.Model):
    """One person, from night to night, whatever they are called on each."""

    class Kind(models.TextChoices):
        HOST = "host", "A member, who takes a turn as host"
        MEMBER = "member", "A member, who does not host"
        SUBSTITUTE = "substitute", "A substitute"
        FORMER = "former", "No longer comes"

    club = models.ForeignKey(Club, models.CASCADE, related_name="members")
    name = models.CharField(max_length=60)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.HOST)
    age_group = models.CharField(max_length=5, choices=Player.AgeGroup, blank=True)
    venue = models.CharField(max_length=80, blank=True)  # where they host

    class Meta:
        ordering = ["pk"]  # which is the order of the rota

    def __str__(self) -> str:
        return self.name


class Season(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons")
    name = models.CharField(max_length=40)
    best = bounded_field("best nights", 1, MOST_NIGHTS, null=True)  # null counts all
    key = models.CharField(max_length=40, unique=True, default=new_key)  # in its link

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name

    @property
    def shown_name(self) -> str:
        """Its name, translated unless the organiser has typed one of their own."""
        usual = re.fullmatch(r"Season (\d+)", self.name)
        return gettext("Season %(number)s", number=usual[1]) if usual else self.name


class Night(models.Model):
    season = models.ForeignKey(Season, models.CASCADE, related_name="nights")
    event = models.OneToOneField(Event, models.CASCADE, related_name="night")
    host = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="hosted"
    )

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return str(self.event)

    @property
    def has_guests(self) -> bool:
        """Whether any of its players is not known to be one of the club."""
        return self.event.players.filter(attendance=None).exists()


class Attendance(models.Model):
    """Which member a night's player is."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="attendances")
    player = models.OneToOneField(Player, models.CASCADE, related_name="attendance")
    member = models.ForeignKey(Member, models.CASCADE, related_name="attendances")
    in_place_of = models.ForeignKey(
        Member, models.SET_NULL, null=True, blank=True, related_name="stand_ins"
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["night", "member"], name="one_place_a_night"
            )
        ]

    def __str__(self) -> str:
        return f"{self.member} at {self.night}"
