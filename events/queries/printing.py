"""Gathering what the printed documents need."""

from dataclasses import dataclass
from math import ceil
from pathlib import Path

from django.conf import settings
from django.db.models import Q
from django.utils.formats import date_format

from beetledrive import network
from events.models import Event, Player, Seat
from events.printing.job import Honour, Job, Person, Placing, TableCard
from events.queries.planning import crowd, event_plan
from events.queries.rounds import seating_round
from events.queries.snapshot import snapshot
from events.queries.sql import free_to_move
from events.queries.standings import Entrant, leaderboard, prize_results, shown_rounds
from events.queries.tables import sittings
from events.queries.takings import Account, accounts
from scoring.errors import RuleError
from scoring.movement import MOVEMENTS, Exit, name_exits
from scoring.rules import Rules
from scoring.seating import table_sizes
from scoring.words import counted


@dataclass(frozen=True)
class PrintOptions:
    paper: str = ""  # the event's own, if empty
    layout: str = "full"
    order: str = "table"  # or name, or blank
    spares: int = 0
    player: int | None = None
    poster: bool = False
    children: bool = False


def font_path(owner_id: int) -> Path:
    return Path(settings.DATA_FOLDER) / "fonts" / f"{owner_id}.ttf"


def own_font(event: Event) -> Path | None:
    return path if (path := font_path(event.owner_id)).exists() else None


@snapshot()
def print_job(event: Event, options: PrintOptions, document: str = "pack") -> Job:
    """The standings and tables are slow to gather for a big night, and cards need neither."""
    players = list(
        event.players.exclude(status=Player.Status.LEFT)
        if options.player is None
        else _one(event, options)
    )
    people = _people(event, players)
    ordered = sorted(
        people.values(),
        key=lambda p: (options.order == "table" and (p.table or 10**6), p.sort_name),
    )
    address = network.phone_url(event.address)
    round, (placings, honours) = (
        seating_round(event),
        ([], []) if document == "cards" else _results(event),
    )
    first_spare = event.last_player_number + 1
    return Job(
        rules=event.rules,
        title=event.name,
        cause=event.cause,
        when_and_where=" · ".join(
            filter(None, [date_format(event.date) if event.date else "", event.venue])
        ),
        address=address,
        hosted=bool(settings.SITE_URL),
        on_paper=event.on_paper,
        finished=event.finished,
        people=[] if options.order == "blank" else ordered,
        spares=[
            Person(number)
            for number in range(first_spare, first_spare + options.spares)
        ],
        tables=[]
        if document == "cards"
        else _tables(event, address if network.is_reachable(address) else ""),
        seated_round=round.number if round else 1,
        timing=f"Each lasts about {counted(ceil(event_plan(event, event.rules).round_length), 'minute')}.",
        placings=placings,
        honours=honours,
        children=[
            people[p.number]
            for p in players
            if options.children and p.age_group == Player.AgeGroup.CHILD
        ],
        paper=options.paper or event.paper_size,
        layout=options.layout,
        poster=options.poster,
        font=own_font(event),
    )


def _one(event: Event, options: PrintOptions) -> list[Player]:
    if not (found := list(event.players.filter(number=options.player or 0))):
        raise RuleError(f"There is no player number {options.player}.", "player")
    return found


def _people(event: Event, players: list[Player]) -> dict[int, Person]:
    planned = MOVEMENTS[event.rules.movement].planned
    paid = {account.player.pk: _paid(event, account) for account in accounts(event)}
    seats = Seat.objects.filter(round__event=event).order_by("round__number")
    if not planned:  # only each player's first table is wanted
        starters = Seat.objects.filter(round__event=event, round__number=1).values(
            "player"
        )
        latecomers = event.players.exclude(pk__in=starters)
        seats = seats.filter(Q(round__number=1) | Q(player__in=latecomers))
    sat: dict[int, dict[int, int]] = {player.pk: {} for player in players}
    for player, round, table in seats.values_list(
        "player", "round__number", "table__number"
    ):
        sat.get(player, {})[round] = table
    return {
        player.number: Person(
            player.number,
            player.name,
            paid=paid[player.pk],
            table=next(iter(sat[player.pk].values()), player.joins),
            route={
                **{int(number): table for number, table in player.route.items()},
                **sat[player.pk],
            }
            if planned
            else {},
        )
        for player in players
    }


def _paid(event: Event, account: Account) -> str:
    if account.owes:
        return f"owes {event.money(account.owes)}"
    return (
        "nothing"
        if account.player.exempt
        else ""
        if account.paid is None
        else event.money(account.paid)
    )


def _tables(event: Event, address: str) -> list[TableCard]:
    rules, round = event.rules, seating_round(event)
    if event.on_paper and not event.tables.exists():
        return _numbered_tables(event)
    seated = {at.table.number: at for at in sittings(event, round)} if round else {}
    all_exits = MOVEMENTS[rules.movement].all_exits(
        free_to_move(round) if round else {}
    )
    largest = max((len(at.seats) for at in seated.values()), default=0)
    cards = []
    for table in event.tables.filter(closed=False):
        at = seated.get(table.number)
        people = (
            {player.number: Person(player.number, player.name) for player in at.players}
            if at
            else {}
        )
        cards.append(
            TableCard(
                table.number,
                table.spaced_code,
                link=address and address + table.get_absolute_url(),
                moves=_moves(rules, all_exits.get(table.number, [])),
                ghost=rules.ghost_note(len(at.seats), largest) if at else "",
                sides=[[people[number] for number in side] for side in at.sides]
                if at
                else [],
            )
        )
    return cards


def _numbered_tables(event: Event) -> list[TableCard]:
    """Seats are not tracked on paper, but players still need to find the next table."""
    rules = event.rules
    free = dict(enumerate(table_sizes(crowd(event), rules.seats), 1))
    exits = MOVEMENTS[rules.movement].all_exits(free)
    return [
        TableCard(number, code="", link="", moves=_moves(rules, ways))
        for number, ways in exits.items()
    ]


def _moves(rules: Rules, exits: list[Exit]) -> list[str]:
    moves = [
        f"{who} goes to table {way.to}." for who, way in zip(name_exits(exits), exits)
    ]
    return moves or ["Everyone stays here." if rules.lanes else rules.who_moves]


def _results(event: Event) -> tuple[list[Placing], list[Honour]]:
    board = leaderboard(event)
    placings = [
        Placing(
            row.label,
            _person(player),
            shown_rounds(row.record),
            row.total,
            "left" * player.has_left,
            row.counts,
        )
        for row, player in (board.rows if board.has_scores else [])
    ]
    honours = [
        Honour(
            result.prize.title,
            [_person(player) for player in result.winners if event.finished],
        )
        for result in prize_results(event, board)
        if result.winners or result.undecided or not event.finished
    ]
    return placings, honours


def _person(player: Entrant) -> Person:
    return Person(player.number, str(player))
