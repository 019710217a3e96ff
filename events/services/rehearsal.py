"""A made-up event, played with simulated dice through the real services."""

from random import Random

from django.contrib.auth.models import User

from events.models import Event, Player, Role
from events.queries.tables import sittings
from events.services import rounds
from events.services.changes import writing
from events.services.events import create_event
from events.services.players import add_players
from events.services.seating import seat_players
from events.services.sheets import Submission, save_sheet
from scoring.rules import MOST_PLAYERS, Rules
from scoring.words import number_between

FIRST_NAMES = "Priya Tom Siân Joe Łukasz Margaret Amir Zoë Mei Owen Ada Kofi Nora Ben Iris Raj Elsie Finn Yusuf".split()  # noqa: SIM905
SURNAMES = ["Sample", "Example", "Demo", "Pretend", "Trial", "Mock", "Specimen"]


def create_rehearsal(
    owner: User, rules: Rules, players: int, played: int, seed: int | None = None
) -> Event:
    number_between(players, 2, MOST_PLAYERS, "The number of players")
    number_between(played, 0, rules.rounds, "The rounds played")
    rng = Random(seed)
    with writing():
        details = {
            "venue": "The Sample Hall",
            "cause": "a sample cause",
            "rehearsal": True,
            "seed": rng.getrandbits(30),
        }
        event = create_event(
            owner, f"Rehearsal {rules.game.name} Drive", rules, **details
        )
        add_players(event, [_sample_player(index) for index in range(players)])
        seat_players(event, rng=rng)
        rounds.start_event(event)
    for number in range(1, played + 1):
        play_round(event, number, rng)
        if number < rules.rounds:
            rounds.next_round(event, number)
        else:
            rounds.finish_event(event, number)
    return event


def play_round(event: Event, number: int, rng: Random) -> None:
    """Roll for every table that is not yet in."""
    rules = event.rules
    with writing():
        tables = [
            at
            for at in sittings(event, event.rounds.get(number=number))
            if not at.is_in
        ]
        results = rules.game.rehearse(
            [list(map(len, at.sides)) for at in tables], number, rng, rules.stops_room
        )
        for at, entries in zip(tables, results):
            players = [player for side in at.sides for player in side]
            sent = Submission(
                dict(zip(players, entries)),
                at.revision,
                confirmed=True,
                dice=rng,
                moved_already=bool(at.moves),
            )
            save_sheet(event, at.table, number, sent, Role.ORGANISER)


def _sample_player(index: int) -> Player:
    name = f"{FIRST_NAMES[index % len(FIRST_NAMES)]} {SURNAMES[index % len(SURNAMES)]}"
    return Player(
        name=name,
        age_group=Player.AgeGroup.CHILD if index % 3 == 2 else Player.AgeGroup.ADULT,
    )
