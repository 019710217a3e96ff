"""Gathering what the printed documents need."""

from collections import defaultdict
from dataclasses import dataclass, replace
from math import inf
from pathlib import Path

from django.conf import settings
from django.db.models import Q
from django.utils.formats import date_format

from beetledrive import network
from events.models import Event, Player, Round, Seat
from events.printing.job import Honour, Job, Person, Placing, TableCard, TeamPlacing
from events.queries.accounts import accounts
from events.queries.plan import planned_tables, routes
from events.queries.planning import crowd, event_plan
from events.queries.prizes import Contender, prize_results
from events.queries.rounds import current_round, free_to_move, seating_round
from events.queries.shouts import round_prizes
from events.queries.snapshot import snapshot
from events.queries.standings import (
    Leaderboard,
    leaderboard,
    shown_rounds,
)
from events.queries.tables import Sitting, sittings
from events.queries.teams import team_table
from scoring.durations import about
from scoring.errors import RuleError
from scoring.movement import MOVEMENTS, Exit, name_exits
from scoring.rules import Rules
from scoring.seating import table_sizes


@dataclass(frozen=True)
class PrintOptions:
    paper: str = ""  # the event's own, if empty
    layout: str = "full"
    order: str = "table"  # or name, or blank
    outlines: bool = False
    spares: int = 0
    spare_squares: int = 0
    pack_slips: bool = False
    one_chart: bool = False
    player: int | None = None
    poster: bool = False
    children: bool = False


def font_path(owner_id: int) -> Path:
    return Path(settings.DATA_FOLDER) / "fonts" / f"{owner_id}.ttf"


def own_font(event: Event) -> Path | None:
    path = font_path(event.owner_id)
    return path if path.exists() else None


@snapshot()
def print_job(event: Event, options: PrintOptions, document: str = "pack") -> Job:
    players = _players(event, options.player)
    people = _people(event, players)
    address = network.phone_url(event.address)
    round = seating_round(event)

    # The standings and tables are slow to gather for a big night. Cards need neither.
    placings: list[Placing] = []
    teams: list[TeamPlacing] = []
    honours: list[Honour] = []
    shouts: list[Honour] = []
    tables: list[TableCard] = []
    if document != "cards":
        board = leaderboard(event)
        placings = _placings(board)
        teams = _team_placings(event, board)
        honours = _honours(event, board)
        shouts = _shouts(event, board)
        tables = _tables(event, round, address)

    children = []
    with_cards = []
    for player, person in zip(players, people):
        if options.children and player.age_group == Player.AgeGroup.CHILD:
            children.append(person)
        if player.shares_with is None:
            with_cards.append(person)

    return Job(
        rules=event.rules,
        title=event.name,
        cause=event.cause,
        when_and_where=_when_and_where(event),
        address=address,
        hosted=bool(settings.SITE_URL),
        wifi=event.wifi,
        on_paper=event.on_paper,
        finished=event.finished,
        people=_in_order(with_cards, options.order),
        sharers=_in_order(_sharers(players, people), options.order),
        spares=_spares(event, options.spares),
        tables=tables,
        seated_round=round.number if round else 1,
        timing=_timing(event),
        placings=placings,
        teams=teams,
        honours=honours,
        round_prizes=shouts,
        children=children,
        paper=options.paper or event.paper_size,
        layout=options.layout,
        named=options.order != "blank",
        outlines=options.outlines,
        spare_squares=options.spare_squares,
        expected=_expected(event),
        pack_slips=options.pack_slips and not event.on_paper,
        one_chart=options.one_chart,
        poster=options.poster,
        font=own_font(event),
    )


def plain_job(event: Event, paper: str = "") -> Job:
    """For a document that needs no players or tables."""
    return Job(
        rules=event.rules,
        title=event.name,
        cause=event.cause,
        when_and_where=_when_and_where(event),
        finished=event.finished,
        paper=paper or event.paper_size,
        font=own_font(event),
    )


def _when_and_where(event: Event) -> str:
    parts = []
    if event.date:
        parts.append(date_format(event.date))
    if event.venue:
        parts.append(event.venue)
    return " · ".join(parts)


def _expected(event: Event) -> int:
    """A night on paper may never have a list, so it goes by the planner's guess."""
    if event.on_paper:
        return crowd(event)
    return event.expected_players or 0


def _timing(event: Event) -> str:
    minutes = event_plan(event, event.rules).round_length
    return f"Each lasts {about(minutes)}."


def _players(event: Event, number: int | None) -> list[Player]:
    """The one with this number or, without a number, all who have not left."""
    if number is None:
        return list(event.players.exclude(status=Player.Status.LEFT))
    found = list(event.players.filter(number=number))
    if not found:
        raise RuleError(f"There is no player number {number}.", "player")
    if holder := found[0].shares_with:
        return _players(event, holder)
    return found


def _people(event: Event, players: list[Player]) -> list[Person]:
    has_routes = MOVEMENTS[event.rules.movement].planned
    by_booking = {account.booking.pk: account for account in accounts(event)}
    paid = {pk: account.summary for pk, account in by_booking.items()}
    tables_sat_at = _tables_sat_at(event, every_round=has_routes)
    planned = routes(event) if has_routes else _first_planned(event)

    people = []
    for player in players:
        sat_at = tables_sat_at.get(player.pk, {})
        # Where they really sat overrides the plan.
        route = planned.get(player.number, {}) | sat_at
        first_round = min(sat_at or route, default=0)
        person = Person(
            player.number,
            player.name,
            table=route.get(first_round),
            route=route if has_routes else {},
            booking=player.booking_id,
            booker=by_booking[player.booking_id].name,
            paid=paid[player.booking_id],
            own_name=player.own_name,
        )
        people.append(person)
    return people


def _sharers(players: list[Player], people: list[Person]) -> list[Person]:
    """Each with the number and the table of the card that they share."""
    tables = {person.number: person.table for person in people}
    sharers = []
    for player, person in zip(players, people):
        if card := player.shares_with:
            sharers.append(replace(person, number=card, table=tables.get(card)))
    return sharers


def _tables_sat_at(event: Event, every_round: bool) -> dict[int, dict[int, int]]:
    """Table numbers, by the player's primary key and then the round's number."""
    seats = Seat.objects.filter(round__event=event).order_by("round__number")
    if not every_round:  # only each player's first table is wanted
        first_seats = Seat.objects.filter(round__event=event, round__number=1)
        latecomers = event.players.exclude(pk__in=first_seats.values("player"))
        seats = seats.filter(Q(round__number=1) | Q(player__in=latecomers))

    tables: dict[int, dict[int, int]] = defaultdict(dict)
    rows = seats.values_list("player", "round__number", "table__number")
    for player, round, table in rows:
        tables[player][round] = table
    return tables


def _first_planned(event: Event) -> dict[int, dict[int, int]]:
    """As `routes`, but only the table that someone with no seat yet is to start at."""
    round = current_round(event)
    coming = round.number + 1 if round else 1
    tables = planned_tables(event, coming)
    return {player: {coming: table} for player, table in tables.items()}


def _in_order(people: list[Person], order: str) -> list[Person]:
    by_name = sorted(people, key=lambda person: person.sort_name)
    if order != "table":
        return by_name
    # Those who have no table yet come last.
    return sorted(by_name, key=lambda person: person.table or inf)


def _spares(event: Event, count: int) -> list[Person]:
    first = event.last_player_number + 1
    return [Person(number) for number in range(first, first + count)]


def _tables(event: Event, round: Round | None, address: str) -> list[TableCard]:
    if event.on_paper and not event.tables.exists():
        return _numbered_tables(event)

    rules = event.rules
    seated = {at.table.number: at for at in sittings(event, round)} if round else {}
    free = free_to_move(round) if round else {}
    exits = MOVEMENTS[rules.movement].all_exits(free)
    largest = max((len(at.seats) for at in seated.values()), default=0)
    has_links = bool(address) and network.is_reachable(address)

    cards = []
    for table in event.tables.filter(closed=False):
        card = TableCard(
            table.number,
            table.spaced_code,
            link=address + table.get_absolute_url() if has_links else "",
            moves=_moves(rules, exits.get(table.number, [])),
        )
        if at := seated.get(table.number):
            ghost = rules.ghost_note(len(at.seats), largest)
            card = replace(card, ghost=ghost, sides=_sides(at))
        cards.append(card)
    return cards


def _sides(at: Sitting) -> list[list[Person]]:
    names = {player.number: player.name for player in at.players}
    sides = []
    for side in at.sides:
        sides.append([Person(number, names[number]) for number in side])
    return sides


def _numbered_tables(event: Event) -> list[TableCard]:
    """Seats are not tracked on paper, but players still need to find the next table."""
    rules = event.rules
    sizes = table_sizes(crowd(event), rules.seats)
    routed = set(planned_tables(event, 1).values())
    sizes += [rules.seats] * (len(routed) - len(sizes))
    free = dict(enumerate(sizes, 1))
    exits = MOVEMENTS[rules.movement].all_exits(free)
    return [
        TableCard(number, code="", link="", moves=_moves(rules, ways))
        for number, ways in exits.items()
    ]


def _moves(rules: Rules, exits: list[Exit]) -> list[str]:
    moves = []
    for who, way in zip(name_exits(exits), exits):
        moves.append(f"{who} goes to table {way.to}.")
    if moves:
        return moves
    if rules.lanes:
        return ["Everyone stays here."]
    return [rules.who_moves]


def _placings(board: Leaderboard) -> list[Placing]:
    if not board.has_scores:
        return []
    placings = []
    for row, player in board.rows:
        placing = Placing(
            place=row.label,
            person=_person(player),
            rounds=shown_rounds(row.record),
            total=row.total,
            note="left" if player.has_left else "",
            counts=row.shown_counts,
        )
        placings.append(placing)
    return placings


def _team_placings(event: Event, board: Leaderboard) -> list[TeamPlacing]:
    placings = []
    for row in team_table(event, board):
        standing = row.standing
        average = str(row.average)
        if standing.is_waiting:
            average += ", more to come"
        team = _person(row.team)
        placings.append(TeamPlacing(standing.label, team, standing.players, average))
    return placings


def _honours(event: Event, board: Leaderboard) -> list[Honour]:
    """Until the finish, every prize, unnamed. After it, those that someone may take."""
    names = {number: player.name for number, player in board.players.items()}
    honours = []
    for result in prize_results(event, board):
        if not event.finished:
            honours.append(Honour(result.prize.title, winners=[]))
        elif result.is_on_offer:
            winners = [
                replace(_person(winner), own_name=winner.public_name(names))
                for winner in result.winners
            ]
            honours.append(Honour(result.prize.title, winners))
    return honours


def _shouts(event: Event, board: Leaderboard) -> list[Honour]:
    names = {number: str(player) for number, player in board.players.items()}
    honours = []
    for shout in round_prizes(event):
        winners = [Person(0, name) for name in shout.winners(names)]
        honours.append(Honour(f"{shout.title}: {event.round_prize}", winners))
    return honours


def _person(player: Contender) -> Person:
    return Person(player.number, str(player))
