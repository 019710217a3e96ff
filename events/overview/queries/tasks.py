"""Where an event is in the calendar, and what there is to do next."""

from dataclasses import dataclass
from enum import StrEnum

from django.conf import settings
from django.urls import reverse
from django.utils import timezone

from events.bookings.queries.balances import balances
from events.bookings.queries.prices import handles_money
from events.models import Event
from events.rounds.queries.progress import can_start, current_round
from events.scores.queries.cards import has_no_list
from events.setup.queries import crowd
from scoring.words import counted

LAST_WEEK = 7  # days


class Phase(StrEnum):
    """A stretch of the calendar. Each has its template in overview/."""

    BEFORE = "before"
    ON_THE_DAY = "on_the_day"
    PLAYING = "playing"
    AFTER = "after"


@dataclass(frozen=True)
class Task:
    title: str
    button: str
    url: str
    note: str = ""
    is_done: bool | None = None  # None for what leaves no trace, such as printing
    can_wait: bool = False


def days_to_go(event: Event) -> int | None:
    today = timezone.localdate(timezone=event.zone)
    return (event.date - today).days if event.date else None


def phase_of(event: Event) -> Phase:
    """Return the phase. Play comes before the date, which may be wrong or missing."""
    if event.finished:
        return Phase.AFTER
    if current_round(event):
        return Phase.PLAYING
    days = days_to_go(event)
    return Phase.BEFORE if days is None or days > 0 else Phase.ON_THE_DAY


def checklist(event: Event) -> list[Task]:
    """Return what to get ready, in order.

    Until the last week that is selling tickets. From then on it is the room.
    """
    days = days_to_go(event)
    if days is None or days > LAST_WEEK:
        return [*_selling(event), *_players(event), *_money(event), _pack(event)]
    return [*_players(event), *_money(event), _pack(event), *_equipment(event)]


def first_to_do(tasks: list[Task]) -> Task:
    """Return the first that is pressing. There always is one: the pack."""
    return next(task for task in tasks if not (task.is_done or task.can_wait))


def next_step(event: Event) -> str:
    """Return a few words on what comes next, for the list of events."""
    if event.finished:
        return "See the winners, and say thank you"
    if round := current_round(event):
        return f"Carry on with round {round.number}"
    if phase_of(event) == Phase.ON_THE_DAY and can_start(event):
        return "Start round 1"
    return first_to_do(checklist(event)).title


def _selling(event: Event) -> list[Task]:
    if not (event.rules.game.for_families or handles_money(event)):
        return []
    has_prices = event.tickets.exclude(price=None).exists()
    has_bookings = event.players.exists()
    prices = Task(
        "Set the prices",
        "Prices",
        _url(event, "prices"),
        note="" if has_prices else "If you are charging",
        is_done=has_prices,
        can_wait=has_bookings,  # it may well be free
    )
    poster = Task(
        "Put up the poster",
        "Poster",
        _url(event, "poster"),
        # Any of these suggests that word has gone out.
        can_wait=bool(event.how_to_book or event.booking_link or has_bookings),
    )
    if not settings.SITE_URL:
        return [prices, poster]
    online = Task(
        "Open the booking page",
        "Bookings",
        _url(event, "booking-page"),
        note="Families book on their phones, from a link",
        is_done=event.has_open_booking_page,
        can_wait=has_bookings,
    )
    return [prices, online, poster]


def _players(event: Event) -> list[Task]:
    if has_no_list(event):
        return []
    playing = event.players.playing().count()
    note = f"{counted(playing, 'player')} so far" if playing else "Type or paste a list"
    return [Task("Add the players", "Add", _url(event, "players"), note, playing > 1)]


def _money(event: Event) -> list[Task]:
    if not (handles_money(event) and event.bookings.exists()):
        return []
    owing = sum(1 for balance in balances(event) if balance.owes)
    note = f"{counted(owing, 'booking')} still to pay" if owing else ""
    url = _url(event, "who-has-paid")
    return [Task("Collect the money", "Who has paid", url, note, is_done=not owing)]


def _pack(event: Event) -> Task:
    url = _url(event, "document", "pack")
    note = f"Cards for {crowd(event)}, table numbers and what to say"
    return Task("Print the pack", "Print", url, note)


def _equipment(event: Event) -> list[Task]:
    screen = Task(
        "Try the big screen", "Open", _url(event, "screen"), "If you have one"
    )
    if event.on_paper:
        return [screen]
    note = "In the hall" if settings.SITE_URL else "In the hall, on its Wi-Fi"
    return [Task("Connect a phone", "Connect", _url(event, "connect"), note), screen]


def _url(event: Event, route: str, *args: str) -> str:
    return reverse(f"organiser:{route}", args=[event.slug, *args])
