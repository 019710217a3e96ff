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
        """Those who move come first, as they have furthest to go."""
        lines = [self._line(seat) for seat in self.seats_by_side]
        return sorted(
            lines,
            key=lambda line: (
                line.moves_to is None,
                (line.score and line.score.place) or 0,
            ),
        )

    def _line(self, seat: Seat) -> Line:
        score, here = self.scores.get(seat.player.number), self.table.number
        if seat.moves_to is None or seat.moves_to == here:
            return Line(seat.player, score)
        steps = {lane.step for lane in MOVEMENTS[self.round.movement].lanes}
        if len(steps) == 1:
            return Line(
                seat.player, score, seat.moves_to, "up" if UP in steps else "down"
            )
        # A long way is round the back of the ring.
        up = (seat.moves_to > here) != (
            bool(steps) and abs(seat.moves_to - here) > 1 and 1 in (here, seat.moves_to)
        )
        return Line(seat.player, score, seat.moves_to, "up" if up else "down")

    @property
    def winners(self) -> str:
        names = [
            self.names[player] for player, score in self.scores.items() if score.wins
        ]
        if (
            sum(
                any(
                    player in self.scores and self.scores[player].wins
                    for player in side
                )
                for side in self.sides
            )
            > 1
        ):
            return f"{listed(names)} tie for top"
        return (
            f"{listed(names)} {'wins' if len(names) == 1 else 'win'} the table"
            if names
            else ""
        )


@snapshot()
def sitting(round: Round, table: Table) -> Sitting:
    scores = {score.player_id: score for score in sql.scores_at(round, table)}
    return _sitting(
        round, table, sql.seats_at(round, table), scores, sql.times_saved(round, table)
    )


@snapshot()
def sittings(
    event: Event, round: Round, numbers: Collection[int] | None = None
) -> list[Sitting]:
    """Every table that has players in the round, or just those with these numbers."""
    tables = (
        event.tables.all()
        if numbers is None
        else event.tables.filter(number__in=list(numbers))
    )
    chosen = round.seats.filter(table__in=tables)
    seats = defaultdict(list)
    for seat in chosen.select_related("player").order_by("position"):
        seats[seat.table_id].append(seat)
    scores = {
        score.player_id: score
        for score in round.scores.filter(player__in=chosen.values("player"))
    }
    saves = dict(
        round.sheets.filter(table__in=tables)
        .values_list("table")
        .annotate(Count("revisions"))
    )
    return [
        _sitting(round, table, seats[table.pk], scores, saves.get(table.pk, 0))
        for table in tables
        if table.pk in seats
    ]


def ghost(event: Event, at: Sitting) -> str:
    rules = event.rules
    if not at.seats or len(at.seats) == rules.seats:
        return ""
    largest = max(
        at.round.seats.values("table")
        .annotate(size=Count("pk"))
        .values_list("size", flat=True)
    )
    return rules.ghost_note(len(at.seats), largest)


def _sitting(
    round: Round,
    table: Table,
    seats: list[Seat],
    scores: dict[int, Score],
    revision: int,
) -> Sitting:
    own = {
        seat.player.number: scores[seat.player_id]
        for seat in seats
        if seat.player_id in scores
    }
    return Sitting(round, table, seats, own, revision)
