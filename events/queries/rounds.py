"""Where the night has got to, and which tables are in."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Count, Exists, OuterRef, QuerySet

from events.models import Event, Round, Score, Seat, Table
from events.queries import sql
from scoring.movement import MOVEMENTS, Exit

HAS_SCORE = Exists(
    Score.objects.filter(round=OuterRef("round"), player=OuterRef("player"))
)


@dataclass(frozen=True)
class TableProgress:
    number: int
    is_in: bool


def current_round(event: Event) -> Round | None:
    """The latest round to have started."""
    return event.rounds.exclude(status=Round.Status.PLANNED).last()


def seating_round(event: Event) -> Round | None:
    """The round whose seats matter now: the current one, or round 1 before the start."""
    return current_round(event) or event.rounds.filter(number=1).first()


def room(round: Round) -> dict[int, list[int]]:
    """Table number -> player numbers, in chair order."""
    tables = defaultdict(list)
    for table, player in round.seats.order_by("table__number", "position").values_list(
        "table__number", "player__number"
    ):
        tables[table].append(player)
    return dict(tables)


def round_exits(round: Round) -> dict[int, list[Exit]]:
    """By table number."""
    return MOVEMENTS[round.movement].all_exits(sql.free_to_move(round))


def table_exits(round: Round, table: Table) -> list[Exit]:
    return MOVEMENTS[round.movement].exits(table.number, sql.free_around(round, table))


def progress(round: Round) -> list[TableProgress]:
    tables = round.seats.values_list("table__number").annotate(
        blank=Count("pk", filter=~HAS_SCORE)
    )
    return [
        TableProgress(number, not blank)
        for number, blank in tables.order_by("table__number")
    ]


def tables_in(round: Round | None) -> set[int]:
    return (
        {table.number for table in progress(round) if table.is_in} if round else set()
    )


def unscored_seats(event: Event) -> QuerySet[Seat]:
    """Seats in rounds that have started, with neither a score nor a card to stand in for one."""
    has_card = Exists(Score.objects.filter(round=None, player=OuterRef("player")))
    started = event.rounds.exclude(status=Round.Status.PLANNED)
    seats = Seat.objects.filter(~HAS_SCORE, round__in=started)
    return seats.filter(~has_card) if event.on_paper else seats


def owed_sheets(event: Event) -> list[tuple[int, int]]:
    """(round, table) for each sheet that a closed round still lacks. On paper, it is cards that are waited for."""
    if event.on_paper:
        return []
    seats = unscored_seats(event).filter(round__status=Round.Status.CLOSED)
    return sorted(set(seats.values_list("round__number", "table__number")))


def tables_with_a_finisher(event: Event, round: Round) -> list[int]:
    game = event.rules.game
    finishers = [
        player
        for player, points in round.scores.values_list("player", "points")
        if game.finishes(points or 0)
    ]
    return sorted(
        set(
            round.seats.filter(player__in=finishers).values_list(
                "table__number", flat=True
            )
        )
    )
