"""An event, with its prizes and its history."""

import json
from dataclasses import replace
from datetime import UTC, tzinfo
from decimal import Decimal
from functools import lru_cache
from typing import Any, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.conf import settings
from django.contrib.auth.models import User
from django.core.validators import (
    MaxValueValidator,
    MinValueValidator,
    RegexValidator,
    URLValidator,
)
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from events.access.wifi import WiFi
from events.core import languages
from events.models.keys import new_key, new_seed, new_short_key
from events.models.print_choices import PrintChoices
from scoring import formats
from scoring.language import ENGLISH
from scoring.rules import MOST_ROUNDS, Rules


class Role(models.TextChoices):
    """Whom a link is for, or who made a change."""

    ORGANISER = "organiser"
    HOST = "host"
    HELPER = "helper"
    CAPTAIN = "captain", "Table captain"
    HALL = "hall", "Hall link"  # a captain, at whichever table they choose
    DISPLAY = "display", "Big screen"
    STANDINGS = "standings"
    BOOKING = "booking", "Booking page"
    GUEST = "guest"  # someone who has booked there


@lru_cache(maxsize=64)
def _parse_rules(text: str) -> Rules:
    return Rules.from_data(json.loads(text))


def money_field(
    label: str | None = None, **options: Any
) -> "models.DecimalField[Any, Decimal]":
    return models.DecimalField(
        label,
        max_digits=9,
        decimal_places=2,
        validators=[MinValueValidator(0)],
        **options,
    )


def bounded_field(
    label: str, low: int, high: int, **options: Any
) -> "models.PositiveSmallIntegerField[Any, int]":
    limits = [MinValueValidator(low), MaxValueValidator(high)]
    return models.PositiveSmallIntegerField(
        label, blank=True, validators=limits, **options
    )


class EventQuerySet(models.QuerySet["Event"]):
    def run_by(self, user: User) -> Self:
        """Return the events that this user owns, or shares as part of a committee."""
        shared = user.shared_events.values("pk")
        in_clubs = Q(night__season__club__in=user.shared_clubs.values("pk"))
        return self.filter(Q(owner=user) | Q(pk__in=shared) | in_clubs)


class Event(PrintChoices):
    """One night's drive, with its rules, its settings and its links."""

    class Screen(models.TextChoices):
        FOLLOW = "follow", "Follow the night"
        SEATS = "seats", "Find your table"
        RULES = "rules", "How to play"
        TOP = "top", "The leaders"
        LEADERS = "leaders", "Everyone's scores"
        RAFFLE = "raffle", "The raffle"
        NOTICE = "notice", "The notice"
        JOIN = "join", "How to connect a phone"
        SEASON = "season", "The season's table"

    class Families(models.TextChoices):
        START = "start", "Start together, then move like everyone else"
        ALL_NIGHT = "all-night", "Keep every family together all night"
        MIXED = "mixed", "Mix everyone"

    owner = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, related_name="events"
    )
    # Others on a site who can do all that the owner can, short of ending the event.
    committee = models.ManyToManyField(
        settings.AUTH_USER_MODEL, blank=True, related_name="shared_events"
    )
    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=80)
    date = models.DateField(null=True, blank=True)
    time_zone = models.CharField(
        max_length=40,
        default="UTC",
        validators=[RegexValidator(r"^[A-Za-z][\w+-]*(/[\w+-]+)*\Z")],
    )
    venue = models.CharField(max_length=80, blank=True)
    cause = models.CharField("in aid of", max_length=80, blank=True)
    # These two are printed on the poster.
    how_to_book = models.CharField(max_length=160, blank=True)
    booking_link = models.URLField(
        max_length=300, blank=True, validators=[URLValidator(["http", "https"])]
    )
    # What players and guests read. Any code may be stored, since an event can be
    # restored on a computer that lacks its catalogue.
    language = models.CharField(
        max_length=15,
        default=ENGLISH.code,
        validators=[RegexValidator(r"^[a-z]{2,3}(-[a-z0-9]{2,8})*\Z")],
    )
    # Whether the chart, the cards and the poster have English too.
    bilingual = models.BooleanField(default=False)
    rules_data = models.JSONField()
    rehearsal = models.BooleanField(default=False)
    on_paper = models.BooleanField(default=False)
    finished = models.BooleanField(default=False)
    # How many rounds were played, if a night on paper was finished early.
    finished_after = models.PositiveSmallIntegerField(null=True, blank=True)

    families = models.CharField(max_length=10, choices=Families, default=Families.START)
    # Each family is a team, apart from any members who have been put in another.
    family_teams = models.BooleanField(default=False)

    host_key = models.CharField(max_length=40, unique=True, default=new_key)
    helper_key = models.CharField(max_length=40, unique=True, default=new_key)
    display_key = models.CharField(max_length=40, unique=True, default=new_key)
    # The standings have their own key because their link is shared widely, and the
    # big screen shows the Wi-Fi password.
    standings_key = models.CharField(max_length=40, unique=True, default=new_key)
    # In the address of the public booking page, so short enough to type from a poster.
    booking_key = models.CharField(max_length=40, unique=True, default=new_short_key)
    # Null while the hall link is off.
    hall_key = models.CharField(max_length=40, unique=True, null=True, blank=True)
    wifi_name = models.CharField("Wi-Fi name", max_length=32, blank=True)
    wifi_password = models.CharField("Wi-Fi password", max_length=63, blank=True)
    # Whether a new sheet starts by asking for totals instead of parts.
    totals_first = models.BooleanField(default=False)
    # The address of the network adapter that phones use, if one was picked.
    address = models.CharField(max_length=40, blank=True)

    screen = models.CharField(
        "show", max_length=10, choices=Screen, default=Screen.FOLLOW
    )
    full_names = models.BooleanField("show full names", default=False)
    hidden_rounds = models.PositiveSmallIntegerField(
        "hide the leaderboard for this many last rounds",
        default=0,
        validators=[MaxValueValidator(MOST_ROUNDS)],
    )
    notice = models.CharField(max_length=140, blank=True)
    interval_ends = models.DateTimeField(null=True, blank=True)
    # Whether a tie for a prize goes straight to the host, to split or roll off.
    host_settles_ties = models.BooleanField(default=False)
    # Whether the entry money is paid out as prizes, and so is not money raised.
    has_pot = models.BooleanField(default=False)
    one_prize_each = models.BooleanField(default=False)
    # The prize for whoever shouts in a round. Empty if there is none.
    round_prize = models.CharField("prize for each round", max_length=60, blank=True)
    # Whether the big screen has moved on from the prizes to the results.
    results_shown = models.BooleanField(default=False)

    expected_players = bounded_field("players expected", 2, 5000, null=True)
    # The most people who can book online. Null if there is no limit.
    places = bounded_field("places", 1, 5000, null=True)
    starts_at = models.TimeField("round 1 starts at", null=True, blank=True)
    ends_by = models.TimeField("finish by", null=True, blank=True)
    seconds_a_roll = bounded_field("seconds a roll", 1, 60, default=4)
    minutes_between = bounded_field("minutes between rounds", 0, 60, default=3)
    interval_minutes = bounded_field("minutes for the interval", 0, 120, default=15)

    currency = models.CharField("currency sign", max_length=4, default="£")
    cash_float = money_field("cash float in the tin", default=0)
    cash_counted = money_field("cash counted in the tin", null=True, blank=True)
    target = money_field("target to raise", null=True, blank=True)
    show_raised = models.BooleanField(
        "show the total raised on the big screen", default=False
    )
    helpers_see_notes = models.BooleanField(default=False)

    seed = models.PositiveIntegerField(default=new_seed)
    # Player numbers are never reused, since cards and the history refer to them.
    last_player_number = models.PositiveIntegerField(default=0)
    # The highest number printed on a spare card. New players are numbered after it.
    last_spare_number = models.PositiveIntegerField(default=0)
    # The planned seats of rounds that were dropped, in case they are added again.
    dropped_seats = models.JSONField(default=list, blank=True)
    # Goes up with every change, for pages that poll.
    version = models.PositiveIntegerField(default=0)

    objects = EventQuerySet.as_manager()

    _rules: Rules | None = None
    _rules_source: object = None  # the rules_data that _rules was parsed from

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("organiser:overview", args=[self.slug])

    @property
    def desk_url(self) -> str:
        return reverse("organiser:home", args=[self.slug])

    @property
    def join_url(self) -> str:
        """The address of the page that asks for a table's code, in its language."""
        is_usual = self.language == ENGLISH.code
        return reverse("join", query={} if is_usual else {"language": self.language})

    @property
    def booking_url(self) -> str:
        """The whole address of the public booking page, which only a site has."""
        return settings.SITE_URL + reverse("booking:home", args=[self.booking_key])

    @property
    def has_open_booking_page(self) -> bool:
        page = getattr(self, "booking_page", None) if settings.SITE_URL else None
        return bool(page and page.is_open)

    @property
    def is_a_club_night(self) -> bool:
        return hasattr(self, "night")

    @property
    def zone(self) -> tzinfo:
        """The event's time zone, or UTC on a computer that does not know it."""
        try:
            return ZoneInfo(self.time_zone)
        except (ZoneInfoNotFoundError, OSError, ValueError):
            return UTC

    @property
    def organisers_language(self) -> str:
        return languages.for_organisers(self.language)

    @property
    def rules(self) -> Rules:
        if self._rules is None or self._rules_source is not self.rules_data:
            self._rules = _parse_rules(json.dumps(self.rules_data))
            self._rules_source = self.rules_data
        return self._rules

    @property
    def rules_as_played(self) -> Rules:
        """The rules, with fewer rounds if a night on paper was finished early."""
        if self.finished_after and self.finished_after < self.rules.rounds:
            return replace(self.rules, rounds=self.finished_after)
        return self.rules

    @property
    def keeps_families_together(self) -> bool:
        """Whether families sit together all night, and not only at the start."""
        return self.families == self.Families.ALL_NIGHT

    @property
    def wifi(self) -> WiFi | None:
        return WiFi(self.wifi_name, self.wifi_password) if self.wifi_name else None

    @property
    def has_joining_slide(self) -> bool:
        """Whether the big screen has a Wi-Fi network or the hall link to give out."""
        return not self.on_paper and bool(self.wifi_name or self.hall_key)

    def get_language_display(self) -> str:
        return languages.name_of(self.language)

    def money(self, amount: Decimal | int) -> str:
        """Format an amount in the event's currency, such as "£1,200.50"."""
        return formats.money(amount, self.currency)

    def short_money(self, amount: Decimal) -> str:
        """Format an amount without needless pence: £4, but £2.50."""
        return formats.money(amount, self.currency, short=True)


class LogEntry(models.Model):
    """One change in an event's history.

    Players appear as {number}, so that their names can be erased.
    """

    event = models.ForeignKey(Event, models.CASCADE, related_name="log")
    at = models.DateTimeField(default=timezone.now)
    author = models.CharField(max_length=10, choices=Role)
    action = models.TextField()
    before = models.TextField(blank=True)
    after = models.TextField(blank=True)
    # Whether `before` and `after` hold typed text, which erasing the names must clear.
    personal = models.BooleanField(default=False)
    # Whether the desk shows it as news, which lasts until the organiser has read it.
    for_the_desk = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "log entries"

    def __str__(self) -> str:
        return self.action
