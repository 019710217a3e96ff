"""Writing seats. The services that seat, move and swap players all come through here."""

from collections.abc import Collection, Mapping, Sequence

from events.models import Event, Round, Score, Seat, Table
from events.queries.tables import Sitting, sittings
from events.services.changes import wake_phones
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE, Game
from scoring.partners import Pairings, side_chairs, take_chairs
from scoring.sheets import placing


def ensure_tables(event: Event, numbers: Collection[int]) -> dict[int, int]:
    """Make sure that these tables exist. Returns every table's id, by number."""
    missing = set(numbers) - set(event.tables.values_list("number", flat=True))
    while missing:  # a short code can, rarely, be one that another table has
        new = [Table(event=event, number=number) for number in sorted(missing)]
        Table.objects.bulk_create(new, ignore_conflicts=True)
        missing -= set(event.tables.values_list("number", flat=True))
    return dict(event.tables.values_list("number", "pk"))


def open_tables(event: Event, numbers: Collection[int]) -> None:
    ensure_tables(event, numbers)
    event.tables.filter(number__in=numbers).update(closed=False)


def write_seats(
    event: Event,
    round: Round,
    orders: Mapping[int, Sequence[int]],
    moves: Mapping[int, int] | None = None,
) -> None:
    """Replace these tables' seats with these players, given in chair order."""
    tables, players = (
        ensure_tables(event, orders),
        dict(event.players.values_list("number", "pk")),
    )
    partners, told = event.rules.partners, moves or {}
    round.seats.filter(table__in=[tables[number] for number in orders]).delete()
    Seat.objects.bulk_create(
        Seat(
            round_id=round.pk,
            table_id=tables[number],
            player_id=players[order[chair]],
            position=chair,
            side=side,
            moves_to=told.get(order[chair]),
        )
        for number, order in orders.items()
        for side, chairs in enumerate(side_chairs(len(order), partners))
        for chair in chairs
    )


def reseat(event: Event, round: Round, tables: Mapping[int, Sequence[int]]) -> None:
    """Change who is at these tables in the middle of a round, disturbing chairs and partners as little as can be."""
    if crowded := [
        number for number, players in tables.items() if len(players) > MOST_AT_A_TABLE
    ]:
        raise RuleError(
            f"Table {crowded[0]} cannot take more than {MOST_AT_A_TABLE} players. Add a table first."
        )
    before = {at.table.number: at for at in sittings(event, round, tables)}
    orders, moves = {}, {}
    for number, players in tables.items():
        at = before.get(number)
        chairs = {seat.player.number: seat.position for seat in at.seats} if at else {}
        pairings = (
            Pairings.keeping(at.sides if at else []) if event.rules.partners else None
        )
        orders[number] = take_chairs(players, chairs, pairings)
        if at and at.moves:
            moves.update({player: at.moves.get(player, number) for player in players})
    write_seats(event, round, orders, moves)
    after_seats_change(event, round, tables)


def after_seats_change(event: Event, round: Round, tables: Collection[int]) -> None:
    """Scores stay with their players, but who won each table depends on who is at it."""
    scores = [
        score
        for at in sittings(event, round, tables)
        for score in place_scores(event.rules.game, at)
    ]
    Score.objects.bulk_update(scores, ["place", "wins"])
    wake_phones(event, tables)


def place_scores(game: Game, at: Sitting) -> list[Score]:
    points = {player: score.points or 0 for player, score in at.scores.items()}
    table = [
        each
        for side in at.sides
        for each in {points[player] for player in side if player in points}
    ]
    for player, score in at.scores.items():
        score.place, score.wins = placing(game, points[player], table)
    return list(at.scores.values())
