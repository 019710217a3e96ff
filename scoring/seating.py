"""How many tables there are, who starts where, and the fewest moves that mend a lopsided room."""

from collections.abc import Collection, Mapping, Sequence
from math import ceil
from random import Random

from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.words import counted

Room = Mapping[int, Sequence[int]]  # table number -> its players


def table_sizes(players: int, seats: int, tables: int | None = None) -> list[int]:
    """Largest first. With no number given, as few tables as hold everyone."""
    if players < 2:
        raise RuleError("A drive needs at least two players.")
    if tables is None:
        tables = (
            1
            if (players, seats) == (5, 4)
            else min(ceil(players / seats), players // 2)
        )
    if not 1 <= tables <= players // 2:
        raise RuleError(
            f"{players} players can fill from 1 to {counted(players // 2, 'table')}.",
            "tables",
        )
    if players > tables * MOST_AT_A_TABLE:
        raise RuleError(
            f"{players} players need at least {ceil(players / MOST_AT_A_TABLE)} tables.",
            "tables",
        )
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def first_seating(
    players: Sequence[int],
    sizes: Mapping[int, int],
    groups: Sequence[Sequence[int]] = (),
    placed: Mapping[int, int] | None = None,
    rng: Random | None = None,
) -> dict[int, list[int]]:
    """Fill the tables in order, or at random. Each group shares a table, and `placed` players keep theirs."""
    room: dict[int, list[int]] = {table: [] for table in sizes}
    placed = {
        player: table for player, table in (placed or {}).items() if table in room
    }

    def spare(table: int) -> int:
        return sizes[table] - len(room[table])

    # Groups that have a table go first, then the largest, each to the emptiest table so that they spread out.
    for group in sorted(
        groups, key=lambda group: (placed.keys().isdisjoint(group), -len(group))
    ):
        kept = [placed[player] for player in group if player in placed]
        table = next(
            (table for table in kept if spare(table) >= len(group)), None
        ) or max(room, key=spare)
        if spare(table) < len(group):
            raise RuleError(
                f"A group of {len(group)} must stay together, and no table has room. "
                "Split the group, or set fewer tables."
            )
        room[table] += group
    grouped = {player for group in groups for player in group}
    others = [player for player in players if player not in grouped]
    if rng:
        rng.shuffle(others)
    queue = iter(others)
    return {
        table: room[table] + [next(queue) for _ in range(spare(table))]
        for table in room
    }


def emptiest(room: Room) -> int:
    """The table for one more player: the smallest that is in use, and the last of those."""
    return min(room, key=lambda table: (not room[table], len(room[table]), -table))


def with_room(room: Room) -> Room:
    """The tables that could take one more, if only on an extra chair."""
    return {
        table: players
        for table, players in room.items()
        if len(players) < MOST_AT_A_TABLE
    }


def is_lopsided(room: Room, seats: int) -> bool:
    """Whether someone is alone or squeezed in, and need not be."""
    sizes = [len(players) for players in room.values() if players]
    if sum(sizes) < 2:
        return False
    ideal = table_sizes(sum(sizes), seats)
    return min(sizes) == 1 or max(sizes) > max(seats, ideal[0])


def even_out(
    room: Room, seats: int, fixed: Collection[int] = (), tables: int | None = None
) -> dict[int, int]:
    """The fewest moves, as player -> table, to sizes that differ by at most one. Tables may open or empty."""
    players = sum(map(len, room.values()))
    if players < 2:
        return {}
    if tables:
        return _moves_to(room, table_sizes(players, seats, tables), fixed)
    fewest = len(table_sizes(players, seats))
    in_use = min(sum(map(bool, room.values())), players // 2)
    plans = [
        _moves_to(room, table_sizes(players, seats, count), fixed)
        for count in {fewest, max(fewest, in_use)}
    ]
    return min(plans, key=len)


def _moves_to(room: Room, sizes: list[int], fixed: Collection[int]) -> dict[int, int]:
    spare_numbers = (
        number
        for number in range(max(room) + 1, max(room) + 1 + len(sizes) - len(room))
    )
    room = {**room, **dict.fromkeys(spare_numbers, ())}
    stuck = {
        table: sum(player in fixed for player in players)
        for table, players in room.items()
    }
    kept = sorted(room, key=lambda table: (not stuck[table], -len(room[table]), table))[
        : len(sizes)
    ]
    target = dict(
        zip(
            sorted(kept, key=lambda table: (-len(room[table]), -stuck[table], table)),
            sizes,
        )
    )
    movers = [
        player
        for table, players in room.items()
        for player in [player for player in players if player not in fixed][
            max(0, target.get(table, 0) - stuck[table]) :
        ]
    ]
    gaps = [
        table for table, size in target.items() for _ in range(size - len(room[table]))
    ]
    return dict(zip(movers, gaps))


def ghost_note(players: int, usual: int, partners: bool) -> str:
    """What a short table is told. Without a ghost it gets more turns each, and so more points."""
    if partners and players in (2, 3, 5):
        return "Whoever has no partner also rolls for a ghost partner, and those rolls count."
    if players < usual:
        seat = (
            "the empty seat"
            if usual - players == 1
            else f"each of the {usual - players} empty seats"
        )
        return f"Ghost turn: roll for {seat} too, and ignore that roll."
    return ""
