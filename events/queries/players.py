from django.db.models import QuerySet

from events.models import Event, Player
from scoring.words import folded


def search(event: Event, text: str) -> list[Player]:
    """By number, or by the start of any words in the name, whatever their case or accents."""
    if text.isdecimal():
        return list(event.players.filter(number=int(text)).select_related("ticket"))
    wanted = folded(text).split()
    found = []
    for pk, name in event.players.values_list("pk", "name"):
        name = folded(name)
        words = [*name.split(), *name.replace("-", " ").replace("'", " ").split()]
        if all(any(word.startswith(start) for word in words) for start in wanted):
            found.append(pk)
    return sorted(
        event.players.filter(pk__in=found).select_related("ticket"),
        key=lambda player: folded(player.name),
    )


def missing_cards(event: Event) -> QuerySet[Player]:
    handed_in = event.scores.filter(round=None).values("player")
    return event.players.exclude(status=Player.Status.AWAY).exclude(pk__in=handed_in)
