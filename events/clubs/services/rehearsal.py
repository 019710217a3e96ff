"""A made-up club, which has played for a pot every month."""

from datetime import date, timedelta
from decimal import Decimal
from random import Random

from django.contrib.auth.models import User
from django.utils import timezone

from events.bookings.queries.balances import balances
from events.bookings.services.prices import save_tickets
from events.bookings.services.takings import take_money
from events.clubs.queries import next_on_the_rota
from events.clubs.services.clubs import MOST_MEMBERS, start_club
from events.clubs.services.members import add_members
from events.clubs.services.nights import Coming, make_night
from events.core.regions import Region
from events.models import Club, Event, Member, Payment, Role
from events.models.club import MOST_NIGHTS
from events.pot.services import set_stakes
from events.rounds.services import start_event
from events.seating.services.room import seat_players
from events.setup.services.events import set_state, update_event
from events.setup.services.rehearsal import create_rehearsal, play_rounds
from scoring.pot import CENT, WHOLE, Stake, in_proportion
from scoring.rules import Rules
from scoring.season import next_date
from scoring.words import number_between

_ENTRY = Decimal(5)
_SUBSTITUTES = ["Sam Stand-in", "Rhian Reserve"]


def create_sample_club(
    owner: User,
    rules: Rules,
    players: int,
    nights: int,
    played: int,
    seed: int | None,
    region: Region,
) -> Club:
    """Create a club that has played every night, or `played` rounds of the last."""
    number_between(nights, 1, MOST_NIGHTS, "The number of nights")
    number_between(
        players, 2, MOST_MEMBERS - len(_SUBSTITUTES), "The number of players"
    )
    number_between(played, 0, rules.rounds, "The rounds played")
    rng = Random(seed)
    first_date, *later_dates = _past_dates(nights)
    event = create_rehearsal(owner, rules, players, 0, seed, region)
    update_event(event, date=first_date, cause="")
    _play_for_a_pot(event)
    club = start_club(event, "Sample Club", Club.Repeats.MONTHLY, has_pot=True)
    coming = [Coming(member) for member in club.members.all()]
    add_members(club, _SUBSTITUTES, Member.Kind.SUBSTITUTE)

    for day in later_dates:
        _pay_and_play(event, rules.rounds, rng)
        _, host = next_on_the_rota(club)
        event = make_night(club, day, host, coming)
        set_state(event, seed=rng.getrandbits(30))
        seat_players(event, rng=rng)
        start_event(event)
    _pay_and_play(event, played, rng)
    return club


def _past_dates(count: int) -> list[date]:
    """Return the same weekday of each month, ending before today."""
    today = timezone.localdate()
    usual = today - timedelta(days=1)
    days = [next_date(usual, "monthly", None, today - timedelta(days=32 * count + 32))]
    while days[-1] < usual:
        days.append(next_date(usual, "monthly", days[-1], days[-1]))
    return days[-count:]


def _play_for_a_pot(event: Event) -> None:
    tickets = list(event.tickets.filter(admits=1))
    for ticket in tickets:
        ticket.price = _ENTRY
    save_tickets(event, tickets, [])
    prizes = list(event.prizes.all())
    shares = in_proportion(WHOLE * CENT, range(len(prizes), 0, -1))
    set_stakes(
        event,
        {prize: Stake(share=int(share / CENT)) for prize, share in zip(prizes, shares)},
    )


def _pay_and_play(event: Event, rounds: int, rng: Random) -> None:
    for balance in balances(event):
        take_money(event, balance.booking, Payment.Method.CASH, None, Role.ORGANISER)
    play_rounds(event, rounds, rng)
