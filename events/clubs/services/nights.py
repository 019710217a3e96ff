"""Making a club's next night, and saying who was who at one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from django.utils import translation

from events.clubs.queries import current_season, nights_of
from events.clubs.services.clubs import changing_club
from events.clubs.services.members import add_members
from events.core.services.changes import OutOfDate, changing, log
from events.models import Attendance, Club, Event, Member, Night, Player
from events.models.club import MOST_NIGHTS
from events.models.keys import new_seed
from events.players.services.players import add_players
from events.setup.services.events import free_slug, set_state
from events.storage.services.archive import restore_event
from scoring.errors import RuleError
from scoring.formats import day_and_month


@dataclass(frozen=True)
class Coming:
    member: Member
    in_place_of: Member | None = None


def make_night(
    club: Club, day: date, host: Member | None, coming: Sequence[Coming]
) -> Event:
    with changing_club(club):
        season = current_season(club)
        if nights_of(club).filter(event__date=day).exists():
            raise RuleError("The club already has a night on that date.", "date")
        if season.nights.count() >= MOST_NIGHTS:
            raise RuleError(f"A season can have {MOST_NIGHTS} nights. Start a new one.")
        _expect_different(club, [each.member for each in coming])

        event = restore_event(club.owner, club.set_up.encode())
        with translation.override(event.language):
            name = f"{club.name}, {day_and_month(day)}"[:80]
        venue = host.venue if host and host.venue else event.venue
        set_state(
            event,
            name=name,
            slug=free_slug(name),
            date=day,
            venue=venue,
            seed=new_seed(),
        )
        log(event, "Made the event")
        night = season.nights.create(event=event, host=host)
        players = [
            Player(name=each.member.name, age_group=each.member.age_group)
            for each in coming
        ]
        for each, player in zip(coming, add_players(event, players) if players else []):
            night.attendances.create(
                player=player, member=each.member, in_place_of=each.in_place_of
            )
        return event


def say_who_was_who(
    night: Night, host: Member | None, members: Mapping[Player, Coming | None]
) -> None:
    """Link players to members, or to nobody. An unsaved one becomes a substitute."""
    club, event = night.season.club, night.event
    with changing_club(club), changing(event, night, *members):
        linked = {player: each for player, each in members.items() if each}
        for player, each in linked.items():
            if each.member.pk is None:
                (added,) = add_members(club, [each.member.name], Member.Kind.SUBSTITUTE)
                linked[player] = Coming(added, each.in_place_of)
        night.attendances.filter(player__in=members).delete()
        unchanged = night.attendances.select_related("member", "in_place_of")
        everyone = [Coming(each.member, each.in_place_of) for each in unchanged]
        everyone += linked.values()
        _expect_different(club, [each.member for each in everyone])
        absent = [each.in_place_of for each in everyone if each.in_place_of]
        _expect_different(club, absent)
        Attendance.objects.bulk_create(
            Attendance(
                night=night,
                player=player,
                member=each.member,
                in_place_of=each.in_place_of,
            )
            for player, each in linked.items()
        )
        night.host = host
        night.save(update_fields=["host"])
        log(event, "Said which member each player is")


def _expect_different(club: Club, members: Sequence[Member]) -> None:
    for member in members:
        if members.count(member) > 1:
            raise RuleError(f"{member} is chosen twice, so nothing was saved.")
    if club.members.filter(pk__in=[each.pk for each in members]).count() < len(members):
        raise OutOfDate
