"""Adding, changing, removing and erasing a club's members."""

from collections.abc import Sequence
from typing import Any

from events.clubs.services.clubs import MOST_MEMBERS, changing_club
from events.core.services.changes import RowWasRemoved, changing
from events.core.services.edits import save_edits
from events.models import Club, Member
from events.setup.services.erasing import erase_player
from events.setup.services.events import set_state
from events.storage.services.purging import Unwanted, purge_after_commit
from scoring.errors import RuleError


def add_members(club: Club, names: Sequence[str], kind: str) -> list[Member]:
    with changing_club(club):
        if club.members.count() + len(names) > MOST_MEMBERS:
            raise RuleError(f"A club can have up to {MOST_MEMBERS} people.")
        return [club.members.create(name=name, kind=kind) for name in names]


def update_member(club: Club, member: Member, **details: Any) -> None:
    with changing_club(club):
        save_edits(None, _as_stored(club, member), details)


def delete_member(club: Club, member: Member) -> None:
    """Take someone out of the club and its seasons. Each night keeps their scores."""
    with changing_club(club):
        member = _as_stored(club, member)
        purge_after_commit(Unwanted("events_member", "id", [member.pk], [member.name]))
        member.delete()


def erase_member(club: Club, member: Member) -> None:
    """Delete a member, and turn them into a number on every night that they played."""
    with changing_club(club):
        member = _as_stored(club, member)
        seeds = set()
        for attendance in member.attendances.select_related("night__event", "player"):
            erase_player(attendance.night.event, attendance.player)
            seeds.add(attendance.night.event.seed)
        for night in member.hosted.exclude(event__venue="").filter(
            event__venue=member.venue
        ):
            with changing(night.event):
                set_state(night.event, venue="")
            seeds.add(night.event.seed)
        purge_after_commit(Unwanted("events_event", "seed", seeds, [member.name]))
        delete_member(club, member)


def _as_stored(club: Club, member: Member) -> Member:
    stored = club.members.filter(pk=member.pk).first()
    if stored is None:
        raise RowWasRemoved(Member)
    return stored
