"""The prizes on offer, and the choices that only the organiser can make."""

from collections.abc import Sequence

from django.utils import timezone

from events.models import Event, Prize
from events.services.changes import changing, log
from scoring.errors import RuleError
from scoring.prizes import kinds
from scoring.words import listed

MOST_PRIZES = 30
_PLACES = [
    "First",
    "Second",
    "Third",
    "Fourth",
    "Fifth",
    "Sixth",
    "Seventh",
    "Eighth",
    "Ninth",
    "Tenth",
]


def add_prize(event: Event, kind: str, title: str = "") -> None:
    with changing(event):
        offered = kinds(event.rules.game)
        if kind not in offered:
            raise RuleError("Choose a prize from the list.", "kind")
        same = event.prizes.filter(kind=kind).count()
        if event.prizes.count() >= MOST_PRIZES or (
            kind == "place" and same >= len(_PLACES)
        ):
            raise RuleError(
                f"There can be up to {MOST_PRIZES} prizes, and {len(_PLACES)} places.",
                "kind",
            )
        if same and kind not in ("place", "judged"):
            raise RuleError("That prize is already on the list.", "kind")
        usual = {
            "place": f"{_PLACES[same % len(_PLACES)]} place",
            "judged": "Best drawing",
        }.get(kind, offered[kind])
        event.prizes.create(kind=kind, title=title or usual)


def remove_prize(event: Event, prize: Prize) -> None:
    with changing(event):
        if (
            prize.kind == "place"
            and event.prizes.filter(kind="place", pk__gt=prize.pk).exists()
        ):
            raise RuleError("Remove the lower places first.")
        log(event, "Removed a prize", prize.title)
        prize.delete()


def choose_winners(event: Event, prize: Prize, players: Sequence[int]) -> None:
    """Record a roll-off, a share or the judges' choice. It counts only while those players are in the running."""
    with changing(event):
        before, after = (
            listed(f"{{{number}}}" for number in chosen)
            for chosen in (prize.chosen, players)
        )
        log(event, f"Decided “{prize.title}”", before, after)
        prize.chosen = list(players)
        prize.save(update_fields=["chosen"])


def reveal_prize(event: Event, prize: int, shown: bool) -> None:
    with changing(event):
        event.prizes.filter(pk=prize, revealed_at__isnull=shown).update(
            revealed_at=timezone.now() if shown else None
        )
        Event.objects.filter(pk=event.pk).update(
            screen=Event.Screen.FOLLOW, results_shown=False
        )
