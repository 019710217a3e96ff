"""Each player's route under the mixer."""

from collections import defaultdict

from events.models import Event, Player, Round, Seat
from events.queries.rounds import open_table_numbers, room
from scoring.mixer import schedule
from scoring.movement import MOVEMENTS
from scoring.seating import emptiest


def plan(event: Event, round: Round, first: int) -> None:
    """Plan from round `first` to the end, for the room as it is in `round`.

    Earlier steps stay as they were printed.
    """
    rules = event.rules
    tables = room(round)
    if not MOVEMENTS[rules.movement].planned or not tables:
        return
    everyone = {player.number: player for player in event.players.all()}
    # The mixer knows players and tables only by their positions in these lists.
    seated: list[Player] = []
    fixed = {}
    for table_position, numbers in enumerate(tables.values()):
        for number in numbers:
            if everyone[number].stays_put:
                fixed[len(seated)] = table_position
            seated.append(everyone[number])
    planned = schedule(
        [len(numbers) for numbers in tables.values()],
        max(0, rules.rounds - first + 1),
        event.seed + first,
        fixed=fixed,
        played=_earlier_rounds(event, round, first, seated),
    )
    for player in everyone.values():
        steps = player.route.items()
        player.route = {step: table for step, table in steps if int(step) < first}
    for round_number, seating in enumerate(planned, first):
        for table, positions in zip(tables, seating):
            for position in positions:
                seated[position].route[str(round_number)] = table
    _save(list(everyone.values()))


def fill_gaps(event: Event, round: Round) -> None:
    """Mend routes with a missing step or a closed table. Others stay as printed."""
    if not MOVEMENTS[event.rules.movement].planned:
        return
    open_tables = open_table_numbers(event)
    if not open_tables:
        return
    players = list(event.playing)
    mended = set()
    for number in range(round.number + 1, event.rules.rounds + 1):
        mended.update(_fill_step(players, str(number), open_tables))
    _save(list(mended))


def _fill_step(
    players: list[Player], step: str, open_tables: list[int]
) -> list[Player]:
    """Returns those who had to be given a table for this round."""
    tables: dict[int, list[int]] = {table: [] for table in open_tables}
    lost = []
    for player in players:
        if player.route.get(step) in tables:
            tables[player.route[step]].append(player.number)
        else:
            lost.append(player)
    for player in lost:
        table = emptiest(tables)
        tables[table].append(player.number)
        player.route[step] = table
    return lost


def _earlier_rounds(
    event: Event, round: Round, first: int, seated: list[Player]
) -> list[list[list[int]]]:
    """Who sat together, or is printed to, in each round before `first`."""
    positions = {player.number: position for position, player in enumerate(seated)}
    rounds: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    seats = Seat.objects.filter(round__event=event, round__number__lte=round.number)
    played = seats.order_by("pk").values_list(
        "round__number", "table", "player__number"
    )
    for round_number, table, player_number in played:
        if player_number in positions:
            rounds[round_number][table].append(positions[player_number])
    for position, player in enumerate(seated):
        for round_number in range(round.number + 1, first):
            if table := player.route.get(str(round_number)):
                rounds[round_number][table].append(position)
    return [list(tables.values()) for tables in rounds.values()]


def _save(players: list[Player]) -> None:
    # An upsert, since the cost of bulk_update's CASE grows with the square of the rows.
    Player.objects.bulk_create(
        players, update_conflicts=True, update_fields=["route"], unique_fields=["id"]
    )
