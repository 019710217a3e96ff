"""Adding, changing and withdrawing players."""

from collections.abc import Sequence
from typing import Any

from events.bookings.services.cancelling import cancel
from events.bookings.services.lines import book, follow_age
from events.core.services.changes import OutOfDate, log
from events.core.services.edits import save_edits
from events.models import Event, Player, Role
from events.players.queries.finding import have_played
from events.players.services.namesakes import mark_namesakes
from events.players.services.sharing import card_holder, follow_name
from events.players.services.teams import keeping_team_prizes
from events.rounds.queries.progress import seating_round
from events.seating.services import routes
from events.seating.services.arrivals import find_seats, join_group
from events.seating.services.replanning import rearranging
from events.seating.services.room import unseat
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.rules import MOST_PLAYERS
from scoring.words import counted

_MOST_NAMED = 8  # in one line of the history
_PERSONAL_FIELDS = {"name", "notes", "group", "team"}


def add_players(
    event: Event,
    players: Sequence[Player],
    at_once: bool = True,
    by: str = Role.ORGANISER,
) -> list[Player]:
    """Number and save new players, all or none, and seat them if the room is seated."""
    with rearranging(event):
        last_taken = max(event.last_player_number, event.last_spare_number)
        for number, player in enumerate(players, last_taken + 1):
            player.number = event.last_player_number = number
        event.save(update_fields=["last_player_number"])
        added = _save_new(event, players, by)
        playing = [player for player in added if player.is_playing]
        find_seats(event, playing, at_once, by)
        return added


def add_with_number(event: Event, player: Player, number: int, by: str) -> None:
    """Add the holder of a spare card, under its number, which must not be in use."""
    with rearranging(event):
        player.number = number
        _save_new(event, [player], by)


def update_player(
    event: Event, player: Player, by: str = Role.ORGANISER, **details: Any
) -> None:
    with rearranging(event, player), keeping_team_prizes(event):
        old_group = player.group
        stayed_put = player.stays_put
        for edit in save_edits(event, player, details):
            action = f"Changed {player.token}: {edit.noun}"
            personal = edit.field in _PERSONAL_FIELDS
            log(event, action, edit.before, edit.after, by, personal)
            if edit.field == "age_group":
                follow_age(event, player, by)
            if edit.field == "name" and player.shares_with:
                follow_name(event, player)
        mark_namesakes(event)
        if player.group and player.group != old_group:
            join_group(event, player)
        round = seating_round(event)
        if player.stays_put != stayed_put and round and round.is_planned:
            routes.plan(event, round, first=2)


def withdraw_player(
    event: Event, player: Player, may_have_played: bool = False
) -> None:
    """Mark a player as having left.

    They keep their scores, and their next seat in case they come back. They keep their
    seat in this round too, if they scored or `may_have_played` in it.
    """
    with rearranging(event, player):
        if not player.is_playing:
            return
        player.status = Player.Status.LEFT
        player.save(update_fields=["status"])
        round = seating_round(event)
        if round and not event.finished and (round.is_planned or not may_have_played):
            unseat(event, round, player)
        log(event, f"{player.token} left")


def withdraw_players(event: Event, players: Sequence[Player]) -> None:
    """Mark players as having left. The desk then asks if they played this round."""
    with rearranging(event):
        for player in players:
            withdraw_player(event, card_holder(player), may_have_played=True)


def stop_waiting_for_card(event: Event, player: Player, by: str, came: bool) -> None:
    """Go on without a player's paper card. It can still be typed in."""
    with rearranging(event, player):
        if not event.on_paper:
            raise OutOfDate
        if not player.is_playing:
            return
        player.no_card = came
        if not came:
            has_scores = player.scores.exists()
            player.status = Player.Status.LEFT if has_scores else Player.Status.AWAY
        player.save(update_fields=["no_card", "status"])
        what = "has no card to hand in" if came else "did not come"
        log(event, f"{player.token} {what}", by=by)


def bring_back(
    event: Event, player: Player, at_once: bool = True, by: str = Role.ORGANISER
) -> None:
    with rearranging(event, player):
        holder = card_holder(player)
        if not holder.is_playing:
            bring_all_back(event, [holder], at_once, by)


def bring_all_back(
    event: Event, players: list[Player], at_once: bool = True, by: str = Role.ORGANISER
) -> None:
    """Mark players as playing, and find them seats.

    The caller must pass freshly read players, who each hold their own card.
    """
    with rearranging(event):
        for player in players:
            if not player.is_playing:
                player.status = Player.Status.PLAYING
                player.save(update_fields=["status"])
                log(event, f"{player.token} joined in", by=by)
        find_seats(event, players, at_once, by)


def remove_player(event: Event, player: Player) -> None:
    """Remove a player who was added by mistake, keeping anything that they paid."""
    cancel(event, [player])


def has_played(player: Player) -> bool:
    return have_played(player.event).filter(pk=player.pk).exists()


def named_or_counted(players: Sequence[Player]) -> str:
    """List players by number for the history, or count them if there are many."""
    if len(players) > _MOST_NAMED:
        return counted(len(players), "player")
    return listed(player.token for player in players)


def _save_new(event: Event, players: Sequence[Player], by: str) -> list[Player]:
    if event.players.count() + len(players) > MOST_PLAYERS:
        raise RuleError(
            f"An event can have up to {MOST_PLAYERS:,} players. Split this one in two."
        )
    for player in players:
        player.event = event
    book(event, players)
    added = Player.objects.bulk_create(players)
    mark_namesakes(event)
    log(event, f"Added {named_or_counted(added)}", by=by)
    return added
