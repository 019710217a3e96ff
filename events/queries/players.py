"""Finding players: by name, and by whether their card is waited for."""

from django.db.models import QuerySet

from events.models import Event, Player
from scoring.words import folded


def search(event: Event, text: str) -> list[Player]:
    """By number, or by the start of words in the name, whatever the case or accents."""
    players = event.players.select_related("ticket")
    if text.isdecimal():
        return list(players.filter(number=int(text)))
    starts = folded(text).split()
    names = event.players.values_list("pk", "name")
    found = [pk for pk, name in names if _has_words_starting(name, starts)]
    return sorted(players.filter(pk__in=found), key=lambda player: folded(player.name))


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


def _has_words_starting(name: str, starts: list[str]) -> bool:
    name = folded(name)
    in_pieces = name.replace("-", " ").replace("'", " ")
    words = name.split() + in_pieces.split()
    return all(any(word.startswith(start) for word in words) for start in starts)
