"""The host's actions: the count-in, the shout and notices. None changes a score."""

from typing import Any

from django.utils import timezone

from events.core.queries.facts import field_facts
from events.core.services.changes import changing, expect_open_round, log
from events.core.services.staleness import expect_as_shown
from events.models import Event, Player, Round, Table
from events.rounds.queries.progress import head_table
from events.setup.services.events import set_state
from scoring.errors import RuleError


def count_in(event: Event, number: int) -> None:
    """Start the big screen's "3, 2, 1, Go!" for a round, and end any interval."""
    with changing(event):
        round = expect_open_round(event, number)
        _update_round(round, go_at=timezone.now())
        set_state(event, screen=Event.Screen.FOLLOW, interval_ends=None)
        log(event, f"Counted in round {number}")


def record_shout(
    event: Event, number: int, player: Player | None = None, table: int | None = None
) -> None:
    """Record a round's shout, by a player, a table or nobody in particular.

    On paper, a game with no shout uses this to say that every table has finished.
    """
    with changing(event, player):
        round = expect_open_round(event, number)
        expect_as_shown(field_facts(round, "shouted_at"))
        has_shouts = event.rules.game.races
        if not has_shouts and (player or table or not event.on_paper):
            raise RuleError("Nobody shouts in this game.")
        shouter = player.number if player else None
        _update_round(
            round, shouted_at=timezone.now(), shouter=shouter, shout_table=table
        )
        set_state(event, screen=Event.Screen.FOLLOW, interval_ends=None)
        if player:
            log(event, f"{player.token} shouted in round {number}")
        elif table:
            log(event, f"Table {table} shouted in round {number}")
        elif has_shouts:
            log(event, f"Somebody shouted in round {number}")
        else:
            log(event, f"Every table finished round {number}")


def take_back_shout(event: Event, number: int) -> None:
    with changing(event):
        round = expect_open_round(event, number)
        expect_as_shown(field_facts(round, "shouted_at"))
        forget_shout(round)
        log(event, f"Took back a false call in round {number}")


def ring_bell(event: Event, table: Table, number: int, player: int | None) -> None:
    """Ring the bell for a player at the head table or, with none, take that back.

    A bell that the host has rung is left alone.
    """
    with changing(event):
        round = expect_open_round(event, number)
        if not event.rules.has_bell or table.number != head_table(round):
            raise RuleError("Only the head table rings the bell.")
        if player is None:
            if round.shouter and round.shout_table == table.number:
                take_back_shout(event, number)
        elif round.shouted_at is None:
            seat = round.seats.filter(table=table, player__number=player).first()
            record_shout(event, number, seat.player if seat else None, table.number)


def forget_shout(round: Round, **more: Any) -> None:
    """Clear a round's shout, and set any `more` of its fields.

    Sheets that have been sent so far no longer count as a shout, either.
    """
    nobody = {"shouted_at": None, "shouter": None, "shout_table": None}
    _update_round(round, false_call_at=timezone.now(), **nobody, **more)


def put_up_notice(event: Event, words: str) -> None:
    with changing(event):
        set_state(event, notice=words, screen=Event.Screen.NOTICE)
        log(event, "Put up a notice", after=words, personal=True)


def _update_round(round: Round, **fields: Any) -> None:
    for field, value in fields.items():
        setattr(round, field, value)
    round.save(update_fields=fields)
