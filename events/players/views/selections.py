"""Acting on ticked players, parting two who share a card, and making families teams."""

from typing import Any

from django.http import HttpResponse, HttpResponseRedirect

from events.bookings.queries.balances import balances
from events.core.services.changes import RowWasRemoved
from events.core.views.guard import acting
from events.core.views.visit import Visit
from events.models import Player
from events.players.forms import SelectionForm, as_ranges
from events.players.services import selections, sharing, teams
from events.players.services.families import make_family
from events.players.services.players import withdraw_players
from events.prizes.forms import SwitchForm
from events.seating.queries.plan import whereabouts
from scoring.errors import RuleError
from scoring.formats import listed
from scoring.words import counted

_MOST_NAMED = 6
_LONGEST_RANGES = 15_000  # characters. Django refuses a much longer redirect


@acting("players")
def ticked(visit: Visit) -> HttpResponse:
    sent = visit.read(SelectionForm)
    players = _ticked_players(visit, sent)
    if sent["action"] == "remove":
        return _ask_to_remove(visit, players)
    if sent["action"] == "family":
        news = _make_family(visit, players)
    elif sent["action"] == "share":
        news = _share_card(visit, players)
    elif sent["action"] == "left":
        withdraw_players(visit.event, players)
        news = f"Marked {_who(players)} as having left. Their scores stay."
        return visit.go_to("home", say=news)
    elif sent["action"] in Player.AgeGroup.values:
        news = _set_age_group(visit, players, sent["action"])
    elif sent["action"] == "team":
        selections.set_team(visit.event, players, sent["team"])
        news = f"The team is now “{sent['team']}” for {_who(players)}."
    else:
        selections.set_team(visit.event, players, "")
        news = f"The team is cleared for {_who(players)}."
    return visit.go_to("players", say=news)


@acting("players")
def stop_sharing(visit: Visit, number: int) -> HttpResponse:
    both = sharing.stop_sharing(visit.event, visit.player(number))
    where = whereabouts(visit.event, both)
    return visit.go_to("players", say=f"{listed(both)} now have a card each. {where}")


@acting("players")
def family_teams(visit: Visit) -> HttpResponse:
    on = visit.read(SwitchForm)["on"]
    teams.use_family_teams(visit.event, on)
    news = "Each family is now a team." if on else "Families are no longer teams."
    return visit.go_to("players", say=news)


def _ticked_players(visit: Visit, sent: dict[str, Any]) -> list[Player]:
    everyone = visit.event.players.all()
    if sent["all_up_to"] is not None:
        players = list(everyone.filter(number__lte=sent["all_up_to"]))
    else:
        players = list(everyone.filter(number__in=sent["player"]))
        if len(players) < len(set(sent["player"])):
            raise RowWasRemoved(Player)
    if not players:
        raise RuleError("Tick some players first.")
    return players


def _who(players: list[Player]) -> str:
    if len(players) > _MOST_NAMED:
        return counted(len(players), "player")
    return listed(players)


def _ask_to_remove(visit: Visit, players: list[Player]) -> HttpResponse:
    ranges = as_ranges(player.number for player in players)
    if len(ranges) > _LONGEST_RANGES:
        raise RuleError("That is too many to remove at once. Tick about half of them.")
    return HttpResponseRedirect(f"{visit.url('remove-players')}?numbers={ranges}")


def _set_age_group(visit: Visit, players: list[Player], age_group: str) -> str:
    """Set their age group, and return a message naming any paid bookings repriced."""
    due = {each.booking.pk: each.due for each in balances(visit.event) if each.paid}
    selections.set_age_group(visit.event, players, age_group)
    news = f"The age group is now “{age_group}” for {_who(players)}."
    changed = []
    for balance in balances(visit.event):
        if balance.due != due.get(balance.booking.pk, balance.due):
            changed.append(f"{balance.name} ({balance.in_words})")
    if len(changed) > _MOST_NAMED:
        changed = [counted(len(changed), "booking")]
    if changed:
        news += (
            f" That changed the price for {listed(changed)}. "
            "Open a booking to refund what is over."
        )
    return news


def _make_family(visit: Visit, players: list[Player]) -> str:
    make_family(visit.event, players)
    if len(players) == 1:
        return f"{players[0]} is now on a booking of their own."
    where = whereabouts(visit.event, players) if len(players) <= _MOST_NAMED else ""
    return f"{_who(players)} are now one family. {where}"


def _share_card(visit: Visit, players: list[Player]) -> str:
    if len(players) != 2:
        raise RuleError("Tick just the two people who are to share a card.")
    holder = sharing.share_card(visit.event, *players)
    news = f"{holder} now share card {holder.number}."
    (sharer,) = [player for player in players if player != holder]
    if sharer.scores.exists():
        news += f" What {sharer} has scored so far stays in the standings."
    return f"{news} {whereabouts(visit.event, [holder])}"
