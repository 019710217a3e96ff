"""When the evening will end: as planned, and at the pace it is really going."""

from datetime import date, datetime, time, timedelta
from itertools import pairwise
from statistics import median_low
from typing import Any

from django.utils import timezone

from events.models import Event, Round
from scoring.planner import Pace, Plan, plan
from scoring.rules import Rules

USUAL_CROWD = 40


def crowd(event: Event) -> int:
    """How many to plan for. The event need not have been saved."""
    added = event.playing.count() if event.pk else 0
    known = max(added, event.expected_players or 0)
    return known if known > 1 else USUAL_CROWD


def event_plan(event: Event, rules: Rules) -> Plan:
    return plan(
        rules,
        crowd(event),
        Pace(event.seconds_a_roll, event.minutes_between, event.interval_minutes),
    )


def evening(event: Event, rules: Rules) -> dict[str, Any]:
    planned = event_plan(event, rules)
    length, margin = planned.length(rules.rounds), planned.margin(rules.rounds)
    view = {
        "plan": planned,
        "players": crowd(event),
        "rounds": rules.rounds,
        "hours": divmod(round(length), 60),
    }
    view.update(
        margin=max(1, round(margin)),
        extras=rules.game.equipment()[1],
        ends_by=event.ends_by,
    )
    if start := event.starts_at:
        view["ends"] = [
            _after(start, length + offset) for offset in (0, -margin, margin)
        ]
        if event.ends_by:
            available = (
                datetime.combine(date.min, event.ends_by)
                - datetime.combine(date.min, start)
            ).seconds / 60
            view["suggested"] = planned.rounds_within(available)
    return view


def expected_finish(event: Event, round: Round) -> tuple[datetime, bool]:
    """The time, and whether it follows the real pace. The median keeps one interval from stretching every round."""
    starts = [
        each.started
        for each in event.rounds.filter(number__lte=round.number)
        if each.started
    ]
    gaps = [later - earlier for earlier, later in pairwise(starts)]
    if gaps:
        each_round = timedelta(seconds=median_low(gap.total_seconds() for gap in gaps))
    else:
        planned = event_plan(event, event.rules)
        each_round = timedelta(minutes=planned.round_length + event.minutes_between)
    now = timezone.now()
    next_start = max(
        (round.started or now) + each_round, now, event.interval_ends or now
    )
    return next_start + each_round * (event.rules.rounds - round.number), bool(gaps)


def _after(start: time, minutes: float) -> time:
    return (
        datetime.combine(date.min, start) + timedelta(minutes=max(0, round(minutes)))
    ).time()
