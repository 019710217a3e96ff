"""Finding players and bookings: by name, or by who has come, played or given a card."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from events.models import Event, Player, Round, Seat
from scoring.names import bare, is_found_by
from scoring.words import folded


def search(event: Event, text: str) -> list[Player]:
    """Find players by number, or by the start of words in their names."""
    players = event.players.all()
    if text.isdecimal():
        return list(players.filter(number=int(text)))
    names = event.players.values_list("pk", "name")
    found = [pk for pk, name in names if is_found_by(name, text)]
    return sorted(players.filter(pk__in=found), key=lambda player: folded(player.name))


def search_bookings(event: Event, text: str) -> set[int]:
    """Find bookings by member, booker or reference. Return their primary keys."""
    found = {player.booking_id for player in search(event, text)}
    # A bank's statement may add words round a reference, or a space inside it.
    quoted = "".join(text.upper().split())
    for pk, booker, references in event.bookings.values_list(
        "pk", "booker", "reference"
    ):
        is_quoted = any(reference in quoted for reference in references.split())
        if is_quoted or is_found_by(booker, text):
            found.add(pk)
    if reference := text.lstrip("#"):
        for spelling in reference, f"#{reference}":
            orders = event.bookings.filter(listings__reference__iexact=spelling)
            found.update(orders.values_list("pk", flat=True))
    return found


def booked_already(event: Event, names: Iterable[str]) -> list[Player]:
    """Find the players who have one of these names, ignoring spacing and accents."""
    wanted = {bare(name) for name in names}
    return [player for player in event.players.all() if bare(player.name) in wanted]


def have_played(event: Event) -> QuerySet[Player]:
    """Return the players with a score, a seat in a closed round or a card handed in."""
    past_seats = Seat.objects.filter(
        round__event=event, round__status=Round.Status.CLOSED
    )
    return event.players.filter(
        Q(pk__in=event.scores.values("player"))
        | Q(pk__in=past_seats.values("player"))
        | Q(card__is_in=True)
    )


def missing_cards(event: Event) -> QuerySet[Player]:
    """Return the players whose cards are awaited, omitting leavers and no-shows."""
    without_a_card = (
        event.players.playing().filter(no_card=False).exclude(card__is_in=True)
    )
    return without_a_card.exclude(pk__in=no_shows(event).values("pk"))


def not_waited_for(event: Event) -> QuerySet[Player]:
    """Return the players whose cards are not in or awaited, but can still be typed."""
    without_a_card = event.players.exclude(card__is_in=True)
    without_a_card = without_a_card.filter(shares_with=None)
    return without_a_card.exclude(pk__in=missing_cards(event).values("pk"))


def uses_check_in(event: Event) -> bool:
    """Whether at least half have checked in. Fewer would say nothing of the others."""
    checked_in = event.players.filter(arrived=True).count()
    return checked_in > 0 and checked_in * 2 >= event.players.count()


def no_shows(event: Event) -> QuerySet[Player]:
    """Return the players who never checked in and have no scores or card.

    There are none unless the event uses check-in.
    """
    if not uses_check_in(event):
        return event.players.none()
    absent = event.players.playing().filter(arrived=False, no_card=False, scores=None)
    return absent.exclude(card__is_in=True)


def has_names(event: Event) -> bool:
    """Whether any name or note is left to erase."""
    for number, name, notes in event.players.values_list("number", "name", "notes"):
        if notes or name != f"Player {number}":
            return True
    return False
