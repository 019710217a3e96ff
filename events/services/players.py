"""Adding, changing and withdrawing players."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from events.models import Event, Player, Role, Round
from events.queries.rounds import seating_round
from events.services import routes
from events.services.arrivals import find_seats, join_group
from events.services.changes import changing, log, wake_phones
from events.services.seating import unseat
from scoring.errors import RuleError
from scoring.rules import MOST_PLAYERS
from scoring.words import counted, listed


def add_players(
    event: Event,
    players: Sequence[Player],
    at_once: bool = True,
    by: str = Role.ORGANISER,
) -> list[Player]:
    """Number and save new players, all or none. If the room is seated, each gets a seat."""
    with changing(event):
        if event.players.count() + len(players) > MOST_PLAYERS:
            raise RuleError(
                f"An event can have up to {MOST_PLAYERS:,} players. Split this one in two."
            )
        for player in players:
            event.last_player_number += 1
            player.event, player.number = event, event.last_player_number
        event.save(update_fields=["last_player_number"])
        added = Player.objects.bulk_create(players)
        mark_namesakes(event)
        who = (
            listed(player.token for player in added)
            if len(added) <= 8
            else counted(len(added), "player")
        )
        log(event, f"Added {who}", by=by)
        find_seats(
            event, [player for player in added if player.is_playing], at_once, by
        )
        return added


def update_player(
    event: Event, player: Player, by: str = Role.ORGANISER, **details: Any
) -> None:
    with changing(event):
        player.refresh_from_db()
        group, stayed_put = player.group, player.stays_put
        for field, value in details.items():
            if (old := getattr(player, field)) != value:
                typed = field in ("name", "notes", "group")
                log(
                    event,
                    f"Changed {player.token}: {field.replace('_', ' ')}",
                    _shown(old),
                    _shown(value),
                    by,
                    typed,
                )
                setattr(player, field, value)
        player.save()
        mark_namesakes(event)
        if player.group and player.group != group:
            join_group(event, player)
        if (
            player.stays_put != stayed_put
            and (round := seating_round(event))
            and round.is_planned
        ):
            routes.plan(event, round, first=2)
        wake_phones(event, player.seats.values_list("table__number", flat=True))


def withdraw_player(event: Event, player: Player) -> None:
    """They keep their scores, and their seat in a round that they have scored in."""
    with changing(event):
        if event.playing.filter(pk=player.pk).update(
            status=Player.Status.LEFT, joins=None
        ):
            if (round := seating_round(event)) and not event.finished:
                unseat(event, round, player)
            log(event, f"{player.token} left")


def bring_back(
    event: Event, player: Player, at_once: bool = True, by: str = Role.ORGANISER
) -> None:
    with changing(event):
        absent = event.players.exclude(status=Player.Status.PLAYING)
        if absent.filter(pk=player.pk).update(status=Player.Status.PLAYING):
            player.refresh_from_db()
            log(event, f"{player.token} joined in", by=by)
            find_seats(event, [player], at_once, by)


def remove_player(event: Event, player: Player) -> None:
    """For someone added by mistake. Anyone who has played is withdrawn instead."""
    with changing(event):
        if has_played(player):
            raise RuleError(
                f"{player} has played, so cannot be removed. Mark them as having left instead."
            )
        if round := seating_round(event):
            unseat(event, round, player)
        log(event, f"Removed player {player.number}", player.name, personal=True)
        player.delete()
        mark_namesakes(event)


def has_played(player: Player) -> bool:
    return (
        player.scores.exists()
        or player.seats.filter(round__status=Round.Status.CLOSED).exists()
    )


def mark_namesakes(event: Event) -> None:
    players = list(event.players.values_list("pk", "name", "namesake"))
    counts = Counter(name.casefold() for _, name, _ in players)
    for shared in True, False:
        wrong = [
            pk
            for pk, name, marked in players
            if (counts[name.casefold()] > 1) == shared != marked
        ]
        event.players.filter(pk__in=wrong).update(namesake=shared)


def _shown(value: object) -> object:
    return (
        {True: "yes", False: "no"}[value]
        if isinstance(value, bool)
        else ""
        if value is None
        else value
    )
