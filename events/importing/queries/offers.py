"""Find who a later list has cancelled or left out, to offer to cancel them here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from events.bookings.queries.balances import Balance
from events.importing.queries.draft import Draft, Known
from events.importing.reading.matches import Record, name_key, reference_key
from events.importing.reading.orders import NOTHING, LeftOut
from events.models import Player
from scoring.formats import listed


@dataclass(frozen=True)
class OfferToCancel:
    """Players, or a booking of extras alone, that the organiser may now cancel."""

    balance: Balance
    players: list[Player]  # none, if the booking was only for extras
    is_marked: bool  # as cancelled, rather than just absent
    # How far the list's own figure has fallen, for a ticket that others share.
    fall: Decimal = NOTHING

    @property
    def key(self) -> str:
        if self.players:
            return f"p{self.players[0].number}"
        return f"b{self.balance.booking.pk}"

    @property
    def who(self) -> str:
        return listed(self.players) if self.players else self.balance.name


def offers_for(
    drafts: Sequence[Draft], left_out: Sequence[LeftOut], known: Known
) -> list[OfferToCancel]:
    finder = _Finder(drafts, left_out, known)
    for draft in drafts:
        finder.offer_the_dropped(draft)
    finder.offer_cancelled_orders()
    finder.offer_absent_orders()
    return finder.offers


class _Finder:
    def __init__(
        self, drafts: Sequence[Draft], left_out: Sequence[LeftOut], known: Known
    ) -> None:
        self.known = known
        self.left_out = left_out
        self.offers: list[OfferToCancel] = []
        self.spoken_for: set[int | None] = set(known.have_played)
        self.unclaimed = {record.key: record for record in known.records}
        for draft in drafts:
            self.spoken_for |= {each.pair.player for each in draft.attendees}
            for record in draft.match.records:
                del self.unclaimed[record.key]
        cancelled = [row for row in left_out if row.is_cancelled]
        self.cancelled_references = {row.reference for row in cancelled} - {""}

    def offer_the_dropped(self, draft: Draft) -> None:
        players = self._take([person.player for person in draft.match.dropped])
        if players:
            fall = draft.match.before.received - (draft.order.received or NOTHING)
            is_marked = draft.order.reference in self.cancelled_references
            offer = OfferToCancel(
                draft.balances[0], players, is_marked, max(fall, NOTHING)
            )
            self.offers.append(offer)

    def offer_cancelled_orders(self) -> None:
        by_reference = {}
        by_name = defaultdict(list)
        for record in self.unclaimed.values():
            if record.reference:
                by_reference[reference_key(record.reference)] = record
            else:
                by_name[name_key(record.names[0])].append(record)

        for row in self.left_out:
            found = by_reference.pop(reference_key(row.reference), None)
            namesakes = by_name[name_key(row.who)]
            if found is None and namesakes:
                found = namesakes.pop(0)
            if found is None:
                continue
            del self.unclaimed[found.key]  # for any reason, it is not absent
            if row.is_cancelled:
                self._offer_whole(found, is_marked=True)

    def offer_absent_orders(self) -> None:
        """Offer to cancel earlier orders that this list does not have.

        That is done only if it has enough of the others to be the same list again.
        """
        for has_reference in True, False:
            records = self.known.records
            alike = [each for each in records if bool(each.reference) == has_reference]
            absent = [each for each in alike if each.key in self.unclaimed]
            present = len(alike) - len(absent)
            if present > (0 if has_reference else len(absent)):
                for record in absent:
                    self._offer_whole(record, is_marked=False)

    def _offer_whole(self, record: Record, is_marked: bool) -> None:
        balance = self.known.balance_of(record)
        players = self._take([person.player for person in record.listed.people])
        is_only_extras = not record.listed.people and not balance.players
        if players or (is_only_extras and balance.extras):
            self.offers.append(OfferToCancel(balance, players, is_marked))

    def _take(self, numbers: Sequence[int | None]) -> list[Player]:
        players = []
        for number in numbers:
            player = self.known.player(number)
            if player and number not in self.spoken_for:
                self.spoken_for.add(number)
                players.append(player)
        return players
