"""A made-up event, played with simulated dice through the real services."""

from dataclasses import asdict
from random import Random

from django.contrib.auth.models import User
from django.utils import translation

from events.core.regions import BRITAIN, Region
from events.core.services.changes import changing, expect_open_round, writing
from events.models import Event, Player, Role
from events.players.services.players import add_players
from events.rounds.services import finish_event, next_round, start_event
from events.scores.queries.tables import Sitting, sittings
from events.scores.services.sheets import Submission, save_sheet
from events.seating.services.room import seat_players
from events.setup.services.events import create_event
from scoring.errors import RuleError
from scoring.game import Entry
from scoring.language import gettext
from scoring.rules import MOST_PLAYERS, Rules
from scoring.words import number_between

FIRST_NAMES = [
    *("Priya", "Tom", "Siân", "Joe", "Łukasz", "Margaret", "Amir", "Zoë", "Mei"),
    *("Owen", "Ada", "Kofi", "Nora", "Ben", "Iris", "Raj", "Elsie", "Finn", "Yusuf"),
]
SURNAMES = ["Sample", "Example", "Demo", "Pretend", "Trial", "Mock", "Specimen"]


def create_rehearsal(
    owner: User,
    rules: Rules,
    players: int,
    played: int,
    seed: int | None = None,
    region: Region = BRITAIN,
) -> Event:
    """Create a rehearsal with made-up players, and play its first `played` rounds.

    Each round is saved as it is played, so a long rehearsal does not hold up others.
    """
    number_between(players, 2, MOST_PLAYERS, "The number of players")
    number_between(played, 0, rules.rounds, "The rounds played")
    rng = Random(seed)
    with translation.override(region.language):
        name = gettext("Rehearsal %(drive)s", drive=rules.game.drive_title)
        venue = gettext("The Sample Hall")
        cause = gettext("a sample cause") if rules.game.for_families else ""
    with writing():
        event = create_event(
            owner,
            name,
            rules,
            venue=venue,
            cause=cause,
            **asdict(region),
            rehearsal=True,
            seed=rng.getrandbits(30),
        )
        has_children = rules.game.for_families
        add_players(event, [_sample_player(n, has_children) for n in range(players)])
        seat_players(event, rng=rng)
        start_event(event)
    play_rounds(event, played, rng)
    return event


def play_rounds(event: Event, played: int, rng: Random) -> None:
    for number in range(1, played + 1):
        play_round(event, number, rng)
        if number < event.rules.rounds:
            next_round(event, number)
        else:
            finish_event(event, number)


def create_short_rehearsal(owner: User, region: Region) -> Event:
    """Create the small rehearsal that the front page offers."""
    with writing():
        return create_rehearsal(
            owner, Rules(rounds=4), players=14, played=1, region=region
        )


def roll_for_everyone(event: Event, number: int) -> None:
    with changing(event):
        if not event.rehearsal:
            raise RuleError("Only a rehearsal can be played with simulated dice.")
        expect_open_round(event, number)
        play_round(event, number, Random())


def play_round(event: Event, number: int, rng: Random) -> None:
    """Roll for every table that is not yet in."""
    rules = event.rules.in_round(number)
    with writing():
        round = event.rounds.get(number=number)
        playing = [at for at in sittings(event, round) if not at.is_in]
        side_sizes = [[len(side) for side in at.sides] for at in playing]
        results = rules.game.rehearse(side_sizes, number, rng, rules.stops_room)
        for at, entries in zip(playing, results):
            sent = _submission(at, entries, rng)
            save_sheet(event, at.table, number, sent, Role.ORGANISER)


def _submission(at: Sitting, entries: list[Entry], rng: Random) -> Submission:
    players = [seat.player.number for seat in at.seats_by_side]
    return Submission(
        entries=dict(zip(players, entries)),
        base=at.revision,
        confirmed=True,
        dice=rng,
        moved_already=at.is_told,
    )


def _sample_player(index: int, has_children: bool) -> Player:
    first_name = FIRST_NAMES[index % len(FIRST_NAMES)]
    surname = SURNAMES[index % len(SURNAMES)]
    is_child = has_children and index % 3 == 2
    age_group = Player.AgeGroup.CHILD if is_child else Player.AgeGroup.ADULT
    return Player(name=f"{first_name} {surname}", age_group=age_group)
