"""A prize, and what has been decided about its winners."""

from django.db import models

from events.models.event import Event, bounded_field, money_field
from scoring.prize_kinds import shown_title


class Prize(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="prizes")
    kind = models.CharField(max_length=30)
    title = models.CharField(max_length=60)
    gift = models.CharField("what it is", max_length=60, blank=True)
    donor = models.CharField("who gave it", max_length=60, blank=True)
    # What it takes from the event's pot, if there is one: one or the other.
    amount = money_field(null=True, blank=True)
    share = bounded_field("share", 1, 100, null=True)  # per cent
    # The winners' player numbers, if the organiser had to choose them.
    chosen = models.JSONField(default=list, blank=True)
    # Those who were tied when that choice was made. Empty if they were named outright.
    among = models.JSONField(default=list, blank=True)
    # The winners as they were revealed, which only the organiser can change.
    announced = models.JSONField(default=list, blank=True)
    # Who should have won on the scores, when the organiser chose to keep the
    # announced winners instead.
    kept_against = models.JSONField(null=True, blank=True)
    revealed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return shown_title(self.kind, self.title)
