"""Which paper cards are in, and which are still waited for."""

from django.db.models import QuerySet

from events.models import Card, Event, Player
from scoring.words import folded


def cards_in(event: Event) -> QuerySet[Card]:
    return event.cards.filter(is_in=True)


def card_of(player: Player) -> Card | None:
    """Read afresh, and whether or not it is in."""
    return Card.objects.filter(owner=player).first()


def missing_cards(event: Event) -> QuerySet[Player]:
    """Those who left, or never came, are not waited for."""
    without_a_card = event.playing.exclude(card__is_in=True)
    return without_a_card.exclude(pk__in=no_shows(event).values("pk"))


def not_waited_for(event: Event) -> QuerySet[Player]:
    """Their cards can still be typed in."""
    without_a_card = event.players.exclude(card__is_in=True)
    return without_a_card.exclude(pk__in=missing_cards(event).values("pk"))


def uses_check_in(event: Event) -> bool:
    """If only a few were checked in, it says nothing of the others."""
    checked_in = event.players.filter(arrived=True).count()
    return checked_in > 0 and checked_in * 2 >= event.players.count()


def no_shows(event: Event) -> QuerySet[Player]:
    """Those who never checked in, and have no scores."""
    if not uses_check_in(event):
        return event.players.none()
    absent = event.playing.filter(arrived=False, scores=None)
    return absent.exclude(card__is_in=True)


def could_be_owners(event: Event, name: str, number: int | None) -> list[Player]:
    """The listed players whom a walk-in's card might belong to."""
    return [
        player
        for player in event.players.all()
        if player.number == number or folded(player.name) == folded(name)
    ]
