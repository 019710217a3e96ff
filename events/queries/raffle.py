"""Who is in the raffle, and who has won it."""

from collections.abc import Mapping
from dataclasses import dataclass

from django.db.models import QuerySet

from events.models import Event, Player, RaffleDraw
from events.queries.players import uses_check_in


@dataclass(frozen=True)
class Drawn:
    draw: RaffleDraw
    winner: str  # the ticket, or the player's name


def players_present(event: Event) -> QuerySet[Player]:
    if uses_check_in(event):
        return event.playing.filter(arrived=True)
    return event.playing


def draws(event: Event, names: Mapping[int, str]) -> list[Drawn]:
    """The latest first."""
    found = []
    for draw in event.raffle_draws.reverse():
        name = "" if draw.colour else names.get(draw.number, "")
        found.append(Drawn(draw, name or str(draw)))
    return found


def raffle_facts(event: Event) -> dict[str, object]:
    """So that two people cannot each draw for the same prize."""
    return {"draws": list(event.raffle_draws.values_list("pk", "unclaimed"))}
