"""Moving the night on, and back."""

import sqlite3
from collections.abc import Mapping, Sequence
from random import Random

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from events.models import Event, Revision, Role, Round, Score, Sheet
from events.models.keys import new_key
from events.queries.rounds import current_round, progress
from events.services import moves
from events.services.backups import make_backup
from events.services.changes import (
    OutOfDate,
    changing,
    expect_open_round,
    expect_round,
    log,
    wake_phones,
)
from events.services.database import advice_for
from events.services.events import update_event
from events.services.seating import seat_players
from scoring.errors import RuleError
from scoring.words import counted


class SheetsOwed(Exception):
    """The organiser must be told which tables are not in, and agree to go on without them."""


def start_event(event: Event) -> None:
    with changing(event):
        expect_round(event, 0)
        if not event.on_paper and (
            event.playing.count() < 2
            or not event.playing.filter(seats__isnull=False).exists()
        ):
            seat_players(event, rng=Random())
        _open(event, 1)


def next_round(
    event: Event, number: int, movers: Mapping[int, Sequence[int | None]] | None = None
) -> None:
    """Close round `number` and seat the next. Give `movers`, even if empty, to go on with sheets owed."""
    with changing(event):
        old = expect_open_round(event, number)
        if number >= event.rules.rounds:
            raise OutOfDate
        _close(event, old, allow_owed=movers is not None)
        new = _open(event, number + 1)
        if not event.on_paper:
            moves.complete(event, old, movers or {})
            moves.seat_next(event, old, new)


def finish_event(event: Event, number: int, allow_owed: bool = False) -> None:
    with changing(event):
        _close(event, expect_open_round(event, number), allow_owed)
        update_event(
            event,
            finished=True,
            results_shown=False,
            interval_ends=None,
            screen=Event.Screen.FOLLOW,
        )
        event.prizes.update(revealed_at=None)
        log(event, "Finished the event")
        wake_phones(event)


def finish_before(event: Event, number: int) -> None:
    """Finish without the open round, which was started but never played."""
    with changing(event):
        if number < 2:
            raise RuleError("No round has been played yet.")
        undo_round(event, number, scores=0)
        finish_event(event, number - 1, allow_owed=True)


def undo_finish(event: Event) -> None:
    with changing(event):
        round = current_round(event)
        if not event.finished or round is None:
            raise OutOfDate
        update_event(event, finished=False)
        _set_status(round, Round.Status.OPEN)
        log(event, "Undid the finish")
        wake_phones(event)


def undo_round(event: Event, number: int, scores: int) -> None:
    """Go back to before round `number` started. `scores` is how many the organiser agreed to lose."""
    with changing(event):
        round = expect_open_round(event, number)
        _clear(event, round, scores, f"Undid the start of round {number}")
        _set_status(round, Round.Status.PLANNED)
        if number > 1:
            previous = event.rounds.get(number=number - 1)
            for seat in round.seats.exclude(
                player__in=previous.seats.values("player")
            ).select_related("table"):
                event.players.filter(pk=seat.player_id).update(joins=seat.table.number)
            round.seats.all().delete()
            _set_status(previous, Round.Status.OPEN)


def replay_round(event: Event, number: int, scores: int) -> None:
    """After a false call: the same seats, and no scores."""
    with changing(event):
        _clear(
            event, expect_open_round(event, number), scores, f"Replayed round {number}"
        )


def table_scores(round: Round) -> QuerySet[Score]:
    """What undoing or replaying a round would clear. Scores from cards are not touched."""
    return round.scores.filter(revision__sheet__player=None)


def _open(event: Event, number: int) -> Round:
    details = {
        "status": Round.Status.OPEN,
        "movement": event.rules.movement,
        "started": timezone.now(),
    }
    round, _ = event.rounds.update_or_create(number=number, defaults=details)
    update_event(event, interval_ends=None, screen=Event.Screen.FOLLOW)
    log(event, f"Started round {number}")
    wake_phones(event)
    return round


def _close(event: Event, round: Round, allow_owed: bool) -> None:
    if (
        not allow_owed
        and not event.on_paper
        and not all(table.is_in for table in progress(round))
    ):
        raise SheetsOwed
    _set_status(round, Round.Status.CLOSED)
    # A rehearsal plays on if its backup fails, since it has nothing to lose.
    transaction.on_commit(lambda: _back_up(event), robust=event.rehearsal)


def _back_up(event: Event) -> None:
    """After the commit, so that a backup that fails does not stop the room."""
    try:
        make_backup("rehearsal" if event.rehearsal else event.slug)
    except (OSError, sqlite3.Error) as error:
        advice = (
            advice_for(error) or "Check the backups folder, inside the data folder."
        )
        raise RuleError(
            f"The round is closed and its scores are saved, but the backup failed. {advice}"
        ) from None


def _set_status(round: Round, status: Round.Status) -> None:
    round.status = status
    round.save(update_fields=["status"])


def _clear(event: Event, round: Round, agreed: int, action: str) -> None:
    scores = table_scores(round)
    if scores.count() != agreed:
        raise RuleError(
            f"Round {round.number} now has {counted(scores.count(), 'score')}. Nothing was changed."
        )
    lost = ", ".join(
        f"{{{player}}} {points}"
        for player, points in scores.values_list("player__number", "points")
    )
    log(event, f"{action}, clearing {counted(agreed, 'score')}", lost)
    scores.delete()
    round.seats.update(moves_to=None)
    # An empty revision on every sheet makes a phone that still holds the old round ask before it sends.
    tables = set(round.seats.values_list("table", flat=True))
    Sheet.objects.bulk_create(
        [Sheet(round=round, table_id=table) for table in tables], ignore_conflicts=True
    )
    Revision.objects.bulk_create(
        Revision(
            sheet_id=sheet,
            number=(latest or 0) + 1,
            key=new_key(),
            payload={"entries": {}},
            author=Role.ORGANISER,
        )
        for sheet, latest in round.sheets.values_list("pk").annotate(
            latest=Max("revisions__number")
        )
    )
    wake_phones(event)
