"""Once the night is over: next year's event, and forgetting this year's names."""

from django.db import connection, transaction
from django.db.models import CharField, Value
from django.db.models.functions import Cast, Concat

from events.models import Booking, Event, Line, Listing, Player, Ticket
from events.services.changes import changing, log, writing
from events.services.events import create_event, set_state
from events.services.players import add_players
from events.services.prices import TICKET_FIELDS
from events.services.sharing import share_card
from events.services.teams import erase_team_names

SET_UP = """
    expected_players starts_at ends_by seconds_a_roll minutes_between interval_minutes
    venue cause paper_size full_names hidden_rounds one_prize_each round_prize
    currency target cash_float show_raised helpers_see_notes families family_teams
    totals_first wifi_name wifi_password how_to_book booking_link
"""
PLAYER_DETAILS = ["age_group", "notes", "fixed", "group", "team"]


def copy_event(event: Event, with_players: bool = False) -> Event:
    """The same set-up, with no scores or takings."""
    name = f"{event.name[:70]} (copy)"
    details = {field: getattr(event, field) for field in SET_UP.split()}
    with writing():
        copy = create_event(
            event.owner, name, event.rules, on_paper=event.on_paper, **details
        )
        copy.prizes.all().delete()
        for prize in event.prizes.values("kind", "title"):
            copy.prizes.create(**prize)
        copy.tickets.all().delete()
        tickets = {}
        for ticket in event.tickets.values("pk", *TICKET_FIELDS):
            original = ticket.pop("pk")
            tickets[original] = copy.tickets.create(**ticket)
        if with_players:
            _copy_players(event, copy, tickets)
        return copy


def erase_names(event: Event) -> None:
    """Players become their numbers. Scores, seats and sums stay."""
    with changing(event):
        # A group's name goes too, and its members must still stay put.
        event.players.exclude(group="").update(fixed=True)
        numbered = Concat(Value("Player "), Cast("number", CharField()))
        event.players.update(name=numbered, notes="", group="", namesake=False)
        event.players.exclude(own_name="").update(own_name=numbered)
        erase_team_names(event)
        event.bookings.update(booker="", notes="")
        Listing.objects.filter(booking__event=event).delete()
        event.payments.update(note="")
        event.prizes.update(donor="")
        # A raffle prize has no donor of its own, so its words often name one.
        event.raffle_draws.update(prize="")
        # How to book often has someone's name or phone number, and so may a link.
        set_state(event, notice="", how_to_book="", booking_link="")
        event.receipts.update(said="")
        event.log.filter(personal=True).update(before="", after="")
        log(event, "Erased the names and notes")
        transaction.on_commit(_scrub_file, robust=True)


def _copy_players(event: Event, copy: Event, tickets: dict[int, Ticket]) -> None:
    """In their families, unpaid. All but family tickets become the usual ones."""
    bookings = {}
    for old in event.bookings.all():
        bookings[old.pk] = Booking(event=copy, booker=old.booker, notes=old.notes)
    family_tickets = {}
    for line in Line.objects.filter(booking__event=event, ticket__admits__gt=1):
        assert line.ticket_id
        booking = bookings[line.booking_id]
        family_tickets[line.pk] = Line.for_ticket(booking, tickets[line.ticket_id])
    originals = list(event.players.all())
    copies = {}
    for player in originals:
        details = {field: getattr(player, field) for field in PLAYER_DETAILS}
        copies[player.number] = Player(
            name=player.own_name or player.name,
            booking=bookings[player.booking_id],
            **details,
        )
        shared = family_tickets.get(player.line_id)
        if shared and shared.booking is bookings[player.booking_id]:
            copies[player.number].line = shared
    if not copies:
        return
    add_players(copy, list(copies.values()))
    for player in originals:
        if player.shares_with:
            share_card(copy, copies[player.shares_with], copies[player.number])


def _scrub_file() -> None:
    """SQLite leaves old text in free pages and in its log until they are rewritten."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
