"""Naming the winners outright, on a paper night with no list of players."""

from collections.abc import Mapping

from events.core.services.changes import OutOfDate, changing
from events.core.services.staleness import own_changes
from events.core.typed_names import LONGEST_NAME
from events.models import Event, Player, Prize
from events.players.services.players import remove_player, update_player
from events.prizes.queries import box_name, names_typed, prize_results
from events.prizes.services import choose_winners
from events.scores.queries.cards import cards_in, has_no_list
from events.scores.queries.standings import leaderboard
from events.scores.services.cards import add_without_a_card
from events.setup.services.events import set_state
from scoring.errors import RuleError
from scoring.formats import listed

WINNERS = "winners"  # what the boxes' facts go under


def name_winners(event: Event, typed: Mapping[str, str], by: str) -> None:
    """Give each prize to those named in its box, with commas between any who share.

    An empty box leaves its prize to the cards.
    """
    with changing(event):
        if not has_no_list(event):
            raise OutOfDate("There is a list of players now, so type in their cards.")
        results = prize_results(event, leaderboard(event))
        prizes = {box_name(result.prize): result.prize for result in results}
        stored = names_typed(results)

        def describe(box: str) -> str:
            return f"{prizes[box]} is now “{stored[box]}”"

        sent = {box: text for box, text in typed.items() if box in stored}
        replaced = set()
        for box, text in own_changes(WINNERS, stored, sent, describe).items():
            replaced.update(prizes[box].chosen)
            _give(event, prizes[box], text, by)
        _forget_mistaken_names(event, replaced)


def _give(event: Event, prize: Prize, text: str, by: str) -> None:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if any(len(name) > LONGEST_NAME for name in names):
        message = f"A name can be up to {LONGEST_NAME} letters long."
        raise RuleError(message, box_name(prize))
    winners = [_find_or_add(event, prize, name, by).number for name in names]
    choose_winners(event, prize, list(dict.fromkeys(winners)), outright=True)
    # The results were shown without this winner, who must not go up unannounced.
    set_state(event, results_shown=False)


def _find_or_add(event: Event, prize: Prize, name: str, by: str) -> Player:
    alike = []
    for player in event.players.all():
        if str(player) == name:
            return player
        if player.name.casefold() == name.casefold():
            alike.append(player)
    if not alike:
        return add_without_a_card(event, name, by)
    if len(alike) > 1:
        choices = listed((f"“{player}”" for player in alike), "or")
        raise RuleError(f"Which one? Type {choices}.", box_name(prize))
    (player,) = alike
    if not cards_in(event).filter(owner=player).exists():
        update_player(event, player, by, name=name)  # its capitals have been corrected
    return player


def _forget_mistaken_names(event: Event, numbers: set[int]) -> None:
    """Remove any of these players who now have neither a card nor a prize."""
    for chosen, announced in event.prizes.values_list("chosen", "announced"):
        numbers = numbers - {*chosen, *announced}
    for player in event.players.filter(number__in=numbers, card__is_in=False):
        remove_player(event, player)
