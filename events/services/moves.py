"""Deciding where a table's players go next, and seating the next round from those moves."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random

from events.models import Event, Round, Seat
from events.queries import sql
from events.queries.rounds import round_exits
from events.queries.tables import Sitting, sittings
from events.services.chairs import write_seats
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.movement import MOVEMENTS, Exit
from scoring.partners import Pairings, take_chairs
from scoring.rolloffs import Ranking, Settlement, settle
from scoring.seating import emptiest, with_room


def decide(
    at: Sitting,
    ranking: Ranking,
    exits: list[Exit],
    answers: Sequence[int] = (),
    rng: Random | None = None,
) -> Settlement:
    """A destination for everyone at the table, those who stay included."""
    if MOVEMENTS[at.round.movement].planned:
        step = str(at.round.number + 1)
        routed = {
            p.number: p.route[step]
            for p in at.players
            if step in p.route and not p.stays_put
        }
        settled = Settlement(routed, [])
    else:
        settled = settle(
            ranking, exits, {p.number for p in at.players if p.stays_put}, answers, rng
        )
    everyone = {
        player.number: settled.moves.get(player.number, at.table.number)
        for player in at.players
    }
    return Settlement(everyone, settled.answers, settled.pending)


def store(at: Sitting, moves: Mapping[int, int]) -> None:
    for seat in at.seats:
        seat.moves_to = moves[seat.player.number]
    cases, ids = (
        " ".join(["WHEN %s THEN %s"] * len(at.seats)),
        ", ".join(["%s"] * len(at.seats)),
    )
    pairs = [value for seat in at.seats for value in (seat.pk, seat.moves_to)]
    sql.run(
        f"UPDATE events_seat SET moves_to = CASE id {cases} END WHERE id IN ({ids})",
        *pairs,
        *pairs[::2],
    )


def complete(
    event: Event, round: Round, movers: Mapping[int, Sequence[int | None]]
) -> None:
    """Give moves to the tables that have none. `movers` says who took each lane; chance decides the rest."""
    untold = set(
        round.seats.filter(moves_to=None).values_list("table__number", flat=True)
    )
    exits, rng = round_exits(round) if untold else {}, Random(event.seed + round.number)
    for at in sittings(event, round, untold):
        ways = exits[at.table.number]
        store(
            at,
            decide(
                at,
                _known_order(at, ways, movers.get(at.table.number, ())),
                ways,
                rng=rng,
            ).moves,
        )


def _known_order(
    at: Sitting, ways: list[Exit], movers: Sequence[int | None]
) -> Ranking:
    if at.is_in:
        places = {side: at.scores[side[0]].place or 0 for side in at.sides}
        return [
            [side for side in at.sides if places[side] == place]
            for place in sorted(set(places.values()))
        ]
    named = [player for player in movers if player is not None]
    free = [player.number for player in at.players if not player.stays_put]
    if len(set(named)) < len(named) or not set(named) <= set(free):
        raise RuleError(
            f"Choose a different player for each move from table {at.table.number}."
        )
    others = [
        player
        for side in at.sides
        for player in side
        if player in free and player not in named
    ]
    picks = [
        mover or others.pop(0) for mover, _ in zip([*movers, *[None] * len(ways)], ways)
    ]
    best, worst = (
        [pick for pick, way in zip(picks, ways) if way.best == end]
        for end in (True, False)
    )
    return [[(player,)] for player in [*best, *others, *reversed(worst)]]


def seat_next(event: Event, old: Round, new: Round) -> None:
    tables: dict[int, list[int]] = {
        n: []
        for n in event.tables.filter(closed=False).values_list("number", flat=True)
    }
    seats = list(
        old.seats.values_list("player__number", "table__number", "position", "moves_to")
    )
    told = {player: to for player, _, _, to in seats}
    playing = event.playing.values_list("number", "joins")
    wanted = {player: told.get(player) or joins or 0 for player, joins in playing}
    if len(wanted) > MOST_AT_A_TABLE * len(tables):
        raise RuleError(
            "There are too many players for the open tables. Add a table first."
        )
    for player, table in sorted(wanted.items(), key=lambda item: item[1] not in tables):
        if table not in tables or len(tables[table]) == MOST_AT_A_TABLE:
            table = emptiest(with_room(tables))
        tables[table].append(player)
    chairs: dict[int, dict[int, int]] = defaultdict(dict)
    for player, table, position, _ in seats:
        chairs[table][player] = position
    pairings = _pairings(event) if event.rules.partners else None
    write_seats(
        event,
        new,
        {
            table: take_chairs(seated, chairs[table], pairings)
            for table, seated in tables.items()
        },
    )
    event.players.exclude(joins=None).update(joins=None)


def _pairings(event: Event) -> Pairings:
    rounds: dict[int, dict[tuple[int, int], list[int]]] = defaultdict(
        lambda: defaultdict(list)
    )
    seats = Seat.objects.filter(round__event=event).values_list(
        "round__number", "table", "side", "player__number"
    )
    for number, table, side, player in seats:
        rounds[number][table, side].append(player)
    pairings = Pairings()
    for number in sorted(rounds):
        pairings.add_round(rounds[number].values())
    return pairings
