"""Sheets and cards, their saves, and the scores that follow from those."""

from django.db import models
from django.db.models import CheckConstraint, Q, UniqueConstraint
from django.utils import timezone

from events.models.event import Event, Role
from events.models.room import Player, Round, Table


class Sheet(models.Model):
    """What is entered at one go: a table's sheet for a round, or a player's card."""

    round = models.ForeignKey(
        Round, models.CASCADE, null=True, blank=True, related_name="sheets"
    )
    table = models.ForeignKey(
        Table, models.CASCADE, null=True, blank=True, related_name="sheets"
    )
    player = models.OneToOneField(
        Player, models.CASCADE, null=True, blank=True, related_name="card"
    )

    class Meta:
        constraints = [
            UniqueConstraint(fields=["round", "table"], name="one_sheet_per_table"),
            CheckConstraint(
                condition=Q(round__isnull=False, table__isnull=False, player=None)
                | Q(round=None, table=None, player__isnull=False),
                name="a_sheet_or_a_card",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}'s card" if self.player else f"{self.table}, {self.round}"


class Revision(models.Model):
    """One save of a sheet. It is never changed."""

    sheet = models.ForeignKey(
        Sheet, models.CASCADE, related_name="revisions", db_index=False
    )
    number = models.PositiveIntegerField()
    # Made with the form, so that a retry or a double tap counts once.
    key = models.CharField(max_length=40)
    payload = models.JSONField()
    author = models.CharField(max_length=10, choices=Role)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            UniqueConstraint(fields=["sheet", "number"], name="one_revision_per_number")
        ]

    def __str__(self) -> str:
        return f"{self.sheet}, save {self.number}"


class Score(models.Model):
    """A player's result in a round.

    One without a round holds what their card says of the whole night.
    """

    event = models.ForeignKey(Event, models.CASCADE, related_name="scores")
    round = models.ForeignKey(
        Round,
        models.CASCADE,
        null=True,
        blank=True,
        related_name="scores",
        db_index=False,
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="scores")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="scores")
    entry = models.JSONField()
    points = models.PositiveIntegerField(null=True, blank=True)
    tallies = models.JSONField(null=True, blank=True)
    place = models.PositiveSmallIntegerField(null=True, blank=True)
    # Empty where it is not known.
    wins = models.PositiveSmallIntegerField(null=True, blank=True)

    class Meta:
        constraints = [
            UniqueConstraint(fields=["round", "player"], name="one_score_per_round"),
            UniqueConstraint(
                fields=["player"], condition=Q(round=None), name="one_card_per_player"
            ),
            CheckConstraint(
                condition=Q(round=None) | Q(points__isnull=False),
                name="a_round_has_points",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.points}"
