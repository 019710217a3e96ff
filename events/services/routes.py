"""Each player's route under the mixer, as planned seats."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from random import Random

from events.models import Event, PlannedSeat, Player, Round, Seat
from events.queries.plan import planned_seats, planned_tables, routes
from events.queries.rounds import current_round, homes, open_table_numbers, room
from events.services.plan import Move, new_seat, save_seats
from scoring.mixer import fill_step, schedule
from scoring.movement import MOVEMENTS
from scoring.seating import first_seating, table_sizes

Room = Mapping[int, Sequence[int]]  # table number -> player numbers
Steps = dict[int, dict[int, int]]  # round number -> player number -> table number


def plan(event: Event, round: Round, first: int) -> None:
    """Plan from round `first` to the end, for the room as it is in `round`.

    Earlier steps stay as they were printed.
    """
    if MOVEMENTS[event.rules.movement].planned:
        _plan_room(event, room(round), first)


def forget(event: Event, first: int) -> None:
    steps = event.planned_seats.filter(round_number__gte=first)
    steps.filter(why=PlannedSeat.Why.ROUTE).delete()


def fill_gaps(event: Event, round: Round) -> None:
    """Mend routes with a missing step or a closed table. Others stay as printed."""
    rounds = []
    for number in range(round.number + 1, event.rules.rounds + 1):
        # A round in which anyone has been told keeps its own movement.
        own = round.movement if number == round.number + 1 else ""
        if MOVEMENTS[own or event.rules.movement].planned:
            rounds.append(number)
    if rounds and (seated := homes(round)):
        _fill(event, rounds, seated, open_table_numbers(event))


def plan_on_paper(event: Event) -> None:
    """With no seats to start from, round 1 is planned too, for the cards to show."""
    rules = event.rules
    players = list(event.playing)
    if not MOVEMENTS[rules.movement].planned or len(players) < 2:
        return
    round = current_round(event)
    first = round.number if round else 1
    start = homes(round) if round else {}
    start = start or planned_tables(event, first) or _seats_in_round_1(event)
    sizes = table_sizes(len(players), rules.seats)
    # Once people are arriving they hold their cards, and newcomers must squeeze in.
    is_under_way = round or any(player.arrived for player in players)
    needs_more_tables = len(sizes) > len(set(start.values())) and not is_under_way
    if not start or needs_more_tables:
        start = _plan_afresh(event, players, sizes, first)
    rounds = list(range(first, rules.rounds + 1))
    _fill(event, rounds, start, set(start.values()))


def _seats_in_round_1(event: Event) -> dict[int, int]:
    round = event.rounds.filter(number=1).first()
    return homes(round) if round else {}


def _plan_afresh(
    event: Event, players: list[Player], sizes: list[int], first: int
) -> dict[int, int]:
    numbers = [player.number for player in players]
    tables = first_seating(numbers, dict(enumerate(sizes, 1)), rng=Random(event.seed))
    start = {player: table for table, seated in tables.items() for player in seated}
    _save(event, {first: start})
    _plan_room(event, tables, first + 1)
    return start


def _plan_room(event: Event, tables: Room, first: int) -> None:
    if not tables:
        return
    staying = {player.number for player in event.players.all() if player.stays_put}
    # The mixer knows players and tables only by their positions in these lists.
    seated: list[int] = []
    fixed = {}
    for table_position, players in enumerate(tables.values()):
        for player in players:
            if player in staying:
                fixed[len(seated)] = table_position
            seated.append(player)
    planned = schedule(
        [len(players) for players in tables.values()],
        max(0, event.rules.rounds - first + 1),
        event.seed + first,
        fixed=fixed,
        played=_earlier_rounds(event, first, seated),
    )
    steps: Steps = defaultdict(dict)
    for round_number, seating in enumerate(planned, first):
        for table, positions in zip(tables, seating):
            for position in positions:
                steps[round_number][seated[position]] = table
    forget(event, first)
    _save(event, steps)


def _fill(
    event: Event, rounds: list[int], start: dict[int, int], tables: Collection[int]
) -> None:
    """`start` says where people are now, and so how many each table should have."""
    players = list(event.playing)
    given = planned_seats(event, rounds[0]).filter(why=PlannedSeat.Why.ARRIVAL)
    own_tables = start | dict(given.values_list("player__number", "table_number"))
    fixed = {}
    for player in players:
        if player.stays_put and player.number in own_tables:
            fixed[player.number] = own_tables[player.number]
    usual_sizes = Counter(start.values())
    printed = routes(event)
    steps: Steps = {}
    for number in rounds:
        step = {each.number: printed[each.number].get(number) for each in players}
        steps[number] = fill_step(step, {t: usual_sizes[t] for t in tables}, fixed)
    _save(event, steps)


def _earlier_rounds(
    event: Event, first: int, seated: list[int]
) -> list[list[list[int]]]:
    """Who sat together, or is printed to, in each round before `first`."""
    earlier: Steps = defaultdict(dict)
    seats = Seat.objects.filter(round__event=event, round__number__lt=first)
    fields = "round__number", "player__number", "table__number"
    for round_number, player, table in seats.order_by("pk").values_list(*fields):
        earlier[round_number][player] = table
    for round_number in range(1, first):
        if not earlier[round_number]:
            earlier[round_number] = planned_tables(event, round_number)
    positions = {player: position for position, player in enumerate(seated)}
    rounds = []
    for step in earlier.values():
        together = defaultdict(list)
        for player, table in step.items():
            if player in positions:
                together[table].append(positions[player])
        rounds.append(list(together.values()))
    return rounds


def _save(event: Event, steps: Steps) -> None:
    ids = dict(event.players.values_list("number", "pk"))
    seats = []
    for round_number, step in steps.items():
        for player, table in step.items():
            move = Move(table, PlannedSeat.Why.ROUTE)
            seats.append(new_seat(event, round_number, ids[player], move))
    save_seats(seats)
