"""What the overview shows."""

from dataclasses import dataclass
from typing import Any

from django.conf import settings

from events.bookings.queries.prices import handles_money
from events.bookings.queries.takings import report
from events.core.queries.snapshot import snapshot
from events.models import Event, Player
from events.overview.queries.tasks import (
    Phase,
    checklist,
    days_to_go,
    first_to_do,
    phase_of,
)
from events.players.queries.attendance import who_came
from events.prizes.queries import known_results
from events.rounds.queries.progress import can_start, current_round
from events.scores.queries.cards import has_no_list
from events.scores.queries.standings import leaderboard


@dataclass(frozen=True)
class Places:
    booked: int
    arrived: int
    children: int


@snapshot()
def overview_view(event: Event) -> dict[str, Any]:
    """Return the context for the overview's templates."""
    phase = phase_of(event)
    view: dict[str, Any] = {
        "phase": phase,
        "days": days_to_go(event),
        "round": current_round(event),
        "places": None if has_no_list(event) and not event.places else _places(event),
        "unsent": event.letters.exclude(fault="").count() if settings.SITE_URL else 0,
        "takings": report(event) if handles_money(event) else None,
    }
    if phase == Phase.AFTER:
        results = known_results(event, leaderboard(event))
        view["results"] = [result for result in results if result.is_on_offer]
        view["is_settled"] = all(result.winners for result in view["results"])
    elif phase != Phase.PLAYING:
        view["can_start"] = can_start(event)
        view["tasks"] = checklist(event)
        view["first_to_do"] = first_to_do(view["tasks"])
    return view


def _places(event: Event) -> Places:
    """Count people, so that two who share a card are two."""
    return Places(
        booked=event.players.count(),
        arrived=len(who_came(event)),
        children=event.players.filter(age_group=Player.AgeGroup.CHILD).count(),
    )
