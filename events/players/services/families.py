"""Adding people to a booking, and joining players into one family's booking."""

from collections.abc import Sequence

from django.db.models import Count, F

from events.bookings.queries.balances import balance_of
from events.bookings.services.cancelling import close_if_empty
from events.core.notes import joined_notes
from events.core.services.changes import changing, log
from events.models import Booking, Event, Line, Player, Role
from events.players.services.players import add_players, named_or_counted
from events.players.services.teams import keeping_team_prizes
from events.seating.services.replanning import rearranging
from events.seating.services.together import seat_new_family
from scoring.errors import RuleError


def ticket_with_room(booking: Booking) -> Line | None:
    """Return a ticket for several people that still has a place, if there is one."""
    shared = booking.lines.filter(admits__gt=1, cancelled=False)
    return shared.alias(taken=Count("players")).filter(taken__lt=F("admits")).first()


def add_members(
    event: Event, booking: Booking, people: Sequence[Player], by: str
) -> None:
    """Add people to a booking, on its shared ticket while that has room.

    Anyone beyond that gets the usual ticket for their age.
    """
    with changing(event, booking):
        team = _common_team(booking)
        for person in people:
            person.booking = booking
            person.team = person.team or team
            if line := ticket_with_room(booking):
                person.line = line
            add_players(event, [person], by=by)


def make_family(
    event: Event, players: Sequence[Player], by: str = Role.ORGANISER
) -> Booking:
    """Put these players, and nobody else, on one booking.

    A booking whose players are all chosen is merged whole, with its money. From any
    other, a player takes their ticket along only if it is their own and is unpaid.
    """
    with rearranging(event, *players), keeping_team_prizes(event):
        if not players:
            raise RuleError("Choose some players first.")
        chosen = [player.pk for player in players]
        left_behind = event.players.exclude(pk__in=chosen)
        theirs = event.bookings.filter(players__in=chosen).distinct()
        whole = list(theirs.exclude(players__in=left_behind))
        family = whole[0] if whole else event.bookings.create()
        for booking in whole[1:]:
            _merge(booking, family)
        for player in event.players.filter(pk__in=chosen).exclude(booking=family):
            _move(event, player, family)
        log(event, f"Made a family of {named_or_counted(players)}", by=by)
        seat_new_family(event, family)
        return family


def join_bookings(family: Booking, others: Sequence[Booking]) -> None:
    """Merge other bookings into `family`, with their money. The caller logs it."""
    for booking in others:
        _merge(booking, family)


def _common_team(booking: Booking) -> str:
    """Return the team that everyone on the booking is in, or "" if there is none."""
    teams = set(booking.players.values_list("team", flat=True))
    return teams.pop() if len(teams) == 1 else ""


def _merge(booking: Booking, family: Booking) -> None:
    booking.players.update(booking=family)
    booking.lines.update(booking=family)
    booking.payments.update(booking=family)
    booking.listings.update(booking=family)
    booking.guests.update(booking=family)
    family.reference = f"{family.reference} {booking.reference}".strip()[:200]
    family.booker = family.booker or booking.booker
    family.notes = joined_notes(family.notes, booking.notes)
    longest = Booking._meta.get_field("notes").max_length or 0
    if len(family.notes) > longest:
        raise RuleError("Their bookings' notes are too long to join. Shorten them.")
    family.save()
    booking.delete()


def _move(event: Event, player: Player, family: Booking) -> None:
    """Move a player to `family`, with their ticket if it is their own and is unpaid."""
    line = player.line
    payer = line.booking
    is_their_own = line.players.count() == 1
    if is_their_own and not balance_of(event, payer).paid_towards([line]):
        line.booking = family
        line.save(update_fields=["booking"])
    player.booking = family
    player.save(update_fields=["booking"])
    close_if_empty(payer)
