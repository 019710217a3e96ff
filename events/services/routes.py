"""Each player's route under the mixer."""

from collections import defaultdict

from events.models import Event, Player, Round, Seat
from events.queries.rounds import room
from scoring.mixer import schedule
from scoring.movement import MOVEMENTS
from scoring.seating import emptiest


def plan(event: Event, round: Round, first: int) -> None:
    """Plan from round `first` to the end, for the room as it is in `round`. Earlier steps stay as printed."""
    rules, tables = event.rules, room(round)
    if not MOVEMENTS[rules.movement].planned or not tables:
        return
    by_number = {player.number: player for player in event.players.all()}
    players = [by_number[number] for seated in tables.values() for number in seated]
    index = {player.number: position for position, player in enumerate(players)}
    home = {
        number: at for at, seated in enumerate(tables.values()) for number in seated
    }
    planned = schedule(
        [len(seated) for seated in tables.values()],
        max(0, rules.rounds - first + 1),
        event.seed + first,
        fixed={
            index[player.number]: home[player.number]
            for player in players
            if player.stays_put
        },
        played=_earlier_rounds(event, round, first, players, index),
    )
    for player in by_number.values():
        player.route = {
            number: table
            for number, table in player.route.items()
            if int(number) < first
        }
    for number, seating in enumerate(planned, first):
        for table, seated in zip(tables, seating):
            for position in seated:
                players[position].route[str(number)] = table
    _save(list(by_number.values()))


def fill_gaps(event: Event, round: Round) -> None:
    """Give a route to anyone without one, or whose route has a closed table, leaving all others as printed."""
    if not MOVEMENTS[event.rules.movement].planned:
        return
    open_tables = list(
        event.tables.filter(closed=False).values_list("number", flat=True)
    )
    players = list(event.playing)
    changed = {}
    for number in map(
        str, range(round.number + 1, event.rules.rounds + 1) if open_tables else ()
    ):
        tables: dict[int, list[int]] = {table: [] for table in open_tables}
        for player in sorted(
            players, key=lambda player: player.route.get(number) not in tables
        ):
            if player.route.get(number) not in tables:
                player.route[number] = emptiest(tables)
                changed[player.pk] = player
            tables[player.route[number]].append(player.number)
    _save(list(changed.values()))


def _earlier_rounds(
    event: Event, round: Round, first: int, players: list[Player], index: dict[int, int]
) -> list[list[list[int]]]:
    rounds: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    seats = Seat.objects.filter(
        round__event=event, round__number__lte=round.number
    ).order_by("pk")
    for number, table, player_number in seats.values_list(
        "round__number", "table", "player__number"
    ):
        if player_number in index:
            rounds[number][table].append(index[player_number])
    for player in players:
        for number in range(round.number + 1, first):
            if table := player.route.get(str(number)):
                rounds[number][table].append(index[player.number])
    return [list(tables.values()) for tables in rounds.values()]


def _save(players: list[Player]) -> None:
    # An upsert, because bulk_update builds a CASE whose cost grows with the square of the rows.
    Player.objects.bulk_create(
        players, update_conflicts=True, update_fields=["route"], unique_fields=["id"]
    )
