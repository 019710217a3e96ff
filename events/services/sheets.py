"""Saving a table's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random

from events.models import Event, Revision, Role, Score, Sheet, Table
from events.models.keys import new_key
from events.queries.rounds import free_to_move
from events.queries.tables import Sitting, sitting
from events.services import moves
from events.services.chairs import place_scores
from events.services.changes import changing, log, wake_phones
from scoring.errors import RuleError
from scoring.game import Entry
from scoring.rolloffs import RollOff, Settlement
from scoring.sheets import Verdict, judge


@dataclass(frozen=True)
class Submission:
    entries: Mapping[int, Entry]  # by player number
    base: int = 0  # the revision that the form was made from
    key: str = field(default_factory=new_key)
    confirmed: bool = False
    roll_offs: tuple[int, ...] = ()
    dice: Random | None = None  # given to have any other roll-offs rolled for the table
    moved_already: bool | None = None


@dataclass
class Question(Exception):
    """The sheet is possible, but one more answer is needed before it is saved."""

    doubt: str = ""
    roll_off: RollOff | None = None
    new_moves: Mapping[int, int] | None = None
    roll_offs: list[int] = field(default_factory=list)


class SavedSince(Exception):
    """The sheet has changed since the form was made."""


class RoundClosed(RuleError):
    pass


def save_sheet(event: Event, table: Table, round_number: int, sent: Submission, by: str) -> Sitting:
    with changing(event):
        round = event.rounds.filter(number=round_number).first()
        if round is None or round.is_planned:
            raise RoundClosed(f"Round {round_number} is not being played, so these scores were not saved.")
        at = sitting(round, table)
        if not at.seats:
            raise RoundClosed(f"Nobody is at this table in round {round_number}, so these scores were not saved.")
        sheet, _ = Sheet.objects.get_or_create(round=round, table=table)
        saves = list(sheet.revisions.order_by("number").values_list("key", "payload"))
        if _is_repeat(event, at, sent, saves):
            return at
        if at.is_in and not round.is_open and by != Role.ORGANISER:
            raise RoundClosed(
                f"Round {round_number} has closed and its saved scores stand. "
                "These were not saved: if they are right, tell the organiser."
            )
        if sent.base != len(saves):
            raise SavedSince
        verdict = judge(event.rules, at.sides, sent.entries, _names(event, at, sent))
        if verdict.doubt and not sent.confirmed:
            raise Question(doubt=verdict.doubt)
        settled = _settle(event, at, verdict, sent)
        payload = {"sides": at.sides, "entries": _entries(verdict), "roll_offs": settled.answers}
        revision = sheet.revisions.create(number=len(saves) + 1, key=sent.key, payload=payload, author=by)
        _write(event, at, verdict, revision)
        if settled.moves and settled.moves != at.moves:
            moves.store(at, settled.moves)
        wake_phones(event, [table.number])
        table.version += 1  # if others have changed it meanwhile this falls short, and the phone simply redraws
        return at


def _entries(verdict: Verdict) -> dict[str, dict[str, int]]:
    return {str(player): outcome.entry for player, outcome in verdict.outcomes.items()}


def _is_repeat(event: Event, at: Sitting, sent: Submission, saves: list[tuple[str, dict[str, object]]]) -> bool:
    """A retry of a save that landed, or a second phone that agrees with the first."""
    if not at.is_in or sent.base >= len(saves):
        return False
    try:
        entries = {str(player): event.rules.game.read(entry).entry for player, entry in sent.entries.items()}
    except RuleError:
        return False
    return any(payload["entries"] == entries for _, payload in [saves[-1], *(s for s in saves if s[0] == sent.key)])


def _names(event: Event, at: Sitting, sent: Submission) -> dict[int, str]:
    strangers = sent.entries.keys() - at.names.keys()
    return {**at.names, **{player.number: str(player) for player in event.players.filter(number__in=strangers)}}


def _settle(event: Event, at: Sitting, verdict: Verdict, sent: Submission) -> Settlement:
    if not at.round.is_open or at.round.number >= event.rules.rounds or sent.moved_already:
        return Settlement({}, [])
    settled = moves.decide(at, verdict.ranking, free_to_move(at.round), sent.roll_offs, sent.dice)
    if settled.pending:
        raise Question(roll_off=settled.pending, roll_offs=settled.answers)
    if at.moves and at.moves != settled.moves and sent.moved_already is None:
        raise Question(new_moves=settled.moves, roll_offs=settled.answers)
    return settled


def _write(event: Event, at: Sitting, verdict: Verdict, revision: Revision) -> None:
    before = _in_words(at)
    if at.scores:
        Score.objects.filter(pk__in=[score.pk for score in at.scores.values()]).delete()
    at.scores = {
        player.number: Score(
            event=event,
            round=at.round,
            player=player,
            revision=revision,
            entry=outcome.entry,
            points=outcome.points,
            tallies=outcome.tallies or None,
        )
        for player in at.players
        for outcome in [verdict.outcomes[player.number]]
    }
    Score.objects.bulk_create(place_scores(event.rules.game, at))
    action = f"{'Corrected' if before else 'Sent'} the scores of table {at.table.number}, round {at.round.number}"
    log(event, action, before, _in_words(at), revision.author)


def _in_words(at: Sitting) -> str:
    return ", ".join(f"{{{player}}} {score.points}" for player, score in at.scores.items())
