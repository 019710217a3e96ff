"""Estimating when the evening will end: as planned, and at its real pace."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise
from math import floor
from statistics import median_low
from typing import Any

from django.utils import timezone, translation

from events.core.languages import for_organisers
from events.models import Event, Round
from scoring.durations import about, round_margin, round_minutes
from scoring.formats import exact_time
from scoring.game import Game
from scoring.planner import Estimate, Pace, plan
from scoring.rules import Rules

USUAL_CROWD = 40
# In minutes.
HALF_A_DAY = 12 * 60
LONGEST_LATE_NIGHT = 6 * 60


def crowd(event: Event) -> int:
    """Return how many players to plan for. The event need not have been saved."""
    added = event.players.playing().count() if event.pk else 0
    known = max(added, event.expected_players or 0)
    return known if known > 1 else USUAL_CROWD


def event_plan(event: Event, rules: Rules) -> Estimate:
    """Estimate the evening's timings under these rules."""
    pace = Pace(event.seconds_a_roll, event.minutes_between, event.interval_minutes)
    return plan(rules, crowd(event), pace)


def usual_name(game: Game, language: str, bilingual: bool = False) -> str:
    """Return what a night is called until it is given a name, such as Beetle Drive."""
    names = []
    for code in [language, for_organisers(language)] if bilingual else [language]:
        with translation.override(code):
            names.append(game.drive_title)
    return " / ".join(dict.fromkeys(names))


def evening(event: Event, rules: Rules) -> dict[str, Any]:
    """Return the context for the planner that is shown under an event's form."""
    planned = event_plan(event, rules)
    length = planned.length(rules.rounds)
    margin = planned.margin(rules.rounds)
    _, extras = rules.game.equipment()
    view: dict[str, Any] = {
        "plan": planned,
        "players": crowd(event),
        "rounds": rules.rounds,
        "round_length": about(planned.round_length),
        "length": about(length),
        "margin": round_margin(margin, length),
        "extras": extras,
        "ends_by": event.ends_by,
        "query": finish_query(event),
    }
    if event.starts_at:
        view["ends"] = add_minutes(event.starts_at, round_minutes(length))
    if event.starts_at and event.ends_by:
        available = _minutes_between(event.starts_at, event.ends_by)
        if not view["query"] or 0 < available <= LONGEST_LATE_NIGHT:
            view["suggested"] = planned.rounds_within(available)
    return view


def finish_query(event: Event) -> str:
    """Return a question to ask if the finish is not after the start, or else "".

    It asks instead of refusing, since a night can run past midnight.
    """
    start, end = event.starts_at, event.ends_by
    if start is None or end is None or start < end:
        return ""
    if start == end:
        both = exact_time(start)
        return f"The start and the finish are both {both}. Is one of them wrong?"
    doubt = f"The finish, {exact_time(end)}, is before the start, {exact_time(start)}."
    if _minutes_between(start, end) <= LONGEST_LATE_NIGHT:
        return f"{doubt} Do you mean after midnight?"
    in_the_evening = add_minutes(end, HALF_A_DAY)
    if in_the_evening > start:
        return f"{doubt} Do you mean {exact_time(in_the_evening)}?"
    return f"{doubt} Is one of them wrong?"


def expected_finish(event: Event, round: Round) -> tuple[datetime, bool]:
    """Return when the night should end, and whether that is from its real pace."""
    so_far = event.rounds.filter(number__lte=round.number)
    starts = [each.started for each in so_far if each.started]
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    if gaps:
        # The median keeps one interval from stretching every round.
        each_round = timedelta(seconds=median_low(gap.total_seconds() for gap in gaps))
    else:
        planned = event_plan(event, event.rules)
        each_round = timedelta(minutes=planned.round_length + event.minutes_between)
    now = timezone.now()
    this_round_ends = (round.started or now) + each_round
    next_start = max(this_round_ends, now, event.interval_ends or now)
    rounds_left = event.rules.rounds - round.number
    return next_start + each_round * rounds_left, bool(gaps)


def minutes_behind(event: Event, round: Round) -> int:
    """Return the minutes behind plan, to the nearest five. Negative means ahead."""
    so_far = list(event.rounds.filter(number__lte=round.number))
    now = timezone.now()
    beginning = so_far[0].started or now
    minute = timedelta(minutes=1)
    behind = event_plan(event, event.rules).minutes_behind(
        round.number,
        started=((round.started or now) - beginning) / minute,
        now=(now - beginning) / minute,
        intervals=(any(each.had_interval for each in so_far[:-1]), round.had_interval),
    )
    return 5 * floor(behind / 5 + 0.5)


def add_minutes(start: time, minutes: int) -> time:
    any_day = date(2000, 1, 1)
    return (datetime.combine(any_day, start) + timedelta(minutes=minutes)).time()


def _minutes_between(start: time, end: time) -> float:
    """Return the minutes from `start` to `end`, which may be after midnight."""
    gap = datetime.combine(date.min, end) - datetime.combine(date.min, start)
    return gap.seconds / 60
