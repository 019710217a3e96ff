"""When a winner is known, and when the room may be told, for every page and PDF."""

from events.models import Event, Prize, Round
from events.players.queries.finding import missing_cards
from events.rounds.queries.progress import (
    current_round,
    owed_sheets,
    tables_out,
    winners_owed,
)
from events.scores.queries.cards import cards_in, has_unlisted_cards
from scoring.formats import listed
from scoring.words import counted


def still_to_come(event: Event) -> str:
    """Say what could still change the winners, such as "2 cards", if anything."""
    counts = {
        "card": missing_cards(event).count() if event.on_paper else 0,
        "sheet": len(owed_sheets(event)),
        "roll-off": len(winners_owed(event)),
    }
    return listed(counted(count, noun) for noun, count in counts.items() if count)


def scores_are_final(event: Event) -> bool:
    """Whether everything is in, or the host has shown the results without the rest."""
    if not event.finished:
        return False
    if event.results_shown:
        return True
    # If one card was not on the list, then the list cannot say that the last is in.
    may_be_more = has_unlisted_cards(event) and cards_in(event).exists()
    return not still_to_come(event) and not may_be_more


def winner_is_known(prize: Prize, is_final: bool) -> bool:
    """Whether a prize's winner may be named, given `scores_are_final`."""
    return is_final or bool(prize.announced) or prize.kind == "judged"


def results_are_out(event: Event) -> bool:
    """Whether the room has been told the results."""
    if not scores_are_final(event):
        return False
    # On paper only a person can say that the last card is in, as there may be spares.
    return event.results_shown or not (event.on_paper or event.prizes.exists())


def winner_is_kept_back(event: Event, round: Round | None) -> bool:
    """Whether the scores would give the winner away, whatever the host asks to show."""
    if event.finished or (event.on_paper and cards_in(event).exists()):
        return not results_are_out(event)
    if round is None or event.on_paper or round.number < event.rules.rounds:
        return False
    return not tables_out(round) and event.prizes.exists()


def leaderboard_is_hidden(event: Event, round: Round | None) -> bool:
    """Whether the screen leaves out the leaders as it follows the night."""
    if winner_is_kept_back(event, round):
        return True
    if round is None or event.finished:
        return False
    return event.rules.rounds - round.number < event.hidden_rounds


def scores_are_secret(event: Event) -> bool:
    """Whether the standings are closed. Putting them on the screen opens them."""
    round = current_round(event)
    if event.screen == Event.Screen.LEADERS:
        return winner_is_kept_back(event, round)
    return leaderboard_is_hidden(event, round)
