"""A slide, and the names that one may show."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone

from events.models import Event
from scoring.names import short_names

Names = dict[int, str]  # as the screen may show them, by player number

_LONG_AGO = 3600  # seconds


@dataclass(frozen=True)
class Cue:
    """Something that has just happened, which the screen acts out once."""

    sound: str
    at: datetime | None

    @property
    def key(self) -> str:
        """The same for as long as it is the same happening."""
        return f"{self.sound} {self.at}"

    @property
    def age(self) -> int:
        """In milliseconds, so that the screen's own clock can be wrong."""
        seconds = (timezone.now() - self.at).total_seconds() if self.at else _LONG_AGO
        return max(0, round(seconds * 1000))


@dataclass(frozen=True)
class Slide:
    kind: str
    rows: list[Any] = field(default_factory=list)
    page: int = 1
    pages: int = 1
    cue: Cue | None = None
    is_fleeting: bool = False  # it goes once its cue has been acted out

    @property
    def template(self) -> str:
        return f"display/_{self.kind}.html"


def paged(kind: str, rows: list[Any], size: int) -> list[Slide]:
    pages = Paginator(rows, size, allow_empty_first_page=False)
    return [Slide(kind, list(page), page.number, pages.num_pages) for page in pages]


def public_names(event: Event) -> Names:
    players = event.players.only("event", "number", "name", "namesake")
    if event.full_names:
        return {player.number: str(player) for player in players}
    return short_names(dict(players.values_list("number", "name")))
