"""Starting a club, changing it, starting a season, and deleting it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db.models import F
from django.utils import timezone

from events.clubs.queries import current_season, nights_of
from events.core.services.changes import (
    OutOfDate,
    RowWasRemoved,
    changing,
    log,
    writing,
)
from events.core.services.edits import save_edits
from events.models import Club, Event, Member, Night, Season
from events.models.keys import new_key
from events.pot.services import use_a_pot
from events.scores.queries.cards import cards_in
from events.setup.services.copying import copy_event
from events.setup.services.erasing import erase_mentions
from events.setup.services.events import free_slug, set_state
from events.storage.services.archive import export_event, restore_event
from events.storage.services.purging import Unwanted, purge_after_commit
from scoring.errors import RuleError

MOST_MEMBERS = 200
MOST_SEASONS = 100


@contextmanager
def changing_club(club: Club) -> Iterator[None]:
    """Open a transaction in which nobody else can change the club, and reload it."""
    with writing():
        if not Club.objects.filter(pk=club.pk).update(version=F("version") + 1):
            raise RowWasRemoved(Club)
        club.refresh_from_db()
        yield


def start_club(event: Event, name: str, repeats: str, has_pot: bool) -> Club:
    """Make an event a club's first night, and its players the members."""
    with changing(event):
        if Night.objects.filter(event=event).exists():
            raise OutOfDate
        players = event.players.all()
        if players.count() > MOST_MEMBERS:
            raise RuleError(f"A club can have up to {MOST_MEMBERS} people.")
        if has_pot:
            use_a_pot(event)
        day = event.date or timezone.localdate(timezone=event.zone)
        set_state(event, date=day)
        club = Club.objects.create(
            owner=event.owner,
            slug=free_slug(name),
            name=name,
            repeats=repeats,
            usual_date=day,
            set_up=_set_up_of(event),
        )
        night = club.seasons.create(name="Season 1").nights.create(event=event)
        for player in players:
            member = club.members.create(
                name=player.own_name or player.name, age_group=player.age_group
            )
            night.attendances.create(player=player, member=member)
        log(event, "Made this a regular night")
        return club


def update_club(club: Club, details: dict[str, Any], of_season: dict[str, Any]) -> None:
    with changing_club(club):
        save_edits(None, club, details)
        save_edits(None, current_season(club), of_season)


def adopt_set_up(club: Club, event: Event) -> None:
    """Have later nights start with this one's rules, prices, prizes and printing."""
    with changing_club(club), changing(event):
        club.set_up = _set_up_of(event)
        club.save(update_fields=["set_up"])
        log(event, "Made this the club's usual set-up")


def erase_from_set_up(club: Club, member: Member) -> None:
    with changing_club(club):
        blank = restore_event(club.owner, club.set_up.encode())
        erase_mentions(blank, member.name)
        if blank.venue == member.venue:
            set_state(blank, venue="")
        club.set_up = _exported_and_deleted(blank)
        club.save(update_fields=["set_up"])


def start_season(club: Club) -> Season:
    """Start an empty season. Any night that is still to be played moves into it."""
    with changing_club(club):
        old = current_season(club)
        count = club.seasons.count()
        if not old.nights.filter(event__finished=True).exists():
            raise RuleError("This season has had no nights yet.")
        if count >= MOST_SEASONS:
            raise RuleError(f"A club can keep up to {MOST_SEASONS} seasons.")
        season = club.seasons.create(name=f"Season {count + 1}", best=old.best)
        for night in old.nights.filter(event__finished=False):
            if not (night.event.scores.exists() or cards_in(night.event).exists()):
                old.nights.filter(pk=night.pk).update(season=season)
        return season


def replace_link(club: Club, season: Season) -> None:
    with changing_club(club):
        club.seasons.filter(pk=season.pk).update(key=new_key())


def delete_club(club: Club) -> None:
    """Delete a club with its members and seasons. Its nights stay, as plain events."""
    with changing_club(club):
        names = list(club.members.values_list("name", flat=True))
        purge_after_commit(Unwanted("events_club", "slug", [club.slug], names))
        for night in nights_of(club):
            with changing(night.event):
                log(night.event, "Deleted its club")
        club.delete()


def _set_up_of(event: Event) -> str:
    blank = copy_event(event)
    set_state(
        blank,
        name="A club night",
        rehearsal=event.rehearsal,
        host_settles_ties=event.host_settles_ties or event.has_pot,
    )
    if Night.objects.filter(event=event, host__venue=event.venue).exists():
        set_state(blank, venue="")  # it was somebody's home
    return _exported_and_deleted(blank)


def _exported_and_deleted(blank: Event) -> str:
    blank.log.all().delete()
    exported = export_event(blank)
    blank.delete()
    return exported
