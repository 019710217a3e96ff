"""Where people sit next. Every page, document and service reads it from here."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import Exists, OuterRef, Q, QuerySet

from events.core.queries.snapshot import snapshot
from events.models import Event, PlannedSeat, Player, Round
from events.models.room import stays_put
from events.rounds.queries.progress import (
    current_round,
    open_table_numbers,
    seating_round,
    tables_by_player,
    tables_in,
    winners_owed,
)
from scoring.formats import listed
from scoring.movement import MOVEMENTS
from scoring.outlook import Outlook


@dataclass(frozen=True)
class Place:
    """Where someone should go."""

    table: int
    is_next_round: bool = False
    # The next table of someone who is still playing, and moves whatever they score.
    then: int | None = None

    @property
    def next_table(self) -> int | None:
        return self.table if self.is_next_round else self.then

    def __str__(self) -> str:
        if self.then:
            return f"table {self.table} now, then table {self.then}"
        if self.is_next_round:
            return f"table {self.table}, from the next round"
        return f"table {self.table}"


def planned_seats(event: Event, round_number: int) -> QuerySet[PlannedSeat]:
    return event.planned_seats.filter(round_number=round_number)


def planned_tables(event: Event, round_number: int) -> dict[int, int]:
    """Return each player's planned table in a round, as player -> table number."""
    seats = planned_seats(event, round_number)
    return dict(seats.values_list("player__number", "table_number"))


def placed_by_the_desk(event: Event, round_number: int) -> dict[int, int]:
    """Return the planned tables that depend on no score, as player -> table number."""
    seats = planned_seats(event, round_number).filter(why=PlannedSeat.Why.ARRIVAL)
    return dict(seats.values_list("player__number", "table_number"))


def untold_tables(event: Event, round: Round) -> set[int]:
    """Return the tables at which somebody has no seat in the next round yet."""
    told = planned_tables(event, round.number + 1)
    return {
        table for player, table in tables_by_player(round).items() if player not in told
    }


def tied_tables(event: Event, round: Round) -> list[int]:
    """Return the tables that are in, but whose moves wait for a roll-off."""
    if event.on_paper or not round.is_open or not has_next_round(event, round):
        return []
    guesses = planned_seats(event, round.number + 1).filter(why=PlannedSeat.Why.GUESSED)
    guessed = round.seats.filter(player__in=guesses.values("player"))
    unsettled = untold_tables(event, round)
    unsettled.update(guessed.values_list("table__number", flat=True))
    return sorted(unsettled & tables_in(round))


def roll_offs_owed(event: Event) -> list[tuple[int, int]]:
    """Return (round, table) for each saved sheet that still needs a roll-off."""
    owed = set(winners_owed(event))
    if round := current_round(event):
        owed.update((round.number, table) for table in tied_tables(event, round))
    return sorted(owed)


def routes(event: Event) -> dict[int, dict[int, int]]:
    """Return every planned seat, as player number -> round number -> table number."""
    found: dict[int, dict[int, int]] = defaultdict(dict)
    steps = event.planned_seats.values_list(
        "player__number", "round_number", "table_number"
    )
    for player, round_number, table in steps:
        found[player][round_number] = table
    return found


def exchanged_next_tables(
    event: Event, round: Round, one: int, other: int
) -> dict[int, int]:
    """Return the tables that two players would go to if they swapped next round.

    The result is empty if that would change nothing, or if there is no next round.
    """
    tables = tables_by_player(round) | planned_tables(event, round.number + 1)
    if not has_next_round(event, round) or tables[one] == tables[other]:
        return {}
    return {one: tables[other], other: tables[one]}


def has_next_round(event: Event, round: Round) -> bool:
    return round.number < event.rules.rounds and not event.finished


def outlook(event: Event, round: Round) -> Outlook:
    """Gather the room and its plan into an `Outlook`, for `scoring` to work on."""
    playing = set()
    staying = {}
    players = event.players.values_list(
        "number", "status", "fixed", "group", "with_family", "booking"
    )
    for number, status, fixed, group, with_family, booking in players:
        if status == Player.Status.PLAYING:
            playing.add(number)
        if stays_put(fixed, group, with_family):
            # Typed groups are casefolded, so a name in capitals cannot match one.
            family = f"BOOKING {booking}" if with_family else ""
            staying[number] = group.casefold() or family
    return Outlook(
        movement=MOVEMENTS[round.movement or event.rules.movement],
        open_tables=set(open_table_numbers(event)),
        playing=playing,
        seated=tables_by_player(round),
        planned=planned_tables(event, round.number + 1),
        staying=staying,
        placed=set(placed_by_the_desk(event, round.number + 1)),
    )


@snapshot()
def places(event: Event) -> dict[int, Place]:
    """Return where each player should go, by player number.

    That is their table now or, if they have finished there, their next one.
    """
    round = seating_round(event)
    if round is None or (event.on_paper and not round.seats.exists()):
        return {}
    found = {player: Place(table) for player, table in tables_by_player(round).items()}
    if event.on_paper or not has_next_round(event, round):
        return found
    done = set(round.scores.values_list("player__number", flat=True))
    seats = planned_seats(event, round.number + 1)
    playing = seats.filter(player__status=Player.Status.PLAYING)
    placed = placed_by_the_desk(event, round.number + 1)
    for player, table in playing.values_list("player__number", "table_number"):
        now = found.get(player)
        if now and now.table == table:
            continue
        if now is None or player in done:
            found[player] = Place(table, is_next_round=True)
        elif player in placed:
            found[player] = Place(now.table, then=table)
    return found


def whereabouts(event: Event, players: list[Player]) -> str:
    """Return sentences that tell these players their tables, or why they have none."""
    everyone = places(event)
    playing = [player for player in players if player.is_playing]
    too_late = [player for player in playing if player.number not in everyone]
    sentences = [directions(playing, everyone)]
    if too_late and everyone and is_last_round(event):
        sentences.append(
            f"{listed(too_late)}: no seat, as there is no next round to wait for. "
            "The desk can add a round, or move them to a table under Seating."
        )
    return " ".join(sentences).strip()


def directions(players: list[Player], everyone: dict[int, Place]) -> str:
    """Return a sentence for each table, such as "Ann and Bo: table 2."

    `everyone` comes from `places`. Players who have no table are left out.
    """
    by_place = defaultdict(list)
    for player in players:
        if player.is_playing and player.number in everyone:
            by_place[everyone[player.number]].append(player)
    return " ".join(f"{listed(people)}: {place}." for place, people in by_place.items())


def is_last_round(event: Event) -> bool:
    """Whether the round that is being played at the tables is the last."""
    round = seating_round(event)
    if round is None or event.on_paper:
        return False
    return round.is_open and not has_next_round(event, round)


def redirected(event: Event, round: Round) -> QuerySet[PlannedSeat]:
    """Return the planned seats of players told one table and now given another."""
    # They may still need telling while the round that they were sent to is played.
    seated_as_planned = round.seats.filter(
        player=OuterRef("player"), table__number=OuterRef("table_number")
    )
    this_round = Q(Exists(seated_as_planned), round_number=round.number)
    seats = event.planned_seats.filter(
        this_round | Q(round_number=round.number + 1),
        player__status=Player.Status.PLAYING,
        was_told__isnull=False,
    )
    return seats.select_related("player").order_by("was_told", "player__number")
