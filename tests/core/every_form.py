"""Nights in every state, and the forms on their pages that change something."""

from django.urls import resolve

from events.access.services.hall import turn_on_hall_link
from events.access.services.organisers import local_organiser
from events.accounts.services.accounts import invite_to_committee
from events.bookings.services.lines import add_extra
from events.bookings.services.prices import save_extras
from events.bookings.services.takings import record_payment
from events.clubs.services.clubs import start_club
from events.door.services import check_in
from events.models import Extra, Line, Payment, RaffleBook
from events.online.services.guests import cancel_booking
from events.players.services.families import make_family
from events.players.services.players import withdraw_player
from events.players.services.sharing import share_card
from events.prizes.services import add_prize, choose_winners, reveal_prize
from events.raffle.services import add_book, draw
from events.rounds.services import finish_event, next_round
from events.seating.services.tables import close_table
from events.setup.services.events import call_interval, set_state
from events.show.services import record_shout
from tests.access.routes import addresses
from tests.hosting.sites import book, open_event
from tests.nights import make_night, play_round, player, send, set_prices, url

_CHANGING = """
    add-prize add-table arrival bring-back card chart check-in choose-adapter
    choose-winners close-table copy delete erase finish import interval move new
    next-round one-prize-each player players prices print rehearse
    remove-player remove-prize replace-code replace-link replay-round restore reveal
    roll-for-everyone round-count scoring screen seat seat-arrivals settings sheet start
    takings undo-finish undo-round walk-in walk-in-card who withdraw
    dismiss dispute mend-card played score
    add-extra add-members booking-details cancel donate line pay payment refund
    remove-players report show-notes take-balance
    families family-teams stop-sharing ticked
    go shout false-call notice show settle raffle draw remove-book raffle-again
    creatures describe-prize round-prize sign-in-phone connect hall-link phones-start
    poster tickets keep-kit undo-draw unsettle past-seat
    sell-extras mark-paid undo-paid
    show-raffle best-cards winners desk-reveal
    ties pot regular adopt-set-up
"""
_ON_A_SITE = """
    committee remove-member booking-settings close-bookings remind unsent remove-guest
    home change accept
"""
ON_A_SITE = set(_ON_A_SITE.split())
CHANGING = set(_CHANGING.split()) | ON_A_SITE
# Files, a link that is spent by opening it, and slow pages that have no event.
NOT_PAGES = {
    "document",
    "picture",
    "preview",
    "new-poster",
    "export",
    "everything",
    "guests",
    "calendar",
    "sign-in",
    "odds",
    "thumbnails",
    "kit-pdf",
    "kit-preview",
}
# What someone would type before pressing a button, by the name of its route.
TYPING = {
    "add-extra": {"name": "Supper", "price": "6.50"},
    "add-members": {"children": "Bo Sample"},
    "add-prize": {"kind": "judged"},
    "arrival": {"name": "Renamed"},
    "best-cards": {"name": "Ada Sample", "total": 20},
    "booking-details": {"booker": "Ada Sample"},
    "booking-settings": {"held_by": "Sample Friends", "places": 30},
    "cancel": {"money": "refunded"},
    "card": {"total": 20},
    "change": {"notes": "Sample note"},
    "chart": {"name": "Renamed"},
    "choose-adapter": {"address": "10.0.0.6"},
    "choose-winners": {"player": 1},
    "committee": {"email": "bo@example.org"},
    "connect": {"wifi_name": "Sample Hall"},
    "creatures": {"round3": "robot"},
    "describe-prize": {"gift": "a hamper"},
    "families": {"families": "all-night"},
    "home": {"name": "Cy Sample", "email": "cy@example.org"},  # the booking page
    "line": {"price": "7"},
    "new": {"name": "Another", "on_paper": "no"},
    "notice": {"notice": "Tea is ready"},
    "past-seat": {"player": 1, "table": 2},
    "pay": {"amount": "2", "method": "cheque"},
    "payment": {"amount": "9"},
    "phones-start": {"start": "totals"},
    "player": {"notes": "Sample note"},
    "players": {"names": "L"},
    "poster": {"how_to_book": "Ask at the sample office"},
    "prices": {"tickets-3-name": "Senior"},
    "print": {"card_layout": "half"},
    "tickets": {"first_ticket": 50},
    "regular": {"name": "Sample Club"},
    "raffle": {"colour": "blue", "first": 1, "last": 50},
    "remove-players": {"money": "kept"},
    "report": {"cash_counted": "20"},
    "round-prize": {"round_prize": "a lolly"},
    "score": {"total": 4},
    "screen": {"hidden_rounds": 1},
    "sell-extras": {"extra1": 2},
    "settings": {"venue": "Sample Hall"},
    "sheet": {"by_totals": "on", "p1-total": 9, "p2-total": 7, "p3-total": 5},
    "takings": {"amount": "11"},
    "ticked": {"player": [3, 4], "team": "Red"},
    "walk-in": {"adults": "Ada Sample"},
    "walk-in-card": {"name": "Ada Sample", "total": 20},
    "who": {"missing": 1},
    "winners": {"prize1000": "Ada Sample"},
}


def before_the_start():
    event = make_night("ABCDEFGHI", start=False)
    set_prices(event, Adult=4)
    save_extras(event, [Extra(name="Supper", price=6)], [])
    event.extras.update(id=1)  # as in TYPING
    for name in "ABC":
        check_in(event, player(event, name), "helper")
    record_payment(event, Payment(amount=5))
    record_payment(event, Payment(player=player(event, "I"), kind="tickets", amount=5))
    add_extra(event, player(event, "H").booking, Line(kind="raffle", price=1), "helper")
    return event


def in_round_2():
    event = make_night("ABCDEFGHI")
    play_round(event)
    next_round(event, 1)
    send(event, 2, 9, 7, 5)
    withdraw_player(event, player(event, "A"))
    close_table(event, 2, 3)
    call_interval(event, 5)
    set_state(event, rehearsal=True)
    return event


def with_a_family():
    event = make_night("ABCDEFGHI", start=False)
    make_family(event, [player(event, name) for name in "ABE"])
    share_card(event, player(event, "A"), player(event, "B"))
    return event


def with_a_leaver():
    event = make_night("ABCD")
    withdraw_player(event, player(event, "A"), may_have_played=True)
    return event


def at_the_show():
    event = make_night("ABCD")
    turn_on_hall_link(event)
    record_shout(event, 1, table=1)
    add_book(event, RaffleBook(colour="pink", first=1, last=9))
    draw(event, from_players=False)
    return event


def finished():
    event = make_night("ABCD", rounds=1)
    add_prize(event, "judged")
    send(event, 1, 9, 9, 5, 3)
    finish_event(event, 1)
    first, booby, _ = event.prizes.all()
    choose_winners(event, first, [2])
    reveal_prize(event, booby.pk, shown=True)
    return event


def disputed():
    event = finished()
    send(event, 1, 9, 9, 1, 3, round=1, by="organiser")
    return event


def with_no_names():
    event = make_night("", on_paper=True)
    event.prizes.filter(kind="place").update(id=1000)  # as in TYPING
    return event


def finished_with_no_names():
    event = make_night("", on_paper=True)
    finish_event(event, 1)
    return event


def on_a_site():
    """Its one guest has an offer, which could not be emailed."""
    event = open_event(owner=local_organiser(), places=1)
    leaver = book(event, "Bo Sample")
    book(event, "Ada Sample")
    cancel_booking(event, leaver)
    leaver.delete()
    event.letters.update(fault="Refused")
    invite_to_committee(event, "di@example.org")
    return event


def booked_on_a_site():
    event = open_event(owner=local_organiser())
    book(event, "Ada Sample")
    return event


def at_a_club():
    event = make_night("ABCD", start=False)
    start_club(event, "Sample Club", "monthly", has_pot=True)
    return event


STATES = [
    at_a_club,
    on_a_site,
    booked_on_a_site,
    before_the_start,
    lambda: make_night("ABCDEFGHI"),
    with_a_family,
    with_a_leaver,
    in_round_2,
    at_the_show,
    finished,
    disputed,
    lambda: make_night("AB", on_paper=True),
    with_no_names,
    finished_with_no_names,
]


def route(button):
    return resolve(button.address.split("?")[0]).url_name


def pages_of(event, desk):
    found = [
        *addresses("organiser", event.slug),
        *addresses("host", event.host_key),
        *addresses(""),
    ]
    if guest := event.guests.first():
        found += [
            *addresses("booking", event.booking_key),
            *addresses("guest", guest.key),
        ]
    for name, address in found:
        if name not in NOT_PAGES:
            yield desk.get(address)
    yield desk.get(url(event, "seating"), {"pick": 2})
    yield desk.get(url(event, "remove-players"), {"numbers": "8,9"}, follow=True)
    yield desk.post(url(event, "players"), {"names": "Name,Paid\nAda Sample,5"})
