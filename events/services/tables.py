"""Opening and closing tables, and their codes."""

from contextlib import suppress
from datetime import timedelta

from django.db import OperationalError
from django.utils import timezone

from events.models import Event, Table
from events.models.keys import new_code, new_key
from events.queries.rounds import room, tables_in
from events.services.chairs import open_tables
from events.services.changes import OutOfDate, changing, log, wake_phones, writing
from events.services.seating import move_players, round_to_change
from scoring.errors import RuleError
from scoring.game import MOST_AT_A_TABLE
from scoring.seating import emptiest

HEARD_EVERY = timedelta(
    minutes=1
)  # polls are far more frequent than is worth writing down


def add_table(event: Event, round_number: int) -> None:
    """Open one more table, with the lowest free number, unless an empty one is open already."""
    with changing(event):
        in_use = room(round_to_change(event, round_number))
        opened = set(event.tables.filter(closed=False).values_list("number", flat=True))
        if opened <= in_use.keys():
            number = min(set(range(1, len(opened) + 2)) - opened)
            open_tables(event, [number])
            log(event, f"Added table {number}")


def close_table(event: Event, round_number: int, number: int) -> None:
    """Its players go to the emptiest tables: now if both are still playing, and otherwise next round."""
    with changing(event):
        round = round_to_change(event, round_number)
        if not event.tables.filter(number=number, closed=False).update(closed=True):
            raise OutOfDate
        seated = room(round)
        others = {
            n: seated.get(n, [])
            for n in event.tables.filter(closed=False).values_list("number", flat=True)
        }
        if sum(MOST_AT_A_TABLE - len(players) for players in others.values()) < max(
            1, len(seated.get(number, []))
        ):
            raise RuleError("The other tables do not have room. Add a table first.")
        done = tables_in(round)
        playing = {
            table: players for table, players in others.items() if table not in done
        }
        moves = {}
        for player in seated.get(number, []) if playing and number not in done else []:
            moves[player] = emptiest(playing)
            playing[moves[player]].append(player)
        log(event, f"Closed table {number}")
        move_players(event, round_number, moves)
        wake_phones(event, [number])


def replace_code(event: Event, table: Table) -> None:
    with changing(event):
        while Table.objects.filter(code=table.code).exists():
            table.code = new_code()
        table.key, table.last_heard = new_key(), None
        table.save(update_fields=["code", "key", "last_heard"])
        log(event, f"Replaced the code of table {table.number}")


def note_heard_from(table: Table) -> None:
    now = timezone.now()
    if table.last_heard is None or now - table.last_heard > HEARD_EVERY:
        with (
            suppress(OperationalError),
            writing(),
        ):  # a full disk must not stop a phone from showing its table
            Table.objects.filter(pk=table.pk).update(last_heard=now)
