"""Copying an event, such as for next year."""

from django.contrib.auth.models import User

from events.bookings.services.prices import EXTRA_FIELDS, TICKET_FIELDS
from events.core.services.changes import writing
from events.models import Booking, BookingPage, Event, Line, Player, Ticket
from events.players.services.players import add_players
from events.players.services.sharing import share_card
from events.setup.services.events import create_event

SET_UP = """
    expected_players starts_at ends_by seconds_a_roll minutes_between interval_minutes
    venue cause paper_size full_names hidden_rounds one_prize_each round_prize
    language bilingual time_zone places host_settles_ties has_pot
    currency target cash_float show_raised helpers_see_notes families family_teams
    totals_first wifi_name wifi_password how_to_book booking_link
    card_layout card_order outlines spare_cards spare_squares a3_chart
    chart_for_each_table slips_in_pack child_certificates adult_certificates
    poster_shape ink
"""
BOOKING_PAGE = """
    offer_hours welcome held_by contact bank_details pay_at_door payment_link
    asks_class classes reminds_day_before
"""
PLAYER_DETAILS = ["age_group", "notes", "fixed", "group", "team"]


def copy_event(
    event: Event, with_players: bool = False, owner: User | None = None
) -> Event:
    """Create an event with the same set-up, and no scores or takings."""
    name = f"{event.name[:70]} (copy)"
    details = {field: getattr(event, field) for field in SET_UP.split()}
    with writing():
        copy = create_event(
            owner or event.owner, name, event.rules, on_paper=event.on_paper, **details
        )
        copy.prizes.all().delete()
        for prize in event.prizes.values("kind", "title", "amount", "share"):
            copy.prizes.create(**prize)
        copy.tickets.all().delete()
        tickets = {}
        for ticket in event.tickets.values("pk", *TICKET_FIELDS):
            original = ticket.pop("pk")
            tickets[original] = copy.tickets.create(**ticket)
        for extra in event.extras.values(*EXTRA_FIELDS):
            copy.extras.create(**extra)
        for page in BookingPage.objects.filter(event=event).values(
            *BOOKING_PAGE.split()
        ):
            BookingPage.objects.create(event=copy, **page)
        if with_players:
            _copy_players(event, copy, tickets)
        return copy


def _copy_players(event: Event, copy: Event, tickets: dict[int, Ticket]) -> None:
    """Copy the players in their families, with nothing paid.

    Family tickets are kept. Everyone else gets the usual ticket.
    """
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
