"""How an event's documents are printed."""

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy

MOST_SPARES = 500
MOST_SPARE_SQUARES = 6
MOST_TICKETS = 2000
HIGHEST_FIRST_TICKET = 99_999


class PrintChoices(models.Model):
    """The choices that an event remembers, so that every document matches."""

    class PaperSize(models.TextChoices):
        A4 = "a4", "A4"
        LETTER = "letter", "US Letter"

    class CardLayout(models.TextChoices):
        FULL = "full", "One to a sheet"
        HALF = "half", "Two to a sheet, to cut"
        LARGE = "large", "Large print"

    class CardOrder(models.TextChoices):
        TABLE = "table", "In table order"
        NAME = "name", "In name order"
        BLANK = "blank", "No names"

    class PosterShape(models.TextChoices):
        POSTER = "poster", "A poster to pin up"
        FLYERS = "flyers", "Flyers with a booking slip, two to a sheet"
        SQUARE = "square", "A square picture for a group chat"

    class Ink(models.TextChoices):
        COLOUR = "colour", gettext_lazy("Colour")
        BLACK = "black", "Black and white"

    paper_size = models.CharField(
        max_length=10, choices=PaperSize, default=PaperSize.A4
    )
    card_layout = models.CharField(
        max_length=10, choices=CardLayout, default=CardLayout.FULL
    )
    card_order = models.CharField(
        max_length=10, choices=CardOrder, default=CardOrder.TABLE
    )
    outlines = models.BooleanField(default=False)
    spare_cards = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(MOST_SPARES)]
    )
    spare_squares = models.PositiveSmallIntegerField(
        default=0, validators=[MaxValueValidator(MOST_SPARE_SQUARES)]
    )
    a3_chart = models.BooleanField(default=False)
    chart_for_each_table = models.BooleanField(default=False)
    slips_in_pack = models.BooleanField(default=False)
    child_certificates = models.BooleanField(default=False)
    # These are also for anyone whose age is not known.
    adult_certificates = models.BooleanField(default=False)

    poster_shape = models.CharField(
        max_length=10, choices=PosterShape, default=PosterShape.POSTER
    )
    ink = models.CharField(max_length=10, choices=Ink, default=Ink.COLOUR)
    # Null for one ticket for each player expected.
    ticket_count = models.PositiveSmallIntegerField(
        null=True,
        blank=True,
        validators=[MinValueValidator(1), MaxValueValidator(MOST_TICKETS)],
    )
    first_ticket = models.PositiveIntegerField(
        default=1,
        validators=[MinValueValidator(1), MaxValueValidator(HIGHEST_FIRST_TICKET)],
    )

    class Meta:
        abstract = True
