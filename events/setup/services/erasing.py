"""Erasing the names from an event, or deleting the whole event."""

import re

from django.db.models import CharField, QuerySet, Value
from django.db.models.functions import Cast, Concat

from events.core.queries.facts import content_facts
from events.core.services.changes import changing, log
from events.core.services.staleness import expect_as_shown
from events.core.typed_names import guest_of
from events.models import (
    Attendance,
    Booking,
    BookingPage,
    Event,
    Extra,
    Line,
    Listing,
    Night,
    Payment,
    Player,
    Ticket,
)
from events.models.money import USUAL_TICKETS
from events.models.raffle import Colour
from events.players.services.namesakes import mark_namesakes
from events.players.services.teams import erase_team_names
from events.setup.services.events import set_state
from events.storage.services import backups
from events.storage.services.purging import purging
from scoring.movement import MOVEMENTS
from scoring.names import naming_words, without_words
from scoring.prize_kinds import kinds, usual_title
from scoring.rules import RANKINGS, STOPS

ERASED = "…"
# A word, or a run of digits that could be a phone number.
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)*|\d{5,}")
_QUOTED = re.compile("“.*”")
# With the labels of choices, these are the words that the history uses for values.
_OWN_WORDS = """
    and at with no yes not yet price seat score table round total wins s team
    bunco buncos ticket tickets paid kept refunded place first second third outside tin
"""


def delete_event(event: Event) -> None:
    with purging(event):
        expect_as_shown(content_facts(event))
        Event.objects.filter(pk=event.pk).delete()
    if not event.rehearsal:
        backups.relabel(event.slug, "deleted-event")


def erase_names(event: Event) -> None:
    """Turn players into their numbers, and clear all typed text that could name one.

    Scores, seats and sums stay, and so does what each expense was for.
    """
    with purging(event), changing(event):
        _erase_names_in_expenses_and_tickets(event)
        _erase_players(event)
        _erase_bookings(event)
        _erase_booking_page(event)
        _forget_members(event)
        _erase_prizes(event)
        _erase_history(event)
        # How to book often has someone's name or phone number, and so may a link.
        set_state(event, notice="", how_to_book="", booking_link="")
        log(event, "Erased the names and notes")


def erase_player(event: Event, player: Player) -> None:
    """Turn one player into their number, and clear what could name them."""
    numbered = f"Player {player.number}"
    with changing(event):
        _erase_names_in_expenses_and_tickets(event, only=player)
        event.players.filter(pk=player.pk).update(
            name=numbered, notes="", namesake=False
        )
        if player.own_name:  # their card has both its holders' names
            other = event.players.get(shares_with=player.number)
            event.players.filter(pk=player.pk).update(
                own_name=numbered, name=other.name
            )
        for holder in event.players.filter(number=player.shares_with or 0):
            event.players.filter(pk=holder.pk).update(name=holder.own_name)
        _erase_bookers(event, event.bookings.filter(pk=player.booking_id))
        erase_mentions(event, player.own_name or player.name)
        mark_namesakes(event)
        _erase_history(event)
        log(event, f"Erased the name of player {player.number}")


def erase_mentions(event: Event, name: str) -> bool:
    """Clear what names someone who is not a player, or is one no longer.

    Return whether there was anything.
    """
    words = naming_words(name)
    with changing(event):
        details = {
            field: ""
            for field in ("venue", "how_to_book", "notice")
            if without_words(text := getattr(event, field), words, ERASED) != text
        }
        if details:
            set_state(event, **details)
        found = [
            _erase_bookers(event, event.bookings.filter(booker=name, players=None)),
            event.players.filter(name=guest_of(name)).update(name=_numbered()),
            event.prizes.filter(donor=name).update(donor=""),
            _is_in_the_history(event, name),
        ]
        if not (details or any(found)):
            return False
        mark_namesakes(event)
        _erase_history(event)
        return True


def _is_in_the_history(event: Event, name: str) -> bool:
    whole_name = re.compile(rf"(?<!\w){re.escape(name)}(?!\w)")
    values = event.log.values_list("before", "after")
    return any(whole_name.search(" ".join(pair)) for pair in values)


def _erase_bookers(event: Event, bookings: QuerySet[Booking]) -> int:
    event.payments.filter(booking__in=bookings).update(note="")
    Listing.objects.filter(booking__in=bookings).delete()
    event.guests.filter(booking__in=bookings).delete()
    return bookings.update(booker="", notes="")


def _numbered() -> Concat:
    return Concat(Value("Player "), Cast("number", CharField()))


def _erase_names_in_expenses_and_tickets(
    event: Event, only: Player | None = None
) -> None:
    """Remove people's names from expenses' notes and tickets' names.

    The other words stay, since the treasurer needs them.
    """
    people = {*event.bookings.values_list("booker", flat=True)}
    for number, name, own_name in event.players.values_list(
        "number", "name", "own_name"
    ):
        if name != f"Player {number}":
            people.update([name, own_name])
    donors = set(event.prizes.values_list("donor", flat=True))
    if only:
        people, donors = {only.name, only.own_name}, set()
    words = {word for name in people for word in naming_words(name)}
    # A donor is often a business, named in ordinary words such as "Hall Farm Shop".
    names = {*people, *donors} - {""}
    if not names:
        return
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    whole_name = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)

    def without_names(text: str) -> str:
        text = without_words(whole_name.sub(ERASED, text), words, ERASED)
        return re.sub(rf"{ERASED}([ -]{ERASED})+", ERASED, text)

    for expense in event.payments.filter(kind=Payment.Kind.EXPENSE):
        expense.note = without_names(expense.note)
        expense.save(update_fields=["note"])
    for ticket in event.tickets.exclude(name__in=USUAL_TICKETS):
        ticket.name = without_names(ticket.name)
        ticket.save(update_fields=["name"])


def _erase_players(event: Event) -> None:
    # Groups' names are erased too, so fix their members to keep them staying put.
    event.players.exclude(group="").update(fixed=True)
    event.players.update(name=_numbered(), notes="", group="", namesake=False)
    event.players.exclude(own_name="").update(own_name=_numbered())
    erase_team_names(event)


def _erase_bookings(event: Event) -> None:
    event.bookings.update(booker="", notes="")
    Line.objects.filter(booking__event=event).update(name="")
    for kind, label in Extra.Kind.choices:
        event.extras.filter(kind=kind).update(name=label)
    Listing.objects.filter(booking__event=event).delete()
    event.list_memories.update(replies={})
    event.payments.exclude(kind=Payment.Kind.EXPENSE).update(note="")


def _erase_booking_page(event: Event) -> None:
    event.guests.all().delete()
    event.letters.all().delete()
    BookingPage.objects.filter(event=event).delete()


def _forget_members(event: Event) -> None:
    """Take a club's night out of its season, which would say who each player was."""
    if Night.objects.filter(event=event, host__venue=event.venue).exists():
        set_state(event, venue="")
    Night.objects.filter(event=event).update(host=None)
    Attendance.objects.filter(night__event=event).delete()


def _erase_prizes(event: Event) -> None:
    places = 0
    for prize in event.prizes.all():
        prize.title = usual_title(event.rules.game, prize.kind, places)
        if prize.kind == "judged":  # it may not have been for a drawing
            prize.title = "Judged prize"
        prize.gift = prize.donor = ""
        prize.save(update_fields=["title", "gift", "donor"])
        places += prize.kind == "place"
    event.raffle_draws.update(prize="")
    if event.round_prize:
        set_state(event, round_prize="a prize")


def _erase_history(event: Event) -> None:
    """Erase every word but the app's own from the history's values and quotations.

    Looking for names would not do, as a line may quote text that is stored nowhere
    else.
    """
    event.receipts.update(said="", location=event.get_absolute_url())
    event.log.filter(personal=True).update(before="", after="")
    own_words = _own_words(event)

    def own_words_of(text: str) -> str:
        kept = _WORD.sub(
            lambda w: w[0] if w[0].casefold() in own_words else ERASED, text
        )
        return re.sub(rf"{ERASED}(\W*?{ERASED})+", ERASED, kept)

    changed = []
    for entry in event.log.all():
        was = entry.action, entry.before, entry.after
        entry.action = _QUOTED.sub(lambda quote: own_words_of(quote[0]), entry.action)
        entry.before = own_words_of(entry.before)
        entry.after = own_words_of(entry.after)
        if (entry.action, entry.before, entry.after) != was:
            changed.append(entry)
    event.log.bulk_update(changed, ["action", "before", "after"], batch_size=500)


def _own_words(event: Event) -> set[str]:
    """Return the words that the app itself writes as values in the history."""
    labels = [_OWN_WORDS, event.currency, *STOPS.values(), *RANKINGS.values()]
    labels += kinds(event.rules.game).values()
    labels += [movement.title for movement in MOVEMENTS.values()]
    for choices in Payment.Kind, Payment.Method, Player.AgeGroup, Ticket.For, Colour:
        labels += map(str, choices.labels)
    labels += event.tickets.values_list("name", flat=True)
    return set(_WORD.findall(" ".join(labels).casefold()))
