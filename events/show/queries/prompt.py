"""The host's prompt, which the remote and a paper night's desk both show."""

from enum import StrEnum
from typing import Any

from events.core.queries.facts import field_facts, reveal_facts
from events.core.queries.snapshot import snapshot
from events.models import Event, Round
from events.prizes.queries import (
    latest_revealed,
    next_to_reveal,
    prize_results,
    results_are_up,
    winner_facts,
)
from events.rounds.queries.progress import (
    can_start,
    current_round,
    owed_sheets,
    tables_out,
)
from events.scores.queries.cards import has_no_list, has_only_best_cards
from events.scores.queries.secrecy import still_to_come, winner_is_kept_back
from events.scores.queries.standings import leaderboard
from events.seating.queries.plan import roll_offs_owed
from events.setup.queries import expected_finish, minutes_behind
from events.show.queries.shouts import Shout, shout_in
from scoring.durations import about
from scoring.timetable import half_way_round

_SCORE_SCREENS = [Event.Screen.TOP, Event.Screen.LEADERS]
_USUAL_SCREENS = [
    Event.Screen.RULES,
    Event.Screen.SEATS,
    *_SCORE_SCREENS,
    Event.Screen.RAFFLE,
]


class Stage(StrEnum):
    """A point in the night. Each has its words in the templates of show/say/."""

    WELCOME = "welcome"
    INTERVAL = "interval"
    READY = "ready"
    PLAYING = "playing"
    STOPPED = "stopped"
    PRIZES = "prizes"
    THANKS = "thanks"


@snapshot()
def prompt(event: Event) -> dict[str, Any]:
    """Return the template context for the present stage of the night."""
    round = current_round(event)
    kept_back = _SCORE_SCREENS if winner_is_kept_back(event, round) else []
    on_offer = [
        screen for screen in _screens_on_offer(event) if screen not in kept_back
    ]
    view: dict[str, Any] = {
        "round": round,
        "has_no_list": has_no_list(event),
        "facts": field_facts(event, "interval_ends"),
        "interval_lengths": sorted({5, 10, 15, 20, event.interval_minutes} - {0}),
        "screens": [(screen.value, screen.label) for screen in on_offer],
        "is_showing_other": event.screen not in (Event.Screen.FOLLOW, *kept_back),
    }
    if round is None:
        view["stage"] = Stage.WELCOME
        view["playing"] = event.players.playing().count()
        view["can_start"] = can_start(event)
        if not event.on_paper:
            view["arrived"] = event.players.playing().filter(arrived=True).count()
    elif event.finished:
        view |= _prize_giving_context(event)
    else:
        view |= _round_context(event, round)
    if event.interval_ends:
        view["stage"] = Stage.INTERVAL
    return view


def _screens_on_offer(event: Event) -> list[Event.Screen]:
    if has_only_best_cards(event):  # nobody has a seat, or a place in the standings
        return [Event.Screen.RULES, Event.Screen.RAFFLE]
    screens = list(_USUAL_SCREENS)
    if event.has_joining_slide:
        screens.append(Event.Screen.JOIN)
    if event.is_a_club_night:
        screens.append(Event.Screen.SEASON)
    return screens


def _round_context(event: Event, round: Round) -> dict[str, Any]:
    shout = shout_in(event, round)
    waiting = [] if event.on_paper else tables_out(round)
    finish, _ = expected_finish(event, round)
    behind = minutes_behind(event, round)
    shouters = event.players.filter(number__in=shout.players) if shout else []
    stage = _stage(event, round, shout, all_in=not (event.on_paper or waiting))
    is_last_round = round.number >= event.rules.rounds
    is_half_way = round.number == round_before_interval(event)
    return {
        "stage": stage,
        "facts": {
            **field_facts(event, "interval_ends"),
            **field_facts(round, "shouted_at"),
        },
        "rules": event.rules.in_round(round.number),
        "shout": shout,
        "shouters": shouters,
        "waiting": waiting,
        "ties": roll_offs_owed(event),
        "note": event.rules.round_note(round.number),
        "is_last_round": is_last_round,
        "is_between_rounds": stage == Stage.STOPPED and not is_last_round,
        "interval_is_due": is_half_way and not round.had_interval,
        "finish": finish,
        "is_behind": behind > 0,
        "off_plan_by": about(abs(behind)) if behind else "",
    }


def _stage(event: Event, round: Round, shout: Shout | None, all_in: bool) -> Stage:
    if all_in or shout or round.shouted_at:
        return Stage.STOPPED
    if round.go_at or round.scores.exists():
        # Otherwise it is the sheets that end the round, and the host only waits.
        host_ends_it = event.rules.game.races or event.on_paper
        return Stage.PLAYING if host_ends_it else Stage.STOPPED
    return Stage.READY


def round_before_interval(event: Event) -> int | None:
    """Return the half-way round, unless no interval is planned or it came elsewhere."""
    half_way = half_way_round(event.rules.rounds)
    elsewhere = event.rounds.filter(had_interval=True).exclude(number=half_way)
    is_planned = event.interval_minutes and half_way < event.rules.rounds
    return half_way if is_planned and not elsewhere.exists() else None


def _prize_giving_context(event: Event) -> dict[str, Any]:
    results = prize_results(event, leaderboard(event))
    choices: dict[str, object] = {}
    for result in results:
        choices |= field_facts(result.prize, "chosen")
    return {
        "stage": Stage.THANKS if results_are_up(event, results) else Stage.PRIZES,
        "facts": {**reveal_facts(event), **winner_facts(results), **choices},
        "is_disputed": any(result.is_disputed for result in results),
        "unsettled": [result for result in results if result.undecided],
        "unnamed": [result.prize for result in results if result.needs_a_name],
        "next_up": next_to_reveal(results),
        "showing": latest_revealed(results),
        "owed": owed_sheets(event),
        "to_come": still_to_come(event),
        "decided": [each for each in results if each.prize.chosen and each.winners],
    }
