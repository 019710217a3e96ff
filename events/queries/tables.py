"""One table in one round: who sits there, and what they scored."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Count

from events.models import Event, Player, Round, Score, Seat, Table
from events.queries import sql
from events.queries.snapshot import snapshot
from scoring.movement import MOVEMENTS, UP
from scoring.rolloffs import Side
from scoring.words import listed


@dataclass(frozen=True)
class Line:
    """One player's line on a saved sheet."""

    player: Player
    score: Score | None
    moves_to: int | None = None  # None for someone who stays
    direction: str = ""

    @property
    def order(self) -> tuple[bool, int]:
        """Those who move come first, as they have furthest to go."""
        stays = self.moves_to is None
        place = self.score.place if self.score else None
        return stays, place or 0


@dataclass
class Sitting:
    round: Round
    table: Table
    seats: list[Seat]  # in chair order
    scores: dict[int, Score]  # by player number
    revision: int = 0  # how many times its sheet has been saved

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    @property
    def free_players(self) -> list[Player]:
        return [player for player in self.players if not player.stays_put]

    @property
    def names(self) -> dict[int, str]:
        return {player.number: str(player) for player in self.players}

    @property
    def sides(self) -> list[Side]:
        sides = defaultdict(list)
        for seat in self.seats:
            sides[seat.side].append(seat.player.number)
        return [tuple(players) for players in sides.values()]

    @property
    def is_in(self) -> bool:
        return bool(self.seats) and len(self.scores) == len(self.seats)

    @property
    def moves(self) -> dict[int, int]:
        """Where each player was told to go. Empty if the table has not been told."""
        return {
            seat.player.number: seat.moves_to for seat in self.seats if seat.moves_to
        }

    @property
    def seats_by_side(self) -> list[Seat]:
        return sorted(self.seats, key=lambda seat: seat.side)

    @property
    def lines(self) -> list[Line]:
        lines = [self._line(seat) for seat in self.seats_by_side]
        return sorted(lines, key=lambda line: line.order)

    @property
    def winners(self) -> str:
        winners = [player for player, score in self.scores.items() if score.wins]
        if not winners:
            return ""
        names = listed(self.names[player] for player in winners)
        winning_sides = [side for side in self.sides if set(side) & set(winners)]
        if len(winning_sides) > 1:
            return f"{names} tie for top"
        if len(winners) > 1:
            return f"{names} win the table"
        return f"{names} wins the table"

    def _line(self, seat: Seat) -> Line:
        score = self.scores.get(seat.player.number)
        if seat.moves_to is None or seat.moves_to == self.table.number:
            return Line(seat.player, score)
        direction = "up" if self._is_up(seat.moves_to) else "down"
        return Line(seat.player, score, seat.moves_to, direction)

    def _is_up(self, destination: int) -> bool:
        steps = {lane.step for lane in MOVEMENTS[self.round.movement].lanes}
        if len(steps) == 1:
            return UP in steps
        here = self.table.number
        is_far = abs(destination - here) > 1
        goes_round_the_back = bool(steps) and is_far and 1 in (here, destination)
        if goes_round_the_back:
            return destination < here
        return destination > here


@snapshot()
def sitting(round: Round, table: Table) -> Sitting:
    seats = sql.seats_at(round, table)
    scores = {score.player_id: score for score in sql.scores_at(round, table)}
    saves = sql.times_saved(round, table)
    return Sitting(round, table, seats, _scores_of(seats, scores), saves)


@snapshot()
def sittings(
    event: Event, round: Round, numbers: Collection[int] | None = None
) -> list[Sitting]:
    """Every table that has players in the round, or just those with these numbers."""
    tables = event.tables.all()
    if numbers is not None:
        tables = tables.filter(number__in=list(numbers))
    all_seats = round.seats.filter(table__in=tables)
    seats_by_table = defaultdict(list)
    for seat in all_seats.select_related("player").order_by("position"):
        seats_by_table[seat.table_id].append(seat)
    all_scores = round.scores.filter(player__in=all_seats.values("player"))
    scores = {score.player_id: score for score in all_scores}
    sheets = round.sheets.filter(table__in=tables)
    saves = dict(sheets.values_list("table").annotate(Count("revisions")))
    found = []
    for table in tables:
        if seats := seats_by_table.get(table.pk):
            own_scores = _scores_of(seats, scores)
            revision = saves.get(table.pk, 0)
            found.append(Sitting(round, table, seats, own_scores, revision))
    return found


def table_sizes(round: Round) -> dict[int, int]:
    """Table number -> how many sit there."""
    return dict(round.seats.values_list("table__number").annotate(Count("pk")))


def ghost(event: Event, at: Sitting) -> str:
    """What a short table must do to keep the race fair."""
    if not at.seats or len(at.seats) == event.rules.seats:
        return ""
    largest = max(table_sizes(at.round).values())
    return event.rules.ghost_note(len(at.seats), largest)


def _scores_of(seats: list[Seat], scores: dict[int, Score]) -> dict[int, Score]:
    """From scores by player id, these seats' scores by player number."""
    return {
        seat.player.number: scores[seat.player_id]
        for seat in seats
        if seat.player_id in scores
    }
