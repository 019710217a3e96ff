"""Seating the room, and mending it during a round."""

from collections import defaultdict
from collections.abc import Mapping
from random import Random

from events.models import Event, Player, Role, Round
from events.queries.rounds import current_round, room, seating_round
from events.queries.tables import Sitting, sittings
from events.services import routes
from events.services.chairs import after_seats_change, reseat, write_seats
from events.services.changes import OutOfDate, changing, expect_round, log, wake_phones
from scoring.errors import RuleError
from scoring.seating import first_seating, table_sizes


def seat_players(
    event: Event, tables: int | None = None, rng: Random | None = None
) -> None:
    """Seat everyone afresh for round 1: at random if given `rng`, and otherwise in arrival order."""
    with changing(event):
        expect_round(event, 0)
        round, _ = event.rounds.get_or_create(number=1)
        players = list(event.playing)
        sizes = dict(enumerate(table_sizes(len(players), event.rules.seats, tables), 1))
        groups = defaultdict(list)
        for player in players:
            if player.stays_put:
                groups[player.group.casefold() or player.number].append(player.number)
        placed = dict(round.seats.values_list("player__number", "table__number"))
        orders = first_seating(
            [player.number for player in players],
            sizes,
            list(groups.values()),
            placed,
            rng,
        )
        round.seats.all().delete()
        write_seats(event, round, orders)
        event.tables.filter(number__in=sizes).update(closed=False)
        event.tables.exclude(number__in=sizes).update(closed=True)
        event.players.update(joins=None)
        routes.plan(event, round, first=2)
        log(event, f"Seated {len(players)} players at {len(sizes)} tables")
        wake_phones(event)


def round_to_change(event: Event, number: int) -> Round:
    """The round whose seats a page showed, if they can still be changed."""
    round = seating_round(event)
    if round is None or round.number != number or event.finished:
        raise OutOfDate
    return round


def move_players(
    event: Event, number: int, moves: Mapping[int, int], by: str = Role.ORGANISER
) -> None:
    """Move players, by number, to tables. A table just past the last is opened."""
    with changing(event):
        round = round_to_change(event, number)
        before = room(round)
        homes = {
            player: table for table, players in before.items() for player in players
        }
        moves = {
            player: table
            for player, table in moves.items()
            if homes.get(player) != table
        }
        if event.playing.filter(number__in=moves).count() < len(moves):
            raise OutOfDate
        if not all(
            1 <= table <= event.tables.count() + len(moves)
            for table in set(moves.values())
        ):
            raise RuleError("There is no such table.")
        touched = {
            *moves.values(),
            *(homes[player] for player in moves if player in homes),
        }
        after = {
            table: [player for player in before.get(table, []) if player not in moves]
            for table in touched
        }
        for player, table in moves.items():
            after[table].append(player)
            log(
                event,
                f"Moved {{{player}}} in round {number}",
                _table(homes.get(player)),
                _table(table),
                by,
            )
        reseat(event, round, after)
        event.players.filter(number__in=moves).update(joins=None)
        event.tables.filter(number__in=moves.values()).update(closed=False)
        if round.is_planned and room(round).keys() != before.keys():
            routes.plan(event, round, first=2)
        routes.fill_gaps(event, round)


def swap_players(
    event: Event,
    number: int,
    one: int,
    other: int,
    chair: str = "",
    by: str = Role.ORGANISER,
) -> None:
    """Each takes the other's chair, and whatever move that chair was told to make.

    `chair` is where the page showed the first of them, so that a second click does not swap them back.
    """
    with changing(event):
        round = round_to_change(event, number)
        seats = {
            s.player.number: s
            for s in round.seats.filter(player__number__in=[one, other]).select_related(
                "player", "table"
            )
        }
        if len(seats) < 2 or chair not in ("", seats[one].chair):
            raise OutOfDate
        twin = {one: other, other: one}
        tables = sittings(event, round, {seat.table.number for seat in seats.values()})
        orders = {
            at.table.number: [twin.get(p.number, p.number) for p in at.players]
            for at in tables
        }
        moves = {
            twin.get(player, player): to
            for at in tables
            for player, to in at.moves.items()
        }
        write_seats(event, round, orders, moves)
        after_seats_change(event, round, orders)
        was, now = (
            ", ".join(
                f"{{{player}}} at table {seats[owner].table.number}"
                for player, owner in zip(twin, owners)
            )
            for owners in ((one, other), (other, one))
        )
        log(event, f"Swapped two players in round {number}", was, now, by)


def say_who_is_there(
    event: Event, at: Sitting, missing: Player | None, extra: Player | None, by: str
) -> None:
    """Someone on the table's list is not there, or someone else is, or both."""
    with changing(event):
        if missing and extra and at.round.seats.filter(player=extra).exists():
            swap_players(event, at.round.number, missing.number, extra.number, by=by)
            return
        if missing:
            sit_out(event, at.round, missing, by)
        if extra:
            move_players(event, at.round.number, {extra.number: at.table.number}, by)


def sit_out(
    event: Event, round: Round, player: Player, by: str = Role.ORGANISER
) -> None:
    """They miss this round, which may be one whose sheet is owed, and have their seat back for the next."""
    with changing(event):
        if round.scores.filter(player=player).exists():
            raise RuleError(f"{player} already has a score in round {round.number}.")
        if table := unseat(event, round, player):
            if round == current_round(event):
                event.players.filter(pk=player.pk).update(joins=table)
            log(
                event,
                f"{player.token} missed round {round.number}",
                _table(table),
                _table(None),
                by,
            )


def unseat(event: Event, round: Round, player: Player) -> int | None:
    """Take away a player's seat, unless they scored in it. Returns the table that they left."""
    if round.scores.filter(player=player).exists():
        return None
    for table, players in room(round).items():
        if player.number in players:
            reseat(
                event,
                round,
                {table: [number for number in players if number != player.number]},
            )
            return table
    return None


def _table(number: int | None) -> str:
    return f"Table {number}" if number else "No seat"
