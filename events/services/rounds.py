"""Moving the night on, and back."""

import sqlite3
from collections.abc import Mapping
from random import Random

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone

from events.models import Event, Revision, Role, Round, Score, Sheet
from events.models.keys import new_key
from events.models.room import token
from events.queries.rounds import current_round, tables_out
from events.services import moves
from events.services.backups import make_backup
from events.services.changes import (
    OutOfDate,
    changing,
    expect_open_round,
    expect_round,
    log,
)
from events.services.events import set_state
from events.services.faults import BackupFailed, advice_for
from events.services.seating import seat_players
from scoring.errors import RuleError
from scoring.words import counted


class SheetsOwed(Exception):
    """The organiser must be told which tables are not in, and agree to go on."""


def start_event(event: Event) -> None:
    with changing(event):
        expect_round(event, 0)
        if not event.on_paper and not _is_seated(event):
            seat_players(event, rng=Random())
        _open(event, 1)


def next_round(
    event: Event, number: int, movers: Mapping[int, moves.Movers] | None = None
) -> None:
    """Close round `number` and seat the next.

    Give `movers`, even if it is empty, to go on with sheets owed.
    """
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
        set_state(event, finished=True, results_shown=False)
        _follow_the_night(event)
        event.prizes.update(revealed_at=None)
        log(event, "Finished the event")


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
        set_state(event, finished=False)
        _set_status(round, Round.Status.OPEN)
        log(event, "Undid the finish")


def undo_round(event: Event, number: int, scores: int) -> None:
    """Go back to before round `number`, losing as many `scores` as was agreed."""
    with changing(event):
        round = expect_open_round(event, number)
        _clear(event, round, scores, f"Undid the start of round {number}")
        _set_status(round, Round.Status.PLANNED)
        if number == 1:
            return
        previous = event.rounds.get(number=number - 1)
        newcomers = round.seats.exclude(player__in=previous.seats.values("player"))
        for player, table in newcomers.values_list("player", "table__number"):
            event.players.filter(pk=player).update(joins=table)
        round.seats.all().delete()
        _set_status(previous, Round.Status.OPEN)


def replay_round(event: Event, number: int, scores: int) -> None:
    """After a false call: the same seats, and no scores."""
    with changing(event):
        round = expect_open_round(event, number)
        _clear(event, round, scores, f"Replayed round {number}")


def table_scores(round: Round) -> QuerySet[Score]:
    """What undoing or replaying a round would clear. Cards' scores are not touched."""
    return round.scores.filter(revision__sheet__player=None)


def _is_seated(event: Event) -> bool:
    seated = event.playing.filter(seats__isnull=False)
    return event.playing.count() >= 2 and seated.exists()


def _open(event: Event, number: int) -> Round:
    round, _ = event.rounds.update_or_create(
        number=number,
        defaults={
            "status": Round.Status.OPEN,
            "movement": event.rules.movement,
            "started": timezone.now(),
        },
    )
    _follow_the_night(event)
    log(event, f"Started round {number}")
    return round


def _follow_the_night(event: Event) -> None:
    set_state(event, interval_ends=None, screen=Event.Screen.FOLLOW)


def _close(event: Event, round: Round, allow_owed: bool) -> None:
    if not allow_owed and not event.on_paper and tables_out(round):
        raise SheetsOwed
    _set_status(round, Round.Status.CLOSED)
    # A rehearsal plays on if its backup fails, since it has nothing to lose.
    transaction.on_commit(lambda: _back_up(event), robust=event.rehearsal)


def _back_up(event: Event) -> None:
    """After the commit, so that a backup that fails does not stop the room."""
    try:
        make_backup("rehearsal" if event.rehearsal else event.slug)
    except (OSError, sqlite3.Error) as error:
        usual_advice = "Check the backups folder, inside the data folder."
        raise BackupFailed(
            "The round is closed and its scores are saved, but the backup failed. "
            f"{advice_for(error) or usual_advice}"
        ) from None


def _set_status(round: Round, status: Round.Status) -> None:
    round.status = status
    round.save(update_fields=["status"])


def _clear(event: Event, round: Round, agreed: int, action: str) -> None:
    scores = table_scores(round)
    lost = list(scores.values_list("player__number", "points"))
    how_many = counted(len(lost), "score")
    if len(lost) != agreed:
        raise RuleError(
            f"Round {round.number} now has {how_many}. Nothing was changed."
        )
    in_words = ", ".join(f"{token(player)} {points}" for player, points in lost)
    log(event, f"{action}, clearing {how_many}", in_words)
    scores.delete()
    round.seats.update(moves_to=None)
    _save_empty_sheets(round)


def _save_empty_sheets(round: Round) -> None:
    """So that a phone which still holds the old scores asks before it sends them."""
    tables = set(round.seats.values_list("table", flat=True))
    sheets = [Sheet(round=round, table_id=table) for table in tables]
    Sheet.objects.bulk_create(sheets, ignore_conflicts=True)
    revisions = []
    latest_saves = round.sheets.values_list("pk").annotate(Max("revisions__number"))
    for sheet, latest in latest_saves:
        revision = Revision(
            sheet_id=sheet,
            number=(latest or 0) + 1,
            key=new_key(),
            payload={"entries": {}},
            author=Role.ORGANISER,
        )
        revisions.append(revision)
    Revision.objects.bulk_create(revisions)
