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


def no_shows(event: Event) -> QuerySet[Player]:
    """Those who never checked in and have no scores, if half or more did check in."""
    checked_in = event.players.filter(arrived=True).count()
    if checked_in * 2 < event.players.count():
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
