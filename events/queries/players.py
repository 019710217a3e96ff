"""Finding players."""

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


def _has_words_starting(name: str, starts: list[str]) -> bool:
    name = folded(name)
    in_pieces = name.replace("-", " ").replace("'", " ")
    words = name.split() + in_pieces.split()
    return all(any(word.startswith(start) for word in words) for start in starts)
