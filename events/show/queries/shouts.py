"""Who shouted: as the host said, or else as the first finished sheet says."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Min

from events.core.queries.snapshot import snapshot
from events.models import Event, Player, Revision, Round
from events.rounds.queries.progress import head_table, room, started_rounds
from events.setup.queries import crowd
from scoring.language import gettext
from scoring.seating import table_sizes
from scoring.words import folded


@dataclass(frozen=True)
class Shout:
    round: int
    at: datetime | None  # not known for a score that the desk set
    table: int | None
    players: list[int]  # one, or partners, or none if only the table is known

    @property
    def title(self) -> str:
        return gettext("Round %(round)s", round=self.round)

    def winners(self, names: Mapping[int, str]) -> list[str]:
        """Return the shouters' names, or else their table's."""
        named = [names[player] for player in self.players if player in names]
        return named or [gettext("Table %(table)s", table=self.table)]


def shout_in(event: Event, round: Round) -> Shout | None:
    """Return the round's shout, or None if nobody has shouted.

    What the host recorded comes first, and the sheets fill in the rest.
    """
    if not event.rules.game.races:
        return None
    if round.shouter and event.players.filter(number=round.shouter).exists():
        table, players = _side_of(round, round.shouter)
        return Shout(round.number, round.shouted_at, table, players)
    from_sheets = _shouts_from_sheets(event, round)
    if round.shouted_at is None:
        return from_sheets[0] if from_sheets else None
    for finish in from_sheets:
        if round.shout_table in (None, finish.table):
            return Shout(round.number, round.shouted_at, finish.table, finish.players)
    return Shout(round.number, round.shouted_at, round.shout_table, [])


def round_prizes(event: Event) -> list[Shout]:
    """Return the shouts that won the prize for each round, if the event gives one."""
    if not event.round_prize:
        return []
    shouts = [shout_in(event, round) for round in started_rounds(event)]
    return [shout for shout in shouts if shout and (shout.players or shout.table)]


def _side_of(round: Round, player: int) -> tuple[int | None, list[int]]:
    """Return a player's table, and the numbers of the player and any partner."""
    seat = round.seats.select_related("table").filter(player__number=player).first()
    if seat is None:
        return None, [player]
    side = round.seats.filter(table=seat.table, side=seat.side).order_by("position")
    return seat.table.number, list(side.values_list("player__number", flat=True))


def _shouts_from_sheets(event: Event, round: Round) -> list[Shout]:
    """Return a shout for each table with a finisher, in the order the sheets came."""
    scores = round.scores.values_list("player__number", "points")
    game = event.rules.in_round(round.number).game
    finished = [player for player, points in scores if game.finishes(points)]
    if not finished:
        return []
    seats = round.seats.order_by("table__number", "position")
    if event.rules.has_bell:
        seats = seats.filter(table__number=head_table(round))
    seats = seats.filter(player__number__in=finished)
    finishers: dict[int, list[int]] = {}
    for table, player in seats.values_list("table__number", "player__number"):
        finishers.setdefault(table, []).append(player)

    sent = _first_sent(round)
    shouts = []
    for table in sorted(finishers.keys() & sent.keys(), key=lambda table: sent[table]):
        shouts.append(Shout(round.number, sent[table], table, finishers[table]))
    if round.false_call_at is None:
        for table in finishers.keys() - sent.keys():
            shouts.append(Shout(round.number, None, table, finishers[table]))
    return shouts


def _first_sent(round: Round) -> dict[int, datetime]:
    """Return when each table first sent its sheet, by table number.

    Sheets that were sent before a false call are ignored.
    """
    saves = Revision.objects.filter(sheet__round=round)
    if round.false_call_at:
        saves = saves.filter(at__gt=round.false_call_at)
    return dict(saves.values_list("sheet__table__number").annotate(Min("at")))


@snapshot()
def who_could_shout(event: Event, round: Round) -> dict[str, Any]:
    """Return the table numbers and the players for the "Who shouted?" page.

    Players are grouped by table. On paper their tables are not known, so they are all
    under None, in name order.
    """
    players = {player.number: player for player in event.players.playing()}
    if event.on_paper:
        count = len(table_sizes(crowd(event), event.rules.seats))
        everyone = sorted(players.values(), key=lambda player: folded(player.name))
        unseated = {None: everyone} if everyone else {}
        return {"numbers": range(1, count + 1), "tables": unseated}
    tables: dict[int, list[Player]] = {}
    for table, seated in room(round).items():
        tables[table] = [players[number] for number in seated if number in players]
    return {"numbers": list(tables), "tables": tables}
