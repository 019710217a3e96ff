"""What the big screen shows: which slides, at each point in the night."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from django.utils import timezone

from events.bookings.queries.takings import raised
from events.core.queries.snapshot import snapshot
from events.models import Event, Round
from events.prizes.queries import standings_to_show
from events.raffle.queries import draws
from events.rounds.queries.progress import TableProgress, current_round, progress
from events.scores.queries.secrecy import leaderboard_is_hidden, winner_is_kept_back
from events.scores.queries.standings import entrants
from events.show.queries import leaders, places, prize_giving
from events.show.queries.shouts import Shout, shout_in
from events.show.queries.slides import Cue, Slide, as_shown_in_public, paged
from scoring.language import gettext

MOST_TILES = 35
DRAWS_SHOWN = 7
_SLIDES_WITH_TILES = {"chart", "shout", "leaders", "teams", "rules"}


@dataclass(frozen=True)
class Countdown:
    seconds: int

    def __str__(self) -> str:
        return f"{self.seconds // 60}:{self.seconds % 60:02}"


@dataclass(frozen=True)
class Cheer:
    """The names and the table on the slide of a shout."""

    names: list[str]
    table: int | None


@snapshot()
def screen(event: Event) -> dict[str, Any]:
    """Return the big screen's template context: slides, header and table tiles."""
    round = current_round(event)
    tables = []
    if round and round.is_open and not event.on_paper:
        tables = progress(round)
    waiting = [table for table in tables if not table.is_in]
    all_in = bool(tables) and not waiting
    slides = _slides_chosen_by_host(event, round) or _slides_following_the_night(
        event, round, all_in
    )
    context: dict[str, Any] = {
        "round": round,
        "rules": event.rules.in_round(round.number if round else 1),
        "raised": raised(event) if event.show_raised else None,
        "countdown": _countdown(event.interval_ends),
        "slides": slides,
        "all_in": all_in,
    }
    if round and round.is_open and not all_in:
        context["note"] = event.rules.round_note(round.number)
        context["face"] = event.rules.game.round_face(round.number)
    lasting = {slide.kind for slide in slides if not slide.is_fleeting}
    if waiting and lasting <= _SLIDES_WITH_TILES:
        is_idle = waiting == tables and "shout" not in lasting
        context["waiting"] = [table.number for table in waiting]
        context["is_idle"] = is_idle
        context["tiles"] = _tiles(tables, [] if is_idle else waiting)
    return context


def _countdown(ends: datetime | None) -> Countdown | None:
    if ends is None:
        return None
    return Countdown(max(0, int((ends - timezone.now()).total_seconds())))


def _tiles(
    tables: list[TableProgress], waiting: list[TableProgress]
) -> list[TableProgress]:
    """Return the tables to show as tiles: all if they fit, or else those waiting."""
    return tables if len(tables) <= MOST_TILES else waiting[:MOST_TILES]


def _slides_chosen_by_host(event: Event, round: Round | None) -> list[Slide]:
    """Return the slides that the host asked for, if there are any to show."""
    match event.screen:
        case Event.Screen.SEATS:
            return places.seats(event)
        case Event.Screen.RULES:
            return [Slide("rules")]
        case Event.Screen.TOP if not winner_is_kept_back(event, round):
            return leaders.top(event, standings_to_show(event))
        case Event.Screen.LEADERS if not winner_is_kept_back(event, round):
            return leaders.everyone(event, standings_to_show(event))
        case Event.Screen.SEASON:
            return leaders.season(event)
        case Event.Screen.RAFFLE:
            return _raffle_slides(event)
        case Event.Screen.NOTICE if event.notice:
            return [Slide("announcement")]
        case Event.Screen.JOIN:
            return _joining_slides(event)
    return []


def _joining_slides(event: Event) -> list[Slide]:
    return [Slide("join")] if event.has_joining_slide else []


def _raffle_slides(event: Event) -> list[Slide]:
    """Return the latest draws and their prizes, then pages of any earlier ones."""
    drawn = draws(event, in_public=True)
    claimed = [each for each in drawn if not each.draw.unclaimed]
    if not claimed:
        return [Slide("raffle")]
    cue = Cue("reveal", claimed[0].draw.at)
    earlier = [
        prize_giving.Win(each.draw.prize or gettext("The raffle"), [each.winner])
        for each in claimed[DRAWS_SHOWN:]
    ]
    return [
        Slide("raffle", claimed[:DRAWS_SHOWN], cue=cue),
        *paged("winners", earlier, leaders.LEADERS_A_PAGE),
    ]


def _slides_following_the_night(
    event: Event, round: Round | None, all_in: bool
) -> list[Slide]:
    """Return the slides that suit this point in the night."""
    if event.interval_ends:
        return [Slide("interval")]
    if round is None:
        return [Slide("welcome"), *_joining_slides(event), *places.seats(event)]
    if event.finished:
        return prize_giving.slides(event)

    shout = shout_in(event, round)
    if all_in:
        slides = _after_the_round(event, round)
    elif event.on_paper and (shout or round.shouted_at):
        slides = [Slide("movement")]
        if shout and not event.rules.stops_room:  # the other tables are still playing
            slides.insert(0, Slide("chart"))
    elif shout and event.rules.stops_room:
        return [_shout_slide(event, shout)]
    else:
        slides = [*places.unshown_moves(event, round), Slide("chart")]
    if shout:
        return [replace(_shout_slide(event, shout), is_fleeting=True), *slides]
    if round.go_at and not round.shouted_at:
        return [Slide("go", cue=Cue("go", round.go_at), is_fleeting=True), *slides]
    return slides


def _shout_slide(event: Event, shout: Shout) -> Slide:
    # Tell the shouters apart only from each other, since the room can see which of
    # two namesakes has shouted.
    shouters = [
        each for each in entrants(event).values() if each.number in shout.players
    ]
    names = as_shown_in_public(
        event, [each._replace(namesake=False) for each in shouters]
    )
    cheer = Cheer([names[each] for each in shout.players if each in names], shout.table)
    sound = "bell" if event.rules.has_bell else "shout"
    return Slide("shout", [cheer], cue=Cue(sound, shout.at))


def _after_the_round(event: Event, round: Round) -> list[Slide]:
    """Return the slides for when every table is in: the moves, then the leaders."""
    slides = places.moves(event, round)
    if not leaderboard_is_hidden(event, round):
        slides += leaders.top(event, standings_to_show(event))
    return slides or [Slide("suspense")]
