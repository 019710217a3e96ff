"""Saving a table's sheet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from django.db.models import Q

from events.core.services.changes import changing, log
from events.models import Event, Revision, Role, Score, Sheet, Table
from events.models.keys import new_key
from events.models.room import token
from events.rounds.queries.progress import head_table
from events.rounds.queries.sql import round_by_number
from events.scores.queries.cards import cards_in, check_cards_allow, check_total_allows
from events.scores.queries.tables import Sitting, result_in_words, sitting
from events.seating.queries.plan import has_next_round
from events.seating.services import moves
from events.seating.services.chairs import place_scores
from events.seating.services.replanning import replan
from events.setup.services.events import set_state
from scoring.errors import RuleError
from scoring.game import Entry, Game
from scoring.language import (
    ENGLISH,
    gettext,
    speaking,
)
from scoring.rolloffs import Ranking, RollOff, Settlement, Side, settle_winner
from scoring.sheets import Verdict, judge

MOST_CORRECTIONS = 100


@dataclass(frozen=True)
class Submission:
    """A table's sheet as it was sent, with the answers to any questions."""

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
    held: list[tuple[RollOff, Side]] = field(default_factory=list)  # and their winners


class SavedSince(Exception):
    """The sheet has changed since the form was made."""


class RoundClosed(RuleError):
    pass


def save_sheet(
    event: Event, table: Table, round_number: int, sent: Submission, by: str
) -> Sitting:
    """Judge and store a table's scores, and decide where its players go next.

    Raises Question if an answer is needed first, SavedSince if the form was out of
    date, and RuleError if the sheet is refused. Nothing is saved then.
    """
    with changing(event, only=table):
        at = _sitting_to_score(event, table, round_number)
        if _is_repeat(event, at, sent):
            return at
        if at.is_in and not at.round.is_open and by != Role.ORGANISER:
            raise RoundClosed(
                gettext(
                    "Round %(round)s has closed and its saved scores stand. "
                    "These were not saved: if they are right, tell the organiser.",
                    round=round_number,
                )
            )
        if sent.base != at.revision:
            raise SavedSince
        if at.revision > MOST_CORRECTIONS:
            raise RuleError(
                gettext(
                    "These scores have been corrected %(most)s times, which is "
                    "the limit. The organiser can still set any of them under Players.",
                    most=MOST_CORRECTIONS,
                )
            )
        rules = event.rules.in_round(round_number)
        names = _names(event, at, sent)
        rings_the_bell = rules.has_bell and table.number == head_table(at.round)
        verdict = judge(rules, at.sides, sent.entries, names, rings_the_bell)
        if event.on_paper:
            for player in at.players:
                points = verdict.outcomes[player.number].points
                check_total_allows(event, player, round_number, points)
        if not sent.confirmed and (doubt := _doubt(event, at, verdict)):
            raise Question(doubt=doubt, roll_offs=list(sent.roll_offs))
        ranking, for_the_win = _find_winner(rules.game, verdict, sent)
        decision = _decide(event, at, ranking, for_the_win, sent)
        revision = _add_revision(at, verdict, decision.settlement, sent.key, by)
        was_in, old_result = at.is_in, at.result
        _replace_scores(event, at, verdict, revision, winners=ranking[0][0])
        check_cards_allow(event, at.players)
        if was_in and not at.round.is_open and at.result != old_result:
            moves.mark_as_guesses(event, at)
        if not was_in and event.results_shown:
            # The results were shown without this sheet, which must not go up unseen.
            set_state(event, results_shown=False)
        moves.save_moves(event, at, decision.moves)
        if sent.moved_already and _moves_people(event, at):
            moves.accept_guesses(event, at)
        is_left_untold = _moves_people(event, at) and not at.is_told
        if is_left_untold or decision.upsets_others:
            replan(event)
            return sitting(at.round, table)
        return at


def _sitting_to_score(event: Event, table: Table, round_number: int) -> Sitting:
    round = round_by_number(event, round_number)
    if round is None or round.is_planned:
        raise RoundClosed(
            gettext(
                "Round %(round)s is not being played, so these scores were not saved.",
                round=round_number,
            )
        )
    at = sitting(round, table)
    if not at.seats:
        raise RoundClosed(
            gettext(
                "Nobody is at this table in round %(round)s, "
                "so these scores were not saved.",
                round=round_number,
            )
        )
    return at


def _is_repeat(event: Event, at: Sitting, sent: Submission) -> bool:
    """Whether this retries a save that landed, or agrees with another phone's."""
    if not at.is_in or sent.base >= at.revision:
        return False
    game = event.rules.in_round(at.round.number).game
    entries = {}
    for player, entry in sent.entries.items():
        try:
            entries[str(player)] = game.read(entry).entry
        except RuleError:
            return False
    saves = Revision.objects.filter(sheet__round=at.round, sheet__table=at.table)
    own_or_latest = saves.filter(Q(key=sent.key) | Q(number=at.revision))
    return any(save.payload["entries"] == entries for save in own_or_latest)


def _names(event: Event, at: Sitting, sent: Submission) -> dict[int, str]:
    """Name those at the table, and anyone on the sheet who has since been moved."""
    names = at.names
    if strangers := sent.entries.keys() - names.keys():
        for player in event.players.filter(number__in=strangers):
            names[player.number] = str(player)
    return names


def _doubt(event: Event, at: Sitting, verdict: Verdict) -> str:
    """Return a question about an unusual sheet, or a score that its form hid."""
    changes = []
    for player, points in _unseen_points(event, at).items():
        new = verdict.outcomes[player].points
        facts = {"name": at.names[player], "old": points, "new": new}
        if points is None:
            changes.append(
                gettext("%(name)s would share their partner's %(new)s.", **facts)
            )
        elif new != points:
            changes.append(gettext("%(name)s's %(old)s would become %(new)s.", **facts))
    if not changes:
        return verdict.doubt
    return " ".join([*changes, verdict.doubt or gettext("Is that right?")])


def _unseen_points(event: Event, at: Sitting) -> dict[int, int | None]:
    """Return points that the form hid: partners' that differ, and those on cards."""
    unseen = {}
    for side in at.sides:
        if len({at.points.get(player) for player in side}) > 1:
            unseen.update({player: at.points.get(player) for player in side})
    if event.on_paper:
        unscored = [player for player in at.players if player.number not in at.scores]
        cards = cards_in(event).filter(owner__in=unscored)
        for owner, rounds in cards.values_list("owner__number", "rounds"):
            if str(at.round.number) in rounds:
                unseen[owner] = rounds[str(at.round.number)]
    return unseen


def _moves_people(event: Event, at: Sitting) -> bool:
    return at.round.is_open and has_next_round(event, at.round)


def _find_winner(
    game: Game, verdict: Verdict, sent: Submission
) -> tuple[Ranking, Settlement]:
    """Break a tie for first place if the game has no draws, whether or not any move."""
    if game.has_draws:
        return verdict.ranking, Settlement({}, [])
    ranking, settled = settle_winner(verdict.ranking, sent.roll_offs, sent.dice)
    if settled.pending:
        raise Question(roll_off=settled.pending)
    return ranking, settled


def _decide(
    event: Event,
    at: Sitting,
    ranking: Ranking,
    for_the_win: Settlement,
    sent: Submission,
) -> moves.Decision:
    """Decide who goes where. It is empty if these scores move nobody."""
    if not _moves_people(event, at):
        return moves.Decision(for_the_win, {})
    answers = sent.roll_offs[len(for_the_win.answers) :]
    keep_told = bool(sent.moved_already)
    decision = moves.decide_moves(event, at, ranking, answers, sent.dice, keep_told)
    settled = for_the_win.then(decision.settlement)
    if settled.pending:
        raise Question(
            roll_off=settled.pending, roll_offs=settled.answers, held=settled.held
        )
    told = at.moves
    tables = {player: move.table for player, move in decision.moves.items()}
    changes_a_move = any(told.get(p, table) != table for p, table in tables.items())
    if changes_a_move and sent.moved_already is None:
        raise Question(new_moves=tables, roll_offs=settled.answers)
    return replace(decision, settlement=settled)


def _add_revision(
    at: Sitting, verdict: Verdict, settled: Settlement, key: str, by: str
) -> Revision:
    if at.revision:
        sheet = Sheet.objects.get(round=at.round, table=at.table)
    else:
        sheet = Sheet.objects.create(round=at.round, table=at.table)
    outcomes = verdict.outcomes.items()
    payload = {
        "sides": at.sides,
        "entries": {str(player): outcome.entry for player, outcome in outcomes},
        "roll_offs": settled.answers,
    }
    return Revision.objects.create(
        sheet=sheet, number=at.revision + 1, key=key, payload=payload, author=by
    )


def _replace_scores(
    event: Event, at: Sitting, verdict: Verdict, revision: Revision, winners: Side
) -> None:
    before = _in_words(event, at)
    if at.scores:
        Score.objects.filter(pk__in=[score.pk for score in at.scores.values()]).delete()
    at.scores = {}
    for player in at.players:
        outcome = verdict.outcomes[player.number]
        at.scores[player.number] = Score(
            event_id=event.pk,
            round_id=at.round.pk,
            player_id=player.pk,
            revision_id=revision.pk,
            entry=outcome.entry,
            points=outcome.points,
            tallies=outcome.tallies or None,
        )
    Score.objects.bulk_create(place_scores(event.rules.game, at, winners))
    verb = "Corrected" if before else "Sent"
    action = f"{verb} the scores of table {at.table.number}, round {at.round.number}"
    log(event, action, before, _in_words(event, at), revision.author)


def _in_words(event: Event, at: Sitting) -> str:
    results = []
    for player, score in at.scores.items():
        with speaking(ENGLISH):  # the history is the organiser's
            result = result_in_words(event.rules.game, score.points, score.entry)
        results.append(f"{token(player)} {result}")
    return ", ".join(results)
