"""Finding seats for people once the room has been seated."""

from itertools import count

from events.models import Event, Player, Role, Round
from events.queries.rounds import progress, room, seating_round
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
    if round is None or event.finished or event.on_paper or not (seated := room(round)):
        return
    has_seat = {number for table in seated.values() for number in table}
    newcomers = [player for player in players if player.number not in has_seat]
    busy = {
        table.number
        for table in progress(round)
        if table.is_in or not (at_once or round.is_planned)
    }
    chosen = _choose_tables(event, round, seated, newcomers, busy)
    open_tables(event, set(chosen.values()))
    later = {
        player: table
        for player, table in chosen.items()
        if table in busy or not (at_once or round.is_planned)
    }
    for player, table in later.items():
        event.players.filter(number=player).update(joins=table)
    move_players(
        event,
        round.number,
        {player: table for player, table in chosen.items() if player not in later},
        by,
    )


def join_group(event: Event, player: Player) -> None:
    """Bring a player to the rest of their group, swapping with someone there who is free to move."""
    round = seating_round(event)
    if round is None or event.finished:
        return
    seats = round.seats.filter(player__group__iexact=player.group).select_related(
        "table"
    )
    own, other = (
        seats.filter(player=player).first(),
        seats.exclude(player=player).first(),
    )
    if own and other and own.table != other.table:
        if free := [
            each for each in sitting(round, other.table).players if not each.stays_put
        ]:
            swap_players(event, round.number, player.number, free[-1].number)
        else:
            move_players(event, round.number, {player.number: other.table.number})


def _choose_tables(
    event: Event,
    round: Round,
    seated: dict[int, list[int]],
    newcomers: list[Player],
    busy: set[int],
) -> dict[int, int]:
    """Their group's table, then the one on their card, then any free seat, then a new table, then an extra chair."""
    seats, closed = (
        event.rules.seats,
        set(event.tables.filter(closed=True).values_list("number", flat=True)),
    )
    tables = {
        table: list(players) for table, players in seated.items() if table not in closed
    }
    waiting = event.playing.exclude(pk__in=[player.pk for player in newcomers])
    for number, joins in waiting.exclude(joins=None).values_list("number", "joins"):
        if joins and joins not in closed:
            tables.setdefault(joins, []).append(number)
    grouped = round.seats.exclude(player__group="").values_list(
        "player__group", "table__number"
    )
    homes, chosen = (
        {group.casefold(): table for group, table in grouped},
        dict[int, int](),
    )
    short = {
        table: players for table, players in tables.items() if len(players) < seats
    }
    unused = (
        number for number in count(1) if number not in tables and number not in seated
    )
    for player in newcomers:
        table = homes.get(player.group.casefold(), 0)
        if table not in tables or len(tables[table]) >= MOST_AT_A_TABLE:
            if (
                free := {
                    number: players
                    for number, players in short.items()
                    if number not in busy
                }
                or short
            ):
                table = (
                    player.joins
                    if player.joins and player.joins in free
                    else emptiest(free)
                )
            elif len(newcomers) - len(chosen) < min(seats, ENOUGH_FOR_A_TABLE) and (
                roomy := with_room(tables)
            ):
                table = emptiest(roomy)
            else:
                table = next(unused)
                tables[table] = short[table] = []
        tables[table].append(player.number)
        if len(tables[table]) == seats:
            del short[table]
        chosen[player.number] = table
        if player.group:
            homes[player.group.casefold()] = table
    return chosen
