"""A kit, which is the pack of a paper event that has not been saved."""

from dataclasses import replace
from typing import Any

from django.utils import translation

from events.models import Event
from events.printing.drawing.job import Honour, Job
from events.printing.queries.job import blank_cards, plain_job, with_timetable
from events.printing.queries.tables import numbered_tables
from events.setup.queries import usual_name
from scoring.language import ENGLISH
from scoring.prize_kinds import shown_title, usual_kinds, usual_title
from scoring.rules import Rules
from scoring.seating import table_sizes
from scoring.timetable import paper_pace
from scoring.words import number_between

MOST_IN_A_KIT = 500  # people, since anyone may ask for one


def kit_details(rules: Rules, players: int, **choices: Any) -> dict[str, Any]:
    """Return the fields of the event that a kit is for, apart from its rules."""
    players = number_between(players, 2, MOST_IN_A_KIT, "The number of people")
    pace = paper_pace(rules, players)
    return {
        "name": usual_name(
            rules.game,
            choices.get("language", ENGLISH.code),
            choices.get("bilingual", False),
        ),
        "on_paper": True,
        "expected_players": players,
        "minutes_between": pace.minutes_between,
        "interval_minutes": pace.interval,
        **choices,
    }


def kit_job(rules: Rules, players: int, **choices: Any) -> Job:
    event = Event(rules_data=rules.to_data(), **kit_details(rules, players, **choices))
    kinds = usual_kinds(rules, paper=True)
    titles = [(kind, usual_title(rules.game, kind)) for kind in kinds]
    with translation.override(event.language):
        job = replace(
            with_timetable(plain_job(event), event),
            headcount=players,
            tables=numbered_tables(rules, len(table_sizes(players, rules.seats))),
            honours=[Honour(shown_title(kind, title)) for kind, title in titles],
            needs_laptop=False,
        )
    return replace(job, blank_cards=blank_cards(job))
