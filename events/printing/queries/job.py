"""Gathering an event's data into a Job, from which its documents are drawn."""

from dataclasses import replace
from math import ceil
from pathlib import Path

from django.conf import settings
from django.utils import translation

from beetledrive import network
from events.core import languages
from events.core.queries.snapshot import snapshot
from events.models import Event, Player
from events.printing.drawing.job import Job
from events.printing.queries.people import (
    as_people,
    card_holder,
    in_order,
    sharers_among,
    spare_cards,
    with_balances,
)
from events.printing.queries.results import (
    placings_on,
    prize_honours,
    shout_honours,
    team_placings,
)
from events.printing.queries.tables import table_cards
from events.prizes.queries import standings_to_show
from events.rounds.queries.progress import seating_round
from events.scores.queries.secrecy import scores_are_final
from events.setup.queries import add_minutes, crowd, event_plan
from scoring.durations import about
from scoring.formats import clock_time, long_date
from scoring.language import gettext
from scoring.timetable import WELCOME, timetable

_MOST_BLANK_SPARES = 4


def font_path(owner_id: int) -> Path:
    return Path(settings.DATA_FOLDER) / "fonts" / f"{owner_id}.ttf"


def own_font(event: Event) -> Path | None:
    """Return the path of the font that the organiser uploaded, if there is one."""
    path = font_path(event.owner_id)
    return path if path.exists() else None


@snapshot()
def print_job(event: Event, document: str = "pack") -> Job:
    """Return the job for one of the print room's documents, with players and tables."""
    with translation.override(event.language):
        job = _with_people(plain_job(event), event, document)
        return job if document == "cards" else _with_room_and_results(job, event)


def _with_people(job: Job, event: Event, document: str) -> Job:
    players = list(event.players.exclude(status=Player.Status.LEFT))
    people = as_people(event, players)
    if document != "cards":  # balances are slow to gather for a big night
        people = with_balances(event, people)

    taking_part = []
    with_cards = []
    for player, person in zip(players, people):
        is_child = player.age_group == Player.AgeGroup.CHILD
        if event.child_certificates if is_child else event.adult_certificates:
            taking_part.append(person)
        if player.shares_with is None:
            with_cards.append(person)

    job = replace(
        job,
        people=in_order(with_cards, event.card_order),
        sharers=in_order(sharers_among(players, people), event.card_order),
        spares=spare_cards(event, event.spare_cards),
        taking_part=taking_part,
        headcount=crowd(event),
    )
    return replace(job, blank_cards=blank_cards(job))


@snapshot()
def replacement_job(event: Event, number: int) -> Job:
    """Return the job for one player's card, by name."""
    people = as_people(event, [card_holder(event, number)])
    with translation.override(event.language):
        return replace(plain_job(event), people=people, named=True)


def plain_job(event: Event) -> Job:
    """Return a job in the active language, with only the event's details and choices.

    The event need not be saved.
    """
    language = translation.get_language()
    return Job(
        rules=event.rules,
        title=event.name,
        cause=event.cause,
        when_and_where=_when_and_where(event),
        on_paper=event.on_paper,
        finished=event.finished,
        language_code=language,
        catalogues=languages.catalogues(language),
        bilingual=event.bilingual and not languages.is_english(language),
        # Plain text, since the process that draws cannot load Django's choices.
        paper=str(event.paper_size),
        layout=str(event.card_layout),
        named=event.card_order != Event.CardOrder.BLANK,
        outlines=event.outlines,
        spare_squares=event.spare_squares,
        slips_in_pack=event.slips_in_pack,
        chart_for_each_table=event.chart_for_each_table,
        a3_chart=event.a3_chart,
        font=own_font(event) if event.pk else None,
    )


def blank_cards(job: Job) -> int:
    """Return how many nameless cards make up the numbers.

    With no names at all, nobody knows quite who will come, so there are a few more.
    """
    if job.named and job.people:
        provided_for = len(job.people) + len(job.sharers) + len(job.spares)
        return max(0, job.headcount - provided_for)
    a_few = min(_MOST_BLANK_SPARES, ceil(job.headcount / 10))
    return max(0, job.headcount + a_few - len(job.sharers) - len(job.spares))


def with_timetable(job: Job, event: Event) -> Job:
    estimate = event_plan(event, event.rules)
    slots = timetable(estimate, event.rules.rounds)
    times = [(_time_of(event, slot.minute), slot.what) for slot in slots]
    return replace(job, timetable=times, round_length=about(estimate.round_length))


def _time_of(event: Event, minute: int) -> str:
    """Return a time in the timetable: by the clock if the start is known."""
    if event.starts_at:
        return clock_time(add_minutes(event.starts_at, minute - WELCOME))
    if not minute:
        return gettext("At the start")
    hours, minutes = divmod(minute, 60)
    if hours:
        return gettext(
            "%(hours)s h %(minutes)s min in", hours=hours, minutes=f"{minutes:02}"
        )
    return gettext("%(minutes)s min in", minutes=minutes)


def _with_room_and_results(job: Job, event: Event) -> Job:
    address = network.phone_url(event.address)
    round = seating_round(event)
    board = standings_to_show(event)
    return replace(
        with_timetable(job, event),
        address=address,
        hosted=bool(settings.SITE_URL),
        wifi=event.wifi,
        finished=scores_are_final(event),
        tables=table_cards(event, round, address),
        seated_round=round.number if round else 1,
        placings=placings_on(board),
        teams=team_placings(event, board),
        honours=prize_honours(event, board),
        round_prizes=shout_honours(event, board),
    )


def _when_and_where(event: Event) -> str:
    parts = []
    if event.date:
        parts.append(long_date(event.date))
    if event.venue:
        parts.append(event.venue)
    return " · ".join(parts)
