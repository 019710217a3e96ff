"""One table in one round: who sits there, and what they scored."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TypeVar

from django.db.models import Count

from events.core.queries.snapshot import snapshot
from events.models import Event, PlannedSeat, Player, Round, Score, Seat, Table
from events.scores.queries import sql
from scoring.formats import listed
from scoring.game import WON, Game
from scoring.language import gettext, ngettext
from scoring.movement import MOVEMENTS
from scoring.rolloffs import Side
from scoring.standings import Mark

Owned = TypeVar("Owned", Score, PlannedSeat)


@dataclass(frozen=True)
class SheetLine:
    """One player's line on a saved sheet."""

    player: Player
    score: Score | None
    next_table: int | None = None  # None until they have been told
    is_moving: bool = False
    direction: str = ""

    @property
    def order(self) -> tuple[bool, int, bool]:
        """The sort key. Those who move come first, as they have furthest to go."""
        place = self.score.place if self.score else None
        has_won = bool(self.score and self.score.wins)
        return not self.is_moving, place or 0, not has_won


@dataclass
class Sitting:
    """One table in one round, with its seats, its scores and its players' moves."""

    round: Round
    table: Table
    seats: list[Seat]  # in chair order
    scores: dict[int, Score]  # by player number
    planned: dict[int, PlannedSeat]  # for the next round, by player number
    revision: int = 0  # how many times its sheet has been saved

    @property
    def players(self) -> list[Player]:
        return [seat.player for seat in self.seats]

    @property
    def free_players(self) -> list[Player]:
        """Those who could move to another table."""
        return [each for each in self.players if each.is_playing and not each.stays_put]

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
        """Each player's next table, for those who have one yet."""
        return {player: seat.table_number for player, seat in self.planned.items()}

    @property
    def is_told(self) -> bool:
        return len(self.planned) == len(self.seats)

    @property
    def guessed(self) -> set[int]:
        """The players whose next table was chosen without this table's result."""
        guess = PlannedSeat.Why.GUESSED
        return {player for player, seat in self.planned.items() if seat.why == guess}

    @property
    def lacks_a_winner(self) -> bool:
        """Whether a tie waits for its roll-off, in a game that has no draws."""
        return self.is_in and any(score.wins is None for score in self.scores.values())

    @property
    def points(self) -> dict[int, int]:
        return {player: score.points for player, score in self.scores.items()}

    @property
    def result(self) -> dict[int, tuple[int, int | None]]:
        """Each player's points and win. A roll-off's winners show only in the wins."""
        return {player: (s.points, s.wins) for player, s in self.scores.items()}

    @property
    def seats_by_side(self) -> list[Seat]:
        return sorted(self.seats, key=lambda seat: seat.side)

    @property
    def lines_by_side(self) -> list[SheetLine]:
        return [self._line(seat) for seat in self.seats_by_side]

    @property
    def lines(self) -> list[SheetLine]:
        return sorted(self.lines_by_side, key=lambda line: line.order)

    @property
    def destinations(self) -> list[int]:
        """The other tables that its players go to, in the order of their lines."""
        tables = []
        for line in self.lines:
            if line.next_table and line.is_moving and line.next_table not in tables:
                tables.append(line.next_table)
        return tables

    @property
    def winners(self) -> str:
        winners = [player for player, score in self.scores.items() if score.wins]
        if not winners:
            return ""
        names = listed(self.names[player] for player in winners)
        winning_sides = [side for side in self.sides if set(side) & set(winners)]
        if len(winning_sides) > 1:
            return gettext("%(names)s tie for top", names=names)
        level = [score for score in self.scores.values() if score.place == 1]
        if len(level) > len(winners):
            return ngettext(
                "%(names)s wins the roll-off, and the table",
                "%(names)s win the roll-off, and the table",
                len(winners),
                names=names,
            )
        return ngettext(
            "%(names)s wins the table",
            "%(names)s win the table",
            len(winners),
            names=names,
        )

    @property
    def named_sides(self) -> list[list[str]]:
        return [[self.names[player] for player in side] for side in self.sides]

    def _line(self, seat: Seat) -> SheetLine:
        player = seat.player
        score = self.scores.get(player.number)
        planned = self.planned.get(player.number)
        if planned is None or not player.is_playing:
            return SheetLine(player, score)
        is_moving = planned.table_number != self.table.number
        return SheetLine(
            player, score, planned.table_number, is_moving, self._way(planned)
        )

    def _way(self, planned: PlannedSeat) -> str:
        """Return the direction of a move. Towards a head table is up, not down."""
        movement = MOVEMENTS.get(self.round.movement)
        if not (planned.direction and movement and movement.head_table):
            return planned.direction
        is_nearer = planned.table_number < self.table.number
        return PlannedSeat.Direction.UP if is_nearer else PlannedSeat.Direction.DOWN


@snapshot()
def sitting(round: Round, table: Table) -> Sitting:
    seats = sql.seats_at(round, table)
    saves, scored, told = sql.counts_at(round, table)
    players = [seat.player_id for seat in seats]
    scores = {}
    if scored:
        stored = Score.objects.filter(round=round, player__in=players)
        scores = {score.player_id: score for score in stored}
    planned = {}
    if told:
        next_round = PlannedSeat.objects.filter(round_number=round.number + 1)
        planned = {
            each.player_id: each for each in next_round.filter(player__in=players)
        }
    return Sitting(round, table, seats, _of(seats, scores), _of(seats, planned), saves)


@snapshot()
def sittings(
    event: Event, round: Round, numbers: Collection[int] | None = None
) -> list[Sitting]:
    """Return every table that has players in the round, or just those numbered."""
    tables = event.tables.all()
    if numbers is not None:
        tables = tables.filter(number__in=list(numbers))
    all_seats = round.seats.filter(table__in=tables)
    seats_by_table = defaultdict(list)
    for seat in all_seats.select_related("player").order_by("position"):
        seats_by_table[seat.table_id].append(seat)
    players = all_seats.values("player")
    scores = {each.player_id: each for each in round.scores.filter(player__in=players)}
    next_round = event.planned_seats.filter(round_number=round.number + 1)
    planned = {each.player_id: each for each in next_round.filter(player__in=players)}
    sheets = round.sheets.filter(table__in=tables)
    saves = dict(sheets.values_list("table").annotate(Count("revisions")))
    found = []
    for table in tables:
        if seats := seats_by_table.get(table.pk):
            at = Sitting(round, table, seats, _of(seats, scores), _of(seats, planned))
            at.revision = saves.get(table.pk, 0)
            found.append(at)
    return found


def partner_of(round: Round, player: Player) -> Player | None:
    seat = round.seats.filter(player=player).first()
    if seat is None:
        return None
    side = round.seats.filter(table=seat.table_id, side=seat.side)
    other = side.exclude(pk=seat.pk).first()
    return other.player if other else None


def result_in_words(game: Game, points: int, entry: Mapping[str, int]) -> str:
    """Word a score with its tallies, such as "25 with 1 Bunco"."""
    tallies = []
    for key in game.asked_tallies:
        if count := entry.get(key):
            tallies.append(game.tallies[key].in_words(count))
    score = str(points)
    if WON in entry:
        score = str(Mark.WON if entry[WON] else Mark.LOST)
    if not tallies:
        return score
    return gettext("%(score)s with %(tallies)s", score=score, tallies=listed(tallies))


def table_sizes(round: Round) -> dict[int, int]:
    """Count the players at each table, by its number."""
    return dict(round.seats.values_list("table__number").annotate(Count("pk")))


def ghost(event: Event, at: Sitting) -> str:
    """Return what a short table must do to keep the race fair, if anything."""
    if not at.seats or len(at.seats) == event.rules.seats:
        return ""
    largest = max(table_sizes(at.round).values())
    return event.rules.ghost_note(len(at.seats), largest)


def _of(seats: list[Seat], rows: dict[int, Owned]) -> dict[int, Owned]:
    """Pick out these seats' rows, and key them by player number instead of id."""
    return {
        seat.player.number: rows[seat.player_id]
        for seat in seats
        if seat.player_id in rows
    }
