"""How many tables there are, who starts where, and how to even out a lopsided room."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from math import ceil
from random import Random

from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.language import gettext, ngettext
from scoring.words import counted

Room = Mapping[int, Sequence[int]]  # table number -> its players


def table_sizes(players: int, seats: int, tables: int | None = None) -> list[int]:
    """Return the size of each table, largest first.

    With no number of `tables`, there are as few as hold everyone.
    """
    if players < 2:
        raise RuleError("A drive needs at least two players.")
    if tables is None:
        tables = _fewest_tables(players, seats)

    most = _most_tables(players)
    if not 1 <= tables <= most:
        raise RuleError(
            f"{players} players can fill from 1 to {counted(most, 'table')}.", "tables"
        )
    needed = ceil(players / MOST_AT_A_TABLE)
    if tables < needed:
        raise RuleError(f"{players} players need at least {needed} tables.", "tables")

    size, left_over = divmod(players, tables)
    return [size + 1] * left_over + [size] * (tables - left_over)


def _fewest_tables(players: int, seats: int) -> int:
    if players == 5 and seats == 4:
        return 1  # an extra chair is better than tables of three and two
    return min(ceil(players / seats), _most_tables(players))


def _most_tables(players: int) -> int:
    """Return the most tables that leave nobody alone."""
    return players // 2


def first_seating(
    players: Sequence[int],
    sizes: Mapping[int, int],
    groups: Sequence[Sequence[int]] = (),
    placed: Mapping[int, int] | None = None,
    rng: Random | None = None,
) -> dict[int, list[int]]:
    """Return each table's players, filling the tables in order or at random.

    Each group shares a table: the one where a member is `placed`, if it has room.
    """
    room = _seat_groups(groups, sizes, placed or {})

    grouped = set(chain.from_iterable(groups))
    others = [player for player in players if player not in grouped]
    if rng:
        rng.shuffle(others)

    queue = iter(others)
    for table, seated in room.items():
        while len(seated) < sizes[table]:
            seated.append(next(queue))
    return room


def _seat_groups(
    groups: Sequence[Sequence[int]], sizes: Mapping[int, int], placed: Mapping[int, int]
) -> dict[int, list[int]]:
    """Return the room with only the groups in it."""
    room: dict[int, list[int]] = {table: [] for table in sizes}
    spare_seats = dict(sizes)
    placed = {player: table for player, table in placed.items() if table in room}

    for group in _in_seating_order(groups, placed):
        # Taking the roomiest table, not the first that fits, spreads the groups out.
        roomiest = max(spare_seats, key=lambda table: spare_seats[table])
        table = _own_table(group, placed, spare_seats) or roomiest
        if spare_seats[table] < len(group):
            raise RuleError(
                f"A group of {len(group)} must stay together, and no table has room. "
                "Split the group, or set fewer tables."
            )
        room[table].extend(group)
        spare_seats[table] -= len(group)
    return room


def _in_seating_order(
    groups: Sequence[Sequence[int]], placed: Mapping[int, int]
) -> list[Sequence[int]]:
    """Sort the groups: those that have a table first, and larger before smaller."""
    with_table = []
    without_table = []
    for group in sorted(groups, key=len, reverse=True):
        if any(player in placed for player in group):
            with_table.append(group)
        else:
            without_table.append(group)
    return with_table + without_table


def _own_table(
    group: Sequence[int], placed: Mapping[int, int], spare_seats: Mapping[int, int]
) -> int | None:
    """Return a table where a member is placed, if one has room for the whole group."""
    for player in group:
        table = placed.get(player)
        if table is not None and spare_seats[table] >= len(group):
            return table
    return None


def smallest(tables: Collection[int], sizes: Mapping[int, int]) -> int | None:
    """Return the table with the fewest players, or the highest numbered of those."""
    return min(tables, key=lambda table: (sizes[table], -table), default=None)


def _in_use(room: Room) -> Room:
    return {table: players for table, players in room.items() if players}


def is_lopsided(room: Room, seats: int) -> bool:
    """Whether someone is alone or squeezed in, and need not be."""
    sizes = [len(players) for players in room.values() if players]
    if sum(sizes) < 2:
        return False
    largest_needed = max(table_sizes(sum(sizes), seats))
    someone_alone = min(sizes) == 1
    someone_squeezed = max(sizes) > max(seats, largest_needed)
    return someone_alone or someone_squeezed


def even_out(
    room: Room, seats: int, fixed: Collection[int] = (), tables: int | None = None
) -> dict[int, int]:
    """Return the fewest moves, as player -> table, that make the tables even.

    Sizes then differ by at most one. Tables may open or empty. Players who are `fixed`
    never move.
    """
    players = sum(map(len, room.values()))
    if players < 2:
        return {}
    if tables:
        return _moves_to(room, table_sizes(players, seats, tables), fixed)

    # Keeping a spare table open can take fewer moves than emptying it.
    fewest = len(table_sizes(players, seats))
    could_stay_open = min(len(_in_use(room)), _most_tables(players))
    plans = []
    for count in {fewest, max(fewest, could_stay_open)}:
        sizes = table_sizes(players, seats, count)
        plans.append(_moves_to(room, sizes, fixed))
    return min(plans, key=len)


def _moves_to(room: Room, sizes: list[int], fixed: Collection[int]) -> dict[int, int]:
    """Return the moves that give the tables these sizes."""
    room = _with_new_tables(room, len(sizes))
    targets = _target_sizes(room, sizes, fixed)

    movers = []
    for table, players in room.items():
        movable = [player for player in players if player not in fixed]
        fixed_here = len(players) - len(movable)
        may_stay = max(0, targets.get(table, 0) - fixed_here)
        movers += movable[may_stay:]

    empty_seats = []
    for table, size in targets.items():
        short_by = size - len(room[table])
        empty_seats += [table] * short_by
    return dict(zip(movers, empty_seats))


def _with_new_tables(room: Room, tables: int) -> Room:
    """Return the room, with empty tables added at its end until it has enough."""
    enlarged = dict(room)
    number = max(room)
    while len(enlarged) < tables:
        number += 1
        enlarged[number] = ()
    return enlarged


def _target_sizes(
    room: Room, sizes: list[int], fixed: Collection[int]
) -> dict[int, int]:
    """Give each of the sizes, largest first, to a table. The other tables close."""
    fixed_count = {}
    for table, players in room.items():
        fixed_count[table] = len([player for player in players if player in fixed])

    def hardest_to_close(table: int) -> tuple[bool, int, int]:
        """Sort by having a fixed player, then most players, then lowest number."""
        can_close = fixed_count[table] == 0
        return can_close, -len(room[table]), table

    def fullest(table: int) -> tuple[int, int, int]:
        """Sort by most players, then most who are fixed, then lowest number."""
        return -len(room[table]), -fixed_count[table], table

    staying_open = sorted(room, key=hardest_to_close)[: len(sizes)]
    staying_open.sort(key=fullest)
    return dict(zip(staying_open, sizes))


def ghost_note(players: int, usual: int, partners: bool) -> str:
    """Return the note that tells a short table to roll for its empty seats.

    Without those "ghost" turns its players get more turns each, and so more points.
    """
    someone_plays_singly = players in (2, 3, 5)
    if partners and someone_plays_singly:
        return gettext(
            "Whoever has no partner also rolls for a ghost partner, "
            "and those rolls count."
        )
    empty_seats = usual - players
    if empty_seats > 0:
        return ngettext(
            "Ghost turn: roll for the empty seat too, and ignore that roll.",
            "Ghost turn: roll for each of the %(count)s empty seats too, "
            "and ignore that roll.",
            empty_seats,
        )
    return ""
