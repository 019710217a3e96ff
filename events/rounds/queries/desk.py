"""What the desk shows."""

from dataclasses import dataclass
from typing import Any

from events.core.queries.facts import news_facts
from events.core.queries.snapshot import snapshot
from events.models import Event, Player, Round, Seat
from events.overview.queries.tasks import days_to_go
from events.prizes.queries import (
    disputed,
    known_results,
    prize_results,
    standings_to_show,
)
from events.rounds.queries.progress import (
    current_round,
    head_table,
    owed_sheets,
    progress,
    seating_round,
    tables_out,
    tables_with_a_finisher,
    unscored_seats,
)
from events.scores.queries.secrecy import scores_are_final
from events.scores.queries.standings import Leaderboard
from events.scores.queries.tables import sittings
from events.seating.queries.plan import (
    outlook,
    redirected,
    roll_offs_owed,
    untold_tables,
    whereabouts,
)
from events.seating.queries.room import propose_moves
from events.setup.queries import expected_finish
from events.show.queries.prompt import prompt, round_before_interval
from scoring.formats import listed
from scoring.movement import name_exits
from scoring.outlook import exits
from scoring.sheets import remark_on_round
from scoring.words import with_names

LEADERS = 5


@dataclass(frozen=True)
class OwedTable:
    """A table that the desk must ask "who moved?" about, to go on without it."""

    number: int
    exits: list[tuple[str, int]]  # who takes each, in words, and where it leads
    players: list[Player]  # those who are free to move


@dataclass(frozen=True)
class Step:
    """One round, in the row at the top of the desk."""

    number: int
    is_done: bool
    is_now: bool
    has_tea_after: bool


@snapshot()
def desk_view(event: Event) -> dict[str, Any]:
    """Return the context for the desk's templates."""
    round = current_round(event)
    seated = seating_round(event)
    board = standings_to_show(event)
    tables = progress(seated) if seated and not event.on_paper else []
    waiting = [table.number for table in tables if not table.is_in]
    has_leaders = board.has_scores and not board.has_only_best_cards
    view: dict[str, Any] = {
        "round": round,
        "steps": _steps(event, round),
        "tables": tables,
        "waiting": waiting,
        "playing": event.players.playing().count(),
        "owed": owed_sheets(event),
        "ties": roll_offs_owed(event),
        "news": _news(event, board),
        "news_shown": news_facts(event),
        "leaders": board.rows[:LEADERS] if has_leaders else [],
    }
    if event.on_paper:
        view |= prompt(event)
    if event.finished:
        view["results"] = known_results(event, board)
        view["is_final"] = scores_are_final(event)
        view["disputed"] = disputed(prize_results(event, board))
    elif seated and tables:
        view["proposal"] = propose_moves(event, seated)
        joining = list(
            event.players.playing().exclude(pk__in=seated.seats.values("player"))
        )
        if joining:
            view["joining"] = whereabouts(event, joining) or f"{listed(joining)}."
    if round is None:
        view["days_to_go"] = days_to_go(event)
        if not event.on_paper:
            view["arrived"] = event.players.playing().filter(arrived=True).count()
        return view
    view["rules"] = event.rules.in_round(round.number)
    view["note"] = event.rules.round_note(round.number)
    if round.is_open and not event.on_paper:
        view["finish"], view["real_pace"] = expected_finish(event, round)
    if round.is_open and tables:
        finishers = tables_with_a_finisher(event, round)
        all_in = not waiting
        view["remark"] = remark_on_round(
            event.rules, finishers, all_in, head_table(round)
        )
        view["redirected"] = redirected(event, round)
        view["leavers_owed"] = leavers_without_scores(round)
    return view


def leavers_without_scores(round: Round) -> list[Seat]:
    """Return the seats of players who have left with no score in this round.

    Their tables wait until they have one, or the desk says that they missed it.
    """
    seats = unscored_seats().filter(round=round)
    leavers = seats.exclude(player__status=Player.Status.PLAYING)
    return list(leavers.select_related("player", "table"))


def owed_tables(event: Event, round: Round) -> list[OwedTable]:
    """Return the tables that are not in or are still tied, to ask who moved."""
    room = outlook(event, round)
    all_exits = exits(room)
    owed = []
    for at in sittings(
        event, round, {*tables_out(round), *untold_tables(event, round)}
    ):
        ways = all_exits.get(at.table.number, [])
        named = [(who, way.to) for who, way in zip(name_exits(ways), ways)]
        free = [each for each in at.players if room.may_take_a_lane(each.number)]
        owed.append(OwedTable(at.table.number, named, free))
    return owed


def _steps(event: Event, round: Round | None) -> list[Step]:
    last = event.rules_as_played.rounds
    now = round.number if round else 0
    if event.finished:
        now = last + 1
    tea = round_before_interval(event)
    if tea and tea < now and not event.rounds.filter(had_interval=True).exists():
        tea = None  # they played straight through
    return [Step(n, n < now, n == now, n == tea) for n in range(1, last + 1)]


def _news(event: Event, board: Leaderboard) -> list[str]:
    """Return the desk's unread news, such as a captain's change to another table."""
    actions = event.log.filter(for_the_desk=True).values_list("action", flat=True)
    if not actions:
        return []
    names = {number: str(player) for number, player in board.players.items()}
    return [with_names(action, names) for action in actions]
