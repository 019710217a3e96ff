"""The app's models, gathered so that all can be imported from `events.models`."""

from events.models.access import Attempt, SignInLink
from events.models.booking import Booking, Line, Listing, ListMemory
from events.models.card import Card, CardRevision
from events.models.club import Attendance, Club, Member, Night, Season
from events.models.event import Event, LogEntry, Role
from events.models.money import Extra, Payment, Ticket
from events.models.online import BookingPage, Guest, Letter
from events.models.plan import PlannedSeat
from events.models.prize import Prize
from events.models.raffle import RaffleBook, RaffleDraw
from events.models.receipt import Receipt
from events.models.room import Player, Round, Seat, Table
from events.models.sheet import Revision, Score, Sheet

__all__ = [
    "Attempt",
    "Attendance",
    "Booking",
    "BookingPage",
    "Card",
    "CardRevision",
    "Club",
    "Event",
    "Extra",
    "Guest",
    "Letter",
    "Line",
    "ListMemory",
    "Listing",
    "LogEntry",
    "Member",
    "Night",
    "Payment",
    "PlannedSeat",
    "Player",
    "Prize",
    "RaffleBook",
    "RaffleDraw",
    "Receipt",
    "Revision",
    "Role",
    "Round",
    "Score",
    "Season",
    "Seat",
    "Sheet",
    "SignInLink",
    "Table",
    "Ticket",
]
