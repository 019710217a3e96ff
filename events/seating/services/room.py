"""Seating the room for round 1, and moving, swapping and unseating its players."""

from collections.abc import Collection, Mapping
from random import Random

from django.db.models import QuerySet, TextChoices

from events.core.queries.facts import room_facts, score_facts, seat_facts, table_facts
from events.core.services.changes import OutOfDate, expect_round, log
from events.core.services.staleness import expect_as_shown
from events.models import Event, PlannedSeat, Player, Role, Round
from events.models.room import token
from events.players.queries.families import first_tables
from events.rounds.queries.progress import room, seating_round, tables_by_player
from events.scores.queries.tables import Sitting
from events.scores.services import corrections
from events.seating.queries.plan import (
    exchanged_next_tables,
    has_next_round,
    planned_seats,
    planned_tables,
)
from events.seating.services import routes
from events.seating.services.chairs import (
    exchange_chairs,
    open_tables,
    reseat,
    write_seats,
)
from events.seating.services.plan import Move, plan_arrivals, plan_moves
from events.seating.services.replanning import rearranging
from scoring.errors import RuleError
from scoring.language import gettext
from scoring.movement import MOVEMENTS


class Played(TextChoices):
    """The desk's answer to "who played where?", on moving someone who has a score."""

    AS_LISTED = "as-listed"  # so the change is from the next round
    WRONG_NAME = "wrong-name"  # a swap's scores stay on their sheets, under new names
    WRONG_TABLE = "wrong-table"  # their scores go with them


class WhoPlayedWhere(RuleError):
    """A player to be moved has a score, so the desk must choose a `Played`."""

    def __init__(self) -> None:
        super().__init__("They already have a score in this round. Ask the desk.")


def seat_players(
    event: Event, tables: int | None = None, rng: Random | None = None
) -> None:
    """Seat everyone afresh for round 1: at random if given `rng`, or else in order."""
    with rearranging(event):
        expect_round(event, 0)
        expect_as_shown(room_facts(event))
        round, _ = event.rounds.get_or_create(number=1)
        players = list(event.players.playing())
        orders = first_tables(event, players, tables, tables_by_player(round), rng)
        round.seats.all().delete()
        write_seats(event, round, orders)
        event.tables.filter(number__in=orders).update(closed=False)
        event.tables.exclude(number__in=orders).update(closed=True)
        event.planned_seats.all().delete()
        routes.plan(event, round, first=2)
        log(event, f"Seated {len(players)} players at {len(orders)} tables")


def round_to_change(event: Event, number: int) -> Round:
    """Return round `number`, or raise OutOfDate if its seats can no longer change."""
    round = seating_round(event)
    if round is None or round.number != number or event.finished:
        raise OutOfDate
    return round


def move_players(
    event: Event,
    number: int,
    moves: Mapping[int, int],
    by: str = Role.ORGANISER,
    played: Played | None = Played.WRONG_TABLE,
) -> None:
    """Move players, by number, to tables. A table just past the last is opened.

    If any of them has a score and `played` is None, it raises WhoPlayedWhere.
    """
    with rearranging(event):
        round = round_to_change(event, number)
        expect_as_shown(seat_facts(round, moves))
        _check_moves(event, moves)
        if played == Played.AS_LISTED:
            _move_from_next_round(event, round, moves)
            return
        old_tables = tables_by_player(round)
        moves = {p: table for p, table in moves.items() if old_tables.get(p) != table}
        have_scores = _check_for_scores(round, moves, played)
        before = room(round)
        after = _tables_after(before, old_tables, moves)
        reseat(event, round, after)
        open_tables(event, set(moves.values()))
        _next_seats_that_go_with_a_chair(event, round, moves).delete()
        if have_scores:
            corrections.follow_the_scores(event, round, after)
        for player, table in moves.items():
            action = f"Moved {token(player)} in round {number}"
            log(
                event,
                action,
                _table_in_words(old_tables.get(player)),
                _table_in_words(table),
                by,
            )
        if round.is_planned and room(round).keys() != before.keys():
            routes.plan(event, round, first=2)


def swap_players(
    event: Event,
    number: int,
    one: int,
    other: int,
    chair: str = "",
    by: str = Role.ORGANISER,
    played: Played | None = Played.WRONG_TABLE,
) -> None:
    """Swap two players' chairs. If `chair` is given, `one` must still be in it.

    If either has a score and `played` is None, it raises WhoPlayedWhere.
    """
    with rearranging(event):
        round = round_to_change(event, number)
        expect_as_shown(seat_facts(round, [one, other]))
        own_seat = round.seats.filter(player__number=one).first()
        other_seat = round.seats.filter(player__number=other).first()
        if own_seat is None or other_seat is None or one == other:
            raise OutOfDate
        if chair and chair != own_seat.chair:
            raise OutOfDate
        have_scores = _check_for_scores(round, [one, other], played)
        if played == Played.AS_LISTED:
            tables = exchanged_next_tables(event, round, one, other)
            _move_from_next_round(event, round, tables)
            return
        before = _seats_in_words(round, [one, other])
        touched = {own_seat.table.number, other_seat.table.number}
        if played == Played.WRONG_NAME:
            corrections.exchange_scores(
                event, round, own_seat.player, other_seat.player
            )
        stand_ins = {one: other, other: one}
        exchange_chairs(event, round, touched, stand_ins)
        _exchange_next_seats(event, round, stand_ins)
        if have_scores and played == Played.WRONG_TABLE:
            corrections.follow_the_scores(event, round, touched)
        elif have_scores:
            corrections.protect_scores(round, touched)
        after = _seats_in_words(round, [one, other])
        log(event, f"Swapped two players in round {number}", before, after, by)


def say_who_is_there(
    event: Event, at: Sitting, missing: Player | None, extra: Player | None, by: str
) -> None:
    """Correct a table's list: `missing` is not there, `extra` is, or both."""
    round = at.round
    here = at.table.number
    with rearranging(event, missing, extra):
        tables = tables_by_player(round)
        if missing and tables.get(missing.number) != here:
            raise OutOfDate
        came_from = tables.get(extra.number) if extra else None
        if missing and extra and came_from:
            swap_players(
                event, round.number, missing.number, extra.number, "", by, None
            )
        else:
            if missing:
                sit_out(event, round, missing, by)
            if extra:
                move_players(event, round.number, {extra.number: here}, by, None)
        if by == Role.ORGANISER:
            return
        if not round.is_planned and here not in room(round):
            raise RuleError(
                gettext(
                    "That would leave nobody on this sheet. "
                    "If nobody played here, tell the organiser."
                )
            )
        if extra and came_from:
            _tell_the_desk(event, at, came_from, extra, missing, by)


def sit_out(
    event: Event, round: Round, player: Player, by: str = Role.ORGANISER
) -> None:
    """Take a player out of this round only, even if it has closed with a sheet owed."""
    with rearranging(event, player):
        if round.scores.filter(player=player).exists():
            raise RuleError(
                gettext(
                    "%(name)s already has a score in round %(round)s.",
                    name=player,
                    round=round.number,
                )
            )
        table = unseat(event, round, player)
        if table is None:
            return
        has_next_seat = player.number in planned_tables(event, round.number + 1)
        if round.is_open and has_next_round(event, round) and not has_next_seat:
            plan_arrivals(event, round.number + 1, {player.number: table})
        action = f"{player.token} missed round {round.number}"
        log(event, action, _table_in_words(table), _table_in_words(None), by)


def sit_out_table(event: Event, at: Sitting) -> None:
    """Record that nobody played at a table, so that its sheet is not waited for."""
    with rearranging(event):
        if room(at.round).get(at.table.number) != list(at.names):
            raise OutOfDate
        expect_as_shown(table_facts(at))
        for player in at.players:
            sit_out(event, at.round, player)


def unseat(event: Event, round: Round, player: Player) -> int | None:
    """Take away a player's seat, and return its table's number.

    Return None, and change nothing, if they have a score or no seat.
    """
    if round.scores.filter(player=player).exists():
        return None
    for table, players in room(round).items():
        if player.number in players:
            players.remove(player.number)
            reseat(event, round, {table: players})
            return table
    return None


def _check_moves(event: Event, moves: Mapping[int, int]) -> None:
    if event.players.playing().filter(number__in=moves).count() < len(moves):
        raise OutOfDate
    highest = event.tables.count() + len(moves)
    if not all(1 <= table <= highest for table in moves.values()):
        raise RuleError("There is no such table.")


def _check_for_scores(
    round: Round, players: Collection[int], played: Played | None
) -> bool:
    """Whether any of these players has a score. If so, `played` must be given."""
    expect_as_shown(score_facts(round, players))
    have_scores = round.scores.filter(player__number__in=players).exists()
    if have_scores and played is None:
        raise WhoPlayedWhere
    return have_scores


def _move_from_next_round(event: Event, round: Round, moves: Mapping[int, int]) -> None:
    if not has_next_round(event, round):
        raise RuleError("This is the last round, so there is no next one.")
    if not moves:
        raise RuleError("They are going to the same table, so nothing was changed.")
    plan_arrivals(event, round.number + 1, moves)
    for player, table in moves.items():
        action = f"Moved {token(player)} from round {round.number + 1}"
        log(event, action, after=_table_in_words(table))


def _tables_after(
    before: dict[int, list[int]], old_tables: dict[int, int], moves: Mapping[int, int]
) -> dict[int, list[int]]:
    """Return who will be at each table that these moves touch."""
    vacated = {old_tables[player] for player in moves if player in old_tables}
    after = {}
    for table in {*moves.values(), *vacated}:
        seated = before.get(table, [])
        after[table] = [player for player in seated if player not in moves]
    for player, table in moves.items():
        after[table].append(player)
    return after


def _next_seats_that_go_with_a_chair(
    event: Event, round: Round, players: Collection[int]
) -> QuerySet[PlannedSeat]:
    """Return these players' next seats, which no longer apply if they change chairs.

    Under the mixer there are none, since routes are printed on people's own cards.
    """
    seats = planned_seats(event, round.number + 1).filter(player__number__in=players)
    if MOVEMENTS[round.movement or event.rules.movement].planned:
        return seats.none()
    return seats


def _exchange_next_seats(event: Event, round: Round, stand_ins: dict[int, int]) -> None:
    """Give each of two swapped players the other's next seat."""
    told = _next_seats_that_go_with_a_chair(event, round, stand_ins)
    moves = {}
    for seat in told.select_related("player"):
        moves[stand_ins[seat.player.number]] = Move.of(seat)
    told.delete()
    plan_moves(event, round.number + 1, moves)


def _tell_the_desk(
    event: Event,
    at: Sitting,
    came_from: int,
    extra: Player,
    missing: Player | None,
    by: str,
) -> None:
    news = (
        f"In round {at.round.number}, table {at.table.number} says that "
        f"{extra.token} is there, and not at table {came_from}"
    )
    if missing:
        news += f", where {missing.token} is now listed instead"
    event.log.create(author=by, action=news, for_the_desk=True)


def _seats_in_words(round: Round, players: list[int]) -> str:
    """Describe these players' tables and scores, for the history."""
    tables = tables_by_player(round)
    points = dict(round.scores.values_list("player__number", "points"))
    words = []
    for player in players:
        score = f" with {points[player]}" if player in points else ""
        words.append(f"{token(player)} at table {tables[player]}{score}")
    return ", ".join(words)


def _table_in_words(table: int | None) -> str:
    return f"Table {table}" if table else "No seat"
