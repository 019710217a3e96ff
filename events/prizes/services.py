"""Adding prizes, deciding their winners, and revealing them on the big screen."""

from collections.abc import Iterable, Sequence

from django.utils import timezone

from events.core.queries.facts import dispute_facts, field_facts, reveal_facts
from events.core.services.changes import OutOfDate, RowWasRemoved, changing, log
from events.core.services.edits import escape_for_history, save_edits
from events.core.services.staleness import expect_as_shown
from events.models import Event, Prize
from events.models.room import token
from events.prizes.queries import (
    Result,
    disputed,
    prize_results,
    tied_for,
    winner_facts,
)
from events.scores.queries.cards import has_unlisted_cards
from events.scores.queries.standings import leaderboard
from events.scores.queries.teams import has_teams
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.prize_kinds import PLACES, TEAM, kinds_on_offer, usual_title

MOST_PRIZES = 30


def add_prize(event: Event, kind: str, title: str = "") -> None:
    with changing(event):
        prize = new_prize(event, kind, title)
        prize.save()
        log(event, "Added a prize", after=escape_for_history(prize))


def new_prize(event: Event, kind: str, title: str = "") -> Prize:
    """Return an unsaved prize, or refuse if the event cannot have one more like it."""
    offered = kinds_on_offer(event.rules, event.on_paper, has_teams(event))
    if kind not in offered:
        raise RuleError("Choose a prize from the list.", "kind")
    alike = event.prizes.filter(kind=kind).count()
    out_of_places = kind == "place" and alike >= len(PLACES)
    if out_of_places or event.prizes.count() >= MOST_PRIZES:
        raise RuleError(
            f"There can be up to {MOST_PRIZES} prizes, and {len(PLACES)} places.",
            "kind",
        )
    if alike and kind not in ("place", "judged"):
        raise RuleError("That prize is already on the list.", "kind")
    return Prize(
        event=event,
        kind=kind,
        title=title or usual_title(event.rules.game, kind, alike),
    )


def describe_prize(event: Event, prize: Prize, **details: str) -> None:
    with changing(event, prize):
        for edit in save_edits(event, prize, details):
            action = f"Changed “{escape_for_history(prize)}”: {edit.noun}"
            log(event, action, edit.before, edit.after, personal=True)


def remove_prize(event: Event, prize: Prize) -> None:
    with changing(event, prize):
        expect_as_shown(field_facts(prize, "chosen", "revealed_at"))
        check_removable(event, prize)
        log(event, "Removed a prize", escape_for_history(prize))
        prize.delete()


def check_removable(event: Event, prize: Prize) -> None:
    """Refuse to remove a place while there is a lower one."""
    lower_places = event.prizes.filter(kind="place", pk__gt=prize.pk)
    if prize.kind == "place" and lower_places.exists():
        raise RuleError("Remove the lower places first.")


def choose_winners(
    event: Event, prize: Prize, players: Sequence[int], outright: bool = False
) -> None:
    """Record who won a roll-off, who shares a prize, or whom the judges chose.

    The choice counts only while those players are in the running, unless it is made
    `outright`, as on a night with no list.
    """
    with changing(event, prize):
        expect_as_shown(field_facts(prize, "chosen"))
        action = f"Decided “{escape_for_history(prize)}”"
        log(
            event, action, _in_history(prize, prize.chosen), _in_history(prize, players)
        )
        board = leaderboard(event)
        in_dispute = [each.prize for each in disputed(prize_results(event, board))]
        is_change_of_mind = bool(prize.chosen) and set(prize.chosen) != set(players)
        if prize.announced and set(prize.announced) != set(players):
            _unannounce(prize)
        prize.chosen = list(players)
        prize.among = [] if outright else tied_for(event, board, prize)
        is_stale = players and not (outright or prize.among or prize.kind == "judged")
        if is_stale and has_unlisted_cards(event):
            raise OutOfDate  # the tie has gone, and this would pass for an outright win
        prize.save()
        if is_change_of_mind or outright:
            # Take back any announcement that depended on the old choice, such as a
            # second place that went to the loser of this roll-off.
            for result in disputed(prize_results(event, board)):
                if result.prize not in in_dispute:
                    _take_back(event, result.prize)


def settle_prize(event: Event, prize: Prize, players: Sequence[int]) -> None:
    """Choose an undecided prize's winners, for the host. Refuse if it is decided."""
    with changing(event, prize):
        results = prize_results(event, leaderboard(event))
        (result,) = [each for each in results if each.prize == prize]
        in_the_running = {player.number for player in result.undecided}
        if not event.finished or not players or not in_the_running >= set(players):
            raise OutOfDate
        choose_winners(event, prize, players)


def undo_decision(event: Event, prize: Prize) -> None:
    """Open a tie or a judged prize again, and take its winners off the big screen."""
    with changing(event, prize):
        if not event.finished or not prize.chosen:
            raise OutOfDate
        choose_winners(event, prize, [])
        _put_prizes_on_screen(event, results_shown=False)


def reveal_prize(event: Event, prize: int, shown: bool) -> None:
    """Show the prize with this id on the big screen, or take it off again."""
    with changing(event):
        expect_as_shown(reveal_facts(event))
        found = event.prizes.filter(pk=prize).first()
        if found is None:
            raise RowWasRemoved(Prize)
        if shown:
            (result,) = [
                each for each in _results_to_announce(event) if each.prize == found
            ]
            if not result.winners:
                raise RuleError(f"“{found}” has no winner yet.")
            _announce(result)
        else:
            _forget_announcement_unless_kept(found)
        if shown != (found.revealed_at is not None):
            found.revealed_at = timezone.now() if shown else None
            found.save(update_fields=["revealed_at"])
        _put_prizes_on_screen(event, results_shown=False)
        verb = "Revealed" if shown else "Went back before"
        log(event, f"{verb} “{escape_for_history(found)}”")


def show_results(event: Event, shown: bool) -> None:
    """Go on from the prizes to all the results, or back."""
    with changing(event):
        expect_as_shown(reveal_facts(event))
        if shown:
            for result in _results_to_announce(event):
                if result.winners:
                    _announce(result)
        elif event.results_shown:
            for prize in event.prizes.filter(revealed_at=None):
                _forget_announcement_unless_kept(prize)
        _put_prizes_on_screen(event, results_shown=shown)
        log(event, "Showed all the results" if shown else "Went back to the prizes")


def start_the_reveal_afresh(event: Event) -> None:
    """Forget what was announced. Ties and judged prizes stay as they were decided."""
    for prize in event.prizes.all():
        _unannounce(prize)
        prize.save()


def settle_disputes(event: Event, follow_scores: bool) -> None:
    """Settle the prizes whose announced winners no longer match the scores.

    Either change the winners to `follow_scores`, or keep those who were announced.
    """
    with changing(event):
        results = prize_results(event, leaderboard(event))
        expect_as_shown(dispute_facts(results))
        for result in results:
            if follow_scores and result.differs:
                _follow_the_scores(event, result)
            elif result.is_disputed:
                _keep_announcement(event, result)


def backfill_prize_decisions(event: Event) -> None:
    """Fill in ties and announcements, for an event stored before they were recorded."""
    board = leaderboard(event)
    for result in prize_results(event, board):
        prize = result.prize
        if prize.chosen and not prize.among:
            prize.among = tied_for(event, board, prize)
        was_shown = prize.revealed_at or (event.finished and event.results_shown)
        if was_shown and not prize.announced:
            prize.announced = [winner.number for winner in result.winners]
        prize.save()


def keep_places_below_shared_ones(event: Event) -> None:
    """Keep the announced winners of any places below a shared place.

    This is for events stored when two firsts were still followed by a second.
    """
    is_below_a_share = False
    for result in prize_results(event, leaderboard(event)):
        if result.prize.kind != "place":
            continue
        if is_below_a_share and result.is_disputed:
            _announce(result)
        is_below_a_share = is_below_a_share or len(result.winners) > 1


def _results_to_announce(event: Event) -> list[Result]:
    """Return the results, or refuse if they are disputed or the page showed others."""
    results = prize_results(event, leaderboard(event))
    expect_as_shown(winner_facts(results))
    if any(result.is_disputed for result in results):
        raise RuleError("First say whether the winners that you announced still stand.")
    return results


def _announce(result: Result) -> None:
    prize = result.prize
    prize.announced = [winner.number for winner in result.winners]
    # The winners may differ from the scores because another prize was kept as
    # announced. Count this one as kept too, so that it is not disputed.
    is_rightful = set(result.winners) == set(result.rightful)
    prize.kept_against = None if is_rightful else result.contenders
    prize.save()


def _follow_the_scores(event: Event, result: Result) -> None:
    prize = result.prize
    before = _in_history(prize, prize.announced)
    prize.announced = [winner.number for winner in result.rightful]
    prize.kept_against = None
    if not prize.announced:
        _unannounce(prize)
    prize.save()
    action = f"Changed the winner of “{escape_for_history(prize)}”"
    log(event, action, before, _in_history(prize, prize.announced))


def _keep_announcement(event: Event, result: Result) -> None:
    prize = result.prize
    prize.kept_against = result.contenders
    prize.save()
    action = f"Kept the announced winner of “{escape_for_history(prize)}”"
    log(event, action, after=_in_history(prize, prize.announced))


def _take_back(event: Event, prize: Prize) -> None:
    action = f"Took back the winner of “{escape_for_history(prize)}”"
    log(event, action, _in_history(prize, prize.announced))
    _unannounce(prize)
    prize.save()
    _put_prizes_on_screen(event, results_shown=False)


def _forget_announcement_unless_kept(prize: Prize) -> None:
    """Forget a prize's announcement, unless it was kept against the scores."""
    if prize.kept_against is None:
        prize.announced = []
        prize.save(update_fields=["announced"])


def _unannounce(prize: Prize) -> None:
    prize.announced = []
    prize.kept_against = None
    prize.revealed_at = None


def _in_history(prize: Prize, players: Iterable[int]) -> str:
    if prize.kind == TEAM:
        return listed(f"{token(number)}'s team" for number in players)
    return listed(token(number) for number in players)


def _put_prizes_on_screen(event: Event, results_shown: bool) -> None:
    event.screen = Event.Screen.FOLLOW
    event.results_shown = results_shown
    event.save(update_fields=["screen", "results_shown"])
