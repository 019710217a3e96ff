"""Adding, changing, removing and erasing a club's members."""

from collections.abc import Sequence
from typing import Any

from events.clubs.queries import nights_of
from events.clubs.services.clubs import MOST_MEMBERS, changing_club, erase_from_set_up
from events.core.services.changes import RowWasRemoved, changing
from events.core.services.edits import save_edits
from events.core.typed_names import guest_of
from events.models import Club, Member, Night
from events.setup.services.erasing import erase_mentions, erase_player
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
        if club.substitutes_score_for_members:
            _hand_over_scores(member)
        purge_after_commit(Unwanted("events_member", "id", [member.pk], [member.name]))
        member.delete()


def erase_member(club: Club, member: Member) -> None:
    """Delete a member, and turn them into a number on every night that they played."""
    with changing_club(club):
        member = _as_stored(club, member)
        seeds = set()
        for night in nights_of(club):
            if _erase_from(night, member):
                seeds.add(night.event.seed)
        erase_from_set_up(club, member)
        club.members.filter(name=guest_of(member.name)).update(name="A guest")
        purge_after_commit(Unwanted("events_event", "seed", seeds, [member.name]))
        delete_member(club, member)


def _erase_from(night: Night, member: Member) -> bool:
    """Erase a member from one night, and return whether it had anything of theirs."""
    event = night.event
    # A host's venue is usually their home, and may have changed since.
    is_home = event.venue and (night.host == member or event.venue == member.venue)
    if is_home:
        with changing(event):
            set_state(event, venue="")
    if attendance := night.attendances.filter(member=member).first():
        erase_player(event, attendance.player)
    return erase_mentions(event, member.name) or bool(is_home or attendance)


def _hand_over_scores(substitute: Member) -> None:
    """Leave absent members with what this substitute scored for them."""
    for each in substitute.attendances.exclude(in_place_of=None):
        if not each.night.attendances.filter(member=each.in_place_of).exists():
            substitute.attendances.filter(pk=each.pk).update(
                member=each.in_place_of, in_place_of=None
            )


def _as_stored(club: Club, member: Member) -> Member:
    stored = club.members.filter(pk=member.pk).first()
    if stored is None:
        raise RowWasRemoved(Member)
    return stored
