"""Which paper cards are in, and whose they may be."""

from django.db.models import QuerySet

from events.models import Card, Event, Player
from scoring.words import folded


def cards_in(event: Event) -> QuerySet[Card]:
    return event.cards.filter(is_in=True)


def card_of(player: Player) -> Card | None:
    """Read afresh, and whether or not it is in."""
    return Card.objects.filter(owner=player).first()


def could_be_owners(event: Event, name: str, number: int | None) -> list[Player]:
    """The listed players whom a walk-in's card might belong to."""
    return [
        player
        for player in event.players.all()
        if player.number == number or folded(player.name) == folded(name)
    ]
