"""The big screen's slides, and players' names as they may be shown in public."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone
from django.utils.translation import get_language

from events.models import Event
from events.scores.queries.standings import Entrant, entrants
from scoring.names import short_names

Names = Mapping[int, str]  # as the screen may show them, by player number

_LONG_AGO = 3600  # seconds


@dataclass(frozen=True)
class Cue:
    """Something that has just happened, which the screen acts out once."""

    sound: str
    at: datetime | None

    @property
    def key(self) -> str:
        """An identifier that lets the screen act this cue only once, across redraws."""
        return f"{self.sound} {self.at}"

    @property
    def age(self) -> int:
        """Milliseconds since it happened. The screen's own clock may be wrong."""
        seconds = (timezone.now() - self.at).total_seconds() if self.at else _LONG_AGO
        return max(0, round(seconds * 1000))


@dataclass(frozen=True)
class Slide:
    """One page of the big screen. Its `kind` names its template."""

    kind: str
    rows: list[Any] = field(default_factory=list)
    page: int = 1
    pages: int = 1
    cue: Cue | None = None
    title: str = ""
    is_fleeting: bool = False  # it goes once its cue has been acted out

    @property
    def template(self) -> str:
        return f"show/screen/_{self.kind}.html"


def paged(kind: str, rows: list[Any], size: int) -> list[Slide]:
    """Split rows into numbered slides of up to `size` rows each."""
    pages = Paginator(rows, size, allow_empty_first_page=False)
    return [Slide(kind, list(page), page.number, pages.num_pages) for page in pages]


def public_names(event: Event) -> Names:
    return as_shown_in_public(event, entrants(event).values())


def as_shown_in_public(event: Event, players: Iterable[Entrant]) -> Names:
    """Return the players' names, shortened unless the event shows full names."""
    if event.full_names:
        return {player.number: str(player) for player in players}
    names = tuple((player.number, player.name) for player in players)
    return _shortened(names, get_language())


@lru_cache(maxsize=4)
def _shortened(names: tuple[tuple[int, str], ...], language: str) -> Names:
    """Shorten the names, which are the same all night. `language` keys the cache."""
    return short_names(dict(names))
