"""An evening's timetable, from the welcome to the prizes."""

from dataclasses import dataclass, replace

from scoring.durations import round_minutes
from scoring.language import gettext
from scoring.planner import Estimate, Pace, plan
from scoring.rules import MOST_ROUNDS, Rules

# In minutes.
WELCOME = 5
PRIZES = 5
_LONGEST_WITHOUT_AN_INTERVAL = 50

# With no scores to send, tables change over more quickly than the planner's usual.
_PAPER_PACE = Pace(minutes_between=2, interval=10)
_MOST_SETS = 12  # however quick a game is, since more would be tedious


@dataclass(frozen=True)
class Slot:
    minute: int  # counted from the welcome
    what: str


def half_way_round(rounds: int) -> int:
    """Return the round that the interval follows."""
    return (rounds + 1) // 2


def timetable(estimate: Estimate, rounds: int) -> list[Slot]:
    """Return what happens when. The last slot is the end."""
    pace = estimate.pace
    slots = [Slot(0, gettext("Welcome, the rules and a practice roll"))]
    slots.append(Slot(WELCOME, _play(1, rounds)))
    if pace.interval and rounds > 1:
        half = half_way_round(rounds)
        interval = WELCOME + half * (estimate.round_length + pace.minutes_between)
        slots[1:] = [
            Slot(WELCOME, _play(1, half)),
            Slot(round_minutes(interval), gettext("Interval")),
            Slot(round_minutes(interval) + pace.interval, _play(half + 1, rounds)),
        ]
    prizes = max(round_minutes(WELCOME + estimate.length(rounds)), slots[-1].minute + 1)
    slots.append(Slot(prizes, gettext("Add up, and give the prizes")))
    slots.append(Slot(prizes + PRIZES, gettext("Thank everyone, and finish")))
    return slots


def paper_pace(rules: Rules, players: int) -> Pace:
    """Return the pace for a kit, which has an interval only if the evening is long."""
    unbroken = replace(_PAPER_PACE, interval=0)
    length = plan(rules, players, unbroken).length(rules.rounds)
    return _PAPER_PACE if length > _LONGEST_WITHOUT_AN_INTERVAL else unbroken


def rounds_on_paper(rules: Rules, players: int, minutes: int) -> int:
    """Return the most rounds whose timetable fits, in whole sets and at least one."""
    step = rules.game.rounds_in_a_set
    most = step
    for rounds in range(step, min(_MOST_SETS * step, MOST_ROUNDS) + 1, step):
        tried = replace(rules, rounds=rounds)
        estimate = plan(tried, players, paper_pace(tried, players))
        if timetable(estimate, rounds)[-1].minute > minutes:
            break
        most = rounds
    return most


def _play(first: int, last: int) -> str:
    if first == last:
        return gettext("Round %(round)s", round=first)
    return gettext("Rounds %(first)s to %(last)s", first=first, last=last)
