"""A season's table, and whose turn and what date the next night is."""

from dataclasses import dataclass
from datetime import date

from django.db.models import F, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from events.core.queries.snapshot import snapshot
from events.core.spreadsheets import Rows
from events.models import Club, Event, Member, Night, Season
from events.scores.queries.secrecy import winner_is_kept_back
from events.scores.queries.standings import leaderboard
from scoring.names import short_names
from scoring.rules import Rules
from scoring.season import NightResults, SeasonRow, next_date, season_table
from scoring.standings import Standing, count_headings

REGULARS = [Member.Kind.HOST, Member.Kind.MEMBER]


@dataclass(frozen=True)
class Cell:
    """One member's night, as the table shows it."""

    figure: str
    is_dropped: bool  # it is not among their best few


@dataclass(frozen=True)
class SeasonTable:
    season: Season
    rules: Rules
    events: list[Event]  # the nights that count so far
    rows: list[SeasonRow]
    names: dict[int, str]  # by member

    @property
    def headings(self) -> list[str]:
        return count_headings(self.rules)

    @property
    def lines(self) -> list[tuple[SeasonRow, str, list[Cell]]]:
        return [(row, self.name_in(row), self.cells(row)) for row in self.rows]

    def name_in(self, row: SeasonRow) -> str:
        return self.names[row.standing.record.player]

    def cells(self, row: SeasonRow) -> list[Cell]:
        return [
            Cell(self._figure(night), bool(night) and position not in row.counted)
            for position, night in enumerate(row.nights)
        ]

    def _figure(self, night: Standing | None) -> str:
        if night is None:
            return "–"
        return (
            str(night.record.wins or 0)
            if self.rules.ranking == "wins"
            else str(night.total)
        )


def nights_of(club: Club) -> QuerySet[Night]:
    """Return a club's nights, earliest first."""
    nights = Night.objects.filter(season__club=club).select_related("event", "host")
    return nights.order_by(F("event__date").asc(nulls_first=True), "pk")


def current_season(club: Club) -> Season:
    return club.seasons.latest("pk")


@snapshot()
def table_of(
    season: Season, in_public: bool = False, without: Event | None = None
) -> SeasonTable:
    """Add up a season's finished nights, as their scores stand now."""
    club = season.club
    nights = [
        night
        for night in nights_of(club).filter(season=season, event__finished=True)
        if night.event != without
        and night.attendances.exists()  # an erased night has none
        and not (in_public and _is_a_secret(night.event))
    ]
    events = [night.event for night in nights]
    rules = events[-1].rules if events else Rules()
    rows = season_table(rules, [_results(club, night) for night in nights], season.best)
    names = dict(club.members.values_list("pk", "name"))
    if in_public and not (events and events[-1].full_names):
        names = short_names(names)
    return SeasonTable(season, rules, events, rows, names)


def season_rows(season: Season) -> Rows:
    table = table_of(season)
    nights = [f"night {number}" for number, _ in enumerate(table.events, 1)]
    yield ["place", "name", "nights", "total", *nights]
    for row in table.rows:
        totals = [night.total if night else None for night in row.nights]
        yield [
            row.standing.place,
            table.name_in(row),
            row.played,
            row.standing.total,
            *totals,
        ]


def next_on_the_rota(club: Club) -> tuple[date, Member | None]:
    nights = list(nights_of(club))
    last = nights[-1].event if nights else None
    today = timezone.localdate(timezone=last.zone if last else None)
    day = next_date(club.usual_date, club.repeats, last.date if last else None, today)
    hosts = club.members.filter(kind=Member.Kind.HOST)
    last_host = next((night.host_id for night in reversed(nights) if night.host_id), 0)
    return day, hosts.filter(pk__gt=last_host).first() or hosts.first()


def _is_a_secret(event: Event) -> bool:
    """Whether tonight's winner is still to be announced. Tomorrow, all will know."""
    is_past = event.date and event.date < timezone.localdate(timezone=event.zone)
    return not is_past and winner_is_kept_back(event, None)


def _results(club: Club, night: Night) -> NightResults:
    board = leaderboard(night.event)
    by_number = {
        row.record.player: row for row in board.standings if row.record.rounds_played
    }
    attendances = list(
        night.attendances.values_list(
            Coalesce("player__shares_with", "player__number"), "member", "in_place_of"
        )
    )
    there = {member for number, member, _ in attendances if number in by_number}
    standings = {}
    for number, member, absent in attendances:
        # If the member came after all, their substitute scores as themselves.
        if club.substitutes_score_for_members and absent and absent not in there:
            member = absent
        if number in by_number:
            standings[member] = by_number[number]
    return NightResults(len(board.rounds), standings)
