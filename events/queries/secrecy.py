"""When the room must not know who is winning."""

from events.models import Event, Round
from events.queries.cards import cards_in
from events.queries.players import missing_cards
from events.queries.rounds import current_round, tables_out


def leaderboard_is_hidden(event: Event, round: Round | None) -> bool:
    """From the screen that follows the night, and so from its standings too."""
    if event.finished or (event.on_paper and cards_in(event).exists()):
        # Totals that appeared as the cards were typed in would give the winner away.
        return not results_are_out(event)
    if round is None:
        return False
    rounds_left = event.rules.rounds - round.number
    if rounds_left < event.hidden_rounds:
        return True
    is_all_over = not rounds_left and not event.on_paper and not tables_out(round)
    return is_all_over and event.prizes.exists()


def scores_are_secret(event: Event) -> bool:
    """Unless the host has put everyone's on the screen."""
    if event.screen == Event.Screen.LEADERS and not cards_are_coming_in(event):
        return False
    return leaderboard_is_hidden(event, current_round(event))


def cards_are_coming_in(event: Event) -> bool:
    return event.on_paper and cards_in(event).exists() and missing_cards(event).exists()


def results_are_out(event: Event) -> bool:
    if not event.finished:
        return False
    if event.results_shown:
        return True
    waiting_for_cards = event.on_paper and missing_cards(event).exists()
    return not event.prizes.exists() and not waiting_for_cards
