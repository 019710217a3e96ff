"""Finding seats for people once the room has been seated."""

from itertools import count

from events.models import Event, Player, Role, Round
from events.queries.rounds import room, seating_round, tables_in
from events.queries.tables import sitting
from events.services.chairs import open_tables
from events.services.seating import move_players, swap_players
from scoring.game import MOST_AT_A_TABLE
from scoring.seating import emptiest, with_room

ENOUGH_FOR_A_TABLE = 3


def find_seats(
    event: Event, players: list[Player], at_once: bool = True, by: str = Role.ORGANISER
) -> None:
    """Now if their table is still playing, and otherwise from the next round."""
    round = seating_round(event)
    if round is None or event.finished or event.on_paper:
        return
    seated = room(round)
    if not seated:
        return
    has_seat = {number for table in seated.values() for number in table}
    newcomers = [player for player in players if player.number not in has_seat]
    if not newcomers:
        return
    must_wait = not at_once and not round.is_planned
    busy = set(seated) if must_wait else tables_in(round)
    chosen = _Chooser(event, round, seated, newcomers, busy).choose_tables()
    open_tables(event, set(chosen.values()))
    seated_now = {}
    for player, table in chosen.items():
        if must_wait or table in busy:
            event.players.filter(number=player).update(joins=table)
        else:
            seated_now[player] = table
    move_players(event, round.number, seated_now, by)


def join_group(event: Event, player: Player) -> None:
    """Bring a player to their group, swapping with someone there who can move."""
    round = seating_round(event)
    if round is None or event.finished:
        return
    seats = round.seats.filter(player__group__iexact=player.group)
    own = seats.filter(player=player).first()
    other = seats.exclude(player=player).first()
    if own is None or other is None or own.table_id == other.table_id:
        return
    if free := sitting(round, other.table).free_players:
        swap_players(event, round.number, player.number, free[-1].number)
    else:
        move_players(event, round.number, {player.number: other.table.number})


class _Chooser:
    """Picks a table for each newcomer in turn, counting those already given one."""

    def __init__(
        self,
        event: Event,
        round: Round,
        seated: dict[int, list[int]],
        newcomers: list[Player],
        busy: set[int],
    ) -> None:
        self.seats = event.rules.seats
        self.newcomers = newcomers
        self.busy = busy
        self.tables = _expected_at_tables(event, seated, newcomers)
        self.short = {
            table: players
            for table, players in self.tables.items()
            if len(players) < self.seats
        }
        taken = {*self.tables, *seated}
        self.unused = (number for number in count(1) if number not in taken)
        in_groups = round.seats.exclude(player__group="")
        self.group_tables = {
            group.casefold(): table
            for group, table in in_groups.values_list("player__group", "table__number")
        }

    def choose_tables(self) -> dict[int, int]:
        """Player number -> table number."""
        chosen: dict[int, int] = {}
        for player in self.newcomers:
            still_to_seat = len(self.newcomers) - len(chosen)
            table = (
                self._with_their_group(player)
                or self._free_seat(player)
                or self._extra_chair(still_to_seat)
                or self._new_table()
            )
            self._sit(player, table)
            chosen[player.number] = table
        return chosen

    def _with_their_group(self, player: Player) -> int | None:
        table = self.group_tables.get(player.group.casefold())
        if table in self.tables and len(self.tables[table]) < MOST_AT_A_TABLE:
            return table
        return None

    def _free_seat(self, player: Player) -> int | None:
        """At the table on their card if it can be, and at one that is still playing."""
        playing = {
            table: players
            for table, players in self.short.items()
            if table not in self.busy
        }
        free = playing or self.short
        if player.joins in free:
            return player.joins
        return emptiest(free) if free else None

    def _extra_chair(self, still_to_seat: int) -> int | None:
        """Only if too few are left to make a table of their own."""
        if still_to_seat >= min(self.seats, ENOUGH_FOR_A_TABLE):
            return None
        roomy = with_room(self.tables)
        return emptiest(roomy) if roomy else None

    def _new_table(self) -> int:
        table = next(self.unused)
        self.tables[table] = self.short[table] = []
        return table

    def _sit(self, player: Player, table: int) -> None:
        self.tables[table].append(player.number)
        if len(self.tables[table]) == self.seats:
            del self.short[table]
        if player.group:
            self.group_tables[player.group.casefold()] = table


def _expected_at_tables(
    event: Event, seated: dict[int, list[int]], newcomers: list[Player]
) -> dict[int, list[int]]:
    """The players at each open table, with those who are waiting to join it."""
    closed = set(event.tables.filter(closed=True).values_list("number", flat=True))
    tables = {
        table: list(players) for table, players in seated.items() if table not in closed
    }
    others = event.playing.exclude(pk__in=[player.pk for player in newcomers])
    for number, joins in others.exclude(joins=None).values_list("number", "joins"):
        if joins and joins not in closed:
            tables.setdefault(joins, []).append(number)
    return tables
