"""Opening and closing tables, replacing their codes, and noting their phones' polls."""

from contextlib import suppress
from itertools import count

from django.db import OperationalError
from django.utils import timezone

from events.core.queries.facts import code_facts, room_facts
from events.core.services.changes import OutOfDate, changing, log
from events.core.services.locks import one_writer
from events.core.services.staleness import expect_as_shown
from events.models import Event, Round, Table
from events.models.keys import new_code, new_key
from events.models.room import HEARD_EVERY
from events.rounds.queries.progress import open_table_numbers, room, tables_in
from events.seating.queries.plan import outlook
from events.seating.services.chairs import open_tables
from events.seating.services.replanning import rearranging
from events.seating.services.room import move_players, round_to_change
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.outlook import share_out

# How often a table's poll is recorded. Phones poll too often to record them all.


def add_table(event: Event, round_number: int) -> None:
    """Open a table with the lowest free number, unless an empty one is already open."""
    with rearranging(event):
        in_use = room(round_to_change(event, round_number))
        opened = set(open_table_numbers(event))
        if opened - in_use.keys():
            return
        number = next(number for number in count(1) if number not in opened)
        open_tables(event, [number])
        log(event, f"Added table {number}")


def close_table(event: Event, round_number: int, number: int) -> None:
    """Close a table, and send its players to the emptiest ones.

    They go at once if both tables are still playing, and otherwise next round.
    """
    with rearranging(event):
        round = round_to_change(event, round_number)
        expect_as_shown(room_facts(event))
        if not event.tables.filter(number=number, closed=False).update(closed=True):
            raise OutOfDate
        seated = room(round)
        leaving = seated.get(number, [])
        others = {table: seated.get(table, []) for table in open_table_numbers(event)}
        spare_chairs = sum(MOST_AT_A_TABLE - len(each) for each in others.values())
        if spare_chairs < max(1, len(leaving)):
            raise RuleError("The other tables do not have room. Add a table first.")
        log(event, f"Closed table {number}")
        move_players(event, round_number, _moves_at_once(event, round, leaving, others))


def replace_code(event: Event, table: Table) -> None:
    with changing(event, table):
        expect_as_shown(code_facts([table]))
        while Table.objects.filter(code=table.code).exists():
            table.code = new_code()
        table.key = new_key()
        table.last_heard = None
        table.save(update_fields=["code", "key", "last_heard"])
        log(event, f"Replaced the code of table {table.number}")


def note_heard_from(table: Table) -> None:
    """Record that a table's phone is connected."""
    now = timezone.now()
    if table.last_heard and now - table.last_heard <= HEARD_EVERY:
        return
    # A full disk must not stop a phone from showing its table.
    with suppress(OperationalError), one_writer():
        Table.objects.filter(pk=table.pk).update(last_heard=now)


def _moves_at_once(
    event: Event, round: Round, leaving: list[int], others: dict[int, list[int]]
) -> dict[int, int]:
    """Return tables for a closing table's players to go to now: for all, or none.

    The table plays on if it has a score, still waits for the score of someone who has
    left, or has more players than the tables still playing can take.
    """
    room_now = outlook(event, round)
    has_scores = round.scores.filter(player__number__in=leaving).exists()
    if has_scores or not set(leaving) <= set(room_now.playing):
        return {}
    done = tables_in(round)
    sizes = {table: len(each) for table, each in others.items() if table not in done}
    moves = share_out(leaving, sizes, room_now.staying)
    return moves if len(moves) == len(leaving) else {}
